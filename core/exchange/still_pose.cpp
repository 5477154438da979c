#include "core/exchange/still_pose.h"

#include "core/base/text.h"
#include "core/model/instance_tree.h"

namespace vx {

Result<> requireAnimation(const Project& project, AssetId asset, const std::string& animation) {
    const GridAsset* holder = project.findGridAsset(asset);
    if (animation.empty() || (holder != nullptr && holder->findAnimation(animation) != nullptr)) {
        return {};
    }
    std::string known;
    for (const Animation& each : holder != nullptr ? std::span(*holder->animations) : std::span<const Animation>()) {
        known += known.size() < 300 ? (known.empty() ? say("; it has ") : ", ") + inQuotes(each.name) : "";
    }
    const Asset* named = project.findAsset(asset);
    return fail(say("%1 has no animation named %2%3", named != nullptr ? inQuotes(named->name) : "it",
                    inQuotes(animation), known));
}

Result<Project> standingStill(const Project& project, AssetId asset, const std::string& animation, double time) {
    VX_TRY(requireAnimation(project, asset, animation));
    Project still = posed(project, asset, animation, time);
    if (!animation.empty()) {
        still.updateGridAsset(asset, [](GridAsset& holder) { holder.animations = {}; });
    }
    return still;
}

} // namespace vx
