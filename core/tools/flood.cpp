#include "core/tools/flood.h"

namespace vx {
namespace {

constexpr std::size_t mostFlooded = 1 << 24;
/// Lower, since a surface is found while the button goes down.
constexpr std::size_t mostOnSurface = 1 << 18;

} // namespace

std::optional<VoxelSet> flood(glm::ivec3 start, const Box& within, const std::function<bool(glm::ivec3)>& belongs,
                              std::size_t most, const Progress& progress) {
    VoxelSet reached;
    std::vector<glm::ivec3> waiting;
    std::size_t count = 0;
    const auto visit = [&](glm::ivec3 at) {
        if (within.contains(at) && !reached.contains(at) && belongs(at)) {
            reached.insert(Box::around(at));
            waiting.push_back(at);
        }
    };
    visit(start);
    while (!waiting.empty()) {
        if (++count > most || progress.cancelled()) {
            return std::nullopt;
        }
        const glm::ivec3 at = waiting.back();
        waiting.pop_back();
        for (const Direction direction : allDirections) {
            visit(at + normalOf(direction));
        }
    }
    return reached;
}

std::optional<VoxelSet> connectedUnits(const ToolContext& context, glm::ivec3 start, bool matchColor,
                                       const Progress& progress) {
    const std::optional<Ink> wanted = context.canvas.inkAt(start);
    const auto belongs = [&](glm::ivec3 at) {
        const std::optional<Ink> ink = context.canvas.inkAt(at);
        return ink && (!matchColor || ink == wanted);
    };
    return flood(start, context.reach(), belongs, mostFlooded, progress);
}

std::optional<VoxelSet> connectedSurface(const ToolContext& context, const Target& target) {
    const Canvas& canvas = context.canvas;
    const Box reach = context.reach();
    const std::optional<Ink> wanted = canvas.inkAt(target.inside);
    const auto belongs = [&](glm::ivec3 at) {
        const std::optional<Ink> ink = canvas.inkAt(at);
        const glm::ivec3 before = at + normalOf(target.face);
        return ink && (!context.settings.options.isOn(sameColorOnly) || ink == wanted) &&
               !(reach.contains(before) && canvas.filled(before));
    };
    const int axis = axisOf(target.face);
    return flood(target.inside, Layer{axis, target.inside[axis]}.of(reach), belongs, mostOnSurface);
}

std::optional<VoxelSet> connectedGap(const ToolContext& context, const Target& target, const Progress& progress) {
    const int axis = axisOf(target.face);
    const Box plane = Layer{axis, target.outside[axis]}.of(context.canvas.frame()).intersected(context.reach());
    return flood(
        target.outside, plane, [&](glm::ivec3 at) { return !context.canvas.filled(at); }, mostFlooded, progress);
}

} // namespace vx
