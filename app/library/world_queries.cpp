#include "app/library/world_state.h"
#include "core/base/limits.h"
#include "core/material/packed_map.h"
#include "core/mesh/export_mesh.h"
#include "core/mesh/view_mesh.h"
#include "core/model/measure.h"
#include "core/raster/renderer.h"

#include <set>

namespace voxchisel {
namespace {

Image publicImage(const vx::Image& image) {
    Image copy{image.width, image.height, std::vector<Color>(image.pixels.size())};
    std::ranges::transform(image.pixels, copy.pixels.begin(),
                           [](vx::Color pixel) { return std::bit_cast<Color>(pixel); });
    return copy;
}

/// Sorts quads into surfaces by their texture and their render mode.
class SurfaceList {
public:
    SurfaceList(const vx::Project& project, std::map<vx::Texture, std::shared_ptr<const Image>>& textures)
        : project_(project), textures_(textures) {}

    void addQuad(const vx::ViewQuad& quad, const vx::FaceLook& look) {
        Surface& surface = startQuad(look);
        for (int corner = 0; corner < 4; ++corner) {
            const glm::dvec3 at = glm::dvec3(quad.corners[corner]) / static_cast<double>(project_.settings.resolution);
            addVertex(surface, look, at, vx::normalOf(quad.direction), vx::imagePoint(look, quad.direction, at),
                      quad.occlusion[corner]);
        }
    }

