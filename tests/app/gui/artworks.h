#pragma once

#include "tests/app/gui/editor_driver.h"

namespace vx::test {

// Each starts a new model or block, and makes it with the mouse and the keys. The manual shows them.

void modelTree(EditorDriver& editor);
void modelRock(EditorDriver& editor);
void paintBrickBlock(EditorDriver& editor);

/// Clicks the first swatch, and Ctrl+clicks the others.
void pickShades(EditorDriver& editor, const std::vector<CellValue>& values);
/// One drag in the 3D view, through these points in cells.
void dragThrough(EditorDriver& editor, const std::vector<glm::dvec3>& cells, Qt::KeyboardModifiers modifiers = {});

} // namespace vx::test
