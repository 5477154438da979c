#include "core/exchange/export_layout.h"
#include "core/placement/instances.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

using namespace vx;

class ExportLayoutTest : public QObject {
    Q_OBJECT

    /// By a cell face's doubled centre and its normal: its material and the point of the image at its centre.
    using Faces = std::map<std::tuple<int, int, int, int>, std::pair<int, glm::ivec2>>;

    static Faces facesOf(const SceneMesh& scene) {
        Faces faces;
        for (const MeshNode& node : scene.nodes) {
            const Mesh& mesh = scene.meshes[node.mesh];
            for (const MeshPart& part : mesh.parts) {
                for (std::size_t first = 0; part.normal < 6 && first < part.corners.size(); first += 4) {
                    const auto position = [&](int corner) {
                        return mesh.positions[part.corners[first + corner].position];
                    };
                    const auto point = [&](int corner) {
                        return glm::dvec2(mesh.texturePoints[part.corners[first + corner].texturePoint]);
                    };
                    const glm::ivec3 u = position(1) - position(0);
                    const glm::ivec3 v = position(3) - position(0);
                    const glm::ivec3 count(std::abs(u.x + u.y + u.z), std::abs(v.x + v.y + v.z), 1);
                    Box{glm::ivec3(0), count}.forEach([&](glm::ivec3 step) {
                        const glm::ivec3 at =
                            2 * position(0) + u / count.x * (2 * step.x + 1) + v / count.y * (2 * step.y + 1);
                        const glm::dvec2 texel = point(0) + (point(1) - point(0)) * ((step.x + 0.5) / count.x) +
                                                 (point(3) - point(0)) * ((step.y + 0.5) / count.y);
                        VX_CLAIM(faces
                                     .try_emplace({at.x, at.y, at.z, part.normal}, part.material,
                                                  glm::floor(texel * 1000.0 + 0.3137))
                                     .second);
                    });
                }
            }
        }
        return faces;
    }

    static Bounds boundsOf(const SceneMesh& scene) {
        Bounds bounds{glm::dvec3(1e9), glm::dvec3(-1e9)};
        for (const MeshNode& node : scene.nodes) {
            for (const glm::ivec3 position : scene.meshes[node.mesh].positions) {
                const glm::dvec3 point = node.transform * glm::dvec4(position, 1);
                bounds = {glm::min(bounds.low, point), glm::max(bounds.high, point)};
            }
        }
        return bounds;
    }

    /// A profile whose image is partly see-through.
    static AssetId addPane(Project& project) {
        Image image(2, 2, Color{});
        image.at(0, 0).a = 40;
        project.images.put("/pane.png", {std::make_shared<Image>(image)});
        Profile pane;
        pane.face(FaceSlot::Side).emplace().map(MapKind::Color).path = "/pane.png";
        return project.add(pane);
    }

    /// Four blocks of stone in a row along x, and on them glass, nothing, nothing and a flower.
    struct Garden {
        Garden() {
            GridBuilder grid;
            grid.fill({{0, 0, 0}, {4, 1, 1}}, {test::addDefinition(project, "stone")});
            grid.set({0, 1, 0}, {test::addDefinition(project, "glass", RenderMode::Transparent)});
            grid.set({3, 1, 0}, {test::addDefinition(project, "flower", RenderMode::Billboard)});
            for (const std::size_t seeThrough : {1, 2}) {
                project.definitions.update(
                    project.definitions[seeThrough].id,
                    [profile = addPane(project)](Definition& definition) { definition.profile = profile; });
            }
            scene = sceneOf(project, test::addLevel(project, grid.build()));
        }
        Project project;
        Scene scene;
    };

    static QStringList namesOf(const SceneMesh& scene) {
        QStringList names;
        for (const MeshNode& node : scene.nodes) {
            names << QString::fromStdString(node.name);
        }
        return names;
    }

private slots:
    void chunksAndGroupsHaveJustTheFacesOfTheWhole() {
        QVERIFY(test::holdsForSeeds(10, [](test::Random& random) {
            test::RandomLevel world(random);
            Project& project = world.project;
            const AssetId profile = addPane(project);
            const AssetId stone = project.definitions[0].id;
            project.definitions.update(stone, [&](Definition& definition) { definition.profile = profile; });
            GridBuilder grid(gridOf(project, world.level));
            grid.fill({{-5, -3, -4}, {4, -2, 5}}, {stone});
            const Scene scene{world.level, grid.build()};

            const int side = random.between(1, 3);
            const SceneMesh whole = *meshWithLayout(project, scene, {}, {});
            const SceneMesh split =
                *meshWithLayout(project, scene, {}, {.chunkSize = side, .alphaGroups = random.chance(0.5)});
            VX_CLAIM(facesOf(split) == facesOf(whole));
            for (const MeshNode& node : split.nodes) {
                const Bounds bounds = boundsOf({{}, split.meshes, {node}});
                VX_CLAIM(glm::all(glm::lessThanEqual(bounds.high - bounds.low, glm::dvec3(side))));
            }
        }));
    }

    void piecesAreNamed() {
        const Garden garden;
        QCOMPARE(
            namesOf(*meshWithLayout(garden.project, garden.scene, {}, {.chunkSize = 2, .alphaGroups = true})),
            QStringList({"level_0_0_0_opaque", "level_0_0_0_transparent", "level_1_0_0_opaque", "level_1_0_0_cutout"}));
        const SceneMesh closed =
            *physicsMesh(garden.project, garden.scene, PhysicsMesh::Collision, {.watertight = true}, {.chunkSize = 2});
        QCOMPARE(namesOf(closed), QStringList({"level_0_0_0", "level_1_0_0"}));
        QCOMPARE(closed.meshes[closed.nodes[1].mesh].triangleCount(), 12U);
    }

    void theFlowerHasAPickBoxAndNoCollision() {
        const Garden garden;
        const SceneMesh solid = *physicsMesh(garden.project, garden.scene, PhysicsMesh::Collision, {}, {});
        QCOMPARE(solid.triangleCount(), 20U); // An L: six rectangles round it, and two on each side.
        const SceneMesh boxes = *physicsMesh(garden.project, garden.scene, PhysicsMesh::PickBoxes, {}, {});
        QCOMPARE(boxes.triangleCount(), 12U);
        QVERIFY(boundsOf(boxes).low == glm::dvec3(3, 1, 0));
        QVERIFY(physicsMesh(garden.project, sceneOf(garden.project, garden.project.definitions[0].id),
                            PhysicsMesh::PickBoxes, {}, {})
                    ->nodes.empty());
    }

    void everyMeshSharesThePivotAndTheUpAxis() {
        const Garden garden;
        const MeshLayout layout{.pivot = PivotChoice::BottomCenter, .up = UpAxis::Z};
        const Bounds seen = boundsOf(*meshWithLayout(garden.project, garden.scene, {}, layout));
        QVERIFY(seen.low == glm::dvec3(-2, -0.5, 0) && seen.high == glm::dvec3(2, 0.5, 2));
        QVERIFY(boundsOf(*physicsMesh(garden.project, garden.scene, PhysicsMesh::PickBoxes, {}, layout)).low ==
                glm::dvec3(1, -0.5, 1));
    }
};

VX_TEST(ExportLayoutTest)
#include "export_layout_test.moc"
