#include "core/edit/cell_editor.h"
#include "core/exchange/color_mapping.h"
#include "core/exchange/model_batch.h"
#include "core/exchange/reimport.h"
#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "core/placement/rotations.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

using namespace vx;

class ModelImportTest : public QObject {
    Q_OBJECT

    static constexpr Color red{200, 10, 10};
    static constexpr Color blue{10, 10, 200};
    using Voxels = std::map<glm::ivec3, Color, PositionLess>;

    /// A red bar along x, with a blue cell on its first end.
    static ModelFile bar(int length, std::vector<Instance> instances = {{}}) {
        ModelFile file{.name = "bar", .path = "/art/bar.qb", .digest = std::to_string(length)};
        Palette palette = namedAsset<Palette>("bar");
        palette.colors = {{red}, {blue}};
        const AssetId colors = file.content.add(palette);
        CellEditor cells(file.content, {});
        cells.add({{3, 2, 1}, {3 + length, 4, 3}}, {1, colors});
        cells.add(Box::around({3, 4, 1}), {2, colors});
        Object object = namedAsset<Object>("beam");
        object.grid = cells.build();
        object.pivot = {0.25, 0, 0.5};
        const AssetId id = file.content.add(object);
        const AssetId level = test::addLevel(file.content, {});
        for (Instance& instance : instances) {
            instance.object = id;
            addInstance(file.content, level, instance);
        }
        return file;
    }

    static Result<Reimport> reimported(const Project& project, const ModelFile& file) {
        return reimportModels(project, {&file, 1}, HandEdits::Keep);
    }

    static Voxels voxelsOf(const Project& project, AssetId asset, const glm::dmat3& turn = glm::dmat3(1)) {
        Voxels voxels;
        const double side = project.settings.resolution;
        const Scene scene = sceneOf(project, asset);
        for (const Placement& placement : scene.placements) {
            const Grid& grid = scene.models[placement.model].grid;
            for (const test::FilledCell& filled : test::filledCells(project, grid)) {
                const Ink ink = *inkAt(project, grid, filled.cell);
                const glm::dvec3 point = placement.transform * glm::dvec4((glm::dvec3(filled.cell) + 0.5) / side, 1);
                voxels[glm::floor(turn * point * side)] = project.palettes.find(ink.palette)->colorOf(ink.value)->color;
            }
        }
        return voxels;
    }

    static Voxels atOrigin(const Voxels& voxels) {
        Box box;
        for (const auto& [cell, color] : voxels) {
            box = box.united(Box::around(cell));
        }
        Voxels moved;
        for (const auto& [cell, color] : voxels) {
            moved[cell - box.low] = color;
        }
        return moved;
    }

private slots:
    void severalModelsStandSideBySideInOneLevel() {
        std::vector<ModelFile> files;
        std::size_t cells = 0;
        for (int length = 5; length < 60; length += 5) {
            files.push_back(bar(length));
            cells += 4 * length + 1;
        }
        const ModelImport first = importModels({}, files, {}).value();
        QCOMPARE(first.project.levels.size(), 1);
        QCOMPARE(first.project.palettes.size(), 1);
        QCOMPARE(first.instances.size(), files.size());
        QCOMPARE(voxelsOf(first.project, first.shown).size(), cells);
        const std::vector<Instance>& placed = *first.project.levels[0].instances;
        QCOMPARE(placed[0].position, glm::dvec3(0));
        QVERIFY(placed[7].position.x > placed[6].position.x && placed[7].position.z == 0);
        QVERIFY(placed[8].position.x == 0 && placed[8].position.z > 0);

        const ModelImport second = importModels(first.project, files, {}, {first.shown}).value();
        QCOMPARE(voxelsOf(second.project, first.shown).size(), 2 * cells);
    }

    void partsCanBeMergedAndNeedNotBePlaced() {
        const ModelFile file = bar(10, {{}, {.position = {0, 3, 0}}});
        const ModelImport parts = importModel({}, file, {}).value();
        const ModelImport merged = importModel({}, file, {.mode = ImportMode::Merged}).value();
        QVERIFY(merged.objects.size() == 1 && merged.instances.size() == 1);
        QVERIFY(voxelsOf(merged.project, merged.shown) == voxelsOf(parts.project, parts.shown));
        const ModelImport loose = importModel({}, file, {}, std::nullopt).value();
        QVERIFY(loose.project.levels.empty() && loose.shown == loose.objects[0]);
    }

    void modelsStandOnTheGroundWhereTheyAreWanted() {
        Project project;
        GridBuilder ground;
        ground.fill({{20, 0, 20}, {30, 5, 30}}, {});
        ground.fill({{26, 5, 20}, {30, 7, 30}}, {});
        const AssetId level = test::addLevel(project, ground.build());
        const std::vector<ModelFile> files{bar(32), bar(32)};
        const ModelImport result =
            importModels(project, files, {}, {.level = level, .at = glm::dvec3(24, 5, 25)}).value();
        const std::vector<Instance>& placed = *result.project.levels[0].instances;
        QCOMPARE(placed[0].position, glm::dvec3(24, 5, 25));
        QCOMPARE(placed[1].position, glm::dvec3(27, 7, 25));
    }

    void scaledModelsKeepTheirVoxelsAndStandClear() {
        const std::vector<ModelFile> files{bar(40, {{}, {.position = {0, 3, 0}}}), bar(40)};
        const ModelImport plain = importModels({}, files, {}).value();
        const ModelImport doubled = importModels({}, files, {}, {.scale = 2}).value();
        QVERIFY(doubled.project.objects == plain.project.objects);
        const std::vector<Instance>& placed = *doubled.project.levels[0].instances;
        const Bounds first = instanceBounds(doubled.project, placed[0]);
        QCOMPARE(first.high.x - first.low.x, 2 * 40 / 16.0);
        QVERIFY(instanceBounds(doubled.project, placed[2]).low.x >= first.high.x);
        QCOMPARE(placed[1].position.y - placed[0].position.y, 6.0);
    }

