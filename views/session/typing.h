#pragma once

namespace vx {

/// Confirms what has been typed into the field that has the focus, as leaving it would. The focus stays. Whatever reads
/// the project for the user calls this first, or it would leave out what they can see.
void finishTyping();

} // namespace vx
