#include "core/light/sampling.h"

#include <bit>

namespace vx {
namespace {

/// For each bit of the index, what it flips in the first four dimensions.
constexpr auto sobolDirections = [] {
    std::array<std::array<std::uint32_t, 4>, 32> all{};
    all[0] = {1U << 31, 1U << 31, 1U << 31, 1U << 31};
    all[1] = {1U << 30, 3U << 30, 3U << 30, 3U << 30};
    all[2] = {1U << 29, 5U << 29, 3U << 29, 1U << 29};
    for (int bit = 3; bit < 32; ++bit) {
        all[bit] = {all[bit - 1][0] >> 1, all[bit - 1][1] ^ all[bit - 1][1] >> 1,
                    all[bit - 1][2] ^ all[bit - 2][2] ^ all[bit - 2][2] >> 2,
                    all[bit - 2][3] ^ all[bit - 3][3] ^ all[bit - 3][3] >> 3};
    }
    return all;
}();

std::uint32_t reversedBits(std::uint32_t bits) {
    bits = (bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555);
    bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
    return std::byteswap((bits & 0x0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F));
}

/// Owen's scrambling: each bit flips by a hash of those above it.
std::uint32_t scrambledBits(std::uint32_t bits, std::uint64_t seed) {
    bits = reversedBits(bits) + static_cast<std::uint32_t>(seed);
    bits *= static_cast<std::uint32_t>(seed >> 32) | 1;
    for (const std::uint32_t factor : {0x6C50B47CU, 0xB82F1E52U, 0xC7AFE638U, 0x8D22F6E6U}) {
        bits ^= bits * factor;
    }
    return reversedBits(bits);
}

} // namespace

[[gnu::noinline]] void SamplePoints::makePoint(int set) {
    const std::uint64_t seed = mixHash(mixHash(tileSeed_, set), 1U << 20);
    glm::uvec4 point(0);
    for (std::uint32_t left = scrambledBits(index_, seed) & 0xFFFFF; left != 0; left &= left - 1) {
        const auto& [x, y, z, w] = sobolDirections[std::countr_zero(left)];
        point ^= glm::uvec4(x, y, z, w);
    }
    for (int axis = 0; axis < 4; ++axis) {
        points_[set][axis] = scrambledBits(point[axis], mixHash(seed, axis + 1));
    }
    known_ |= 1U << set;
}

} // namespace vx
