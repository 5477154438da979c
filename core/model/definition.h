#pragma once

#include "core/base/color.h"
#include "core/model/asset.h"
#include "core/model/joining.h"
#include "core/voxel/shape.h"

namespace vx {

/// A shape with a name, which many definitions and blocks can share.
struct NamedShape : Asset {
    static constexpr AssetKind kind = AssetKind::Shape;

    /// Never null.
    ShapePtr shape;

    bool operator==(const NamedShape& other) const { return Asset::operator==(other) && sameShape(shape, other.shape); }
};

enum class RenderMode : std::uint8_t { Opaque, Cutout, Transparent, Billboard };

/// A kind of block.
struct Definition : Asset {
    static constexpr AssetKind kind = AssetKind::Definition;

    RenderMode render = RenderMode::Opaque;
    bool solid = true;
    AssetId profile = AssetId::None;
    AssetId secondaryProfile = AssetId::None;
    AssetId material = AssetId::None;
    Color tint;
    /// A named shape, or else `shape`, written in place. With neither, the block is full.
    AssetId sharedShape = AssetId::None;
    ShapePtr shape;
    Shared<Joining> joining;

    bool operator==(const Definition&) const = default;
};

} // namespace vx
