#pragma once

#include "exporters/common/output.h"

#include <bit>
#include <cstring>

namespace vx {

/// Appends a value's little-endian bytes.
template <class T>
void appendBytes(std::string& bytes, const T& value) {
    static_assert(std::endian::native == std::endian::little && std::is_trivially_copyable_v<T>);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
}

template <class T>
void appendBigEndian(std::string& bytes, T value) {
    appendBytes(bytes, std::byteswap(value));
}

/// After its length, as a uint32.
inline void appendSized(std::string& bytes, std::string_view content) {
    appendBytes(bytes, static_cast<std::uint32_t>(content.size()));
    bytes += content;
}

/// Streams small values into a file, in large writes.
class ByteWriter {
public:
    explicit ByteWriter(OutputFile& file) : file_(file) {}

    template <class T>
    void put(const T& value) {
        appendBytes(buffer_, value);
        if (buffer_.size() >= largeWrite) {
            flush();
        }
    }
    void putText(std::string_view bytes) {
        if (buffer_.size() + bytes.size() < largeWrite) {
            buffer_ += bytes;
            return;
        }
        flush();
        written_ = written_ ? file_.write(bytes) : written_;
    }
    /// Reports the first write that failed.
    Result<> finish() {
        flush();
        return written_;
    }

private:
    static constexpr std::size_t largeWrite = 1 << 18;

    void flush() {
        written_ = written_ ? file_.write(buffer_) : written_;
        buffer_.clear();
    }

    OutputFile& file_;
    std::string buffer_;
    Result<> written_;
};

} // namespace vx
