#pragma once

#include <cstdint>

namespace vx {

inline constexpr const char* tooCostly =
    "it asks for far more memory than a mesh of its size should; it may be damaged";

/// Assimp believes what a header declares, and some cut files make it spin. So the helper's memory and processor time
/// are capped, and the caps grow only with the real data that it handles. Call this before taking on more.
void allowFor(std::uint64_t bytes);

} // namespace vx
