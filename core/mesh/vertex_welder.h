#pragma once

#include "core/base/box.h"
#include "core/base/numbering.h"
#include "core/mesh/export_mesh.h"

namespace vx {

struct TexturePointHash {
    std::size_t operator()(glm::vec2 point) const {
        return mixHash(mixHash(1, std::bit_cast<std::uint64_t>(point)), 0);
    }
};

/// Gives each distinct position of a mesh one number.
///
/// Where positions are dense it marks them in a bitmap and numbers them by rank, which is several times as fast as the
/// hash table that it uses elsewhere. So numbers are provisional until finish().
class VertexWelder {
public:
    /// `bounds` holds every position; `corners` is about how many will come. Without `weld`, each gets a new number.
    VertexWelder(const Box& bounds, std::size_t corners, bool weld);

    void numberAll(std::span<const glm::ivec3> positions, std::span<std::uint32_t> numbers);
    /// Gives the mesh its positions, and its parts' corners their final numbers.
    void finish(Mesh& mesh) &&;

private:
    struct Hash {
        std::size_t operator()(glm::ivec3 at) const {
            const glm::u64vec3 wide(at);
            return ((wide.x << 42) + (wide.y << 21) + wide.z) * 0x9E3779B97F4A7C15ULL >> 32 ^ wide.x * 0x9E3779B1U;
        }
    };

    bool weld_;
    std::vector<glm::ivec3> unwelded_;
    glm::ivec3 low_;
    std::uint32_t wordsPerRow_;
    std::uint32_t rowsPerLayer_;
    std::vector<std::uint64_t> marks_;
    Numbering<glm::ivec3, Hash> hashed_;
};

} // namespace vx
