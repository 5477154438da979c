#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <cstring>
#include <span>

namespace vx {

/// Folds a value into a running hash. The same on every run, so that no output depends on chance.
constexpr std::uint64_t mixHash(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15ULL;
    return hash ^ (hash >> 29);
}

template <class T>
std::uint64_t hashValues(std::span<const T> values, std::uint64_t hash = 1) {
    const auto bytes = std::as_bytes(values);
    std::size_t at = 0;
    for (; at + 8 <= bytes.size(); at += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], 8);
        hash = mixHash(hash, word);
    }
    std::uint64_t tail = bytes.size();
    for (; at < bytes.size(); ++at) {
        tail = tail << 8 | static_cast<std::uint64_t>(bytes[at]);
    }
    return mixHash(hash, tail);
}

struct PositionHash {
    std::size_t operator()(glm::ivec3 at) const {
        return mixHash(mixHash(mixHash(1, static_cast<std::uint32_t>(at.x)), static_cast<std::uint32_t>(at.y)),
                       static_cast<std::uint32_t>(at.z));
    }
};

} // namespace vx
