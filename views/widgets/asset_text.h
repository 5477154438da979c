#pragma once

#include "core/edit/asset_edits.h"

#include <QCoreApplication>

namespace vx {

/// The words for assets, in the user's language.
struct AssetText {
    Q_DECLARE_TR_FUNCTIONS(vx::AssetText)

public:
    /// In lower case: "definition".
    static QString kind(AssetKind kind);
    /// "Definition"
    static QString kindTitle(AssetKind kind);
    /// As a heading: "Definitions".
    static QString kinds(AssetKind kind);
    /// Empty when there is no such asset.
    static QString name(const Project& project, AssetId asset);
    /// "stairs (shape)"
    static QString nameAndKind(const Project& project, AssetId asset);
    static QString refusal(NameProblem problem, AssetKind kind, const QString& name);
    static QStringList renderModes();
    static QString face(FaceSlot slot);
    static QString map(MapKind map);
};

} // namespace vx
