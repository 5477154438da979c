#pragma once

#include "core/exchange/color_mapping.h"

#include <QTableView>

namespace vx {

/// A row for each colour of a file: what it becomes, and its physical material.
class MappingTable : public QTableView {
    Q_OBJECT

public:
    enum Column : std::uint8_t { FileColor, Cells, Becomes, PhysicalMaterial, ColumnCount };

    MappingTable(Project project, std::vector<UsedColor> colors, QWidget* parent = nullptr);

    const ColorMapping& mapping() const;
    void setMapping(ColorMapping mapping);
    /// With the outcome of "nearest" written out for these colours, so that it holds in a project without the palette.
    ColorMapping portableMapping() const;

signals:
    void mappingChanged();

private:
    class Model;
    class Delegate;

    Model* model_;
};

} // namespace vx
