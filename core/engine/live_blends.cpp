#include "core/engine/live_blends.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/material/blend.h"
#include "core/material/resample.h"
#include "core/mesh/mesh_parts.h"

namespace vx {
namespace {

constexpr std::size_t mostLiveLayers = 63;

ImagePtr stackedSlices(const Project& project, const Layering& layering) {
    std::vector<Texture> textures;
    int side = 1;
    Layering(layering).forEachProfile([&](AssetId profile) {
        const ProfileFace* face = faceOfProfile(project, profile, Direction::Top);
        const Texture& texture =
            textures.emplace_back(face != nullptr ? project.images.texture(face->map(MapKind::Color)) : Texture{});
        side = std::max({side, texture.rect.width, texture.rect.height});
    });
    side = std::min(side, static_cast<int>(std::bit_floor(limits::imageSide / textures.size())));
    Image stack;
    for (const Texture& texture : textures) {
        const Image slice = texture ? resampled(texture, side, side, TexelKind::Data)
                                    : Image(side, side, &texture == &textures.back() ? Color{128, 128, 128} : Color{});
        std::ranges::copy(slice.pixels, std::back_inserter(stack.pixels));
        stack.width = side;
        stack.height += side;
    }
    return std::make_shared<const Image>(std::move(stack));
}

LiveBlend liveBlendOf(const Project& project, const Scene& scene, const Profile& material, int density) {
    const Layering& layering = *material.layering;
    const Box chunks = scene.grid.bounds().coarsened(chunkShift);
    const int side = chunkSide * density;
    Image layers(chunks.size().x * side, chunks.size().z * side, {0, 0, 0});
    Image shares = layers;
    for (const WeightTileKey& column : blendedColumns(scene.weights, material.id)) {
        if (!chunks.contains({column.x, chunks.low.y, column.z})) {
            continue;
        }
        int index = 0;
        for (const DetailTexel& texel :
             detailTexture(scene.weights, column, static_cast<int>(layering.layers.size()), density)) {
            const glm::ivec2 at = glm::ivec2(column.x - chunks.low.x, column.z - chunks.low.z) * side +
                                  glm::ivec2(index % side, index / side);
            const glm::u8vec3 three(texel.layers[0], texel.layers[1], texel.layers[2]);
            layers.at(at.x, at.y) = {three.r, three.g, three.b};
            shares.at(at.x, at.y) = {texel.alphaA, texel.alphaB, 0};
            ++index;
        }
    }
    LiveBlend blend{std::make_shared<const Image>(std::move(layers)),
                    std::make_shared<const Image>(std::move(shares)),
                    stackedSlices(project, layering),
                    {},
                    layering.detailStrength,
                    chunks.scaled(chunkSide)};
    std::ranges::transform(layering.layers, std::back_inserter(blend.tilings), &MaterialLayer::tiling);
    blend.tilings.push_back(layering.detailTiling);
    return blend;
}

/// Moves the polygons that show `material` as it is from above into parts of their own, and returns those.
std::vector<MeshPart> takeLiveFaces(Mesh& mesh, std::span<const MeshMaterial> materials, const Profile& material,
                                    BlendSampler fromAbove, int resolution) {
    std::vector<MeshPart> taken;
    for (MeshPart& part : mesh.parts) {
        const MeshMaterial& baked = materials[part.material];
        if (part.normal != indexOf(Direction::Top) || baked.repeats || baked.blend ||
            baked.alpha != AlphaMode::Opaque) {
            continue;
        }
        MeshPart kept{part.material, part.normal, part.cornersPerPolygon};
        MeshPart& live = taken.emplace_back(kept);
        for (std::size_t first = 0; first < part.corners.size(); first += part.cornersPerPolygon) {
            const MeshPolygon polygon(mesh, part, first);
            bool same = true;
            polygon.forEachPlace(resolution / 2.0, [&](glm::dvec2 place, double) {
                same = same && polygon.texelAt(*baked.map(MapKind::Color), place) ==
                                   fromAbove
                                       .at({.layered = &material}, Direction::Top,
                                           polygon.positionAt(place) / static_cast<double>(resolution))
                                       .tint;
            });
            std::copy_n(&part.corners[first], part.cornersPerPolygon, std::back_inserter((same ? live : kept).corners));
        }
        part = std::move(kept);
    }
    for (std::vector<MeshPart>* parts : {&mesh.parts, &taken}) {
        std::erase_if(*parts, [](const MeshPart& part) { return part.corners.empty(); });
    }
    return taken;
}

} // namespace

void addLiveBlends(const Project& project, const Scene& scene, SceneMesh& meshes) {
    const glm::ivec3 size = scene.grid.bounds().coarsened(chunkShift).size() * chunkSide;
    const int fitting = limits::atlasSide / std::max({size.x, size.z, 1});
    WeightTiles tiles = *scene.weights;
    std::erase_if(tiles, [](const auto& tile) { return tile.first.y != WeightTileKey::fromAbove; });
    const BlendSampler fromAbove(project, std::move(tiles));
    for (const Profile& material : project.profiles.all()) {
        if (!material.layering || material.layering->layers.size() > mostLiveLayers ||
            fitting < validBlendDensities[0]) {
            continue;
        }
        std::vector<std::vector<MeshPart>> taken(meshes.nodes.size());
        parallelFor(taken.size(), [&](std::size_t node) {
            if (meshes.nodes[node].instance < 0) {
                taken[node] = takeLiveFaces(meshes.meshes[meshes.nodes[node].mesh], meshes.materials, material,
                                            fromAbove, project.settings.resolution);
            }
        });
        std::shared_ptr<LiveBlend> blend;
        std::map<int, int> twins;
        for (std::size_t node = 0; node < taken.size(); ++node) {
            for (MeshPart& part : taken[node]) {
                if (!blend) {
                    blend = std::make_shared<LiveBlend>(
                        liveBlendOf(project, scene, material, std::min(fitting, project.settings.blendDensity)));
                    blend->origin = glm::inverse(meshes.fromScene)[3];
                }
                const auto [twin, isNew] = twins.try_emplace(part.material, meshes.materials.size());
                if (isNew) {
                    meshes.materials.push_back(meshes.materials[part.material]);
                    meshes.materials.back().name = "layers";
                    meshes.materials.back().blend = blend;
                }
                part.material = twin->second;
                meshes.meshes[meshes.nodes[node].mesh].parts.push_back(std::move(part));
            }
        }
    }
}

} // namespace vx
