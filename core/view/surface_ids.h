#pragma once

#include "core/model/project.h"

#include <unordered_map>

namespace vx {

/// Numbers the faces of profiles for the shaders. A face keeps its number while the project changes around it.
class SurfaceIds {
public:
    /// Makes the faces of this state of the project known.
    void learn(const Project& project) {
        byFace_.clear();
        for (const Profile& profile : project.profiles.all()) {
            const auto first = static_cast<std::uint32_t>(firsts_.size() * faceSlotCount);
            std::uint32_t id = firsts_.try_emplace(profile.id, first).first->second;
            for (const auto& face : profile.faces) {
                if (face) {
                    byFace_[&*face] = id;
                }
                ++id;
            }
        }
    }

    /// The face must belong to the project that was learnt last.
    std::uint32_t of(const ProfileFace& face) const { return byFace_.at(&face); }
    const std::unordered_map<const ProfileFace*, std::uint32_t>& all() const { return byFace_; }
    std::size_t count() const { return firsts_.size() * faceSlotCount; }

private:
    std::map<AssetId, std::uint32_t> firsts_;
    std::unordered_map<const ProfileFace*, std::uint32_t> byFace_;
};

} // namespace vx
