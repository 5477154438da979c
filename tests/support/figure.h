#pragma once

#include "core/model/instance_tree.h"
#include "core/model/project.h"

#include <array>
#include <map>

namespace vx::test {

/// A person of boxes who faces +z. Each limb has a colour of its own.
struct Figure {
    struct Limb {
        const char* name;
        Box cells;
    };
    /// In an order to split them in: the tips first.
    static const std::array<Limb, 7> limbs;

    /// One object, still whole, which the one level places.
    Figure();
    /// With each limb split into a part.
    static Figure rigged();

    void split(const Limb& limb);
    InstanceTree tree() const { return {project, object}; }
    int placeOf(std::string_view name) const;
    AssetId part(std::string_view name) const { return tree()[placeOf(name)].id; }

    Project project;
    AssetId object = AssetId::None;
    AssetId level = AssetId::None;
};

/// The palette colour of each cell that an asset shows, with its parts in place.
std::map<std::array<int, 3>, std::uint32_t> colorsSeen(const Project& project, AssetId asset);

} // namespace vx::test
