#include "core/view/blend_view.h"

#include "core/material/weight_draft.h"

#include <numeric>
#include <utility>

namespace vx {

DetailImage detailImage(const LayerWeights& weights, const DetailArea& area, int layerCount, int density,
                        bool withDropped) {
    density = std::max(density / area.columns, 1);
    const int step = chunkSide * density;
    DetailImage image;
    std::vector<std::int64_t> uses(layerCount);
    for (int place = 0; place < area.columns * area.columns; ++place) {
        const glm::ivec2 at(place % area.columns, place / area.columns);
        const WeightTileKey column{area.first.material, area.first.x + at.x, area.first.z + at.y};
        if (std::ranges::all_of(tilesUnder(weights, column), [](const WeightTile* tile) { return tile->empty(); })) {
            ++uses[0];
            continue;
        }
        image.side = step * area.columns;
        image.texels.resize(static_cast<std::size_t>(image.side) * image.side);
        const std::vector<DetailTexel> texels = detailTexture(weights, column, layerCount, density);
        for (int index = 0; index < step * step; ++index) {
            const auto& [layers, alphaA, alphaB, dropped] = texels[index];
            image.texels[(at.y * step + index / step) * image.side + at.x * step + index % step] = {
                layers[0], layers[1], layers[2], withDropped ? dropped : alphaA | alphaB << 8};
            for (const int layer : layers) {
                ++uses[layer];
            }
        }
    }
    image.texels.resize(static_cast<std::size_t>(image.side) * image.side);
    for (int layer = 0; layer < layerCount; ++layer) {
        if (uses[layer] > 0) {
            image.layers.push_back(layer);
        }
    }
    std::ranges::stable_sort(image.layers, std::greater{}, [&](int layer) { return uses[layer]; });
    return image;
}

SliceImage sliceImage(const LayerWeights& weights, const DetailArea& area, int layerCount) {
    // A wide area is far away, and takes only every so many samples.
    const int stride = area.columns;
    const int floor = area.floor * weightTileSide;
    int low = weightTileSide;
    int high = 0;
    std::map<int, std::int64_t> uses;
    for (int place = 0; place < (stride + 1) * (stride + 1); ++place) {
        const WeightTileKey column{area.first.material, area.first.x + place % (stride + 1),
                                   area.first.z + place / (stride + 1)};
        for (const auto& [key, tile] : tilesOfColumn(*weights, column)) {
            const bool inArea = key.y >= floor && key.y <= floor + stride * weightTileSide;
            if (inArea) {
                low = std::min(low, std::max((key.y - floor) / stride - 1, 0));
                high = std::max(high, std::min((key.y - floor) / stride + 1, weightTileSide));
            }
            for (const auto& [layer, map] : *tile) {
                if (layer < layerCount && (inArea || key.y == WeightTileKey::fromAbove)) {
                    uses[layer] += std::reduce(map.begin(), map.end(), 0);
                }
            }
        }
    }
    if (low >= high || uses.empty()) {
        return {};
    }
    SliceImage image{.low = static_cast<double>(low * stride) / weightsPerBlock,
                     .height = static_cast<double>((high - low) * stride) / weightsPerBlock,
                     .width = stride * chunkSide};
    std::ranges::copy(uses | std::views::keys, std::back_inserter(image.layers));
    std::ranges::stable_sort(image.layers, std::greater{}, [&](int layer) { return uses[layer]; });
    image.layers.resize(std::min<std::size_t>(image.layers.size(), SliceImage::mostLayers));
    image.size = {SliceImage::side * (image.layers.size() > 4 ? 2 : 1), SliceImage::side, high - low + 1};
    image.texels.resize(static_cast<std::size_t>(image.size.x) * image.size.y * image.size.z);
    std::optional<WeightTileKey> known;
    std::array<const WeightMap*, SliceImage::mostLayers> maps{};
    Box{{0, 0, 0}, {SliceImage::side, image.size.z, SliceImage::side}}.forEach([&](glm::ivec3 at) {
        const glm::ivec2 sample =
            glm::ivec2(area.first.x, area.first.z) * weightTileSide + glm::ivec2(at.x, at.z) * stride;
        const WeightTileKey key{area.first.material, sample.x >> weightTileShift, sample.y >> weightTileShift,
                                floor + (low + at.y) * stride};
        if (std::exchange(known, key) != key) {
            const WeightTile& tile = tileAt(weights, key);
            std::ranges::transform(image.layers, maps.begin(),
                                   [&](int layer) { return tile.contains(layer) ? &tile.at(layer) : nullptr; });
        }
        for (int slot = 0; slot < std::ssize(image.layers); ++slot) {
            image.texels[(at.y * image.size.y + at.z) * image.size.x + at.x + slot / 4 * SliceImage::side][slot % 4] =
                maps[slot] != nullptr ? (*maps[slot])[placeInTile(sample)] : 0;
        }
    });
    return image;
}

int affordableDensity(const LayerWeights& weights, int wanted, std::int64_t bytes) {
    // A lone tile reaches into four columns, and coarser areas add to that.
    const std::int64_t atDensityOne =
        6 * std::ranges::count(*weights | std::views::keys, WeightTileKey::fromAbove, &WeightTileKey::y) * chunkSide *
        chunkSide * std::int64_t{sizeof(glm::u16vec4)};
    while (wanted > 1 && atDensityOne * wanted * wanted > bytes) {
        wanted /= 2;
    }
    return wanted;
}

std::vector<WeightTileKey> changedTiles(const LayerWeights& before, const LayerWeights& after) {
    std::vector<WeightTileKey> changed;
    for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const auto& [key, tile] : **one) {
            if (const auto found = (*other)->find(key); found == (*other)->end() || !found->second.sameAs(tile)) {
                changed.push_back(key);
            }
        }
    }
    return changed;
}

std::vector<glm::vec4> layerTable(const Project& project, const Layering& layering, const SurfaceIds& ids) {
    std::vector<glm::vec4> rows;
    const auto addRows = [&](AssetId profile, double tiling) {
        for (const Direction direction : allDirections) {
            const ProfileFace* face = faceOfProfile(project, profile, direction);
            rows.emplace_back(face != nullptr ? static_cast<float>(ids.of(*face)) : -1, tiling, layering.detailStrength,
                              0);
        }
    };
    for (const MaterialLayer& layer : layering.layers) {
        addRows(layer.profile, layer.tiling);
    }
    addRows(layering.detail, layering.detailTiling);
    return rows;
}

} // namespace vx
