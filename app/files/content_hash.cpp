#include "app/files/content_hash.h"

#include "app/files/file_content.h"
#include "core/base/text.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace vx {

struct ContentHash::State {
    XXH3_state_t hash;
};

ContentHash::ContentHash() : state_(std::make_unique<State>()) {
    XXH3_128bits_reset(&state_->hash);
}

ContentHash::~ContentHash() = default;

void ContentHash::add(std::string_view bytes) {
    XXH3_128bits_update(&state_->hash, bytes.data(), bytes.size());
}

std::string ContentHash::text() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(&state_->hash);
    return hexText(hash.high64) + '-' + hexText(hash.low64);
}

std::optional<std::string> ContentHash::ofFile(const std::filesystem::path& path) {
    ContentHash hash;
    const Result<> read = readInPieces(path, [&](std::string_view piece) -> Result<> {
        hash.add(piece);
        return {};
    });
    return read ? std::optional(hash.text()) : std::nullopt;
}

} // namespace vx
