#include "app/gui/dialogs/format_options.h"

#include "app/gui/dialogs/file_dialogs.h"
#include "importers/common/import_limits.h"
#include "views/session/qt_convert.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace vx {
namespace {

class OptionsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(vx::OptionsDialog)

public:
    OptionsDialog(QWidget* window, const QString& title) : QDialog(window), form(new QFormLayout) {
        setObjectName("formatOptions");
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addLayout(form);
        column->addWidget(buttons);
    }

    template <class Field>
    Field* add(const char* name, const QString& label, const QString& tip) {
        auto* field = new Field;
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setToolTip(tip);
        field->setMinimumWidth(220);
        form->addRow(label, field);
        return field;
    }

    QSpinBox* addCount(const char* name, const QString& label, const QString& tip, int low, int value, int high) {
        auto* field = add<QSpinBox>(name, label, tip);
        field->setRange(low, high);
        field->setValue(value);
        return field;
    }

    /// Shows the field only while the box has this choice.
    void showFor(QComboBox* box, int choice, QWidget* field) {
        form->setRowVisible(field, box->currentIndex() == choice);
        connect(box, &QComboBox::currentIndexChanged, this,
                [=, this](int index) { form->setRowVisible(field, index == choice); });
    }

    /// Each of these returns what reads the fields.
    std::function<ImportOptions()> addMeshFields() {
        auto* sizing = add<QComboBox>("meshSizing", tr("Size"), tr("How the mesh's units become cells"));
        sizing->addItems({tr("Keep its scale"), tr("Fit to a size")});
        auto* density =
            add<QDoubleSpinBox>("meshDensity", tr("Cells a metre"), tr("One unit of the file counts as a metre"));
        density->setDecimals(3);
        density->setRange(0.001, 10000);
        density->setValue(ImportOptions{}.cellsPerMetre);
        auto* fit = addCount("meshFit", tr("Longest side"), tr("In cells"), 1, 64, limits::meshSide);
        auto* hollow = add<QCheckBox>("meshHollow", {}, tr("Keep only the cells that the surface passes through"));
        hollow->setText(tr("Surface only"));
        showFor(sizing, 0, density);
        showFor(sizing, 1, fit);
        return [=] {
            return ImportOptions{.cellsPerMetre = density->value(),
                                 .fit = sizing->currentIndex() == 1 ? fit->value() : 0,
                                 .surfaceOnly = hollow->isChecked()};
        };
    }

    std::function<ImportOptions()> addPictureFields() {
        auto* kind = add<QComboBox>("pictureKind", tr("Read as"), tr("What the picture shows"));
        kind->addItem(tr("A sprite to extrude"), "sprite");
        kind->addItem(tr("A stack of layers"), "layers");
        auto* depth = addCount("spriteDepth", tr("Depth"), tr("In cells"), 1, 1, limits::spriteDepth);
        auto* layers = addCount("layerCount", tr("Layers"),
                                tr("How many the strip holds. Automatic reads numbered files, or a strip of squares."),
                                0, 0, limits::modelSide);
        layers->setSpecialValueText(tr("Automatic"));
        showFor(kind, 0, depth);
        showFor(kind, 1, layers);
        return [=] {
            return ImportOptions{.format = kind->currentData().toString().toStdString(),
                                 .depth = depth->value(),
                                 .layers = layers->value()};
        };
    }

    QFormLayout* form;
};

} // namespace

void askForImportOptions(QWidget* window, const QString& path,
                         const std::function<void(const ImportOptions&)>& chosen) {
    const ImportFormat* format = findImportFormat(path.toStdString());
    if (format == nullptr || (format->options & (ImportVoxelising | ImportDepth)) == 0) {
        chosen({});
        return;
    }
    auto* dialog = new OptionsDialog(window, OptionsDialog::tr("Voxels from %1").arg(QFileInfo(path).fileName()));
    const auto options =
        (format->options & ImportVoxelising) != 0 ? dialog->addMeshFields() : dialog->addPictureFields();
    QObject::connect(dialog, &QDialog::accepted, window, [=] { chosen(options()); });
    dialog->open();
}

void askForSheetOptions(QWidget* window, const ExportFormat& format,
                        const std::function<void(const ExportOptions&)>& chosen) {
    auto* dialog = new OptionsDialog(window, formatTitle(format.title));
    const QString tip = OptionsDialog::tr("Pixels of each picture on the sheet");
    auto* width = dialog->addCount("sheetWidth", OptionsDialog::tr("Width"), tip, 4, 128, 2048);
    auto* height = dialog->addCount("sheetHeight", OptionsDialog::tr("Height"), tip, 4, 128, 2048);
    auto* directions = dialog->add<QComboBox>("sheetDirections", OptionsDialog::tr("Directions"),
                                              OptionsDialog::tr("Views around the asset"));
    directions->addItems({"8", "4"});
    dialog->form->setRowVisible(directions, (format.options & ExportDirections) != 0);
    QObject::connect(dialog, &QDialog::accepted, window, [=, id = std::string(format.id)] {
        chosen({.format = id,
                .width = width->value(),
                .height = height->value(),
                .directions = directions->currentText().toInt()});
    });
    dialog->open();
}

} // namespace vx
