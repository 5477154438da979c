#pragma once

#include "views/session/editor_session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace vx {

class NumberField;

/// The row above the 3D view: the way back to the level, what is under edit and who else uses it, and a single block's
/// layout or an object's pivot presets. Its buttons run actions, which must be registered first.
class AssetBar : public QWidget {
    Q_OBJECT

public:
    explicit AssetBar(EditorSession& session);

private:
    void refresh();
    void showUsers();
    QToolButton* buttonFor(const QString& actionId);

    EditorSession& session_;
    QToolButton* back_;
    QLabel* name_;
    QLabel* users_;
    QToolButton* unique_;
    QToolButton* pivot_;
    QComboBox* layout_;
    NumberField* split_;
    /// The asset and the revision that are shown, since previews need no new text.
    std::pair<AssetId, std::uint64_t> shown_;
};

} // namespace vx
