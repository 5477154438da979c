#pragma once

#include "core/base/hash.h"
#include "core/voxel/shape.h"

namespace vx {

/// What stands at one place in a grid. With no shape of any kind it is full; with no definition it is plain white.
struct Block {
    AssetId definition = AssetId::None;
    /// A second definition, which stands in for the first one's secondary profile.
    AssetId secondary = AssetId::None;
    /// A named shape that replaces the definition's.
    AssetId sharedShape = AssetId::None;
    /// Quarter turns of the shape and the images, counter-clockwise seen from above: 0 to 3.
    std::uint8_t turn = 0;
    /// Cells by which a billboard stands lower, in the block below.
    std::uint8_t drop = 0;
    /// Cells of its own, before the turn. They replace any other shape.
    ShapePtr shape;
    /// Fields that only travel with it, such as a Minecraft block entity.
    SharedFields unknown;

    bool operator==(const Block& other) const {
        return definition == other.definition && secondary == other.secondary && sharedShape == other.sharedShape &&
               turn == other.turn && drop == other.drop && sameShape(shape, other.shape) && unknown == other.unknown;
    }
};

struct BlockHash {
    std::size_t operator()(const Block& block) const {
        std::uint64_t hash = mixHash(block.shape ? block.shape->hash() : 1, block.turn | block.drop << 2);
        for (const AssetId id : {block.definition, block.secondary, block.sharedShape}) {
            hash = mixHash(hash, static_cast<std::uint64_t>(id));
        }
        for (const Field& field : block.unknown.get()) {
            hash = hashValues<char>(field.json, hash);
        }
        return hash;
    }
};

} // namespace vx
