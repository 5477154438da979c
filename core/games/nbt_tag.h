#pragma once

#include <cstdint>

namespace vx {

enum class NbtTag : std::uint8_t {
    End,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    ByteArray,
    String,
    List,
    Compound,
    IntArray,
    LongArray
};

} // namespace vx
