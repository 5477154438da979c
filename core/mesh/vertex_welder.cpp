#include "core/mesh/vertex_welder.h"

#include "core/base/bits.h"
#include "core/base/parallel.h"

#include <numeric>

namespace vx {

VertexWelder::VertexWelder(const Box& bounds, std::size_t corners, bool weld)
    : weld_(weld), low_(bounds.low), wordsPerRow_((bounds.size().x + 63) / 64), rowsPerLayer_(bounds.size().z) {
    constexpr double mostWords = 1 << 26; // A bit's place must fit a provisional number.
    const double words = static_cast<double>(wordsPerRow_) * rowsPerLayer_ * bounds.size().y;
    if (!weld) {
        unwelded_.reserve(corners);
    } else if (words <= std::min(2.0 * static_cast<double>(corners), mostWords)) {
        marks_.resize(static_cast<std::size_t>(words));
    } else {
        hashed_ = Numbering<glm::ivec3, Hash>(corners / 3);
    }
}

void VertexWelder::numberAll(std::span<const glm::ivec3> positions, std::span<std::uint32_t> numbers) {
    if (!weld_) {
        std::iota(numbers.begin(), numbers.end(), static_cast<std::uint32_t>(unwelded_.size()));
        unwelded_.insert(unwelded_.end(), positions.begin(), positions.end());
    } else if (marks_.empty()) {
        hashed_.numberAll(positions, numbers);
    } else {
        std::ranges::transform(positions, numbers.begin(), [this](glm::ivec3 position) {
            const glm::uvec3 at = position - low_;
            const std::uint32_t bit = at.x + 64 * wordsPerRow_ * (at.z + rowsPerLayer_ * at.y);
            marks_[bit >> 6] |= std::uint64_t{1} << (bit & 63);
            return bit;
        });
    }
}

void VertexWelder::finish(Mesh& mesh) && {
    if (marks_.empty()) {
        mesh.positions = weld_ ? std::move(hashed_).values() : std::move(unwelded_);
        return;
    }
    std::vector<std::uint32_t> before(marks_.size());
    std::uint32_t count = 0;
    for (std::size_t word = 0; word < marks_.size(); ++word) {
        before[word] = count;
        count += countBits(marks_[word]);
    }
    const auto listPositions = [&] {
        mesh.positions.reserve(count);
        for (std::uint32_t row = 0; row < marks_.size() / wordsPerRow_; ++row) {
            const glm::ivec3 start = low_ + glm::ivec3(0, row / rowsPerLayer_, row % rowsPerLayer_);
            for (std::uint32_t word = 0; word < wordsPerRow_; ++word) {
                for (std::uint64_t rest = marks_[row * wordsPerRow_ + word]; rest != 0; rest &= rest - 1) {
                    mesh.positions.push_back(start + glm::ivec3(64 * word + std::countr_zero(rest), 0, 0));
                }
            }
        }
    };
    const auto task = [&](std::size_t index) {
        if (index == 0) {
            listPositions();
            return;
        }
        for (MeshPart::Corner& corner : mesh.parts[index - 1].corners) {
            const std::uint32_t word = corner.position >> 6;
            corner.position =
                before[word] + countBits(marks_[word] & ((std::uint64_t{1} << (corner.position & 63)) - 1));
        }
    };
    constexpr std::uint32_t fewPositions = 20000;
    parallelForIf(count > fewPositions, 1 + mesh.parts.size(), task);
}

} // namespace vx
