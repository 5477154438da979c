#pragma once

#include "core/mesh/export_mesh.h"

#include <map>

namespace vx {

template <class T>
using ByPiece = std::map<glm::ivec3, T, PositionLess>;

/// Which cube of this side a position lies in.
glm::ivec3 pieceAt(glm::ivec3 position, int side);

/// Cuts rectangles along the planes between cubes that are `side` cells wide.
ByPiece<Mesh> cutIntoPieces(const Mesh& mesh, int side);

/// Makes a node for each alpha mode that a node has, with _opaque, _cutout or _transparent after its name.
void splitByAlpha(SceneMesh& scene);

} // namespace vx
