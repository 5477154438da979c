#include "core/voxel/grid_builder.h"
#include "importers/common/image_reader.h"
#include "tests/importers/samples.h"
#include "tests/support/layered_sample.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

#include <nlohmann/json.hpp>

#include <ranges>
#include <set>

using namespace vx;

class MeshHandoverTest : public QObject {
    Q_OBJECT

    static Project levelOf(Project project, const std::vector<Block>& row) {
        GridBuilder grid;
        for (int x = 0; const Block& block : row) {
            grid.set({x++, 0, 0}, block);
        }
        auto level = namedAsset<Level>("row");
        level.grid = grid.build();
        project.add(std::move(level));
        return project;
    }
    static Project withFinishes(const std::vector<Finish>& finishes) {
        test::CellColors cells;
        for (int x = 0; x < std::ssize(finishes); ++x) {
            cells[{x, 0, 0}] = {255, static_cast<std::uint8_t>(x), 0};
        }
        Project project = test::projectOfCells(cells);
        project.palettes.update(project.palettes[0].id, [&](Palette& palette) {
            for (std::size_t index = 0; index < finishes.size(); ++index) {
                palette.colors[index].finish = finishes[index];
            }
        });
        return project;
    }
    nlohmann::json gltfOf(const Project& project, const ExportOptions& options = {}) const {
        scratch_.save(project, "out.gltf", options).value();
        return nlohmann::json::parse(scratch_.read("out.gltf"));
    }

    test::Scratch scratch_;

private slots:
    void anStlIsOneSolidWithTwoFacesOnEachEdge() {
        QVERIFY(test::holdsForSeeds(15, [&](test::Random& random) {
            Project project = test::projectOfCells(test::lumpOfCells(random.between(0, 9999), {4, 5, 3}, 3));
            project.palettes.update(project.palettes[0].id,
                                    [](Palette& palette) { palette.colors[0].finish.opacity = 0.5; });
            project.levels.update(project.levels[0].id, [&](Level& level) {
                level.instances.toChange().push_back({.id = project.newId(),
                                                      .object = project.objects[0].id,
                                                      .position = {random.between(5, 8) / 16.0, 0, 0},
                                                      .scale = {-1, 1, 1}});
            });
            VX_CLAIM(scratch_.save(project, "part.stl", {.scale = 16}).has_value());
            const std::string bytes = scratch_.read("part.stl");
            using Corner = std::array<float, 3>;
            std::set<std::pair<Corner, Corner>> edges;
            double volume = 0;
            for (std::size_t at = 84 + 12; at < bytes.size(); at += 50) {
                std::array<Corner, 3> corners{};
                std::memcpy(corners.data(), &bytes[at], sizeof(corners));
                volume += glm::determinant(std::bit_cast<glm::mat3>(corners)) / 6;
                for (int edge = 0; edge < 3; ++edge) {
                    VX_CLAIM(edges.emplace(corners[edge], corners[(edge + 1) % 3]).second);
                }
            }
            for (const auto& [from, to] : edges) {
                VX_CLAIM(edges.contains({to, from}));
            }
            VX_CLAIM(std::abs(volume - static_cast<double>(test::cellColors(project).size())) < 0.5);
        }));
    }

    void fbxIsBinaryAndSharesOneMeshBetweenTurnedInstances() {
        Project project = test::projectOfCells(test::lumpOfCells(2, {5, 3, 4}));
        project.levels.update(project.levels[0].id, [&](Level& level) {
            const double half = std::sqrt(0.5);
            for (int x = 0;
                 const glm::dquat turn : {glm::dquat(half, 0, half, 0), {0.5, 0.5, 0.5, 0.5}, {0, half, 0, half}}) {
                ++x;
                level.instances.toChange().push_back({.name = "oak \"2\"",
                                                      .object = project.objects[0].id,
                                                      .position = {x, 0, 0},
                                                      .rotation = turn,
                                                      .scale = {1, x == 2 ? -1 : 1, 1}});
            }
        });
        QVERIFY(scratch_.save(project, "park.fbx"));
        const QByteArray bytes = QByteArray::fromStdString(scratch_.read("park.fbx"));
        QVERIFY(bytes.startsWith("Kaydara FBX Binary") && bytes.contains(QByteArray("oak \"2\" 3\0\1Model", 16)));
        QCOMPARE(bytes.count("PolygonVertexIndex"), 1);
        VX_REQUIRE(opened, scratch_.open("park.fbx"));
        QVERIFY(std::ranges::equal(std::views::keys(test::cellColors(opened.project)),
                                   std::views::keys(test::cellColors(project))));
    }

