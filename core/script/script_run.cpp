#include "core/script/script_run.h"

#include "core/base/text.h"
#include "core/edit/asset_links.h"
#include "core/model/scene.h"

#include <unordered_set>

namespace vx {
namespace {

constexpr double megabyte = 1 << 20;
constexpr double chunkBytes = 2 * chunkVolume;

/// Roughly.
double bytesOfProject(const Project& project) {
    double bytes = 0;
    std::unordered_set<const void*> seen;
    const auto add = [&](const GridAsset& asset) {
        bytes += 1000 + static_cast<double>(sizeof(Instance) * asset.instances->size());
        for (const PlacedChunk& placed : asset.grid.chunks()) {
            bytes += placed.chunk->isUniform() ? 200 : chunkBytes;
            for (const Block& block : placed.chunk->key()) {
                if (block.shape && seen.insert(block.shape.get()).second) {
                    bytes += 200 + block.shape->cellCount() *
                                       static_cast<double>(std::bit_width(block.shape->values().size())) / 8;
                }
            }
        }
    };
    std::ranges::for_each(project.objects.all(), add);
    std::ranges::for_each(project.levels.all(), add);
    for (const Palette& palette : project.palettes.all()) {
        bytes += static_cast<double>(sizeof(PaletteColor) * palette.colors.size());
    }
    return bytes;
}

double volumeOf(const Box& box) {
    return static_cast<double>(box.size().x) * box.size().y * box.size().z;
}

} // namespace

ScriptRun::ScriptRun(Sandbox& sandbox, lua_State* lua, const Project& project, AssetId subject)
    : target(subject), sandbox_(sandbox), lua_(lua), project_(project), first_(project) {
    sandbox.run = this;
}

ScriptRun& ScriptRun::of(lua_State* lua) {
    ScriptRun* run = Sandbox::of(lua).run;
    if (run == nullptr) {
        raiseError(lua, say("the project can be reached only from the functions run and dab"));
    }
    return *run;
}

Project& ScriptRun::project() {
    sandbox_.stopIfDue();
    const auto before = masks && !(sketches_.empty() && blocks_.empty()) ? std::optional(project_) : std::nullopt;
    for (const auto& [asset, sketch] : std::exchange(sketches_, {})) {
        if (sketch.openBlocks() > 0) {
            sketch.applyTo(project_);
        }
    }
    for (auto& [asset, blocks] : std::exchange(blocks_, {})) {
        putGrid(project_, asset, blocks.build());
    }
    if (masks && before) {
        masks->limit(*before, project_, sandbox_.progress());
        sandbox_.stopIfDue();
    }
    for (auto& [holder, added] : std::exchange(placed_, {})) {
        project_.updateGridAsset(holder, [&added = added](GridAsset& asset) {
            std::ranges::move(added, std::back_inserter(asset.instances.toChange()));
        });
    }
    return project_;
}

void ScriptRun::spend(double bytes) {
    constexpr double mostAtOnce = 512 * megabyte;
    constexpr double mostGrowth = 512 * megabyte;
    if (bytes > mostAtOnce) {
        raiseError(lua_, say("that is too much for one call: it would need over 512 MB of memory"));
    }
    spent_ += bytes;
    if (spent_ > 128 * megabyte) {
        spent_ = bytes;
        firstSize_ = firstSize_ ? firstSize_ : bytesOfProject(first_);
        if (bytesOfProject(project()) > *firstSize_ + mostGrowth) {
            raiseError(lua_, say("it adds more than the limit of 512 MB of memory to the project"));
        }
    }
}

CellSketch& ScriptRun::cellsOf(AssetId asset, const Box& box) {
    if (blocks_.contains(asset)) {
        project();
    }
    const Settings& settings = project_.settings;
    auto found = sketches_.find(asset);
    const Box blocks = box.coarsened(settings.cellShift());
    if (!blocks.empty() && (found == sketches_.end() || !found->second.isOpen(blocks))) {
        sandbox_.stopIfDue();
        spend(volumeOf(blocks) * (2 << 3 * settings.cellShift()));
        found = sketches_.find(asset);
    }
    return (found != sketches_.end() ? found : sketches_.try_emplace(asset, project_, asset).first)->second;
}

GridBuilder& ScriptRun::blocksOf(AssetId asset, const Box& box) {
    if (project_.findGridAsset(asset) == nullptr) {
        raiseError(lua_, say("only a level or an object has blocks"));
    }
    if (sketches_.contains(asset)) {
        project();
    }
    sandbox_.stopIfDue();
    spend(volumeOf(box.coarsened(chunkShift)) * chunkBytes);
    return blocks_.try_emplace(asset, gridOf(project_, asset)).first->second;
}

AssetId ScriptRun::place(AssetId holder, Instance instance) {
    if (project_.findGridAsset(holder) == nullptr) {
        raiseError(lua_, say("only a level or an object can place objects"));
    }
    if (project_.objects.find(holder) != nullptr && !soundPlacings_.contains({holder, instance.object})) {
        if (std::ranges::count(dependenciesOf(project(), instance.object), holder) > 0) {
            raiseError(lua_, say("%1 would contain itself", inQuotes(project_.findAsset(holder)->name)));
        }
        soundPlacings_.emplace(holder, instance.object);
    }
    spend(static_cast<double>(sizeof(Instance) + instance.name.size()));
    instance.id = project_.newId();
    return placed_[holder].emplace_back(std::move(instance)).id;
}

} // namespace vx
