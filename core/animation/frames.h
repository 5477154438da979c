#pragma once

#include "core/animation/keys.h"

namespace vx {

// Frame animation: an instance shows one object after another. Each of these acts on the frame at the playhead, and
// returns the time at which to stand afterwards.

/// Makes the cells of an object's own grid a part, which can then have frames. Returns the part.
AssetId ownCellsAsPart(Project& project, AssetId object);

/// Inserts a copy of the frame, or an empty one, after it.
double addFrame(Project& project, const Playhead& at, AssetId part, bool copy);
/// Its object goes too, if nothing else shows it. The only frame stays.
double removeFrame(Project& project, const Playhead& at, AssetId part);
/// Exchanges it with the next (1) or the previous one (-1).
double moveFrame(Project& project, const Playhead& at, AssetId part, int step);

} // namespace vx
