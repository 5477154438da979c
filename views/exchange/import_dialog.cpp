#include "views/exchange/import_dialog.h"

#include "core/exchange/model_batch.h"
#include "core/model/measure.h"
#include "views/exchange/mapping_table.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>

namespace vx {
namespace {

QString importTitle(const std::vector<ModelFile>& files) {
    return files.size() == 1 ? ImportDialog::tr("Import %1").arg(toQt(files[0].name))
                             : ImportDialog::tr("Import %1 models").arg(files.size());
}

/// A level that is empty, or is being put together from models, is where the next one is wanted.
AssetId likelyLevel(const Project& project, AssetId current) {
    const Level* level = project.levels.find(current);
    const auto isImported = [&](const Instance& instance) {
        const Object* object = project.objects.find(instance.object);
        return object != nullptr && object->source;
    };
    const bool wanted = level != nullptr && ((level->grid.empty() && level->instances->empty()) ||
                                             std::ranges::any_of(*level->instances, isImported));
    return wanted ? current : AssetId::None;
}

QString describeImport(const Project& before, const ModelImport& result) {
    Scene scene = sceneOf(result.project, result.shown);
    if (const Level* level = result.project.levels.find(result.shown)) {
        const auto older = std::ssize(*level->instances) - std::ssize(result.instances);
        std::erase_if(scene.placements, [&](const Placement& placement) { return placement.instance < older; });
        scene.grid = {};
    }
    const glm::ivec3 cells = cellBounds(result.project, scene).size();
    const auto size = [&](double unit) {
        const auto part = [&](int axis) {
            return QLocale().toString(std::round(cells[axis] / unit * 100) / 100, 'g', 8);
        };
        return QString("%1 × %2 × %3").arg(part(0), part(1), part(2));
    };
    QString text = ImportDialog::tr("%1 cells, or %2 m.")
                       .arg(size(1), size(before.settings.resolution / before.settings.blockSize));
    if (result.objects.size() > 1) {
        text += ' ' + ImportDialog::tr("%1 objects.").arg(result.objects.size());
    }
    if (const std::size_t added = result.project.definitions.size() - before.definitions.size(); added > 1) {
        text += ' ' + ImportDialog::tr("%1 definitions.").arg(added);
    }
    return text;
}

} // namespace

ImportDialog::ImportDialog(EditorSession& session, std::vector<ModelFile> files, std::vector<UsedColor> colors,
                           QStringList warnings, QWidget* parent)
    : PreviewDialog(session, importTitle(files), tr("Import"), importTitle(files), parent), files_(std::move(files)),
      warnings_(std::move(warnings)), table_(new MappingTable(session.project(), std::move(colors))) {
    setObjectName("importDialog");
    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins(6, 0, 0, 0);
    auto* form = new Form;
    column->addLayout(form);
    addModelControls(*form);
    addColorControls(*form);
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

void ImportDialog::addModelControls(Form& form) {
    form.addHeading(tr("Model"));
    mode_ = form.add("importMode", tr("Import as"), tr("What the file becomes. A voxel is a cell, except in the last."),
                     new ChoiceBox({tr("Objects, with their layout"), tr("One shape, scaled to fit"),
                                    tr("A definition for each block"), tr("A block for each voxel")}));
    level_ = form.add("importLevel", tr("Place in"),
                      tr("The level that gets the model: at its origin, or else at the first free place along X"),
                      new AssetChooser(AssetKind::Level, tr("A new level")));
    level_->showAssets(session().project(), likelyLevel(session().project(), session().level()));
    scale_ = form.add("importScale", tr("Scale"), tr("The scale that it is placed at. The model keeps its voxels."),
                      new NumberField(0.01, 100, 2));
    scale_->showValue(1);
    connect(scale_, &NumberField::valueChanged, this, &ImportDialog::showChoices);
    pivot_ = form.addPivot("importPivot", tr("The point that each object is placed and turned by"));
    pivot_->setCurrentIndex(static_cast<int>(ImportChoices{}.pivot));
    up_ = form.addUpAxis("importUp",
                         tr("The axis of the model that should point up. Change it if the model lies on its side."));
    for (const QComboBox* box : std::initializer_list<QComboBox*>{mode_, level_, pivot_, up_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::showChoices);
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter = QChar('X' + axis);
        mirrors_[axis] = described(new QCheckBox(letter), qPrintable("importMirror" + letter),
                                   tr("Mirror in %1").arg(letter), tr("Flip the model along %1").arg(letter));
        row->addWidget(mirrors_[axis]);
        connect(mirrors_[axis], &QCheckBox::toggled, this, &ImportDialog::showChoices);
    }
    row->addStretch();
    form.addRow(tr("Mirror"), row);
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
    level_->setEnabled(choices().mode != ImportMode::Shape);
    scale_->setEnabled(level_->isEnabled());
    refresh();
}

ImportChoices ImportDialog::choices() const {
    return {static_cast<ImportMode>(mode_->currentIndex()),
            static_cast<PivotChoice>(pivot_->currentIndex()),
            static_cast<UpAxis>(up_->currentIndex()),
            {mirrors_[0]->isChecked(), mirrors_[1]->isChecked(), mirrors_[2]->isChecked()},
            table_->mapping()};
}

PreviewDialog::Work ImportDialog::work() const {
    return [files = files_, choices = choices(), level = level_->asset(), scale = scale_->value(),
            warnings = warnings_](const Project& project, const Progress& progress) -> Result<Outcome> {
        VX_TRY_ASSIGN(const ModelImport result, importModels(project, files, choices, level, scale, progress));
        Outcome outcome{result.project, result.shown, result.instances, {}, describeImport(project, result), warnings};
        for (const std::string& warning : result.warnings) {
            outcome.warnings << toQt(warning);
        }
        return outcome;
    };
}

} // namespace vx
