#include "core/view/draw_list.h"

#include "core/model/bounds.h"

namespace vx {
namespace {

void addTriangles(std::vector<std::uint32_t>& indices, std::uint32_t quad) {
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
        indices.push_back(4 * quad + corner);
    }
}

/// Adds an item for each set of sides that some copies show.
void addCopies(DrawList& list, DrawList::Item item, std::span<const glm::dmat4* const> transforms, bool bySide,
               const Lens& lens, glm::dvec3 eye) {
    struct Alike {
        std::vector<DrawList::Copy> copies;
        double distance = std::numeric_limits<double>::infinity();
    };
    std::map<std::uint8_t, Alike> bySides;
    const Bounds box{item.batch->low, item.batch->high};
    for (const glm::dmat4* placement : transforms) {
        const glm::dmat4& transform = *placement;
        const auto [low, high] = box.transformed(transform);
        if (!lens.sees(low, high)) {
            continue;
        }
        glm::dmat4 relative = transform;
        relative[3] = transform * glm::dvec4(item.batch->chunk * chunkSide, 1) - glm::dvec4(lens.origin, 0);
        const glm::mat4 rows(glm::transpose(relative));
        Alike& alike = bySides[bySide ? lens.sidesSeen(box, transform) : allSides];
        alike.copies.push_back({rows[0], rows[1], rows[2]});
        alike.distance = std::min(alike.distance, glm::distance(eye, glm::clamp(eye, low, high)));
    }
    for (const auto& [sides, alike] : bySides) {
        item.sides = sides;
        item.firstCopy = static_cast<int>(list.copies.size());
        item.copyCount = static_cast<int>(alike.copies.size());
        item.distance = alike.distance;
        list.items.push_back(item);
        list.copies.insert(list.copies.end(), alike.copies.begin(), alike.copies.end());
    }
}

} // namespace

DrawList listDraws(const SceneMeshes& meshes, const Lens& lens, glm::dvec3 eye) {
    DrawList list;
    for (const auto& [id, model] : meshes.shown()) {
        for (const DetailChoice::Draw& draw : model.choice->draws) {
            // By shade, and by whether they are mirrored.
            std::array<std::vector<const glm::dmat4*>, 8> alike;
            for (const std::uint32_t copy : draw.copies) {
                const glm::dmat4& transform = (*model.transforms)[copy];
                alike[2 * static_cast<int>((*model.shades)[copy]) +
                      (glm::determinant(glm::dmat3(transform)) < 0 ? 1 : 0)]
                    .push_back(&transform);
            }
            const std::size_t itemsBefore = list.items.size();
            for (int kind = 0; kind < std::ssize(alike); ++kind) {
                for (const BatchPtr& batch :
                     alike[kind].empty() ? std::span<const BatchPtr>() : std::span(draw.batches)) {
                    addCopies(list,
                              {.batch = batch,
                               .own = id.first == meshes.asset(),
                               .mirrored = kind % 2 == 1,
                               .shade = static_cast<Shade>(kind / 2)},
                              alike[kind], draw.bySide, lens, eye);
                }
            }
            list.chunks += list.items.size() > itemsBefore ? 1 : 0;
        }
    }
    std::ranges::stable_sort(list.items, {}, &DrawList::Item::distance);
    return list;
}

std::vector<std::uint32_t> backToFront(std::span<const glm::vec3> centres, std::uint32_t firstQuad, glm::vec3 eye) {
    std::vector<std::pair<float, std::uint32_t>> order;
    order.reserve(centres.size());
    for (const glm::vec3 centre : centres) {
        order.emplace_back(-glm::dot(centre - eye, centre - eye), firstQuad++);
    }
    std::ranges::sort(order);
    std::vector<std::uint32_t> indices;
    for (const auto& [distance, quad] : order) {
        addTriangles(indices, quad);
    }
    return indices;
}

std::vector<std::uint32_t> quadIndices(std::uint32_t count) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t quad = 0; quad < count; ++quad) {
        addTriangles(indices, quad);
    }
    return indices;
}

} // namespace vx
