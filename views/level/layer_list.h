#pragma once

#include "views/level/instance_selection.h"

#include <QWidget>

class QTreeWidget;

namespace vx {

/// The named layers of the session's holder.
class LayerList : public QWidget {
    Q_OBJECT

public:
    explicit LayerList(InstanceSelection& selection);

private:
    void showLayers();
    void clicked(int row, int column);
    void add();
    /// An empty name deletes it.
    void rename(int row, const QString& name);

    InstanceSelection& selection_;
    QTreeWidget* list_;
    std::vector<NamedLayer> shown_;
};

} // namespace vx
