#pragma once

#include "core/model/palette.h"
#include "exporters/common/byte_writer.h"

#include <concepts>

namespace vx {

void appendVoxValue(std::string& bytes, std::integral auto number) {
    appendBytes(bytes, static_cast<std::int32_t>(number));
}

inline void appendVoxValue(std::string& bytes, std::string_view raw) {
    bytes += raw;
}

inline void appendVoxValue(std::string& bytes, const VoxPairs& pairs) {
    appendVoxValue(bytes, pairs.size());
    for (const auto& [key, value] : pairs) {
        for (const std::string& text : {key, value}) {
            appendVoxValue(bytes, text.size());
            bytes += text;
        }
    }
}

template <class... Values>
void appendChunk(std::string& bytes, std::string_view id, const Values&... values) {
    std::string content;
    (appendVoxValue(content, values), ...);
    bytes += id;
    appendBytes(bytes, glm::uvec2(content.size(), 0));
    bytes += content;
}

} // namespace vx
