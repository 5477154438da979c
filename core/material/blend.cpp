#include "core/material/blend.h"

#include "core/base/parallel.h"
#include "core/material/weight_draft.h"

#include <set>

namespace vx {
namespace {

std::uint8_t shareAsByte(double part, double whole) {
    return static_cast<std::uint8_t>(std::lround(255 * part / whole));
}

/// The mean over a square of the texture, `width` repeats wide, from at most 4 x 4 texels. From 0 to 255.
glm::dvec4 filteredTexel(const Texture& texture, glm::dvec2 centre, double width) {
    const int taps = std::clamp(static_cast<int>(width * std::max(texture.rect.width, texture.rect.height)), 1, 4);
    glm::dvec4 sum(0);
    for (int tap = 0; tap < taps * taps; ++tap) {
        const glm::dvec2 offset =
            (glm::dvec2(glm::ivec2(tap % taps, tap / taps)) + 0.5) / static_cast<double>(taps) - 0.5;
        const Color texel = texture.sample(centre + offset * width);
        sum += glm::dvec4(texel.r, texel.g, texel.b, texel.a);
    }
    return sum / static_cast<double>(taps * taps);
}

bool hasSlices(const LayerWeights& weights, WeightTileKey column) {
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int index) {
        const auto tiles = tilesOfColumn(*weights, {column.material, column.x + (index & 1), column.z + (index >> 1)});
        return !tiles.empty() && tiles.back().first.y != WeightTileKey::fromAbove;
    });
}

} // namespace

std::array<const WeightTile*, 4> tilesUnder(const LayerWeights& weights, WeightTileKey column) {
    std::array<const WeightTile*, 4> tiles{};
    for (int index = 0; index < 4; ++index) {
        tiles[index] = &tileAt(weights, {column.material, column.x + (index & 1), column.z + (index >> 1), column.y});
    }
    return tiles;
}

std::vector<WeightTileKey> blendedColumns(const LayerWeights& weights, AssetId material) {
    std::set<WeightTileKey> columns;
    for (const auto& [key, tile] : *weights) {
        if (key.material != material || key.y != WeightTileKey::fromAbove) {
            continue;
        }
        // The first row and column of samples lie on the border, so they reach into the columns before.
        bool firstRow = false;
        bool firstColumn = false;
        for (const auto& [layer, map] : *tile) {
            for (int step = 0; step < weightTileSide; ++step) {
                firstRow |= map[step] != 0;
                firstColumn |= map[step << weightTileShift] != 0;
            }
        }
        for (int x = firstColumn ? key.x - 1 : key.x; x <= key.x; ++x) {
            for (int z = firstRow ? key.z - 1 : key.z; z <= key.z; ++z) {
                columns.insert({material, x, z});
            }
        }
    }
    return {columns.begin(), columns.end()};
}

ColumnWeights::ColumnWeights(const LayerWeights& weights, WeightTileKey column, int layerCount) : column_(column) {
    std::map<int, std::array<const WeightMap*, 8>> byLayer;
    for (int upper = 0; upper <= (column.y != WeightTileKey::fromAbove ? 1 : 0); ++upper) {
        const auto tiles = tilesUnder(weights, {column.material, column.x, column.z, column.y + upper});
        for (int index = 0; index < 4; ++index) {
            for (const auto& [layer, map] : *tiles[index]) {
                if (layer < layerCount) {
                    byLayer[layer][4 * upper + index] = &map;
                }
            }
        }
    }
    layers_.assign(byLayer.begin(), byLayer.end());
}

DetailTexel ColumnWeights::at(glm::dvec2 point, double up) const {
    point *= weightsPerBlock;
    const glm::ivec2 low = glm::clamp(glm::ivec2(point), 0, weightTileSide - 1);
    const glm::dvec2 between = point - glm::dvec2(low);
    std::array<std::pair<double, int>, 4> heaviest{};
    const auto rank = [&](double weight, int layer) {
        heaviest[3] = {weight, layer};
        for (int place = 3; place > 0 && heaviest[place].first > heaviest[place - 1].first; --place) {
            std::swap(heaviest[place], heaviest[place - 1]);
        }
    };
    double total = 0;
    for (const auto& [layer, maps] : layers_) {
        const auto sample = [&, &maps = maps](int x, int z) {
            const auto from = [&](int first) -> double {
                const WeightMap* map = maps[first + (x >> weightTileShift) + 2 * (z >> weightTileShift)];
                return map != nullptr ? (*map)[placeInTile({x, z})] : 0;
            };
            return up > 0 ? glm::mix(from(0), from(4), up) : from(0);
        };
        const double weight =
            glm::mix(glm::mix(sample(low.x, low.y), sample(low.x + 1, low.y), between.x),
                     glm::mix(sample(low.x, low.y + 1), sample(low.x + 1, low.y + 1), between.x), between.y);
        total += weight;
        rank(weight, layer);
    }
    rank(std::max(255 - total, 0.0), 0);
    total = std::max(total, 255.0);

    DetailTexel texel;
    for (int place = 0; place < 3; ++place) {
        texel.layers[place] = heaviest[heaviest[place].first > 0 ? place : 0].second;
    }
    const double kept = heaviest[0].first + heaviest[1].first + heaviest[2].first;
    texel.alphaA = shareAsByte(heaviest[1].first, heaviest[0].first + heaviest[1].first);
    texel.alphaB = shareAsByte(heaviest[2].first, kept);
    texel.dropped = static_cast<std::uint8_t>(std::max(std::ceil(255 * (1 - kept / total) - 1e-6), 0.0));
    return texel;
}

