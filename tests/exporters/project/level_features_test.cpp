#include "app/files/read_file.h"
#include "app/files/save_project.h"
#include "core/material/blend.h"
#include "core/mesh/export_mesh.h"
#include "core/placement/instances.h"
#include "core/placement/markers.h"
#include "tests/importers/samples.h"
#include "tests/support/layered_sample.h"
#include "tests/support/test_registry.h"

#include <nlohmann/json.hpp>

using namespace vx;

class LevelFeaturesTest : public QObject {
    Q_OBJECT

    static Project frozen() { return openFile(test::frozenFile("level.vxp", 2)).value().project; }
    static nlohmann::json named(const nlohmann::json& list, const std::string& name) {
        return *std::ranges::find_if(list, [&](const nlohmann::json& each) { return each.value("name", "") == name; });
    }

private slots:
    void theFrozenLevelOpensWhole() {
        const Project project = frozen();
        const Level& level = project.levels[0];
        const JoinRule& rule = project.definitions.findByName("fence")->joining->rules.at(0);
        QVERIFY(rule.pattern[placeInPattern({-1, 0, 0})] == Neighbour::Joined &&
                rule.pattern[placeInPattern({0, -1, 0})] == Neighbour::Solid);
        QVERIFY(level.ground->surface == TerrainSurface::Slabs && level.ground->strata.size() == 2);
        QCOMPARE(level.grid.blockAt({0, 1, 0})->drop, 2);
        QCOMPARE((*level.instances)[2].marking->light->angle, 30.0);
        const WeightDraft weights(level.weights, project.profiles[2].id);
        QVERIFY(weights.at({1, 1}, 0)[1] == 0 && weights.at({1, 1}, 1)[1] == 128 / 255.0 &&
                weights.at({1, 1}, 2)[1] == 1);

        const test::Scratch scratch;
        QVERIFY(saveProject(project, scratch.path("out.vxp")));
        QCOMPARE(scratch.read("out.vxp"), *readFile(test::frozenFile("level.vxp", 2)));
        QCOMPARE(QByteArray::fromStdString(scratch.read("out.vxp")).count("\"future\""), 9);
    }

    void fieldsOfTheSameNamesStayTheUsersOwn() {
        const nlohmann::json instance{{"light", {{"kind", "torch"}}}, {"volume", {{"decibels", -3}}}, {"camera", true}};
        nlohmann::json file{{"format", "voxchisel"}, {"version", 1}};
        file["levels"][0] = {{"name", "old"}, {"instances", nlohmann::json::array({instance})}};
        const test::Scratch scratch;
        const Instance read = scratch.openBytes("old.vxp", file.dump()).value().project.levels[0].instances->at(0);
        QVERIFY(*read.marking == Marking{} && read.unknown.size() == 3);
    }

    void aGameGetsALoweredPlantAsAnInstanceAndEveryDefault() {
        const test::Scratch scratch;
        for (const bool grouped : {false, true}) {
            Project project = frozen();
            if (grouped) {
                groupInstances(project, project.levels[0].id, {project.levels[0].instances->back().id}, "group");
            }
            QVERIFY(scratch.save(project, "yard.json"));
            const nlohmann::json file = nlohmann::json::parse(scratch.read("yard.json"));
            const nlohmann::json& level = file["levels"][0];
            QVERIFY(file["version"] == 1 && level["grid"]["key"].size() == 3);
            QVERIFY(level["instances"].back()["position"] == nlohmann::json({0.5, 0.5, 0.5}));
            QVERIFY(named(level["instances"], "pit")["properties"] ==
                    nlohmann::json({{"opens", "door"}, {"damage", 2.5}, {"mode", "once"}}));

            const Project again = scratch.open("yard.json").value().project;
            QVERIFY(again.objects.empty() && again.levels[0].instances->size() == project.levels[0].instances->size());
            QVERIFY(again.levels[0].grid.blockAt({0, 1, 0})->drop == 2 &&
                    again.levels[0].grid.blockAt({0, 1, 0})->turn == 1);
        }
    }

    void gltfHasLightsCamerasAndVolumesInMetres() {
        Project project = frozen();
        project.settings.blockSize = 2;
        const test::Scratch scratch;
        QVERIFY(scratch.save(project, "yard.gltf"));
        const nlohmann::json file = nlohmann::json::parse(scratch.read("yard.gltf"));
        const nlohmann::json& light = file["extensions"]["KHR_lights_punctual"]["lights"][0];
        QVERIFY(light["type"] == "spot" && light["intensity"] == 32 &&
                file["extensionsUsed"][0] == "KHR_lights_punctual");
        QVERIFY(file["cameras"][named(file["nodes"], "plan")["camera"].get<int>()]["orthographic"]["ymag"] == 8);
        QVERIFY(named(file["nodes"], "pit")["extras"]["volume"]["size"] == nlohmann::json({4, 2, 6}));
        QVERIFY(named(file["nodes"], "pit")["extras"]["opens"] == named(file["nodes"], "route")["extras"]["markerId"]);
    }

    void aLoweredPlantIsMeshedOnTheGround() {
        const Project project = frozen();
        const Mesh mesh = meshForExport(project, sceneOf(project, project.levels[0].id), {}).value().meshes.at(0);
        std::set<int> heights;
        for (const MeshPart& part : mesh.parts) {
            for (const MeshPart::Corner& corner : part.normal >= 6 ? part.corners : std::vector<MeshPart::Corner>()) {
                heights.insert(mesh.positions[corner.position].y);
            }
        }
        QVERIFY(heights == std::set({2, 6}));
    }

    void aBakedBlendKeepsItsNormalAndOcclusionMaps() {
        test::LayeredSample sample({Image(1, 1, Color{})}, {{0, 0, 0}, {2, 1, 1}});
        // It leans 60 to the right of its image, and 30 up.
        const AssetId leaning = test::addProfile(sample.project, {{MapKind::Normal, Image(1, 1, {188, 158, 230})},
                                                                  {MapKind::Occlusion, Image(1, 1, {90, 90, 90})}});
        sample.change([&](Layering& layering) { layering.layers[0].profile = leaning; });
        const SceneMesh scene = meshForExport(sample.project, sceneOf(sample.project, sample.level), {}).value();
        const Mesh& mesh = scene.meshes.at(0);
        QCOMPARE(mesh.parts.size(), 6U);
        for (const MeshPart& part : mesh.parts) {
            const auto point = [&](int corner) { return mesh.point(part.corners[corner].position); };
            const auto inPage = [&](int corner) {
                return glm::dvec2(mesh.texturePoints[part.corners[corner].texturePoint]);
            };
            const glm::dmat2x3 axes = glm::dmat2x3(point(1) - point(0), point(3) - point(0)) *
                                      glm::inverse(glm::dmat2(inPage(1) - inPage(0), inPage(3) - inPage(0)));
            const auto texelOf = [&](MapKind map) {
                const Image& image = *scene.materials[part.material].map(map);
                const glm::ivec2 at = (inPage(0) + inPage(2)) / 2.0 * glm::dvec2(image.width, image.height);
                return image.at(at.x, at.y);
            };
            const Color normal = texelOf(MapKind::Normal);
            const glm::dvec3 lean =
                glm::normalize(axes[0]) * (normal.r - 128.0) - glm::normalize(axes[1]) * (normal.g - 128.0);
            QVERIFY(glm::distance(imagePoint({}, allDirections[part.normal], lean), {60, -30}) < 1e-3);
            QCOMPARE(texelOf(MapKind::Occlusion).r, 90);
        }
    }
};

VX_TEST(LevelFeaturesTest)
#include "level_features_test.moc"
