#include "exporters/common/deflate.h"

#include <zlib.h>

#include <memory>

namespace vx {
namespace {

std::string deflatedWith(std::string_view bytes, int windowBits) {
    z_stream stream{};
    if (deflateInit2(&stream, 4, Z_DEFLATED, windowBits, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, deflateEnd);
    std::string packed;
    std::string piece(1 << 16, '\0');
    for (int status = Z_OK; status == Z_OK;) {
        const std::string_view rest = bytes.substr(stream.total_in);
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(rest.data()));
        stream.avail_in = static_cast<uInt>(std::min<std::size_t>(rest.size(), 1 << 30));
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        status = deflate(&stream, stream.avail_in == rest.size() ? Z_FINISH : Z_NO_FLUSH);
        packed.append(piece, 0, piece.size() - stream.avail_out);
    }
    return packed;
}

} // namespace

std::string deflated(std::string_view bytes) {
    return deflatedWith(bytes, MAX_WBITS);
}

std::string gzipped(std::string_view bytes) {
    return deflatedWith(bytes, MAX_WBITS + 16);
}

} // namespace vx
