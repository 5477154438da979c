#pragma once

#include "core/base/bytes.h"
#include "core/base/refusal.h"

#include <bit>
#include <cstdint>

namespace vx {

/// Reads values in order, little-endian unless told otherwise, and refuses the file rather than read past the end.
class ByteReader {
public:
    /// `whenShort` is the cause to give when the bytes run out.
    ByteReader(Bytes bytes, std::string whenShort) : left_(bytes), whenShort_(std::move(whenShort)) {}

    std::size_t left() const { return left_.size(); }

    /// `count` items of `size` bytes each.
    Bytes take(std::uint64_t count, std::size_t size = 1) {
        if (count > left_.size() / size) {
            refuse(whenShort_);
        }
        const Bytes taken = left_.substr(0, count * size);
        left_.remove_prefix(taken.size());
        return taken;
    }

    template <class T>
    T read() {
        static_assert(std::endian::native == std::endian::little);
        T value;
        take(sizeof(T)).copy(reinterpret_cast<char*>(&value), sizeof(T));
        return value;
    }
    template <class T>
    T bigEndian() {
        return std::byteswap(read<T>());
    }
    /// A uint32 length, and that many bytes.
    Bytes sized() { return take(uint32()); }
    /// Up to a zero byte, which it skips.
    Bytes terminated() {
        const Bytes text = take(std::min(left_.find('\0'), left_.size()) + 1);
        return text.substr(0, text.size() - 1);
    }
    Bytes rest() const { return left_; }
    std::uint8_t byte() { return read<std::uint8_t>(); }
    std::int32_t int32() { return read<std::int32_t>(); }
    std::uint32_t uint32() { return read<std::uint32_t>(); }

private:
    Bytes left_;
    std::string whenShort_;
};

} // namespace vx
