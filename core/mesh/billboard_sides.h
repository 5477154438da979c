#pragma once

#include "core/mesh/export_mesh.h"

namespace vx {

// A mesh has each plane of a billboard twice, once for each side. Path tracers draw two faces in one place black, so
// a writer calls one of these last of all.

/// For formats with two-sided materials: each plane once.
void joinBillboardSides(SceneMesh& scene);

/// For the others: the sides move apart by a hair, and are lit like the ground, as in the editor.
void partBillboardSides(SceneMesh& scene);

} // namespace vx
