#pragma once

#include <QString>

// What ships with the editor lies beside an installed program, or in the checkout that it was built in.
// Each of these is empty when it is in neither.

namespace vx {

QString starterProject();
/// The starter project's images, and a tile sheet for the tutorial.
QString sampleArtFolder();
/// Such as "README.md" or "docs/tutorial.md".
QString manualPage(const QString& name);

} // namespace vx
