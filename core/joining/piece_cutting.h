#pragma once

#include "core/voxel/direction.h"
#include "core/voxel/shape.h"

#include <bitset>
#include <functional>

// Makes the pieces of a set out of its straight one.

namespace vx {

/// The sides on which a block has a neighbour, by indexOf(Direction).
using Sides = std::bitset<6>;

/// `filled` hears each cell in sixteenths of a block, whatever the resolution.
ShapePtr drawnShape(int resolution, const std::function<bool(glm::dvec3)>& filled);

/// Turned so that it runs along x, or so that it rises toward -z.
ShapePtr runningAlongX(const ShapePtr& shape);
ShapePtr risingTowardBack(const ShapePtr& shape);

/// The middle of a run along x, with an arm toward each of the sides.
ShapePtr junctionOf(const Shape& run, Sides sides);

/// The cells that a shape has in all of these turns, or in any of them.
ShapePtr commonToTurns(const ShapePtr& shape, std::initializer_list<int> turns);
ShapePtr unitedTurns(const ShapePtr& shape, std::initializer_list<int> turns);

/// A cube whose cells are `inner`, but for a frame along each edge between two sides that have no neighbour.
ShapePtr framedCube(int resolution, int frameWidth, Sides joined, CellValue inner, AssetId palette);

} // namespace vx
