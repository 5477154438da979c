#include "core/light/glow_patches.h"

#include "core/light/cell_boxes.h"
#include "core/material/matter.h"
#include "core/mesh/plane.h"

#include <map>

namespace vx {
namespace {

bool hasEmissionMap(const Profile* profile) {
    return profile != nullptr && std::ranges::any_of(profile->faces, [](const std::optional<ProfileFace>& face) {
               return face && !face->map(MapKind::Emission).empty();
           });
}

/// Finds the patches of one block.
class BlockGlow {
public:
    BlockGlow(const ImageLibrary& images, const ResolvedBlock& block)
        : images_(images), block_(block), shape_(*block.shape), side_(shape_.resolution()) {
        const bool mapped = hasEmissionMap(block.primaryProfile) || hasEmissionMap(block.secondaryProfile);
        for (const CellValue value : shape_.values()) {
            const PaletteColor* paint = block.paintOf(value);
            const Stuff stuff = fillingOf(block, value).stuff;
            mayGlow_.push_back((mapped || (paint != nullptr && paint->finish.emission > 0)) &&
                               stuff != Stuff::Nothing && stuff != Stuff::Cloud && block.layered[0] == nullptr &&
                               block.layered[1] == nullptr);
        }
    }

    std::vector<GlowPatch> patches() {
        std::vector<GlowPatch> found;
        if (std::ranges::find(mayGlow_, true) == mayGlow_.end()) {
            return found;
        }
        for (const Direction face : allDirections) {
            for (int depth = shape_.bounds().low[axisOf(face)]; depth < shape_.bounds().high[axisOf(face)]; ++depth) {
                addSlice(face, depth, found);
            }
        }
        return found;
    }

private:
    struct Face {
        CellValue value = emptyCell;
        bool varies = false;
        glm::vec3 radiance{0};

        bool joins(const Face& other) const {
            return value == other.value && varies == other.varies && (varies || radiance == other.radiance);
        }
    };

    /// With no value, if it is hidden or dark.
    Face faceOf(glm::ivec3 cell, Direction face) {
        const int index = shape_.indexOf(cell);
        if (!shape_.filled(index) || !mayGlow_[shape_.slot(index)]) {
            return {};
        }
        const CellValue value = shape_.value(index);
        if (const glm::ivec3 front = cell + normalOf(face); shape_.bounds().contains(front)) {
            const Filling there = fillingOf(block_, shape_.value(front));
            if (there.stuff == Stuff::Solid || there == fillingOf(block_, value)) {
                return {};
            }
        }
        const FaceLook look = faceLook(block_, value, cell.y, face);

        const FaceMatter matter(images_, look, face, block_.paintOf(value));
        const int taps = look.face != nullptr ? 3 : 1;
        glm::vec3 sum(0);
        Box{{0, 0, 0}, {taps, taps, 1}}.forEach([&](glm::ivec3 tap) {
            const glm::vec2 across = (glm::vec2(tap) + 0.5F) / static_cast<float>(taps);
            const glm::vec3 point = glm::vec3(cell) + pointInPlane(axisOf(face), 0.5F, across.x, across.y);
            sum += matter.at(point / static_cast<float>(side_)).emission;
        });
        return sum == glm::vec3(0) ? Face{} : Face{value, taps > 1, sum / static_cast<float>(taps * taps)};
    }

    void addSlice(Direction direction, int depth, std::vector<GlowPatch>& found) {
        const int axis = axisOf(direction);
        std::vector<Face> faces;
        faces.reserve(static_cast<std::size_t>(side_) * side_);
        for (int place = 0; place < side_ * side_; ++place) {
            faces.push_back(faceOf(pointInPlane(axis, depth, place % side_, place / side_), direction));
        }
        for (int place = 0; place < side_ * side_; ++place) {
            const Face first = faces[place];
            if (first.value == emptyCell) {
                continue;
            }
            const glm::ivec2 low(place % side_, place / side_);
            const auto joins = [&](const Face& other) { return first.joins(other); };
            const auto rowAt = [&](int row) { return faces.begin() + place + row * side_; };
            glm::ivec2 size(std::find_if_not(rowAt(0), rowAt(0) + side_ - low.x, joins) - rowAt(0), 1);
            while (low.y + size.y < side_ && std::all_of(rowAt(size.y), rowAt(size.y) + size.x, joins)) {
                ++size.y;
            }
            glm::vec3 sum(0);
            for (int row = 0; row < size.y; ++row) {
                std::for_each_n(rowAt(row), size.x, [&](Face& taken) { sum += std::exchange(taken, {}).radiance; });
            }
            found.push_back({pointInPlane(axis, depth, low.x, low.y), size, direction, first.varies,
                             sum / static_cast<float>(size.x * size.y)});
        }
    }

    const ImageLibrary& images_;
    const ResolvedBlock& block_;
    const Shape& shape_;
    int side_;
    /// By slot.
    std::vector<bool> mayGlow_;
};

} // namespace

std::optional<std::vector<GlowPatch>> findGlowPatches(const Project& project, const ResolvedGrid& grid,
                                                      std::size_t most) {
    const int side = project.settings.resolution;
    std::map<std::tuple<const Shape*, const Definition*, const Definition*, int>, std::vector<GlowPatch>> known;
    std::vector<GlowPatch> all;
    for (const ResolvedChunk& chunk : grid.chunks()) {
        std::vector<const std::vector<GlowPatch>*> byEntry;
        for (const ResolvedBlock& block : chunk.key) {
            const auto [own, isNew] = known.try_emplace({block.shape, block.definition, block.secondary, block.turn});
            if (isNew) {
                own->second = BlockGlow(project.images, block).patches();
            }
            byEntry.push_back(&own->second);
        }
        if (std::ranges::all_of(byEntry, &std::vector<GlowPatch>::empty)) {
            continue;
        }
        chunk.chunk->bounds().moved(chunk.position * chunkSide).forEach([&](glm::ivec3 position) {
            const ResolvedBlock* block = chunk.at(position);
            if (block == nullptr || all.size() > most) {
                return;
            }
            for (GlowPatch patch : *byEntry[block - chunk.key.data()]) {
                patch.cell += position * side;
                const glm::ivec3 front = (patch.cell + normalOf(patch.face)) >> project.settings.cellShift();
                const ResolvedBlock* next = front != position ? grid.blockAt(front) : nullptr;
                const bool sameLiquid = next != nullptr && next->render == RenderMode::Transparent &&
                                        next->definition == block->definition && next->shape->full();
                if (next == nullptr || !(next->isSolidCube() || sameLiquid)) {
                    all.push_back(patch);
                }
            }
        });
        if (all.size() > most) {
            return std::nullopt;
        }
    }
    return all;
}

} // namespace vx
