#pragma once

#include <cstdint>

namespace vx {

/// std::popcount is a slow library call unless the build gives up old x86-64 processors.
constexpr int countBits(std::uint64_t word) {
    word -= word >> 1 & 0x5555555555555555ULL;
    word = (word & 0x3333333333333333ULL) + (word >> 2 & 0x3333333333333333ULL);
    return static_cast<int>(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56);
}

} // namespace vx