    void everyChoiceKeepsTheLayout() {
        QVERIFY(test::holdsForSeeds(20, [](test::Random& random) {
            const auto quarter = [&] { return 90 * random.between(0, 3); };
            const ModelFile file = bar(20, {{},
                                            {.position = {random.between(-4, 4), 5, 0.25},
                                             .rotation = fromEulerAngles({quarter(), quarter(), quarter()}),
                                             .scale = {1, random.chance(0.5) ? 1 : -1, 1}}});
            Project project;
            project.settings.resolution = validResolutions[random.between(0, 2)];
            const ImportChoices choices{random.chance(0.5) ? ImportMode::Objects : ImportMode::Definitions,
                                        static_cast<PivotChoice>(random.between(0, 3)),
                                        random.chance(0.5) ? UpAxis::Y : UpAxis::Z,
                                        {random.chance(0.5), false, false}};
            glm::dmat3 turn = choices.up == UpAxis::Y ? glm::dmat3(1) : glm::dmat3({1, 0, 0}, {0, 0, -1}, {0, 1, 0});
            turn[0][0] = choices.mirror[0] ? -1 : 1;
            const ModelImport result = *importModel(project, file, choices);
            const Voxels found = voxelsOf(result.project, result.shown);
            const Voxels expected = voxelsOf(file.content, file.content.levels[0].id, turn);
            VX_CLAIM(atOrigin(found) == atOrigin(expected));
            VX_CLAIM(choices.pivot != PivotChoice::Keep || found == expected);
            VX_CLAIM(choices.pivot != PivotChoice::Corner || found == atOrigin(found));
        }));
    }

    void aModelStandsOnItsPivot() {
        const ModelImport result = *importModel({}, bar(20), {});
        QVERIFY(cellBounds(result.project, sceneOf(result.project, result.shown)) == Box({{-10, 0, -1}, {10, 3, 1}}));
        QVERIFY(result.project.levels[0].instances->front().position == glm::dvec3(0));
    }

    void aLargeModelIsScaledIntoOneShape() {
        const ModelImport result = *importModel({}, bar(32), {.mode = ImportMode::Shape});
        QVERIFY(result.project.shapes[0].shape->bounds() == Box({{0, 0, 7}, {16, 2, 8}}));
        QCOMPARE(result.warnings.size(), 1U);
        QCOMPARE(importModel({}, bar(10), {.mode = ImportMode::Shape})->project.shapes[0].shape->filledCount(), 41);
    }

    void voxelsBecomeBlocksOrBlocksDefinitions() {
        const Project blocks = importModel({}, bar(10), {.mode = ImportMode::Blocks})->project;
        QCOMPARE(countFilledCells(blocks, blocks.objects[0].grid), 41 * 4096);
        // Of its four blocks, the last three are alike.
        QCOMPARE(importModel({}, bar(64), {.mode = ImportMode::Definitions})->project.definitions.size(), 2U);
    }

    void coloursAreListedMappedOrNearest() {
        QCOMPARE(usedColors(bar(10).content).front().cells, 40);
        Project project;
        Palette game = namedAsset<Palette>("game");
        game.colors = {{{0, 0, 120}}, {{90, 60, 20}}};
        project.add(game);
        ImportChoices choices;
        choices.mapping = {.palette = "game", .nearest = true, .colors = {{red, {90, 60, 20}}}};
        ModelImport result = *importModel(project, bar(10), choices);
        QVERIFY(result.project.palettes == project.palettes);
        QVERIFY(usedColors(result.project).front().color == game.colors[1].color);
        QVERIFY(usedColors(result.project).back().color == game.colors[0].color);

        choices.mapping = {.palette = "game", .colors = {{red, red, "wood"}}};
        result = *importModel(project, bar(10), choices);
        QCOMPARE(result.project.palettes[0].colors.size(), 4U);
        QCOMPARE(result.project.palettes[0].colors[2].material, result.project.materials.findByName("wood")->id);
        QVERIFY(importModel(result.project, bar(12), choices)->project.palettes == result.project.palettes);
    }

    void aReimportRepeatsTheChoices() {
        for (const ImportMode mode : {ImportMode::Objects, ImportMode::Definitions, ImportMode::Blocks}) {
            const ImportChoices choices{.mode = mode, .up = UpAxis::X, .mapping = {.colors = {{red, {1, 2, 3}}}}};
            const ModelImport first = *importModel({}, bar(4), choices);
            const Reimport again = *reimported(first.project, bar(6));
            const ModelImport direct = *importModel({}, bar(6), choices);
            QVERIFY(again.project.objects[0] == direct.project.objects[0]);
            QVERIFY(again.project.palettes == direct.project.palettes);
            QCOMPARE(again.project.definitions.size(), direct.project.definitions.size());
            QVERIFY(again.project.levels == first.project.levels);
        }
    }

    void aReimportKeepsAMovedPivot() {
        Project project = importModel({}, bar(4), {})->project;
        project.objects.update(project.objects[0].id, [](Object& object) { object.pivot = {9, 9, 9}; });
        QVERIFY(reimported(project, bar(8))->project.objects[0].pivot == glm::dvec3(9));
        QVERIFY(!reimported(project, bar(8, {})));
    }
};

VX_TEST(ModelImportTest)
#include "model_import_test.moc"
