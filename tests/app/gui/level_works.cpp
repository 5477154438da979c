#include "tests/app/gui/level_works.h"

#include "app/gui/bundled/bundled_files.h"
#include "core/model/raycast.h"
#include "core/terrain/ground_paths.h"

namespace vx::test {

double groundAt(const LevelDriver& editor, glm::dvec2 point) {
    const RayOptions solid{.filter = [&](const Block& block) { return isSolid(editor.project(), block); }};
    return 64 -
           raycast(editor.project(), editor.level().grid, {{point.x, 64, point.y}, {0, -1, 0}}, solid).value().distance;
}

RoadWorks buildRoadToHill(LevelDriver& editor) {
    editor.openFile(starterProject());
    editor.key(Qt::Key_T, Qt::ControlModifier);
    editor.choose("terrainLevel", 0);
    editor.enter("terrainSizeX", "64", false);
    editor.enter("terrainSizeZ", "48", false);
    editor.enter("terrainSeed", "3", false);
    editor.enter("terrainRelief", "40", false);
    editor.enter("terrainWaterLevel", "11", false);
    editor.confirm();
    editor.menu("tool.scatter");
    editor.click("scatterApply");
    editor.viewport.setCamera({.target = {32, 11, 25}, .yaw = 0, .pitch = 58, .distance = 112});
    editor.viewport.setFocus();

    const std::vector<glm::dvec2> points{{13, 35}, {30, 34}, {36, 22}, {48, 13}};
    RoadWorks works{.road = curveThrough(points), .hillBefore = groundAt(editor, points.back())};
    const auto pixelOver = [&](glm::dvec2 point) {
        const Project& project = editor.session.document().committed();
        const RayOptions ground{.filter = [&](const Block& block) { return !isBillboard(project, block); }};
        const Ray down{{point.x, 64, point.y}, {0, -1, 0}};
        return editor.pixelOf(down.at(raycast(project, gridOf(project, editor.level().id), down, ground)->distance));
    };
    const auto clickOver = [&](glm::dvec2 point) { editor.drag(editor.viewport, pixelOver(point), pixelOver(point)); };
    const std::vector<std::function<void()>> actions{
        [&] { editor.key(Qt::Key_D, Qt::ShiftModifier); },
        [&] { editor.enter("shapingSize", "30"); },
        [&] {
            editor.drag(editor.viewport, pixelOver(points.back() - glm::dvec2(6, 0)),
                        pixelOver(points.back() + glm::dvec2(6, 0)));
        },
        [&] { editor.enter("shapingSize", "16"); },
        [&] { editor.click("terrain.flatten"); },
        [&] { clickOver(points[0]); },
        [&] { editor.click("terrain.road"); },
        [&] { clickOver(points[0]); },
        [&] { clickOver(points[1]); },
        [&] { clickOver(points[2]); },
        [&] {
            QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {},
                               editor.viewport.mapTo(&editor.window, pixelOver(points[3]).toPoint()));
        }};
    for (const auto& action : actions) {
        action();
        ++works.actions;
    }
    return works;
}

} // namespace vx::test
