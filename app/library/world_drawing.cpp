#include "app/library/surface_list.h"
#include "core/base/limits.h"
#include "core/material/packed_map.h"
#include "core/raster/renderer.h"

#include <glm/gtc/matrix_transform.hpp>

#include <set>

namespace voxchisel {
namespace {

static_assert(chunkSide == vx::chunkSide);

/// New assets do not count, since no block that was meshed has them.
template <class T>
bool anyChanged(const vx::AssetTable<T>& before, const vx::AssetTable<T>& now) {
    return !before.sameAs(now) && std::ranges::any_of(before.all(), [&](const T& old) {
        return now.find(old.id) == nullptr || *now.find(old.id) != old;
    });
}

vx::ViewMesh meshOfChunk(const vx::BlockResolver& resolver, const vx::Grid& grid, glm::ivec3 chunk) {
    return vx::meshForView(resolver, grid, vx::Box::around(chunk).scaled(chunkSide));
}

Image pictureOf(const vx::Project& project, const vx::Scene& scene, int width, int height) {
    if (std::min(width, height) < 1 || std::max(width, height) > vx::limits::imageSide) {
        throw Error("a picture has from 1 to " + std::to_string(vx::limits::imageSide) + " pixels a side");
    }
    return publicImage(valueOrThrow(vx::renderThumbnail(project, scene, width, height)));
}

} // namespace

std::vector<Int3> World::takeChangedChunks() {
    const vx::Grid& grid = state_->grid();
    const vx::Grid before = std::exchange(state_->meshedGrid, grid);
    const vx::Project old = std::exchange(state_->meshed, state_->project);
    std::set<glm::ivec3, vx::PositionLess> changed;
    if (before.empty() || anyChanged(old.definitions, state_->project.definitions) ||
        anyChanged(old.shapes, state_->project.shapes)) {
        for (const vx::Grid* each : {&before, &grid}) {
            std::ranges::transform(each->chunks(), std::inserter(changed, changed.end()), &vx::PlacedChunk::position);
        }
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

std::vector<World::MappedSurface> World::State::surfacesOf(glm::ivec3 chunk, bool withMaps) {
    SurfaceList list(project, textures, withMaps);
    if (grid().chunkAt(chunk) != nullptr) {
        list.add(meshOfChunk(resolver(), grid(), chunk), chunk * chunkSide, project.levels.find(level)->weights,
                 glm::dmat4(1));
    }
    return std::move(list.surfaces);
}

std::vector<Surface> World::chunkMesh(Int3 chunk) const {
    std::vector<MappedSurface> surfaces = state_->surfacesOf(toGlm(chunk), false);
    return {std::make_move_iterator(surfaces.begin()), std::make_move_iterator(surfaces.end())};
}

std::vector<World::MappedSurface> World::mappedChunkMesh(Int3 chunk) const {
    return state_->surfacesOf(toGlm(chunk), true);
}

std::vector<World::MappedSurface> World::objectMesh(const std::string& object, bool withParts) const {
    if (object.empty()) {
        throw Error("name an object");
    }
    const vx::Scene scene = vx::sceneOf(state_->project, state_->holderNamed(object));
    SurfaceList list(state_->project, state_->textures, true);
    const auto add = [&](const vx::Grid& grid, const glm::dmat4& transform) {
        for (const vx::PlacedChunk& placed : grid.chunks()) {
            const glm::ivec3 corner = placed.position * chunkSide;
            list.add(meshOfChunk(state_->resolver(), grid, placed.position), corner, {},
                     glm::translate(glm::translate(glm::dmat4(1), -scene.origin) * transform, glm::dvec3(corner)));
        }
    };
    add(scene.grid, glm::dmat4(1));
    for (const vx::Placement& part : withParts ? std::span(scene.placements) : std::span<const vx::Placement>()) {
        add(scene.models[part.model].grid, part.transform);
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
    return pictureOf(state_->project, state_->scene(), width, height);
}

Image World::thumbnailOf(const std::string& asset, int width, int height) const {
    const vx::Project& project = state_->project;
    for (const vx::Asset* found : std::initializer_list<const vx::Asset*>{
             project.levels.findByName(asset), project.objects.findByName(asset), project.definitions.findByName(asset),
             project.shapes.findByName(asset)}) {
        if (found != nullptr) {
            return pictureOf(project, vx::sceneOf(project, found->id), width, height);
        }
    }
    throw Error("no level, object, definition or shape is named " + vx::inQuotes(asset));
}

} // namespace voxchisel
