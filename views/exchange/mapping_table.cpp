#include "views/exchange/mapping_table.h"

#include "views/session/qt_convert.h"
#include "views/widgets/choice_box.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace vx {
namespace {

/// Without a frame, a colour like the table's own would vanish.
QPixmap framedSwatch(Color color) {
    QPixmap swatch(16, 16);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(1, 1, 14, 14, toQt(color));
    return swatch;
}

} // namespace

class MappingTable::Model : public QAbstractTableModel {
public:
    Model(Project into, std::vector<UsedColor> used, QObject* parent)
        : QAbstractTableModel(parent), project(std::move(into)), colors(std::move(used)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(colors.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    MappedColor row(int index) const { return mappedColor(project, mapping, colors[index].color); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const QStringList titles{MappingTable::tr("In the file"), MappingTable::tr("Cells"),
                                 MappingTable::tr("Becomes"), MappingTable::tr("Material")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() >= Becomes);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::DecorationRole) {
            return {};
        }
        const MappedColor mapped = row(index.row());
        const bool text = role == Qt::DisplayRole;
        switch (index.column()) {
        case FileColor: return text ? QVariant(toQt(hexColor(mapped.from))) : framedSwatch(mapped.from);
        case Cells: return text ? QLocale().toString(qlonglong{colors[index.row()].cells}) : QVariant();
        case Becomes:
            return text ? QVariant(mapped.to == mapped.from ? MappingTable::tr("Keep") : toQt(hexColor(mapped.to)))
                        : framedSwatch(mapped.to);
        default: return text ? (mapped.material.empty() ? "–" : toQt(mapped.material)) : QVariant();
        }
    }

    /// A QColor for a colour, and a name for a material.
    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        MappedColor mapped = row(index.row());
        if (index.column() == Becomes) {
            mapped.to = fromQt(value.value<QColor>());
        } else {
            mapped.material = value.toString().toStdString();
        }
        if (mapped != row(index.row())) {
            std::erase_if(mapping.colors, [&](const MappedColor& listed) { return listed.from == mapped.from; });
            mapping.colors.push_back(mapped);
            announce();
        }
        return true;
    }

    void announce() { emit dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1)); }

    Project project;
    std::vector<UsedColor> colors;
    ColorMapping mapping;
};

class MappingTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(Model* model) : QStyledItemDelegate(model), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* box = new ChoiceBox({}, parent);
        box->setObjectName("mappingChoice");
        box->setStyleSheet("combobox-popup: 0;"); // Or a long palette's list would be as tall as the screen.
        const MappedColor mapped = model_->row(index.row());
        index.column() == Becomes ? listColors(*box, mapped) : listMaterials(*box, mapped);
        connect(box, &QComboBox::activated, model_, [model = model_, box, at = QPersistentModelIndex(index)] {
            model->setData(at, box->currentData(), Qt::EditRole);
            box->clearFocus();
        });
        return box;
    }
    // The list is filled when it is made, and a choice is taken as soon as it is made.
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/, const QModelIndex& /*index*/) const override {
    }

private:
    void listColors(QComboBox& box, const MappedColor& mapped) const {
        std::vector<Color> choices{mapped.to};
        if (const Palette* palette = model_->project.palettes.findByName(model_->mapping.palette)) {
            std::ranges::transform(palette->colors, std::back_inserter(choices), &PaletteColor::color);
        } else {
            std::ranges::transform(model_->colors, std::back_inserter(choices), &UsedColor::color);
        }
        std::ranges::sort(choices, {},
                          [&](Color color) { return std::pair(colorDistance(color, mapped.from), color); });
        choices.insert(choices.begin(), mapped.from);
        choices.erase(std::unique(choices.begin(), choices.end()), choices.end());
        QPixmap swatch(16, 16);
        for (const Color color : choices) {
            swatch.fill(toQt(color));
            box.addItem(swatch, color == mapped.from ? MappingTable::tr("Keep") : toQt(hexColor(color)), toQt(color));
        }
        box.setCurrentIndex(box.findData(toQt(mapped.to)));
    }

    void listMaterials(QComboBox& box, const MappedColor& mapped) const {
        box.addItem("–", QString());
        for (const Material& material : model_->project.materials.all()) {
            box.addItem(toQt(material.name), toQt(material.name));
        }
        box.setCurrentIndex(box.findData(toQt(mapped.material)));
    }

    Model* model_;
};

MappingTable::MappingTable(Project project, std::vector<UsedColor> colors, QWidget* parent)
    : QTableView(parent), model_(new Model(std::move(project), std::move(colors), this)) {
    setModel(model_);
    setItemDelegate(new Delegate(model_));
    setSelectionMode(SingleSelection);
    setEditTriggers(EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(Cells, QHeaderView::ResizeToContents);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(model_, &QAbstractItemModel::dataChanged, this, &MappingTable::mappingChanged);
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() >= Becomes && edit(index, AllEditTriggers, nullptr)) {
            static_cast<QComboBox*>(indexWidget(index))->showPopup();
        }
    });
}

const ColorMapping& MappingTable::mapping() const {
    return model_->mapping;
}

void MappingTable::setMapping(ColorMapping mapping) {
    model_->mapping = std::move(mapping);
    model_->announce();
}

ColorMapping MappingTable::portableMapping() const {
    ColorMapping portable = mapping();
    for (int index = 0; portable.nearest && index < model_->rowCount({}); ++index) {
        if (const MappedColor row = model_->row(index); std::ranges::count(mapping().colors, row) == 0) {
            portable.colors.push_back(row);
        }
    }
    return portable;
}

} // namespace vx