std::vector<DetailTexel> detailTexture(const LayerWeights& weights, WeightTileKey column, int layerCount, int density) {
    const ColumnWeights reader(weights, column, layerCount);
    const std::size_t side = chunkSide * density;
    std::vector<DetailTexel> texels(side * side);
    parallelFor(side, [&](std::size_t z) {
        for (std::size_t x = 0; x < side; ++x) {
            texels[z * side + x] = reader.at((glm::dvec2(x, z) + 0.5) / static_cast<double>(density));
        }
    });
    return texels;
}

const ProfileFace* faceOfProfile(const Project& project, AssetId profile, Direction direction) {
    const Profile* found = project.profiles.find(profile);
    return found != nullptr ? found->faceToward(direction) : nullptr;
}

std::vector<const ProfileFace*> facesOfLayers(const Project& project, const Layering& layering) {
    std::vector<const ProfileFace*> faces;
    for (const Direction direction : allDirections) {
        for (const MaterialLayer& layer : layering.layers) {
            faces.push_back(faceOfProfile(project, layer.profile, direction));
        }
        faces.push_back(faceOfProfile(project, layering.detail, direction));
    }
    std::erase(faces, nullptr);
    return faces;
}

bool hasRelief(const Project& project, const Layering& layering) {
    return std::ranges::any_of(facesOfLayers(project, layering), [](const ProfileFace* face) {
        return !face->map(MapKind::Normal).empty() || !face->map(MapKind::Occlusion).empty();
    });
}

FaceLook BlendSampler::at(const FaceLook& look, Direction direction, glm::dvec3 point) {
    const Layering& layering = *look.layered->layering;
    const double density = project_.settings.blendDensity;
    // A face takes the weights of the solid behind it.
    const glm::dvec3 behind = point - 1e-4 * glm::dvec3(normalOf(direction));
    point = (glm::floor(behind * density) + 0.5) / density;
    const glm::ivec3 chunk = glm::ivec3(glm::floor(point)) >> chunkShift;
    WeightTileKey column{look.layered->id, chunk.x, chunk.z};
    if (!sliced_ || sliced_->first != column) {
        sliced_ = {column, hasSlices(weights_, column)};
    }
    if (sliced_->second) { // Only the samples on a wall are its own, not those within the rock.
        point[axisOf(direction)] = behind[axisOf(direction)];
    }
    const double height = std::floor(point.y * weightsPerBlock);
    column.y = sliced_->second ? static_cast<int>(height) : column.y;
    if (!column_ || column_->column() != column) {
        column_.emplace(weights_, column, static_cast<int>(layering.layers.size()));
    }
    const DetailTexel detail = column_->at({point.x - chunk.x * chunkSide, point.z - chunk.z * chunkSide},
                                           sliced_->second ? point.y * weightsPerBlock - height : 0);
    const glm::dvec2 inImage = imagePoint(look, direction, point);

    const auto read = [&](AssetId profile, double tiling, MapKind map, auto neutral) {
        const ProfileFace* face = faceOfProfile(project_, profile, direction);
        const Texture texture = face != nullptr ? project_.images.texture(face->map(map)) : Texture{};
        return texture ? filteredTexel(texture, inImage * tiling, tiling / density) : glm::dvec4(neutral);
    };
    const auto blended = [&](MapKind map, auto neutral) {
        return detail.mixed([&](int layer) {
            return read(layering.layers[layer].profile, layering.layers[layer].tiling, map, neutral);
        });
    };
    const auto byte = [](double value) { return static_cast<std::uint8_t>(std::lround(std::min(value, 255.0))); };

    glm::dvec4 color = blended(MapKind::Color, 255);
    const glm::dvec3 shade = read(layering.detail, layering.detailTiling, MapKind::Color, 128) / 128.0;
    color *= glm::dvec4(glm::mix(glm::dvec3(1), shade, layering.detailStrength), 1);
    const glm::dvec4 emitted = blended(MapKind::Emission, 0);
    const glm::dvec4 normal = blended(MapKind::Normal, glm::dvec4(flatRelief.r, flatRelief.g, flatRelief.b, 0));
    return {.tint = tintedTexel(look, {byte(color.r), byte(color.g), byte(color.b), byte(color.a)}),
            .glow = std::max(look.glow, glowCode(linearFromSrgb(byte(std::max({emitted.r, emitted.g, emitted.b}))))),
            .metallic = look.metallic != 0 ? look.metallic : byte(blended(MapKind::Metallic, 0).r),
            .smoothness = look.smoothness != 0 ? look.smoothness : byte(blended(MapKind::Smoothness, 0).r),
            .render = look.render,
            .relief = {byte(normal.r), byte(normal.g), byte(normal.b), byte(blended(MapKind::Occlusion, 255).r)}};
}

} // namespace vx
