#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace vx {

/// The types of number that binary mesh files hold.
enum class StoredType : std::uint8_t { Int8, Uint8, Int16, Uint16, Int32, Uint32, Float, Double };

constexpr std::size_t sizeOf(StoredType type) {
    return std::array<std::size_t, 8>{1, 1, 2, 2, 4, 4, 4, 8}[static_cast<int>(type)];
}

/// The value that stands for 1 where the type holds fractions.
constexpr double fullScaleOf(StoredType type) {
    return std::array<double, 8>{127, 255, 32767, 65535, 255, 255, 1, 1}[static_cast<int>(type)];
}

inline double storedNumber(const char* bytes, StoredType type, std::endian order = std::endian::little) {
    const auto as = [&]<class T>(T /*kind*/) {
        std::array<char, sizeof(T)> copy{};
        std::memcpy(copy.data(), bytes, sizeof(T));
        if (order != std::endian::native) {
            std::ranges::reverse(copy);
        }
        return static_cast<double>(std::bit_cast<T>(copy));
    };
    switch (type) {
    case StoredType::Int8: return as(std::int8_t{});
    case StoredType::Uint8: return as(std::uint8_t{});
    case StoredType::Int16: return as(std::int16_t{});
    case StoredType::Uint16: return as(std::uint16_t{});
    case StoredType::Int32: return as(std::int32_t{});
    case StoredType::Uint32: return as(std::uint32_t{});
    case StoredType::Float: return as(float{});
    case StoredType::Double: break;
    }
    return as(double{});
}

} // namespace vx
