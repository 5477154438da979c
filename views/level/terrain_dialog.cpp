#include "views/level/terrain_dialog.h"

#include "core/base/limits.h"
#include "core/model/scene.h"
#include "views/level/asset_rows.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QAbstractButton>
#include <QRandomGenerator>
#include <QScrollArea>

namespace vx {
namespace {

constexpr int greatestSeed = 999999;

/// The definition with the shortest name that holds the word.
AssetId definitionLike(const Project& project, const char* word) {
    const Definition* best = nullptr;
    for (const Definition& definition : project.definitions.all()) {
        if (definition.render != RenderMode::Billboard && toQt(definition.name).contains(word, Qt::CaseInsensitive) &&
            (best == nullptr || definition.name.size() < best->name.size())) {
            best = &definition;
        }
    }
    return best != nullptr ? best->id : AssetId::None;
}

} // namespace

TerrainDialog::TerrainDialog(EditorSession& session, const TerrainOptions& start, QWidget* parent)
    : PreviewDialog(session, tr("Generate Terrain"), tr("Generate"), tr("Generate terrain"), parent) {
    setObjectName("terrainDialog");
    auto* controls = new QWidget;
    auto* form = new Form(controls);
    form->setContentsMargins(6, 0, 2, 0);
    addShapeControls(*form, start);
    addGroundControls(*form, start);
    setControls(scrolling(controls), 340);
    setHeightMap(start.heightMap);
}

NumberField* TerrainDialog::numberField(double lowest, double highest, double value, const QString& suffix) {
    auto* field = new NumberField(lowest, highest);
    field->setSuffix(suffix);
    field->showValue(value);
    connect(field, &QDoubleSpinBox::valueChanged, this, &TerrainDialog::refresh);
    return field;
}

void TerrainDialog::addShapeControls(Form& form, const TerrainOptions& start) {
    form.addHeading(tr("Area"));
    level_ = form.add("terrainLevel", tr("Level"), tr("The level that gets the terrain"),
                      new AssetChooser(AssetKind::Level, tr("A new level")));
    level_->showAssets(session().project(), session().level());
    connect(level_, &AssetChooser::chosen, this, &TerrainDialog::refresh);
    size_ = form.add("terrainSize", tr("Size"), tr("In blocks. Everything in this box is replaced."),
                     new VectorField(1, TerrainOptions::widestSide, 0));
    origin_ = form.add("terrainOrigin", tr("Corner"), tr("The lowest corner of the box, in blocks"),
                       new VectorField(-limits::blockCoordinate, limits::blockCoordinate, 0));
    size_->showValue(start.box.size());
    origin_->showValue(start.box.low);
    connect(size_, &VectorField::edited, this, &TerrainDialog::refresh);
    connect(origin_, &VectorField::edited, this, &TerrainDialog::refresh);

    form.addHeading(tr("Heights"));
    source_ = plainLabel();
    switchSource_ =
        sideButton("terrainSource", {}, tr("Take the heights from an image, where white is high, or from noise"));
    form.addRow(tr("From"), inOneRow({source_, switchSource_}));
    connect(switchSource_, &QAbstractButton::clicked, this,
            [this] { heightMap_ ? setHeightMap({}) : emit heightMapWanted(); });
    seed_ = described(numberField(0, greatestSeed, start.seed), "terrainSeed", tr("Seed"),
                      tr("The same seed gives the same land"));
    QAbstractButton* shuffle = sideButton("terrainShuffle", tr("Shuffle"), tr("Try another seed"));
    form.addRow(tr("Seed"), seedRow_ = inOneRow({seed_, shuffle}));
    connect(shuffle, &QAbstractButton::clicked, this,
            [this] { seed_->setValue(QRandomGenerator::global()->bounded(greatestSeed)); });
    hillWidth_ = form.add("terrainHills", tr("Hill width"), tr("Roughly how far it is from one hilltop to the next"),
                          numberField(1, 4096, start.hillWidth, tr(" blocks")));
    roughness_ = form.add("terrainRoughness", tr("Roughness"), tr("From rolling to rugged"),
                          numberField(0, 100, start.roughness * 100, " %"));
    relief_ =
        form.add("terrainRelief", tr("Relief"), tr("The share of the height between the lowest and the highest ground"),
                 numberField(0, 100, start.relief * 100, " %"));
    roughness_->setSingleStep(5);
    relief_->setSingleStep(5);
}

void TerrainDialog::addGroundControls(Form& form, const TerrainOptions& start) {
    form.addHeading(tr("Ground"));
    surface_ = form.add("terrainSurface", tr("Surface"),
                        tr("Top cap: a half block shows the upper half of its side image.\n"
                           "Slabs: the first stratum is a slab that lies on the second."),
                        new ChoiceBox({tr("Whole blocks"), tr("Half blocks, top cap"), tr("Half blocks, slabs"),
                                       tr("Smooth to the cell")}));
    surface_->setCurrentIndex(static_cast<int>(start.surface));
    connect(surface_, &QComboBox::currentIndexChanged, this, &TerrainDialog::refresh);

    strata_ = form.add(
        "strata", tr("Strata"), tr("From the surface down, each with its depth. The last reaches the bottom."),
        new AssetRows({.name = "stratum", .addText = tr("Add Stratum"), .numberTitle = tr("Depth in blocks")}));
    strata_->offer(session().project());
    std::vector<AssetRows::Row> rows;
    rows.reserve(start.strata.size());
    for (const Stratum& stratum : start.strata) {
        rows.push_back({stratum.definition, static_cast<double>(stratum.depth)});
    }
    strata_->setRows(rows);
    connect(strata_, &AssetRows::edited, this, &TerrainDialog::refresh);

    water_ = form.add("terrainWater", tr("Water"), tr("What fills the low ground"),
                      new AssetChooser(AssetKind::Definition, tr("None")));
    water_->showAssets(session().project(),
                       session().project().findAsset(start.water) != nullptr ? start.water : AssetId::None);
    waterLevel_ = form.add("terrainWaterLevel", tr("Water level"), tr("Above the floor of the box. 0 leaves it dry."),
                           numberField(0, TerrainOptions::greatestHeight, start.waterLevel, tr(" blocks")));
    waterLevel_->setEnabled(water_->asset() != AssetId::None);
    connect(water_, &AssetChooser::chosen, this, [this](AssetId water) {
        waterLevel_->setEnabled(water != AssetId::None);
        refresh();
    });
}

TerrainOptions TerrainDialog::firstOptions(const Project& project) {
    TerrainOptions options{.water = definitionLike(project, "water")};
    for (const auto& [word, depth] : {std::pair{"grass", 1}, {"dirt", 3}, {"stone", 1}}) {
        if (const AssetId found = definitionLike(project, word); found != AssetId::None) {
            options.strata.push_back({found, depth});
        }
    }
    if (options.strata.empty() && !project.definitions.empty()) {
        options.strata.push_back({project.definitions[0].id});
    }
    return options;
}

TerrainOptions TerrainDialog::options() const {
    TerrainOptions options{.box = {origin_->value(), origin_->value() + size_->value()},
                           .seed = static_cast<std::uint32_t>(seed_->wholeValue()),
                           .hillWidth = hillWidth_->value(),
                           .roughness = roughness_->value() / 100,
                           .relief = relief_->value() / 100,
                           .heightMap = heightMap_,
                           .surface = static_cast<TerrainSurface>(surface_->currentIndex()),
                           .water = water_->asset(),
                           .waterLevel = waterLevel_->wholeValue()};
    for (const AssetRows::Row& row : strata_->rows()) {
        options.strata.push_back({row.asset, static_cast<int>(row.number)});
    }
    return options;
}

void TerrainDialog::setHeightMap(ImagePtr image) {
    heightMap_ = std::move(image);
    source_->setText(heightMap_ ? tr("Image, %1 × %2").arg(heightMap_->width).arg(heightMap_->height) : tr("Noise"));
    switchSource_->setText(heightMap_ ? tr("Use Noise") : tr("Use Image…"));
    for (QWidget* ofNoise : std::initializer_list<QWidget*>{seedRow_, hillWidth_, roughness_}) {
        ofNoise->setEnabled(!heightMap_);
    }
    refresh();
}

PreviewDialog::Work TerrainDialog::work() const {
    return [options = options(), level = level_->asset()](const Project& project,
                                                          const Progress& progress) -> Result<Outcome> {
        Outcome outcome{project, level, {}, options.box.scaled(project.settings.resolution)};
        if (level == AssetId::None) {
            outcome.shown =
                outcome.project.add(namedAsset<Level>(project.levels.freeName(tr("terrain").toStdString())));
        }
        VX_TRY_ASSIGN(const Grid grid, generateTerrain(project, gridOf(project, level), options, progress));
        outcome.project.levels.update(outcome.shown, [&](Level& edited) { edited.grid = grid; });
        const glm::dvec3 metres = glm::dvec3(options.box.size()) * project.settings.blockSize;
        outcome.summary = tr("%1 × %2 m, up to %3 m high.").arg(metres.x).arg(metres.z).arg(metres.y);
        if (!gridOf(project, level).bounds().intersected(options.box).empty()) {
            outcome.warnings << tr("The level's blocks in this box will be replaced.");
        }
        return outcome;
    };
}

} // namespace vx
