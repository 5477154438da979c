#include "core/tools/mask.h"

namespace vx {

std::vector<Ink> maskInksAt(const ToolContext& context, glm::ivec3 unit) {
    const std::optional<Ink> start = context.settings.colorMask ? context.canvas.inkAt(unit) : std::nullopt;
    if (!start) {
        return {};
    }
    std::vector inks{*start};
    if (start->palette == context.ink.palette && std::ranges::count(context.shades, start->value) > 0) {
        for (const CellValue shade : context.shades) {
            inks.push_back({shade, start->palette, start->definition});
        }
    }
    return inks;
}

Mask::Mask(const ToolContext& context) : context_(context), selected_(context.canvas.inUnit(context.selection.unit)) {}

bool Mask::allows(glm::ivec3 unit) const {
    const Canvas& canvas = context_.canvas;
    if (!context_.selection.empty() && !context_.selection.positions->contains(
                                           selected_.unitOfCell(unit * canvas.unitSize() + canvas.unitSize() / 2))) {
        return false;
    }
    return context_.maskInks.empty() || std::ranges::count(context_.maskInks, canvas.inkAt(unit)) > 0;
}

VoxelSet Mask::within(const VoxelSet& region, Mode mode) const {
    if (!isOn()) {
        return region;
    }
    VoxelSet open;
    std::vector<glm::ivec3> waiting;
    const auto take = [&](glm::ivec3 at) {
        if (!open.contains(at) && context_.canvas.filled(at) == (mode != Mode::Add)) {
            open.insert(Box::around(at));
            waiting.push_back(at);
        }
    };
    region.forEach([&](glm::ivec3 at) {
        const auto holds = [&](Direction side) {
            return allows(at + normalOf(side)) && context_.canvas.filled(at + normalOf(side));
        };
        if (mode == Mode::Add ? std::ranges::any_of(allDirections, holds) : allows(at)) {
            take(at);
        }
    });
    while (mode == Mode::Add && !waiting.empty()) {
        const glm::ivec3 from = waiting.back();
        waiting.pop_back();
        Box::around(from).grown(1).forEach([&](glm::ivec3 at) {
            if (region.contains(at)) {
                take(at);
            }
        });
    }
    return open;
}

} // namespace vx