    void opacityIsTheSameHoweverAnMtlIsRead() {
        QVERIFY(scratch_.save(withFinishes({{.opacity = 0.6}}), "one.obj"));
        QVERIFY(scratch_.read("one.mtl").contains("\nd 0.6\n") && !scratch_.read("one.mtl").contains("map_d"));
        QCOMPARE(decodeImage(scratch_.read("one.glass.png"))->at(1, 1).a, 255);
        const Project two = withFinishes({{.opacity = 0.6}, {.opacity = 0.2}});
        for (const std::string name : {"two.obj", "two.fbx"}) {
            QVERIFY(scratch_.save(two, name));
            QVERIFY(test::cellColors(scratch_.open(name)->project) == test::cellColors(two));
        }
        for (const Color texel : decodeImage(scratch_.read("two.glass.opacity.png")).value_or(Image(1, 1)).pixels) {
            QVERIFY(texel == (Color{153, 153, 153, 153}) || texel == (Color{51, 51, 51, 51}));
        }
    }

    void displacementHasAScaleAndRepeatsHaveMipmaps() {
        Project project;
        const Block road =
            test::addBlock(project, test::addProfile(project, {{MapKind::Color, test::speckledImage(4, 1)},
                                                               {MapKind::Displacement, test::speckledImage(4, 2)}}));
        project = levelOf(project, {road, {}});
        QVERIFY(scratch_.save(project, "road.obj", {.scale = 2}));
        QVERIFY(scratch_.read("road.mtl").contains("disp -mm -0.125 0.125 "));
        const nlohmann::json gltf = gltfOf(project);
        QCOMPARE(gltf["samplers"].size(), 2);
        for (const auto& sampler : gltf["samplers"]) {
            VX_SAME_JSON(sampler["minFilter"], sampler["wrapS"] == 10497 ? 9986 : 9728);
        }
    }

    void noTwoFacesOfABillboardLieInOnePlace() {
        Project project;
        const AssetId leaves = test::addProfile(project, {{MapKind::Color, test::speckledImage(4, 1)}});
        const Block plant = test::addBlock(project, leaves, RenderMode::Billboard);
        const Block hedge = test::addBlock(project, leaves, RenderMode::Cutout);
        const nlohmann::json gltf = gltfOf(levelOf(project, {plant, hedge}));
        for (const auto& primitive : gltf["meshes"][0]["primitives"]) {
            const bool twoSided = gltf["materials"][primitive["material"].get<int>()].value("doubleSided", false);
            VX_SAME_JSON(gltf["accessors"][primitive["indices"].get<int>()]["count"], twoSided ? 12 : 36);
        }
        QVERIFY(scratch_.save(levelOf(project, {plant}), "plant.obj"));
        const QStringList lines = QString::fromStdString(scratch_.read("plant.obj")).split('\n');
        QStringList vertices = lines.filter("v ");
        QVERIFY(vertices.size() == 16 && vertices.removeDuplicates() == 0);
        QCOMPARE(lines.filter("vn "), QStringList{"vn 0 1 0"});
    }

    void gltfHasPowerAndRefraction() {
        const nlohmann::json gltf = gltfOf(withFinishes({{.emission = 0.5, .emissionPower = 16},
                                                         {.opacity = 0.5, .refraction = 1.33},
                                                         {.opacity = 0.5},
                                                         {.opacity = 0.5, .cloud = 0.05}}));
        VX_SAME_JSON(gltf["extensionsUsed"], {"KHR_materials_emissive_strength", "KHR_materials_ior"});
        VX_SAME_JSON(gltf["materials"][0]["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"], 8);
        VX_SAME_JSON(gltf["materials"][1]["extensions"]["KHR_materials_ior"]["ior"], 1);
        VX_SAME_JSON(gltf["materials"][2]["extensions"]["KHR_materials_ior"]["ior"], 1.33);
        QVERIFY(gltf["materials"].size() == 4 && !gltf["materials"][3].contains("extensions"));
    }

    void aCentrePivotIsExactOnOddSizes() {
        QVERIFY(scratch_.save(withFinishes({{}, {}, {}}), "bar.obj",
                              {.layout = {.pivot = PivotChoice::Center}, .scale = 16}));
        QVERIFY(scratch_.read("bar.obj").contains("v -1.5 -0.5 -0.5\n"));
    }

    void aVoxIsMovedIntoMagicaVoxelsWorld() {
        const Project project = test::projectOfCells({{{1500, -1200, 3}, {}}});
        VX_REQUIRE(moved, scratch_.save(project, "far.vox"));
        QVERIFY(moved.warnings.at(0).contains("moved"));
        QVERIFY(test::cellColors(scratch_.open("far.vox")->project).contains({999, -1000, 3}));
        QVERIFY(exportFile(project, scratch_.path("kept.vox"), {.origin = {.file = scratch_.path("source.vox")}}));
        QVERIFY(test::cellColors(scratch_.open("kept.vox")->project) == test::cellColors(project));
        VX_REQUIRE(wide, scratch_.save(test::projectOfCells({{{0, 0, 0}, {}}, {{2000, 0, 0}, {}}}), "wide.vox"));
        QVERIFY(wide.warnings.at(0).contains("2001 voxels long"));
    }
};

VX_TEST(MeshHandoverTest)
#include "mesh_handover_test.moc"
