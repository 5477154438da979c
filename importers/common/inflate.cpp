#include "importers/common/inflate.h"

#include "core/base/refusal.h"

#include <zlib.h>

#include <memory>

namespace vx {
namespace {

/// Returns zlib's last status, which is Z_OK where it stopped at `most`.
int inflateInto(std::string& plain, Bytes packed, Deflation kind, std::size_t most) {
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data())),
                    .avail_in = static_cast<uInt>(packed.size())};
    if (inflateInit2(&stream, kind == Deflation::Raw ? -MAX_WBITS : MAX_WBITS + (kind == Deflation::Gzip ? 16 : 0)) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
    std::string piece(std::min<std::size_t>(most, 1 << 18), '\0');
    int status = Z_OK;
    while (status == Z_OK && plain.size() < most) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(std::min(piece.size(), most - plain.size()));
        status = inflate(&stream, Z_NO_FLUSH);
        plain.append(piece, 0, stream.total_out - plain.size());
    }
    return status;
}

} // namespace

std::string inflated(Bytes packed, Deflation kind, std::size_t most) {
    std::string plain;
    const int status = inflateInto(plain, packed, kind, most + 1);
    if (plain.size() > most) {
        refuse(say("its compressed data unpacks to more than the limit of %1 bytes", most));
    }
    if (status != Z_STREAM_END) {
        refuse(status == Z_BUF_ERROR ? "the file ends inside its compressed data" : "its compressed data is damaged");
    }
    return plain;
}

std::string inflatedTo(Bytes packed, std::size_t size) {
    std::string plain = inflated(packed, Deflation::Zlib, size);
    if (plain.size() < size) {
        refuse("its compressed data holds less than its size says");
    }
    return plain;
}

std::string inflatedStart(Bytes packed, Deflation kind, std::size_t size) {
    std::string plain;
    inflateInto(plain, packed, kind, size);
    return plain;
}

} // namespace vx
