#pragma once

#include "views/session/editor_session.h"

#include <QCoreApplication>

namespace vx {

/// Each is one named undo step.
class AssetCommands {
    Q_DECLARE_TR_FUNCTIONS(vx::AssetCommands)

public:
    /// Selects the new asset, and opens it in the views if it is made of cells.
    static void create(EditorSession& session, AssetKind kind);
    static void duplicate(EditorSession& session, AssetId asset);
    /// Returns the reason for a refusal, or nothing.
    static QString rename(EditorSession& session, AssetId asset, const QString& name);
    /// When other assets use it, this first lists them and asks.
    static void remove(EditorSession& session, AssetId asset, QWidget* dialogParent);
    /// Selects it, and takes a definition or a palette in hand.
    static void choose(EditorSession& session, AssetId asset);
    static void turnTintingOn(EditorSession& session);

private:
    static QString consequenceOfDeleting(AssetKind kind);
};

} // namespace vx
