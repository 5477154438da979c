#pragma once

#include <string>
#include <vector>

// tinyobjloader reads a bad number as 0, and misreads several forms that the formats allow: continued lines, a comment
// after a face, a material name with a space, one number for a grey. So it is handed only checked, plain statements.
// Both functions refuse a damaged file with its line: see refusal.h.
namespace vx {

struct PlainObj {
    /// Vertices, then faces. Its materials are named by their places in `materials`.
    std::string text;
    std::vector<std::string> materials;
    /// What follows each "mtllib".
    std::vector<std::string> libraries;
};

PlainObj plainObj(std::string_view text);
std::string plainMtl(std::string_view text);

} // namespace vx
