#include "core/view/blend_view.h"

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
        if (std::ranges::all_of(tilesUnder(weights, column), [](const auto& tile) { return tile->empty(); })) {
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

int affordableDensity(const LayerWeights& weights, int wanted, std::int64_t bytes) {
    // A lone tile reaches into four columns, and coarser areas add to that.
    const std::int64_t atDensityOne =
        6 * std::ssize(*weights) * chunkSide * chunkSide * std::int64_t{sizeof(glm::u16vec4)};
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
