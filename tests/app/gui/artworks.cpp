#include "tests/app/gui/artworks.h"

#include "views/palette/swatch_grid.h"
#include "views/pixels/pixel_view.h"

namespace vx::test {

namespace {

/// Where a new model has its pivot.
constexpr glm::dvec3 foot(8, 0, 8);

void startModel(EditorDriver& editor) {
    editor.session.document().markSaved(editor.session.document().revision());
    editor.menu("file.newModel");
}

void standAt(EditorDriver& editor, double yaw, double pitch, double height = 30, double distance = 8.5) {
    editor.viewport.setCamera({.target = (foot + glm::dvec3(0, height, 0)) / 16.0,
                               .yaw = yaw,
                               .pitch = pitch,
                               .distance = distance,
                               .orthographic = true});
}

/// A point that lies this far to the right of the foot, as seen from `yaw`, and this high.
glm::dvec3 beside(double yaw, glm::dvec2 place) {
    return foot + Camera{.yaw = yaw}.axes()[0] * place.x + glm::dvec3(0, place.y, 0);
}

void drawAcross(EditorDriver& editor, double yaw, const std::vector<glm::dvec2>& places) {
    std::vector<glm::dvec3> cells(places.size());
    std::ranges::transform(places, cells.begin(), [yaw](glm::dvec2 place) { return beside(yaw, place); });
    dragThrough(editor, cells);
}

void setBranch(EditorDriver& editor, int from, int to) {
    editor.enter("brushBranchFoot", QString::number(from));
    editor.enter("brushBranchTip", QString::number(to));
}

void roughen(EditorDriver& editor, const QString& depth, const QString& bumps) {
    editor.menu("sculpt.roughen");
    editor.enter("commandDepth", depth, false);
    editor.enter("commandBumps", bumps);
}

/// Takes away all above a line.
void cutAbove(EditorDriver& editor, double yaw, glm::dvec2 from, glm::dvec2 to) {
    standAt(editor, yaw, 0, 20, 8);
    drawAcross(editor, yaw, {from, to, {to.x, 50}, {from.x, 50}});
    editor.menu("edit.delete");
}

} // namespace

void pickShades(EditorDriver& editor, const std::vector<CellValue>& values) {
    auto& swatches = editor.find<SwatchGrid>("swatches");
    for (const CellValue value : values) {
        QTest::mouseClick(&swatches, Qt::LeftButton, value == values[0] ? Qt::NoModifier : Qt::ControlModifier,
                          swatches.areaOf(value).center());
    }
}

void dragThrough(EditorDriver& editor, const std::vector<glm::dvec3>& cells, Qt::KeyboardModifiers modifiers) {
    const auto pixelOf = [&](glm::dvec3 cell) { return editor.viewport.pixelOf(cell / 16.0).value(); };
    editor.press(editor.viewport, pixelOf(cells.front()), modifiers);
    for (const glm::dvec3 cell : cells) {
        editor.move(editor.viewport, pixelOf(cell), modifiers);
    }
    editor.release(editor.viewport, pixelOf(cells.back()), modifiers);
}

void modelTree(EditorDriver& editor) {
    startModel(editor);
    pickShades(editor, {55, 56});
    editor.menu("brush.branch");
    editor.choose("brushShading", 1);
    standAt(editor, 0, 8);
    setBranch(editor, 10, 3);
    drawAcross(editor, 0, {{0, 0}, {1, 8}, {-1, 16}, {-2, 23}, {0, 32}, {2, 42}, {1, 52}});
    setBranch(editor, 7, 1);
    for (const double yaw : {10, 85, 150, 215, 290}) {
        standAt(editor, yaw, 0);
        drawAcross(editor, yaw, {{2, 5}, {6, 0}, {10, -2}, {16, -3}});
    }

    // Each limb ends in a crown of its own.
    const auto limbs =
        std::to_array<std::pair<double, std::vector<glm::dvec2>>>({{15, {{1, 17}, {8, 21}, {15, 24}, {20, 30}}},
                                                                   {195, {{3, 21}, {9, 24}, {15, 29}, {19, 35}}},
                                                                   {115, {{1, 24}, {7, 27}, {13, 30}, {17, 35}}},
                                                                   {290, {{1, 22}, {7, 24}, {13, 27}, {17, 31}}},
                                                                   {55, {{1, 34}, {6, 38}, {11, 45}}},
                                                                   {240, {{0, 35}, {6, 40}, {11, 47}}}});
    setBranch(editor, 5, 3);
    for (const auto& [yaw, places] : limbs) {
        standAt(editor, yaw, 0);
        drawAcross(editor, yaw, places);
    }
    pickShades(editor, {23, 27, 28});
    editor.choose("brushShading", 3);
    setBranch(editor, 17, 15);
    for (const auto& [yaw, places] : limbs) {
        standAt(editor, yaw, 0);
        const glm::dvec2 tip = places.back();
        drawAcross(editor, yaw, {tip, tip + glm::dvec2(5, -1), tip + glm::dvec2(0, 3), tip + glm::dvec2(-5, 1)});
    }
    standAt(editor, 0, 0);
    drawAcross(editor, 0, {{1, 52}, {6, 51}, {1, 54}, {-5, 51}});

    editor.menu("brush.lasso");
    drawAcross(editor, 0, {{-40, 22}, {-8, 27}, {8, 27}, {40, 20}, {40, 66}, {-40, 66}});
    roughen(editor, "1.6", "3");
    editor.key(Qt::Key_Escape);
    editor.menu("shade.creases");
    pickShades(editor, {10});
    editor.menu("brush.voxel");
    editor.enter("brushSize", "2");
    standAt(editor, 35, 15);
    for (const glm::dvec2 apple : {glm::dvec2(-19, 36), {-9, 44}, {-2, 30}, {7, 47}, {14, 31}, {21, 28}, {-3, 54}}) {
        drawAcross(editor, 35, {apple});
    }
}

void modelRock(EditorDriver& editor) {
    startModel(editor);
    pickShades(editor, {62});
    // Three columns, each a polygon that is pulled up.
    for (const auto& [from, to, sides, height] : {std::tuple(glm::dvec3(28, 0, 17), glm::dvec3(6, 0, -5), 6, 15),
                                                  {{-14, 0, 27}, {2, 0, 11}, 5, 9},
                                                  {{14, 0, -18}, {-22, 0, 17}, 7, 35}}) {
        editor.menu("brush.solid");
        editor.choose("brushSolid", 3);
        editor.enter("brushSides", QString::number(sides));
        standAt(editor, 0, 89, 0, 6);
        dragThrough(editor, {foot + from, foot + to});
        editor.menu("brush.face");
        standAt(editor, 200, 25, 18, 8);
        const glm::dvec3 middle = foot + (from + to) / 2.0 + glm::dvec3(0, 1, 0);
        dragThrough(editor, {middle, middle + glm::dvec3(0, height, 0)});
    }
    editor.menu("brush.lasso");
    cutAbove(editor, 0, {-2, 42}, {17, 17});
    cutAbove(editor, 0, {-25, 12}, {-13, 40});
    cutAbove(editor, 0, {19, 19}, {32, 4});
    cutAbove(editor, 90, {-22, 14}, {-6, 40});
    cutAbove(editor, 90, {8, 40}, {21, 16});
    roughen(editor, "2", "7");
    editor.menu("brush.sculpt");
    editor.choose("brushSculpt", 3);
    standAt(editor, 0, 89, 0, 6);
    dragThrough(editor, {foot + glm::dvec3(-4, 0, 0), foot + glm::dvec3(-8, 0, -2)});
    pickShades(editor, {4, 62, 63});
    editor.menu("brush.fill");
    editor.menu("mode.paint");
    editor.choose("brushShading", 3);
    editor.menu("edit.selectAll");
    editor.menu("edit.paintSelection");
    editor.menu("edit.cancel");

    pickShades(editor, {23, 27});
    editor.menu("brush.spray");
    editor.choose("brushShading", 1);
    editor.enter("brushSpraySize", "13");
    editor.enter("brushSprayDensity", "90");
    standAt(editor, 0, 89, 0, 6);
    dragThrough(editor, {foot + glm::dvec3(-11, 0, 5), foot + glm::dvec3(-4, 0, 4), foot + glm::dvec3(-8, 0, -4)});
    dragThrough(editor, {foot + glm::dvec3(17, 0, 9)});
    editor.menu("shade.creases");
}

void paintBrickBlock(EditorDriver& editor) {
    startModel(editor);
    editor.menu("assets.new.painted");
    editor.enter("name", "stone bricks");
    auto& view = editor.find<PixelView>();
    const auto draw = [&](glm::ivec2 from, glm::ivec2 to) { editor.drag(view, view.pointOf(from), view.pointOf(to)); };
    pickShades(editor, {64});
    editor.click("pixel.fill");
    draw({0, 0}, {0, 0});
    // The bricks of every other row run over the edge, and come back on the other side.
    for (int row = 0; row < 4; ++row) {
        for (const int left : {4 * (row % 2), 4 * (row % 2) + 8}) {
            pickShades(editor, {(row + left / 8) % 3 == 0 ? 4 : 62});
            editor.click("pixel.rectangle");
            draw({left - 2, 4 * row}, {left + 4, 4 * row + 2});
            pickShades(editor, {61});
            editor.click("pixel.line");
            draw({left - 2, 4 * row}, {left + 3, 4 * row});
        }
    }
    editor.click("pixel.noise");
    editor.enter("pixelSize", "16");
    draw({8, 8}, {8, 8});
    editor.enter("pixelSize", "1");
    pickShades(editor, {23, 27});
    editor.click("pixel.pencil");
    editor.drag(editor.viewport, editor.facePixel({2, 4, 15}, Direction::Forward),
                editor.facePixel({5, 4, 15}, Direction::Forward));
}

} // namespace vx::test
