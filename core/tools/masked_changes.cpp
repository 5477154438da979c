#include "core/tools/masked_changes.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace vx {

MaskedChanges::MaskedChanges(const Project& project, AssetId asset, Selection selection, std::vector<Ink> inks)
    : start_{.canvas = {project, asset, Unit::Cell}, .selection = std::move(selection), .maskInks = std::move(inks)},
      mask_(start_) {}

bool MaskedChanges::isOpen(glm::ivec3 cell) const {
    return grown_.contains(cell) || (mask_.allows(cell) && start_.canvas.filled(cell));
}

void MaskedChanges::growBy(VoxelSet added, const Canvas& old, const Progress& progress) {
    std::vector<std::pair<glm::ivec3, bool>> front;
    const auto claim = [&](glm::ivec3 cell, bool open) {
        if (added.contains(cell)) {
            added.erase(Box::around(cell));
            front.emplace_back(cell, open);
        }
    };
    std::vector<std::pair<glm::ivec3, bool>> touching;
    for (const Direction side : allDirections) {
        added.shell(side).forEach([&](glm::ivec3 cell) {
            if (old.filled(cell + normalOf(side)) || takenBack_.contains(cell + normalOf(side))) {
                touching.emplace_back(cell, isOpen(cell + normalOf(side)));
            }
        });
    }
    std::ranges::stable_partition(touching, [](const auto& each) { return each.second; });
    for (const auto& [cell, open] : touching) {
        claim(cell, open);
    }
    while (!progress.cancelled() && std::ranges::count(front | std::views::values, true) > 0) {
        const auto reached = std::exchange(front, {});
        for (const auto& [cell, open] : reached) {
            grown_.insert(open ? Box::around(cell) : Box{});
            for (const Direction side : allDirections) {
                claim(cell + normalOf(side), open);
            }
        }
        for (const auto& [cell, open] : reached) { // Corners are farther than sides.
            Box::around(cell).grown(1).forEach([&, open = open](glm::ivec3 next) { claim(next, open); });
        }
    }
}

void MaskedChanges::limit(const Project& before, Project& after, const Progress& progress) {
    const AssetId asset = start_.canvas.asset();
    const Canvas old(before, asset, Unit::Cell);
    const Canvas now(after, asset, Unit::Cell);
    const std::vector<glm::ivec3> blocks = now.grid().blocksDifferingFrom(old.grid());
    const auto cellsOf = [&](glm::ivec3 block) { return Box::around(block).scaled(old.resolution()); };
    const auto filledBefore = [&](glm::ivec3 block) {
        const Block* was = old.grid().blockAt(block);
        const bool gaveWay = was != nullptr && isBillboard(before, *was) && now.grid().blockAt(block) != nullptr;
        return gaveWay ? VoxelSet() : old.filledIn(cellsOf(block));
    };
    const auto addedTo = [&](glm::ivec3 block) {
        VoxelSet cells = now.filledIn(cellsOf(block));
        cells.erase(filledBefore(block));
        return cells;
    };
    VoxelSet added;
    for (const glm::ivec3 block : blocks) {
        added.insert(progress.cancelled() ? VoxelSet() : addedTo(block));
    }
    added.erase(takenBack_);
    growBy(added, old, progress);
    added.erase(grown_);
    takenBack_.insert(added);

    const Box selected = old.inUnit(start_.selection.unit).cellsOf(start_.selection.positions->bounds());
    const Box reach = start_.selection.empty() ? old.limits() : selected.united(grown_.bounds());
    GridBuilder whole(now.grid());
    VoxelSet toErase;
    VoxelSet toRestore;
    for (const glm::ivec3 block : blocks) {
        bool anyOpen = false;
        const auto closedOf = [&](const VoxelSet& cells) {
            VoxelSet closed;
            cells.forEach([&](glm::ivec3 cell) {
                const bool open = isOpen(cell);
                anyOpen |= open;
                closed.insert(open ? Box{} : Box::around(cell));
            });
            return closed;
        };
        const bool isNear = !progress.cancelled() && !reach.intersected(cellsOf(block)).empty();
        const VoxelSet stray = isNear ? closedOf(addedTo(block)) : VoxelSet();
        const VoxelSet masked = isNear ? closedOf(filledBefore(block)) : VoxelSet();
        if (anyOpen) {
            toErase.insert(stray);
            toRestore.insert(masked);
        } else if (const Block* was = old.grid().blockAt(block)) {
            whole.set(block, *was);
        } else {
            whole.clear(Box::around(block));
        }
    }
    putGrid(after, asset, whole.build());
    CanvasEditor editor({after, asset, Unit::Cell}, progress);
    Clip(old, toRestore.boxes()).place(editor);
    editor.apply(Mode::Erase, toErase);
    after = editor.build();
}

} // namespace vx
