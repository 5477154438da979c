#include "views/exchange/export_dialog.h"

#include "core/engine/engine_options.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"
#include "views/widgets/parameter_form.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>

namespace vx {

namespace {

ChoiceBox* choiceBoxOf(const Parameter& parameter, const Arguments& given) {
    auto* box = new ChoiceBox;
    for (const Parameter::Choice& choice : parameter.choices) {
        box->addItem(recordText(choice.title));
    }
    box->setCurrentIndex(given.whole(parameter));
    return box;
}

} // namespace

ExportDialog::ExportDialog(const Project& project, const ExportChoices& start, std::vector<Format> formats,
                           QWidget* parent)
    : QDialog(parent), start_(start), formats_(std::move(formats)), meshControls_(new QWidget), advice_(hintLabel()) {
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    confirm_ = described(buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole), "confirm", tr("Export"),
                         tr("Write the files. Those of an earlier export are replaced."));
    confirm_->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* target = new Form;
    auto* mesh = new Form(meshControls_);
    mesh->setContentsMargins({});
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(24);
    grid->addLayout(target, 0, 0);
    grid->addWidget(meshControls_, 0, 1);
    grid->addWidget(advice_, 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnMinimumWidth(0, 400);
    grid->setColumnMinimumWidth(1, 280);
    grid->setColumnStretch(0, 1);
    addTargetControls(*target, project);
    addMeshControls(*mesh);
    addEngineControls(*mesh);
    addLightControls(*target);
    enableWhatApplies();
}

QCheckBox* ExportDialog::checkBox(bool checked) {
    auto* box = new QCheckBox;
    box->setChecked(checked);
    connect(box, &QCheckBox::toggled, this, &ExportDialog::enableWhatApplies);
    return box;
}

void ExportDialog::addTargetControls(Form& form, const Project& project) {
    form.addHeading(tr("What and where"));
    scope_ = form.add("exportScope", tr("Export"), tr("Every level, or one asset"), new ChoiceBox);
    if (!project.levels.empty()) {
        scope_->addItem(tr("Every level"));
        scopes_.push_back(AssetId::None);
    }
    const auto offer = [&](const auto& table) {
        for (const Asset& asset : table.all()) {
            scope_->addItem(AssetText::nameAndKind(project, asset.id));
            scopes_.push_back(asset.id);
            if (asset.id == start_.only) {
                scope_->setCurrentIndex(scope_->count() - 1);
            }
        }
    };
    offer(project.levels);
    offer(project.objects);
    offer(project.definitions);
    offer(project.shapes);

    folder_ = described(new QLineEdit, "exportFolder", tr("Folder"),
                        tr("Where the files go. It is created if it is missing."));
    QAbstractButton* browse = sideButton("exportBrowse", tr("Browse…"), tr("Choose the folder"));
    form.addRow(tr("Folder"), inOneRow({folder_, browse}));
    setFolder(toQt(start_.folder));
    connect(browse, &QAbstractButton::clicked, this, &ExportDialog::folderWanted);
    connect(folder_, &QLineEdit::textChanged, this, &ExportDialog::enableWhatApplies);

    engine_ = form.add("exportEngine", recordText(engineOption.title), recordText(engineOption.help),
                       choiceBoxOf(engineOption, start_.options.arguments));
    connect(engine_, &QComboBox::activated, this, &ExportDialog::followEngine);

    form.addHeading(tr("Formats"));
    auto* boxes = new QGridLayout;
    boxes->setVerticalSpacing(6);
    for (const Format& format : formats_) {
        const int index = static_cast<int>(formatBoxes_.size());
        QCheckBox* box =
            formatBoxes_.emplace_back(checkBox(std::ranges::count(start_.formats, format.id.toStdString()) > 0));
        const std::map<QString, QString> words{
            {"gltf", "glTF"},       {"littlejs", "LittleJS"},   {"sprites", tr("Sprites")}, {"layers", tr("Layers")},
            {"boxes", tr("Boxes")}, {"litematic", "Litematic"}, {"gridmap", "GridMap"}};
        box->setText(words.contains(format.id) ? words.at(format.id) : format.id.toUpper());
        boxes->addWidget(described(box, qPrintable("format." + format.id), format.title, format.title), index / 4,
                         index % 4);
    }
    form.addRow(boxes);
    blockNames_ = {
        sideButton("minecraftNames", tr("Minecraft…"),
                   tr("The blocks that definitions and colours become in Minecraft")),
        sideButton("luantiNames", tr("Luanti…"), tr("The nodes that definitions and colours become in Luanti"))};
    for (const Game game : {Game::Minecraft, Game::Luanti}) {
        connect(blockNames_[static_cast<int>(game)], &QAbstractButton::clicked, this,
                [this, game] { emit blockNamesWanted(game); });
    }
    form.addRow(tr("Block names"), inOneRow({new QWidget, blockNames_[0], blockNames_[1]}));
    thumbnailSize_ = form.add("exportThumbnail", tr("Pictures"), tr("The width and height of each picture"),
                              new NumberField(16, 4096));
    thumbnailSize_->setSuffix(tr(" pixels"));
    thumbnailSize_->showValue(start_.options.width);
    bake_ = form.add("exportBake", tr("Bake placed objects into the grid"),
                     tr("No face remains between objects that touch. The project is not changed."),
                     checkBox(start_.options.bake));
}

void ExportDialog::addMeshControls(Form& form) {
    form.addHeading(tr("Mesh"));
    mode_ = form.add("exportMode", tr("Colours"),
                     tr("Compact: the fewest triangles, with the colours in a texture.\n"
                        "Palette: faces point into a small palette image, for recolouring in an engine."),
                     new ChoiceBox({tr("Compact"), tr("Palette")}));
    mode_->setCurrentIndex(static_cast<int>(start_.options.mesh.mode));
    scale_ = form.add("exportScale", tr("Scale"), tr("Multiplies the coordinates, which are in metres"),
                      new NumberField(0.0001, 100000, 4));
    scale_->showValue(start_.options.scale);
    pivot_ = form.addPivot("exportPivot", tr("The point that lies at the origin of the mesh"));
    pivot_->setCurrentIndex(static_cast<int>(start_.options.layout.pivot));
    up_ = form.addUpAxis("exportUp", tr("The axis that points up in the mesh"));
    up_->setCurrentIndex(static_cast<int>(start_.options.layout.up));
    watertight_ = form.add("exportWatertight", tr("Watertight"), tr("No T-junctions: every edge has a twin"),
                           checkBox(start_.options.mesh.watertight));
}

void ExportDialog::addEngineControls(Form& form) {
    form.addHeading(tr("For game engines"));
    chunkSize_ =
        form.add("exportChunks", tr("Chunks"), tr("Split the grid into cubes of this side, for an engine to cull"),
                 new NumberField(0, 4096));
    chunkSize_->setSuffix(tr(" blocks"));
    chunkSize_->setSpecialValueText(tr("One piece"));
    chunkSize_->setSingleStep(8);
    chunkSize_->showValue(start_.options.layout.chunkSize);
    alphaGroups_ = form.add("exportGroups", tr("Group by transparency"),
                            tr("Separate groups for opaque, cut-out and transparent faces"),
                            checkBox(start_.options.layout.alphaGroups));
    collision_ =
        form.add("exportCollision", tr("Collision mesh"), tr("Also write NAME.collision, of the solid cells only"),
                 checkBox(start_.options.layout.collision));
    pickBoxes_ = form.add("exportPickBoxes", tr("Pick boxes"),
                          tr("Also write NAME.pick, with a box for each block that is not solid"),
                          checkBox(start_.options.layout.pickBoxes));
}

void ExportDialog::addLightControls(Form& form) {
    const Arguments& given = start_.options.arguments;
    form.addHeading(tr("Light"));
    bakedLight_ = form.add("exportBakedLight", recordText(bakedLightOption.title), recordText(bakedLightOption.help),
                           choiceBoxOf(bakedLightOption, given));
    connect(bakedLight_, &QComboBox::activated, this, &ExportDialog::enableWhatApplies);
    lightmapSize_ =
        form.add("exportLightmapSize", recordText(lightmapSizeOption.title), recordText(lightmapSizeOption.help),
                 new NumberField(lightmapSizeOption.low, lightmapSizeOption.high));
    lightmapSize_->setSuffix(tr(" pixels"));
    lightmapSize_->setSingleStep(512);
    lightmapSize_->showValue(given.number(lightmapSizeOption));
    lightmap_ = form.add("exportLightmap", recordText(lightmapOption.title), recordText(lightmapOption.help),
                         checkBox(given.isOn(lightmapOption)));
}

void ExportDialog::followEngine() {
    for (std::size_t index = 0; index < formats_.size() && engine_->currentIndex() != 0; ++index) {
        formatBoxes_[index]->setChecked(formats_[index].id == "glb");
    }
    enableWhatApplies();
}

void ExportDialog::enableWhatApplies() {
    bool gltf = false;
    bool any = false;
    bool mesh = false;
    bool picture = false;
    std::ranges::for_each(blockNames_, [](QWidget* button) { button->setEnabled(false); });
    for (std::size_t index = 0; index < formats_.size(); ++index) {
        if (formatBoxes_[index]->isChecked()) {
            any = true;
            gltf = gltf || formats_[index].id.startsWith("gl");
            mesh = mesh || formats_[index].isMesh;
            picture = picture || formats_[index].isPicture;
            if (const std::optional<Game> game = formats_[index].game) {
                blockNames_[static_cast<int>(*game)]->setEnabled(true);
            }
        }
    }
    meshControls_->setEnabled(mesh);
    thumbnailSize_->setEnabled(picture);
    const bool bakes = bakedLight_->currentIndex() != 0;
    bakedLight_->setEnabled(gltf);
    lightmap_->setEnabled(gltf && !bakes);
    lightmapSize_->setEnabled(gltf && (bakes || lightmap_->isChecked()));
    alphaGroups_->setEnabled(engine_->currentIndex() == 0);
    chunkSize_->setSpecialValueText(engine_->currentIndex() == 0 ? tr("One piece") : tr("Automatic"));
    const bool hasFolder = QDir::isAbsolutePath(folder_->text().trimmed());
    confirm_->setEnabled(any && hasFolder && !scopes_.empty());
    advice_->setText(scopes_.empty() ? tr("The project has nothing to export yet.")
                     : !hasFolder    ? tr("Choose a folder, or type its whole path.")
                     : !any          ? tr("Choose at least one format.")
                                     : tr("The project remembers these choices for Repeat Export."));
}

void ExportDialog::setFolder(const QString& folder) {
    folder_->setText(QDir::toNativeSeparators(folder));
}

ExportChoices ExportDialog::choices() const {
    ExportChoices choices{
        .folder = QDir::cleanPath(folder_->text().trimmed()).toStdString(),
        .only = scopes_.empty() ? AssetId::None : scopes_[scope_->currentIndex()],
        .formats = {},
        .options = {.bake = bake_->isChecked(),
                    .mesh = {static_cast<MeshMode>(mode_->currentIndex()), watertight_->isChecked()},
                    .layout = {static_cast<PivotChoice>(pivot_->currentIndex()),
                               static_cast<UpAxis>(up_->currentIndex()), chunkSize_->wholeValue(),
                               alphaGroups_->isChecked(), collision_->isChecked(), pickBoxes_->isChecked()},
                    .scale = scale_->value(),
                    .width = thumbnailSize_->wholeValue(),
                    .height = thumbnailSize_->wholeValue(),
                    .arguments = engineArguments(static_cast<Engine>(engine_->currentIndex()),
                                                 static_cast<BakedLight>(bakedLight_->currentIndex()),
                                                 lightmap_->isChecked(), lightmapSize_->wholeValue())},
        .unknown = start_.unknown};
    for (std::size_t index = 0; index < formats_.size(); ++index) {
        if (formatBoxes_[index]->isChecked()) {
            choices.formats.push_back(formats_[index].id.toStdString());
        }
    }
    return choices;
}

} // namespace vx
