#include "views/exchange/import_dialog.h"

#include "views/exchange/mapping_table.h"
#include "views/operations/operation_dialog.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/parameter_form.h"

#include <QCheckBox>

namespace vx {
namespace {

QString importTitle(const std::vector<ModelFile>& files) {
    return files.size() == 1 ? ImportDialog::tr("Import %1").arg(toQt(files[0].name))
                             : ImportDialog::tr("Import %1 models").arg(files.size());
}

} // namespace

ImportDialog::ImportDialog(EditorSession& session, std::vector<ModelFile> files, std::vector<UsedColor> colors,
                           std::vector<std::string> warnings, const ViewedPlace& viewed, QWidget* parent)
    : PreviewDialog(session, importTitle(files), tr("Import"), importTitle(files), parent),
      warnings_(std::move(warnings)), table_(new MappingTable(session.project(), std::move(colors))),
      form_(new ParameterForm("import", operationNamed("import").parameters)) {
    setObjectName("importDialog");
    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins(6, 0, 0, 0);
    column->addWidget(form_);
    Arguments start = suggestedArguments(operationNamed("import"), session);
    start.set(operationNamed("import").parameter("models"), std::move(files));
    start.set(operationNamed("import").parameter("viewed"), viewed);
    form_->showArguments(start, session.project());
    connect(form_, &ParameterForm::edited, this, &ImportDialog::refresh);
    addColorControls(form_->rows());
    column->addWidget(described(table_, "mappingTable", tr("Colour mapping"),
                                tr("Click what a colour becomes, or its material, to change it")),
                      1);

    QAbstractButton* load = sideButton("loadMapping", tr("Load Mapping…"), tr("Use a mapping that was saved before"));
    QAbstractButton* save = sideButton("saveMapping", tr("Save Mapping…"),
                                       tr("Keep this mapping for other files and for the command line"));
    column->addWidget(inOneRow({new QWidget, load, save}));
    connect(load, &QAbstractButton::clicked, this, &ImportDialog::mappingWanted);
    connect(save, &QAbstractButton::clicked, this, [this] { emit mappingOffered(table_->portableMapping()); });
    connect(table_, &MappingTable::mappingChanged, this, &ImportDialog::showChoices);
    setControls(controls, 420);
    showChoices();
}

void ImportDialog::addColorControls(Form& form) {
    form.addHeading(tr("Colours"));
    palette_ =
        form.add("importPalette", tr("Palette"), tr("The palette that the model uses. Kept colours are added to it."),
                 new AssetChooser(AssetKind::Palette, tr("A new palette")));
    connect(palette_, &AssetChooser::chosen, this, [this](AssetId chosen) {
        ColorMapping mapping = table_->mapping();
        const Asset* palette = session().project().findAsset(chosen);
        mapping.palette = palette != nullptr ? palette->name : std::string();
        table_->setMapping(mapping);
    });
    QAbstractButton* keep = sideButton("keepAll", tr("Keep All"), tr("Every colour stays as the file has it"));
    nearest_ = sideButton("nearestAll", tr("Nearest for All"),
                          tr("Every colour becomes the nearest one of the chosen palette"));
    form.addRow(inOneRow({new QWidget, keep, nearest_}));
    connect(keep, &QAbstractButton::clicked, this, [this] { mapAll(false); });
    connect(nearest_, &QAbstractButton::clicked, this, [this] { mapAll(true); });
}

void ImportDialog::mapAll(bool nearest) {
    const ColorMapping plain{table_->mapping().palette, nearest};
    ColorMapping mapping = plain;
    for (const MappedColor& listed : table_->mapping().colors) {
        if (!listed.material.empty()) {
            mapping.colors.push_back(
                {listed.from, mappedColor(session().project(), plain, listed.from).to, listed.material});
        }
    }
    table_->setMapping(mapping);
}

void ImportDialog::setMapping(const ColorMapping& mapping) {
    table_->setMapping(mapping);
}

void ImportDialog::showChoices() {
    const std::string& name = table_->mapping().palette;
    const Palette* palette = name.empty() ? nullptr : session().project().palettes.findByName(name);
    palette_->showAssets(session().project(), palette != nullptr ? palette->id : AssetId::None);
    nearest_->setEnabled(palette != nullptr && !palette->colors.empty());
    refresh();
}

PreviewDialog::Work ImportDialog::work() const {
    const Operation& operation = operationNamed("import");
    Arguments arguments = form_->arguments();
    arguments.set(operation.parameter("mapping"), table_->mapping());
    return [&operation, arguments, warnings = warnings_](const Project& project,
                                                         const Progress& progress) -> Result<Edited> {
        VX_TRY_ASSIGN(Edited edited, operation.run(project, arguments, progress));
        edited.warnings.insert(edited.warnings.begin(), warnings.begin(), warnings.end());
        return edited;
    };
}

} // namespace vx
