#include "core/base/parallel.h"
#include "core/engine/engine_mesh.h"
#include "core/engine/solid_boxes.h"
#include "core/exchange/export_layout.h"
#include "core/mesh/mesh_parts.h"
#include "tests/core/light/light_rig.h"
#include "tests/support/test_registry.h"

#include <set>

using namespace vx;

class EngineMeshTest : public QObject {
    Q_OBJECT

    static SceneMesh readied(const Project& project, AssetId asset, Engine engine, BakedLight light = BakedLight::None,
                             bool lightmap = false) {
        const Scene scene = sceneOf(project, asset);
        const ExportOptions options{.mesh = {.weldQuads = false},
                                    .layout = layoutForEngine(scene, {}),
                                    .arguments = engineArguments(engine, light, lightmap, 64)};
        SceneMesh mesh = meshWithLayout(project, scene, options.mesh, options.layout).value();
        readyForEngine(project, scene, options, true, mesh, {}).value();
        return mesh;
    }

    /// What the lightmap has for the face that looks up at a point, in blocks.
    static double lightAt(const SceneMesh& scene, glm::dvec3 point) {
        for (const MeshNode& node : scene.nodes) {
            const glm::dvec3 cell = glm::inverse(node.transform) * scene.fromScene * glm::dvec4(point, 1);
            for (const MeshPart& part : scene.meshes[node.mesh].parts) {
                for (std::size_t first = 0; part.normal == indexOf(Direction::Top) && first < part.corners.size();
                     first += 4) {
                    const MeshPolygon face(scene.meshes[node.mesh], part, first);
                    const glm::vec2 place =
                        glm::inverse(glm::transpose(face.sides) * face.sides) * ((cell - face.origin) * face.sides);
                    if (glm::distance(face.positionAt(glm::clamp(place, 0.0F, 1.0F)), cell) < 0.01) {
                        const glm::vec2* at = &part.lightPoints[first];
                        const glm::ivec2 pixel = (at[0] + (at[1] - at[0]) * place.x + (at[3] - at[0]) * place.y) *
                                                 static_cast<float>(scene.lightmap->width);
                        const std::uint8_t level = scene.lightmap->at(pixel.x, pixel.y).g;
                        return scene.lightStrength > 0 ? scene.lightStrength * linearFromSrgb(level) : level / 255.0;
                    }
                }
            }
        }
        return -1;
    }

    /// A floor, a roof over its left half, and a crate on each half. The sun is straight above.
    static test::LightRig yard() {
        test::LightRig rig;
        const Block black = rig.painted({0, 0, 0});
        rig.fill({{-6, -1, -3}, {6, 0, 3}}, black);
        rig.fill({{-6, 3, -3}, {0, 4, 3}}, black);
        auto crate = namedAsset<Object>("crate");
        GridBuilder grid;
        grid.set({0, 0, 0}, black);
        crate.grid = grid.build();
        const AssetId id = rig.project.add(std::move(crate));
        for (const double x : {-3.0, 2.0}) {
            addInstance(rig.project, rig.level, {.object = id, .position = {x, 0, 0}});
        }
        rig.lighting.sun.strength = 2 * std::numbers::pi;
        rig.project.levels.update(rig.level, [&](Level& level) { level.lighting = rig.lighting; });
        return rig;
    }

private slots:
    void cleanup() { limitThreads(0); }

    void boxesCoverEachSolidCellOnce() {
        QVERIFY(test::holdsForSeeds(20, [](test::Random& random) {
            const test::RandomLevel sample(random);
            const Grid& grid = sample.project.levels.find(sample.level)->grid;
            std::multiset<std::array<int, 3>> wanted;
            std::multiset<std::array<int, 3>> covered;
            for (const test::FilledCell& filled : test::filledCells(sample.project, grid)) {
                if (filled.solid) {
                    wanted.insert({filled.cell.x, filled.cell.y, filled.cell.z});
                }
            }
            for (const Box& box : solidBoxes(sample.project, grid)) {
                box.forEach([&](glm::ivec3 cell) { covered.insert({cell.x, cell.y, cell.z}); });
            }
            VX_CLAIM(covered == wanted);
        }));
    }

    void aPropCollidesByBoxesAndTheGroundByItsSurface() {
        const test::LightRig rig = yard();
        const SceneMesh scene = readied(rig.project, rig.level, Engine::Godot);
        QCOMPARE(scene.nodes.size(), 3U);
        for (const MeshNode& node : scene.nodes) {
            const MeshAides& aides = scene.meshes[node.mesh].aides;
            QCOMPARE(aides.collidesByBoxes, node.instance >= 0);
            QCOMPARE(scene.meshes[aides.collision.at(0)].triangleCount(), node.instance >= 0 ? 12U : 24U);
            QVERIFY(aides.far.empty());
        }
    }

