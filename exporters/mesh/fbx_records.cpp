#include "exporters/mesh/fbx_records.h"

#include <zlib.h>

#include <limits>

namespace vx {
namespace {

using namespace std::string_view_literals;

constexpr std::uint32_t fbxVersion = 7400;

// The id, the time and the footer's code must belong together. How they do is unpublished; these three are known to.
constexpr auto fbxFileId = "\x28\xB3\x2A\xEB\xB6\x24\xCC\xC2\xBF\xC8\xB0\x2A\xA9\x2B\xFC\xF1"sv;
constexpr auto fbxCreationTime = "1970-01-01 10:00:00:000"sv;
constexpr auto fbxFooterCode = "\xFA\xBC\xAB\x09\xD0\xC8\xD4\x66\xB1\x76\xFB\x83\x1C\xF7\x26\x7E"sv;
constexpr auto fbxEndMark = "\xF8\x5A\x8C\x6A\xDE\xF5\xD9\x7E\xEC\xE9\x0C\xE3\x75\x8F\x29\x0B"sv;

} // namespace

FbxRecords::FbxRecords() : bytes_("Kaydara FBX Binary  \0\x1A\0"sv) {
    appendBytes(bytes_, fbxVersion);
}

void FbxRecords::addIdentity() {
    const std::size_t start = startRecord("FileId", fbxFileId);
    bytes_[bytes_.size() - fbxFileId.size() - 5] = 'R'; // Raw bytes, laid out as a text is.
    finishRecord(start);
    leaf("CreationTime", fbxCreationTime);
}

void FbxRecords::patch(std::size_t at, std::size_t value) {
    const auto word = static_cast<std::uint32_t>(value);
    std::memcpy(&bytes_[at], &word, sizeof(word));
}

void FbxRecords::add(std::string_view text) {
    appendBytes(bytes_ += 'S', static_cast<std::uint32_t>(text.size()));
    bytes_ += text;
}

void FbxRecords::addArray(char type, std::size_t count, std::span<const std::byte> content) {
    uLongf size = compressBound(content.size());
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(content.data()),
                  content.size(), Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc();
    }
    constexpr std::uint32_t deflated = 1;
    appendBytes(bytes_ += type,
                std::array{static_cast<std::uint32_t>(count), deflated, static_cast<std::uint32_t>(size)});
    bytes_.append(packed, 0, size);
}

Result<std::string> FbxRecords::finish() && {
    bytes_.append(emptyRecordSize, '\0').append(fbxFooterCode).append(4, '\0');
    bytes_.append(16 - bytes_.size() % 16, '\0');
    appendBytes(bytes_, fbxVersion);
    bytes_.append(120, '\0').append(fbxEndMark);
    if (bytes_.size() > std::numeric_limits<std::uint32_t>::max()) {
        return fail("the mesh is larger than the 4 GB that an FBX file can hold; write .gltf instead");
    }
    return std::move(bytes_);
}

} // namespace vx