    void addBillboard(const vx::ViewBillboard& plant, const vx::FaceLook& look) {
        const double drop = static_cast<double>(plant.drop) / project_.settings.resolution;
        for (int side = 6; side < vx::meshNormalCount; ++side) {
            Surface& surface = startQuad(look);
            const glm::dvec3 rightward = vx::turnedVector(glm::sign(vx::meshNormal(side)), 1);
            for (const glm::dvec2 corner : {glm::dvec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
                const glm::dvec3 at =
                    glm::dvec3(plant.block) + glm::dvec3(0.5, corner.y - drop, 0.5) + rightward * (corner.x - 0.5);
                addVertex(surface, look, at, vx::meshNormal(side), {corner.x, 1 - corner.y}, 0);
            }
        }
    }

    std::vector<Surface> surfaces;

private:
    Surface& startQuad(const vx::FaceLook& look) {
        const vx::Texture texture = vx::colorTexture(project_, look);
        const auto render =
            look.render == vx::RenderMode::Billboard ? Render::Cutout : static_cast<Render>(look.render);
        const auto [known, isNew] = places_.try_emplace({texture, render}, surfaces.size());
        if (isNew) {
            if (texture && !textures_[texture]) {
                textures_[texture] = std::make_shared<const Image>(publicImage(texture.copy()));
            }
            surfaces.push_back({textures_[texture], render});
        }
        Surface& surface = surfaces[known->second];
        for (const int corner : {0, 1, 2, 0, 2, 3}) {
            surface.indices.push_back(static_cast<std::uint32_t>(surface.vertices.size() + corner));
        }
        return surface;
    }

    static void addVertex(Surface& surface, const vx::FaceLook& look, glm::vec3 at, glm::vec3 normal, glm::vec2 point,
                          std::uint8_t occlusion) {
        surface.vertices.push_back({{at.x, at.y, at.z},
                                    {normal.x, normal.y, normal.z},
                                    {point.x, point.y},
                                    std::bit_cast<Color>(look.tint),
                                    occlusion});
    }

    const vx::Project& project_;
    std::map<vx::Texture, std::shared_ptr<const Image>>& textures_;
    std::map<std::pair<vx::Texture, Render>, std::size_t> places_;
};

} // namespace

static_assert(chunkSide == vx::chunkSide);

int World::resolution() const {
    return state_->project.settings.resolution;
}

std::int64_t World::cellCount() const {
    return vx::countFilledCells(state_->project, state_->scene());
}

std::optional<Hit> World::raycast(Vec3 origin, Vec3 direction, double maxDistance) const {
    const vx::Ray ray{toGlm(origin), toGlm(direction)};
    const auto hit = ray.direction == glm::dvec3(0)
                         ? std::nullopt
                         : state_->picker.pick(state_->project, state_->level, ray, {maxDistance});
    if (!hit) {
        return std::nullopt;
    }
    const glm::dmat4& transform = hit->transform;
    const double side = resolution();
    const glm::ivec3 cell(glm::floor(transform * glm::dvec4((glm::dvec3(hit->cell) + 0.5) / side, 1) * side));
    const glm::dvec3 normal = glm::transpose(glm::inverse(glm::dmat3(transform))) * glm::dvec3(vx::normalOf(hit->face));
    const vx::Definition* definition = state_->project.definitions.find(hit->definition);
    return Hit{hit->distance,
               fromGlm(ray.at(hit->distance)),
               fromGlm(glm::normalize(normal)),
               fromGlm(cell >> state_->project.settings.cellShift()),
               fromGlm(cell),
               definition != nullptr ? definition->name : ""};
}

Vec3 World::sweep(Vec3 low, Vec3 high, Vec3 move) const {
    auto& solids = state_->derived.solids;
    solids = solids ? solids : std::make_shared<const vx::SolidCells>(state_->project, state_->scene());
    const vx::Bounds box{toGlm(low), toGlm(high)};
    glm::dvec3 made(0);
    for (const int axis : {1, 0, 2}) {
        made[axis] = solids->sweep(box.moved(made), axis, toGlm(move)[axis]);
    }
    return fromGlm(made);
}

std::vector<Int3> World::takeChangedChunks() {
    const vx::Grid& grid = state_->grid();
    const vx::Grid before = std::exchange(state_->meshed, grid);
    std::set<glm::ivec3, vx::PositionLess> changed;
    if (before.empty()) {
        std::ranges::transform(grid.chunks(), std::inserter(changed, changed.end()), &vx::PlacedChunk::position);
    } else {
        // A block also hides and shades the faces of those around it.
        for (const glm::ivec3 block : grid.blocksDifferingFrom(before)) {
            vx::Box::around(block).grown(1).coarsened(vx::chunkShift).forEach([&](glm::ivec3 chunk) {
                if (grid.chunkAt(chunk) != nullptr || before.chunkAt(chunk) != nullptr) {
                    changed.insert(chunk);
                }
            });
        }
    }
    std::vector<Int3> chunks;
    std::ranges::transform(changed, std::back_inserter(chunks), [](glm::ivec3 chunk) { return fromGlm(chunk); });
    return chunks;
}

std::vector<Surface> World::chunkMesh(Int3 chunk) const {
    if (state_->grid().chunkAt(toGlm(chunk)) == nullptr) {
        return {};
    }
    auto& resolver = state_->derived.resolver;
    resolver = resolver ? resolver : std::make_shared<const vx::BlockResolver>(state_->project);
    const vx::ViewMesh mesh =
        vx::meshForView(*resolver, state_->grid(), vx::Box::around(toGlm(chunk)).scaled(chunkSide));
    SurfaceList list(state_->project, state_->textures);
    for (const vx::ViewQuad& quad : mesh.quads) {
        list.addQuad(quad, mesh.looks[quad.look]);
    }
    for (const vx::ViewBillboard& billboard : mesh.billboards) {
        list.addBillboard(billboard, mesh.looks[billboard.look]);
    }
    return std::move(list.surfaces);
}

Image World::packSurfaceMap(const std::string& profile, Face face, Channel red, Channel green, Channel blue,
                            Channel alpha) const {
    const vx::Profile* found = state_->project.profiles.find(idOfName(state_->project.profiles, profile));
    if (found == nullptr) {
        throw Error("name a profile");
    }
    const auto& own = found->face(static_cast<vx::FaceSlot>(face));
    const vx::ProfileFace maps = own.value_or(found->face(vx::FaceSlot::Side).value_or(vx::ProfileFace{}));
    const auto layout = std::bit_cast<vx::PackLayout>(std::array{red, green, blue, alpha});
    return publicImage(valueOrThrow(vx::packMaps(state_->project.images, maps, layout)));
}

Image World::thumbnail(int width, int height) const {
    if (std::min(width, height) < 1 || std::max(width, height) > vx::limits::imageSide) {
        throw Error("a picture has from 1 to " + std::to_string(vx::limits::imageSide) + " pixels a side");
    }
    return publicImage(valueOrThrow(vx::renderThumbnail(state_->project, state_->scene(), width, height)));
}

} // namespace voxchisel
