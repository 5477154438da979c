#pragma once

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>

// Numbers as text, whatever the locale. Mesh files hold millions, so these beat std::to_chars by working on eight
// digits at once. Each writes at `out`, may scribble on up to `numberRoom` bytes, and returns the end of the number.

namespace vx {

inline constexpr int numberRoom = 32;

/// The eight decimal digits of a value below 10^8, the first in the lowest byte, not yet offset by '0'.
inline std::uint64_t eightDigits(std::uint32_t value) {
    static_assert(std::endian::native == std::endian::little);
    const std::uint64_t fours = value / 10000 | std::uint64_t{value % 10000} << 32;
    const std::uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007F0000007FULL;
    const std::uint64_t pairs = hundreds | (fours - 100 * hundreds) << 16;
    const std::uint64_t tens = (pairs * 103 >> 10) & 0x000F000F000F000FULL;
    return tens | (pairs - 10 * tens) << 8;
}

inline void storeDigits(char* out, std::uint64_t digits) {
    digits |= 0x3030303030303030ULL;
    std::memcpy(out, &digits, sizeof(digits));
}

inline char* writeWhole(char* out, std::uint64_t value) {
    if (value >= 100'000'000) {
        return std::to_chars(out, out + numberRoom, value).ptr;
    }
    const std::uint64_t digits = eightDigits(static_cast<std::uint32_t>(value));
    const int leadingZeros = std::countr_zero(digits | std::uint64_t{1} << 56) / 8;
    storeDigits(out, digits >> 8 * leadingZeros);
    return out + 8 - leadingZeros;
}

/// Rounded to `Places` decimal places, without trailing zeros and never "-0".
template <int Places>
char* writeDecimal(char* out, double value) {
    static_assert(Places >= 1 && Places <= 8);
    constexpr std::array<std::uint32_t, 9> powers{1,       10,        100,        1'000,      10'000,
                                                  100'000, 1'000'000, 10'000'000, 100'000'000};
    if (!(std::abs(value) < 1e10)) {
        return std::to_chars(out, out + numberRoom, value).ptr;
    }
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and std::llround is a slow call.
    const auto scaled = static_cast<std::uint64_t>(static_cast<std::int64_t>(std::abs(value) * powers[Places] + 0.5));
    *out = '-';
    out = writeWhole(out + (value < 0 && scaled != 0 ? 1 : 0), scaled / powers[Places]);
    const std::uint64_t digits = eightDigits(static_cast<std::uint32_t>(scaled % powers[Places]) * powers[8 - Places]);
    *out = '.';
    storeDigits(out + 1, digits);
    return digits == 0 ? out : out + 9 - std::countl_zero(digits) / 8;
}

} // namespace vx
