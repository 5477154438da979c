#include "tests/app/gui/tutorial_works.h"

#include "app/gui/bundled/bundled_files.h"
#include "views/animate/key_sheet.h"
#include "views/definition/tile_picker.h"

namespace vx::test {
namespace {

void repeatLayer(EditorDriver& editor, int times) {
    editor.enter("repeatCount", QString::number(times));
    editor.menu("layer.repeat");
}

void drawFigure(LevelDriver& editor) {
    editor.menu("file.newModel");
    editor.menu("layer.z");
    editor.key(Qt::Key_B);
    editor.key(Qt::Key_1);
    for (const auto& [color, from, to] : {std::tuple{39, glm::ivec3(8, 0, 8), glm::ivec3(10, 5, 8)},
                                          {10, {8, 6, 8}, {10, 11, 8}},
                                          {50, {11, 6, 8}, {12, 11, 8}},
                                          {50, {8, 12, 8}, {9, 15, 8}}}) {
        editor.pickColor(color);
        editor.dragOnLayer(from, to);
    }
    repeatLayer(editor, 2);
    editor.pickColor(8);
    editor.key(Qt::Key_G);
    editor.clickOnLayer({9, 14, 10});
    editor.key(Qt::Key_Home);
}

} // namespace

void animateFigure(LevelDriver& editor, const Sightseer& look) {
    drawFigure(editor);
    look("tutorial-figure", editor.window);
    editor.key(Qt::Key_1);
    editor.key(Qt::Key_N);
    QWidget& through = editor.find("brushThrough");
    editor.drag(through, {10, through.height() / 2.0}, {10, through.height() / 2.0});
    for (const auto& [name, from, to] : {std::tuple{"left leg", glm::ivec3(8, 0, 10), glm::ivec3(10, 5, 10)},
                                         {"right leg", {5, 0, 10}, {7, 5, 10}},
                                         {"left arm", {11, 6, 10}, {12, 11, 10}},
                                         {"right arm", {3, 6, 10}, {4, 11, 10}},
                                         {"head", {6, 12, 10}, {9, 15, 10}},
                                         {"body", {5, 6, 10}, {10, 11, 10}}}) {
        editor.drag(editor.viewport, editor.facePixel(from, Direction::Forward),
                    editor.facePixel(to, Direction::Forward));
        editor.key(Qt::Key_P, Qt::ControlModifier);
        QTest::keyClicks(&editor.find("name"), name);
        editor.key(Qt::Key_Return);
    }
    editor.click("workspace.animate");
    const Camera usual = editor.viewport.camera();
    const auto pull = [&](glm::dvec3 cell, double forward) {
        editor.drag(editor.viewport, editor.pixelOf(cell / 16.0),
                    editor.pixelOf((cell + glm::dvec3(0, 1, forward)) / 16.0));
    };
    editor.key(Qt::Key_3, Qt::KeypadModifier);
    pull({13, 6.5, 9.5}, -3);
    pull({11, 0.5, 9.5}, 3);
    editor.key(Qt::Key_3, Qt::KeypadModifier | Qt::ControlModifier);
    pull({3, 6.5, 9.5}, 3);
    pull({5, 0.5, 9.5}, -3);
    editor.key(Qt::Key_C, Qt::ShiftModifier);
    auto& sheet = editor.find<KeySheet>();
    editor.drag(*sheet.viewport(), sheet.pixelOf(0.5, -1), sheet.pixelOf(0.5, -1));
    editor.key(Qt::Key_M, Qt::ShiftModifier);
    editor.click("pose.closeLoop");
    editor.viewport.setCamera(usual);
    look("tutorial-walk", editor.window);
}

void buildHouse(LevelDriver& editor, const Sightseer& look) {
    editor.menu("assets.new.tileSheet");
    editor.answerFileDialog(sampleArtFolder() + "/tiles.png");
    for (const auto& [name, tiles] : {std::pair{"lawn", std::vector<glm::ivec2>{{0, 0}, {1, 0}, {2, 0}}},
                                      {"wall", {{1, 1}}},
                                      {"fence", {{0, 1}}},
                                      {"roof", {{3, 1}}}}) {
        editor.choose("tilesPerBlock", tiles.size() == 3 ? 1 : 0);
        for (const glm::ivec2 tile : tiles) {
            emit editor.find<TilePicker>().picked(tile);
        }
        QTest::keyClicks(&editor.find("tileName"), name);
    }
    editor.click("addTileBlocks");
    editor.clickAsset("fence");
    editor.chooseJoining("Fence");
    editor.clickAsset("roof");
    editor.chooseJoining("Roof");

    const auto lay = [&](int layer, glm::ivec2 from, glm::ivec2 to, Qt::KeyboardModifiers modifiers = {}) {
        editor.tools.setLayer({1, layer});
        editor.dragOnLayer({from.x, 0, from.y}, {to.x, 0, to.y}, modifiers);
    };
    editor.menu("brush.box");
    editor.clickAsset("lawn");
    lay(0, {-6, -6}, {6, 6});
    editor.clickAsset("wall");
    lay(1, {-2, -4}, {2, 0});
    lay(1, {-1, -3}, {1, -1}, Qt::ShiftModifier);
    repeatLayer(editor, 2);
    lay(1, {0, 0}, {0, 0}, Qt::ShiftModifier);
    lay(2, {0, 0}, {0, 0}, Qt::ShiftModifier);
    editor.clickAsset("roof");
    for (int course = 0; course < 4; ++course) {
        lay(4 + course, {course - 3, course - 5}, {3 - course, 1 - course});
    }
    editor.clickAsset("fence");
    for (const int side : {-1, 1}) {
        lay(1, {5 * side, -5}, {5 * side, 5});
        lay(1, {5 * side, 5}, {side, 5});
    }
    editor.menu("view.frameAll");
    look("tutorial-house", editor.window);
}

} // namespace vx::test
