#include "app/library/surface_list.h"

#include "core/material/blend.h"
#include "core/mesh/atlas.h"

namespace voxchisel {
namespace {

Render renderOf(const vx::FaceLook& look) {
    return look.render == vx::RenderMode::Billboard ? Render::Cutout : static_cast<Render>(look.render);
}

} // namespace

Image publicImage(const vx::Image& image) {
    Image copy{image.width, image.height, std::vector<Color>(image.pixels.size())};
    std::ranges::transform(image.pixels, copy.pixels.begin(),
                           [](vx::Color pixel) { return std::bit_cast<Color>(pixel); });
    return copy;
}

void SurfaceList::add(const vx::ViewMesh& mesh, glm::ivec3 corner, const vx::LayerWeights& weights,
                      const glm::dmat4& transform) {
    transform_ = transform;
    normalTurn_ = glm::transpose(glm::inverse(glm::dmat3(transform)));
    std::vector<const vx::ViewQuad*> layered;
    for (const vx::ViewQuad& quad : mesh.quads) {
        const vx::FaceLook& look = mesh.looks[quad.look];
        if (look.layered != nullptr) {
            layered.push_back(&quad);
        } else {
            addQuad(surfaceFor(look), quad, look.tint,
                    [&](glm::dvec3 at) { return vx::imagePoint(look, quad.direction, at); });
        }
    }
    addLayered(layered, mesh, corner, weights);
    for (const vx::ViewBillboard& billboard : mesh.billboards) {
        addBillboard(billboard, mesh.looks[billboard.look]);
    }
}

World::MappedSurface& SurfaceList::surfaceFor(const vx::FaceLook& look) {
    std::array<vx::Texture, vx::mapKindCount> maps{vx::colorTexture(project_, look)};
    for (int map = 1; withMaps_ && look.face != nullptr && map < vx::mapKindCount; ++map) {
        maps[map] = project_.images.texture(look.face->maps[map]);
    }
    const auto finish =
        withMaps_ ? std::array<int, 3>{look.metallic, look.smoothness, look.glow} : std::array<int, 3>{};
    const auto [known, isNew] = places_.try_emplace({maps, renderOf(look), finish}, surfaces.size());
    if (isNew) {
        World::MappedSurface& surface = surfaces.emplace_back();
        std::ranges::transform(maps, surface.maps.begin(), [&](const vx::Texture& map) {
            if (map && !textures_[map]) {
                textures_[map] = std::make_shared<const Image>(publicImage(map.copy()));
            }
            return textures_[map];
        });
        surface.texture = surface.maps[0];
        surface.render = renderOf(look);
        surface.metallic = static_cast<float>(finish[0]) / 255;
        surface.smoothness = static_cast<float>(finish[1]) / 255;
        surface.emission = vx::glowStrength(finish[2]);
    }
    return surfaces[known->second];
}

void SurfaceList::addLayered(std::span<const vx::ViewQuad* const> quads, const vx::ViewMesh& mesh, glm::ivec3 corner,
                             const vx::LayerWeights& weights) {
    const double side = project_.settings.resolution;
    const double density = std::max<double>(project_.settings.blendDensity, side);
    vx::BlendSampler sampler(project_, weights);
    const auto lowOf = [&](const vx::ViewQuad& quad) {
        return glm::dvec3(glm::min(quad.corner(0), quad.corner(2))) / side;
    };
    const auto inPlane = [](const vx::ViewQuad& quad, glm::dvec3 point) {
        const auto [u, v] = vx::planeAxes(vx::axisOf(quad.direction));
        return glm::dvec2(point[u], point[v]);
    };
    std::vector<std::vector<vx::Texel>> texels(quads.size());
    std::vector<vx::Chart> charts;
    for (const vx::ViewQuad* quad : quads) {
        const vx::FaceLook& look = mesh.looks[quad->look];
        const glm::ivec2 size = inPlane(*quad, glm::abs(quad->corner(2) - quad->corner(0))) * (density / side);
        std::vector<vx::Texel>& own = texels[charts.size()];
        own.resize(std::size_t{2} * size.x * size.y);
        vx::Box{{}, {size.x, 1, size.y}}.forEach([&](glm::ivec3 at) {
            const glm::dvec3 within =
                vx::pointInPlane(vx::axisOf(quad->direction), 0.0, at.x + 0.5, at.z + 0.5) / density;
            const vx::FaceLook baked = sampler.at(look, quad->direction, glm::dvec3(corner) + lowOf(*quad) + within);
            own[at.x + size.x * at.z] = vx::Texel::of(baked, baked.tint);
            own[at.x + size.x * (at.z + size.y)].color = baked.relief;
        });
        const auto alpha =
            look.render == vx::RenderMode::Opaque
                ? vx::AlphaMode::Opaque
                : (look.render == vx::RenderMode::Transparent ? vx::AlphaMode::Blend : vx::AlphaMode::Mask);
        charts.push_back({.texels = own.data(), .size = size, .alpha = alpha, .hasRelief = withMaps_});
    }
    const vx::Atlas atlas = vx::packAtlas(charts);
    const std::size_t first = surfaces.size();
    for (const vx::MeshMaterial& page : atlas.pages) {
        World::MappedSurface& surface = surfaces.emplace_back();
        std::ranges::transform(page.maps, surface.maps.begin(), [](const vx::ImagePtr& map) {
            return map ? std::make_shared<const Image>(publicImage(*map)) : nullptr;
        });
        surface.texture = surface.maps[0];
    }
    for (std::size_t index = 0; index < quads.size(); ++index) {
        const vx::ViewQuad& quad = *quads[index];
        Surface& surface = surfaces[first + atlas.places[index].page];
        surface.render = renderOf(mesh.looks[quad.look]);
        addQuad(surface, quad, {}, [&](glm::dvec3 at) {
            return (glm::dvec2(atlas.places[index].corner) + inPlane(quad, at - lowOf(quad)) * density) /
                   glm::dvec2(surface.texture->width, surface.texture->height);
        });
    }
}

void SurfaceList::addQuad(Surface& surface, const vx::ViewQuad& quad, vx::Color tint,
                          const std::function<glm::dvec2(glm::dvec3)>& pointOf) const {
    for (int corner = 0; corner < 4; ++corner) {
        const glm::dvec3 at = glm::dvec3(quad.corner(corner)) / static_cast<double>(project_.settings.resolution);
        addVertex(surface, tint, at, vx::normalOf(quad.direction), pointOf(at), quad.occlusionAt(corner));
    }
}

void SurfaceList::addBillboard(const vx::ViewBillboard& plant, const vx::FaceLook& look) {
    const double drop = static_cast<double>(plant.drop) / project_.settings.resolution;
    for (int side = 6; side < vx::meshNormalCount; ++side) {
        const glm::dvec3 rightward = vx::turnedVector(glm::sign(vx::meshNormal(side)), 1);
        for (const glm::dvec2 corner : {glm::dvec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
            const glm::dvec3 at =
                glm::dvec3(plant.block) + glm::dvec3(0.5, corner.y - drop, 0.5) + rightward * (corner.x - 0.5);
            addVertex(surfaceFor(look), look.tint, at, vx::meshNormal(side), {corner.x, 1 - corner.y}, 0);
        }
    }
}

/// Every fourth ends a quad.
void SurfaceList::addVertex(Surface& surface, vx::Color tint, glm::dvec3 at, glm::dvec3 normal, glm::vec2 point,
                            std::uint8_t occlusion) const {
    const glm::vec3 position = transform_ * glm::dvec4(at, 1);
    const glm::vec3 facing = glm::normalize(normalTurn_ * normal);
    surface.vertices.push_back({{position.x, position.y, position.z},
                                {facing.x, facing.y, facing.z},
                                {point.x, point.y},
                                std::bit_cast<Color>(tint),
                                occlusion});
    if (surface.vertices.size() % 4 == 0) {
        for (const int corner :
             glm::determinant(normalTurn_) > 0 ? std::array{0, 1, 2, 0, 2, 3} : std::array{0, 2, 1, 0, 3, 2}) {
            surface.indices.push_back(static_cast<std::uint32_t>(surface.vertices.size() - 4 + corner));
        }
    }
}

} // namespace voxchisel