    void farMeshesHaveFewerTrianglesAndLeaveNoCrack() {
        test::LightRig rig;
        const Block stone = rig.painted(test::LightRig::grey);
        GridBuilder grid;
        Box{{0, 0, 0}, {100, 1, 12}}.forEach(
            [&](glm::ivec3 at) { grid.fill({at, at + glm::ivec3(1, 1 + PositionHash{}(at) % 3, 1)}, stone); });
        rig.project.levels.update(rig.level, [&](Level& level) { level.grid = grid.build(); });
        const SceneMesh scene = readied(rig.project, rig.level, Engine::Three);
        QCOMPARE(scene.nodes.size(), 2U);
        // By the divergence theorem, the same along each axis for a closed mesh.
        const auto volumeOf = [](const Mesh& mesh, int axis) {
            double sum = 0;
            for (const MeshPart& part : mesh.parts) {
                for (std::size_t first = 0; first < part.corners.size(); first += part.cornersPerPolygon) {
                    const MeshPolygon face(mesh, part, first);
                    sum += (face.origin[axis] + 1000) * meshNormal(part.normal)[axis] * face.area();
                }
            }
            return std::llround(sum);
        };
        for (const MeshNode& node : scene.nodes) {
            const Mesh* finer = &scene.meshes[node.mesh];
            QVERIFY(!finer->aides.far.empty());
            for (const MeshAides::Far& far : scene.meshes[node.mesh].aides.far) {
                const Mesh& mesh = scene.meshes[far.mesh];
                QVERIFY(mesh.triangleCount() < finer->triangleCount() && volumeOf(mesh, 1) >= volumeOf(*finer, 1));
                QCOMPARE(volumeOf(mesh, 0), volumeOf(mesh, 1));
                finer = &mesh;
            }
        }
    }

    void noTwoFacesShareAPixelOfTheLightmap() {
        QVERIFY(test::holdsForSeeds(20, [](test::Random& random) {
            const test::RandomLevel sample(random);
            const Scene scene = sceneOf(sample.project, sample.level);
            if (scene.grid.empty()) {
                return;
            }
            std::vector<std::pair<glm::vec2, glm::vec2>> areas;
            for (const Mesh& mesh :
                 readied(sample.project, sample.level, Engine::None, BakedLight::None, true).meshes) {
                for (const MeshPart& part : mesh.parts) {
                    for (std::size_t first = 0; first < part.corners.size(); first += 4) {
                        areas.emplace_back(glm::min(part.lightPoints.at(first), part.lightPoints[first + 2]),
                                           glm::max(part.lightPoints[first], part.lightPoints[first + 2]));
                    }
                }
            }
            bool apart = true;
            for (auto one = areas.begin(); one != areas.end(); ++one) {
                apart &= one->first.x > 0 && one->first.y > 0 && one->second.x < 1 && one->second.y < 1 &&
                         std::all_of(
                             areas.begin(), one,
                             [&](const auto& other) {
                                 return one->first.x > other.second.x || one->first.y > other.second.y ||
                                        other.first.x > one->second.x || other.first.y > one->second.y;
                             });
            }
            VX_CLAIM(apart);
        }));
    }

    void bakedLightHasTheSunAndTheShadowForEachCopy() {
        const test::LightRig rig = yard();
        limitThreads(1);
        const SceneMesh scene = readied(rig.project, rig.level, Engine::Three, BakedLight::Whole);
        VX_COMPARE_WITHIN(lightAt(scene, {4.5, 0, -2}), 2.0, 0.03);
        VX_COMPARE_WITHIN(lightAt(scene, {2.5, 1, 0.5}), 2.0, 0.03);
        QVERIFY(std::abs(lightAt(scene, {-4.5, 0, -2})) < 0.02 && std::abs(lightAt(scene, {-2.5, 1, 0.5})) < 0.02);
        limitThreads(3);
        QVERIFY(readied(rig.project, rig.level, Engine::Three, BakedLight::Whole).lightmap->pixels ==
                scene.lightmap->pixels);
    }

    void bakedOcclusionIsDarkInCreases() {
        const test::LightRig rig = yard();
        const SceneMesh scene = readied(rig.project, rig.level, Engine::None, BakedLight::Occlusion);
        QCOMPARE(lightAt(scene, {5.5, 0, -2.5}), 1.0);
        const double crease = lightAt(scene, {3.1, 0, 0.5});
        QVERIFY2(crease > 0.3 && crease < 0.9, qPrintable(QString::number(crease)));
    }
};

VX_TEST(EngineMeshTest)
#include "engine_mesh_test.moc"
