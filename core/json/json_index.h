#pragma once

#include "core/base/limits.h"

#include <cstdint>
#include <string>
#include <vector>

namespace vx {

/// Where each value of a valid JSON text lies. Nothing is decoded until it is read.
///
/// RapidJSON checks the text, but its document would not do: an error in a field must give its line, unknown fields
/// must keep their exact digits, and a level's millions of run lengths must not each become a node.
struct JsonIndex {
    /// In the order of the text. An object's children are key, value, key, value. A list of numbers has none.
    struct Node {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// The first node that is not inside this one.
        std::uint32_t next = 0;
    };

    std::string_view text;
    std::vector<Node> nodes;
};

/// Refuses, with the line and the column, a text that is not JSON. The text must outlive the index.
JsonIndex indexJson(std::string_view text, int deepest = limits::jsonDepth);

/// The text that a valid string stands for. `literal` includes the quotes.
std::string decodeJsonString(std::string_view literal);

} // namespace vx
