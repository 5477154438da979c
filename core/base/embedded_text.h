#pragma once

#include <span>
#include <string_view>

namespace vx {

/// A file that vx_embed_texts, in CMakeLists.txt, has compiled in.
struct EmbeddedText {
    std::string_view name;
    std::string_view text;
};

} // namespace vx
