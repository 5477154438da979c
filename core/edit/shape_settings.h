#pragma once

#include "core/model/project.h"

// What can be set on a definition, a shape or an object beside its cells. A definition that uses a named shape passes
// its changes on to that.

namespace vx {

/// The shape of a definition or a named shape. Null for a definition that is a plain block, and for other assets.
ShapePtr shapeOfAsset(const Project& project, AssetId asset);
/// The named shape that editing this asset changes: itself, or the one that a definition uses. Else None.
AssetId namedShapeOf(const Project& project, AssetId asset);
/// A definition whose own shape would be a plain cube has none.
void setShapeOfAsset(Project& project, AssetId asset, const ShapePtr& shape);
/// Whether a block without any shape could stand in for it.
bool isPlainCube(const Shape& shape);

void setLayout(Project& project, AssetId asset, Layout layout);
/// In cells, from 0 to the resolution.
void setSplitHeight(Project& project, AssetId asset, int height);
/// Makes it full and unpainted, with the default layout. A definition lets go of a named shape instead of changing it.
void resetToPlainBlock(Project& project, AssetId asset);

/// Gives a definition its own copy of the named shape that it uses.
void makeShapeUnique(Project& project, AssetId definition);
/// Turns a definition's own shape into a named one that others can use too, and returns that.
AssetId shareShape(Project& project, AssetId definition);

/// In blocks. The object's instances are moved by as much, so that they stay where they are seen. The other
/// frames of an animation that shows it get the same shift.
void movePivot(Project& project, AssetId object, glm::dvec3 pivot);

} // namespace vx
