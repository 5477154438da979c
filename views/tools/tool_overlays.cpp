#include "views/tools/tool_overlays.h"

#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "core/tools/handle_gestures.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/tools/tool_text.h"
#include "views/widgets/parameter_form.h"

#include <glm/ext/matrix_transform.hpp>

namespace vx {
namespace {

/// Past this many, a selection shows its box alone.
constexpr std::size_t mostSelectionBoxes = 6000;

Color faded(const QColor& color, std::uint8_t alpha) {
    Color result = fromQt(color);
    result.a = alpha;
    return result;
}

/// The rectangle of a box that lies across `axis` at `place`.
std::array<glm::dvec3, 4> rectangleAcross(glm::dvec3 low, glm::dvec3 high, int axis, double place) {
    low[axis] = high[axis] = place;
    std::array corners{low, low, high, high};
    std::swap(corners[1][(axis + 1) % 3], corners[3][(axis + 1) % 3]);
    return corners;
}

void addOutline(Overlay& overlay, const std::array<glm::dvec3, 4>& corners, Color color, float width) {
    for (std::size_t index = 0; index < 4; ++index) {
        overlay.lines.push_back({corners[index], corners[(index + 1) % 4], color, width});
    }
}

/// The outer faces of a set of units, shaded by their axis. `place` says where a corner of a unit lies, in blocks.
void addSkin(Overlay& overlay, const VoxelSet& units, Color color, const std::function<glm::dvec3(glm::dvec3)>& place) {
    for (const Direction face : allDirections) {
        const int axis = axisOf(face);
        for (const Box& box : units.shell(face).boxes()) {
            auto corners = rectangleAcross(box.low, box.high, axis, isPositive(face) ? box.high[axis] : box.low[axis]);
            std::ranges::transform(corners, corners.begin(), place);
            overlay.addQuad(corners, fromQt(toQt(color).darker(std::array{125, 100, 160}[axis])));
        }
    }
}

/// The carved block in hand, as it would be turned. False for a plain one.
bool addBlockGhost(Overlay& overlay, const ToolController& tools, const PointerFeedback& feedback) {
    const EditorSession& session = tools.session();
    const ToolSettings& settings = tools.settings();
    const auto& [low, high] = feedback.boxes.front();
    const bool placing = feedback.mode && feedback.mode != Mode::Erase && tools.unit() == Unit::Block;
    if (!placing || high - low != glm::dvec3(1) || !settings.mix.empty() || settings.randomTurns ||
        !session.project().shapeOf({.definition = session.definition()})) {
        return false;
    }
    const Canvas block{session.project(), session.definition(), Unit::Cell};
    addSkin(overlay, block.filledIn(block.limits()), {255, 255, 255, 170}, [&, origin = low](glm::dvec3 corner) {
        return origin + 0.5 + turnedVector(corner / block.unitsPerBlock() - 0.5, settings.turn);
    });
    return true;
}

} // namespace

Overlay cursorOverlay(const ToolController& tools, const PointerFeedback& feedback) {
    Overlay overlay;
    const QColor color = cursorColor(feedback.mode);
    const ToolSettings& tip = tools.settings();
    const bool ball = tip.brush->freehand && (!tip.brush->has(tipRound) || tip.options.isOn(tipRound)) &&
                      tip.options.whole(*tip.brush->sizeOption) > 2 && feedback.mode && !feedback.onLayer;
    for (std::size_t index = 0; index < feedback.outline.size() && !feedback.onLayer; ++index) {
        overlay.lines.push_back(
            {feedback.outline[index], feedback.outline[(index + 1) % feedback.outline.size()], fromQt(color), 2});
    }
    for (const auto& box : feedback.boxes) {
        if (ball) {
            const glm::dmat3 radii(glm::scale(glm::dmat4(1), (box[1] - box[0]) / 2.0));
            for (int axis = 0; axis < 3; ++axis) {
                overlay.addCircle((box[0] + box[1]) / 2.0, radii[axis], radii[(axis + 1) % 3], fromQt(color), 2);
            }
            continue;
        }
        overlay.addBoxEdges(box[0], box[1], faded(color, &box == &feedback.boxes.front() ? 255 : 150), 2);
        // A tint would hide the colours that are being judged.
        if ((&box != &feedback.boxes.front() || !addBlockGhost(overlay, tools, feedback)) && feedback.mode &&
            feedback.mode != Mode::Paint) {
            overlay.addBoxFaces(box[0], box[1], faded(color, feedback.measure.isEmpty() ? 70 : 24));
        }
    }
    if (!feedback.boxes.empty() && !feedback.measure.isEmpty()) {
        overlay.labels.push_back({feedback.boxes.front()[1], feedback.measure.toStdString(), {}});
    }
    if (const EditorSession& session = tools.session(); feedback.neighbour) {
        const Project& project = session.view().shown;
        const PathEnd end = followPath(project, session.stage().asset, *feedback.neighbour);
        const Box cells = cellBounds(project, gridOf(project, end.asset));
        const double side = project.settings.resolution;
        overlay.addBoxEdges(glm::dvec3(cells.low) / side, glm::dvec3(cells.high) / side, faded(color, 200), 1.5F,
                            glm::inverse(session.view().frame) * end.transform);
    }
    return overlay;
}

Overlay selectionOverlay(const ToolController& tools) {
    Overlay overlay;
    const Selection& selection = tools.selection();
    if (selection.empty()) {
        return overlay;
    }
    const glm::dvec3 perBlock = tools.canvas().inUnit(selection.unit).unitsPerBlock();
    const QColor color = selection.floating ? theme::canvas.warning : cursorColor(std::nullopt);
    const Box bounds = selection.positions->bounds();
    overlay.addBoxEdges(glm::dvec3(bounds.low) / perBlock, glm::dvec3(bounds.high) / perBlock, faded(color, 130), 1);
    if (selection.positions->boxes().size() > mostSelectionBoxes) {
        return overlay;
    }
    for (const Direction face : allDirections) {
        const VoxelSet skin = selection.positions->shell(face);
        for (const Direction side : allDirections) {
            for (Box edge : axisOf(side) != axisOf(face) ? skin.shell(side).boxes() : std::vector<Box>()) {
                for (const Direction outer : {face, side}) {
                    const int axis = axisOf(outer);
                    edge.low[axis] = edge.high[axis] = isPositive(outer) ? edge.high[axis] : edge.low[axis];
                }
                overlay.lines.push_back(
                    {glm::dvec3(edge.low) / perBlock, glm::dvec3(edge.high) / perBlock, fromQt(color), 1.2F});
            }
        }
    }
    // A dark line under each, so that they show on any colour.
    std::vector<Overlay::Line> under = overlay.lines;
    for (Overlay::Line& line : under) {
        line = {line.from, line.to, faded(theme::canvas.window, 120), 2.8F};
    }
    overlay.lines.insert(overlay.lines.begin(), under.begin(), under.end());
    return overlay;
}

Overlay layerOverlay(const ToolController& tools, bool strong) {
    Overlay overlay;
    const Layer layer = tools.layer();
    const glm::dvec3 perBlock = tools.canvas().unitsPerBlock();
    const Box box = layer.of(tools.frame());
    const glm::dvec3 low = glm::dvec3(box.low) / perBlock;
    const glm::dvec3 high = glm::dvec3(box.high) / perBlock;
    overlay.addBoxEdges(low, high, faded(theme::canvas.window, 170), 3.5F); // Orange alone is lost on wood.
    overlay.addBoxEdges(low, high, faded(theme::canvas.accent, strong ? 255 : 200), 1.5F);
    if (strong) {
        overlay.addBoxFaces(low, high, faded(theme::canvas.accent, 22));
    }
    return overlay;
}

Overlay guideOverlay(const ToolController& tools) {
    Overlay overlay;
    const ToolContext context = tools.context(false);
    if (context.canvas.isOneBlock()) {
        overlay.addBoxEdges(glm::dvec3(0), glm::dvec3(1), faded(theme::canvas.text, 90), 1);
    }
    const std::vector<glm::dvec3> handles = splitHandles(tools.shownCanvas());
    const Color handleColor = fromQt(cursorColor(std::nullopt));
    for (const glm::dvec3 handle : handles) {
        overlay.addBoxFaces(handle - splitHandleRadius, handle + splitHandleRadius, handleColor);
        overlay.addBoxEdges(handle - splitHandleRadius, handle + splitHandleRadius, fromQt(theme::canvas.window), 1);
    }
    if (!handles.empty()) {
        addOutline(overlay, rectangleAcross(handles[0], handles[2], 1, handles[0].y), handleColor, 2);
    }
    const glm::dvec3 perBlock = tools.canvas().unitsPerBlock();
    const Box frame = tools.frame().grown(1);
    const glm::dvec3 centre = glm::dvec3(mirrorFrame(context).high) / context.canvas.unitsPerBlock() / 2.0;
    for (int axis = 0; axis < 3; ++axis) {
        if (context.settings.mirror[axis]) {
            const auto plane = rectangleAcross(glm::dvec3(frame.low) / perBlock, glm::dvec3(frame.high) / perBlock,
                                               axis, centre[axis]);
            addOutline(overlay, plane, faded(theme::canvas.axes[axis], 220), 1.5F);
            overlay.addQuad(plane, faded(theme::canvas.axes[axis], 18));
        }
    }
    if (context.settings.radial > 1) {
        const glm::dvec3 foot(centre.x, frame.low.y / perBlock.y + 1 / perBlock.y, centre.z);
        const Color ink = faded(theme::canvas.axes[1], 220);
        overlay.lines.push_back({foot, {centre.x, frame.high.y / perBlock.y, centre.z}, ink});
        for (const glm::dmat4& turn : radialImages(context)) {
            overlay.lines.push_back(
                {foot, foot + glm::dvec3(turn[2]) * (0.6 * std::max(frame.size().x, frame.size().z) / perBlock.x),
                 ink});
        }
    }
    return overlay;
}

Overlay referenceOverlay(const Project& project, AssetId asset) {
    Overlay overlay;
    const GridAsset* owner = project.findGridAsset(asset);
    for (const ReferenceImage& reference :
         owner != nullptr ? std::span(owner->references) : std::span<const ReferenceImage>()) {
        const ImageFile* file = project.images.find(reference.path);
        if (file != nullptr && file->pixels && reference.opacity > 0) {
            const glm::dmat3 axes = glm::transpose(glm::dmat3(Sight::from(directionAlong(reference.axis, true)).toEye));
            const glm::dvec3 up = axes[1] * reference.height / 2.0;
            const glm::dvec3 right = axes[0] * (reference.height / 2 * file->pixels->width / file->pixels->height);
            const glm::dvec3 at = reference.centre;
            overlay.pictures.push_back({{at - right + up, at + right + up, at + right - up, at - right - up},
                                        file->pixels,
                                        reference.opacity});
        }
    }
    return overlay;
}

Overlay pivotOverlay(const ToolController& tools) {
    Overlay overlay{.onTop = true};
    const Object* object = tools.session().project().objects.find(tools.session().editedAsset());
    if (object == nullptr || tools.activeTool() != nullptr) {
        return overlay;
    }
    const bool active = tools.settings().brush->movesPivot;
    const double reach =
        glm::length(glm::dvec3(tools.frame().size()) / tools.canvas().unitsPerBlock()) * (active ? 0.08 : 0.02);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 arm = glm::dvec3(normalOf(directionAlong(axis, true))) * reach;
        overlay.lines.push_back(
            {object->pivot - arm, object->pivot + arm, faded(theme::canvas.axes[axis], active ? 255 : 170), 2});
    }
    if (active) {
        overlay.labels.push_back({object->pivot, recordText(tools.settings().brush->title).toStdString(), {}});
    }
    return overlay;
}

} // namespace vx
