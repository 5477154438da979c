#pragma once

#include "views/session/editor_session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace vx {

class NumberField;
class VectorField;

/// The row above the 3D view: the way back, what is under edit and who else uses it, and a single block's
/// layout or an object's pivot. Its buttons run actions, which must be registered first.
class AssetBar : public QWidget {
    Q_OBJECT

public:
    explicit AssetBar(EditorSession& session);

private:
    void refresh();
    void showUsers();
    QToolButton* buttonFor(const QString& actionId);
    void addPivotField();

    EditorSession& session_;
    QToolButton* back_;
    QLabel* name_;
    QLabel* users_;
    QToolButton* unique_;
    QToolButton* solo_;
    QToolButton* allParts_;
    QToolButton* pivot_;
    /// In cells.
    VectorField* pivotPlace_;
    QComboBox* layout_;
    NumberField* split_;
    /// The asset, its place and the revision that are shown, since previews need no new text.
    std::tuple<AssetId, InstancePath, std::uint64_t> shown_;
};

} // namespace vx
