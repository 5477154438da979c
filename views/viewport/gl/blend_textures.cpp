#include "views/viewport/gl/blend_textures.h"

#include <QOpenGLShaderProgram>

#include <set>

namespace vx {

void BlendTextures::update(const SceneMeshes& meshes, const ViewSettings& settings) {
    const Project& project = meshes.project();
    const bool newProfiles = !std::exchange(profiles_, project.profiles).sameAs(project.profiles);
    if (newProfiles) {
        tables_.clear();
        for (const Profile& profile : project.profiles.all()) {
            if (!profile.layering) {
                continue;
            }
            Table& table = tables_[profile.id];
            table.rows = layerTable(project, *profile.layering, meshes.surfaceIds());
            for (const ProfileFace* face : facesOfLayers(project, *profile.layering)) {
                table.maps |= DrawStyle::mapsOf(*face);
            }
            fillBuffer(GL_TEXTURE_BUFFER, table.buffer, table.rows, GL_STATIC_DRAW);
            bindTexture(TextureUnit::Scratch, GL_TEXTURE_BUFFER, table.texture);
            gl().glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, table.buffer);
        }
    }
    budget_ = tables_.empty() ? 0 : settings.textureBudget / 4;
    const Level* level = project.levels.find(meshes.asset());
    const LayerWeights old = std::exchange(weights_, level != nullptr ? level->weights : LayerWeights{});
    const int density = affordableDensity(weights_, project.settings.blendDensity, budget_);
    const bool withDropped = settings.mode == ViewMode::DroppedWeight;
    const bool allStale = newProfiles || density != density_ || withDropped != withDropped_ || bytes_ > budget_;
    density_ = density;
    withDropped_ = withDropped;
    if (allStale || !old.sameAs(weights_)) {
        const std::vector<WeightTileKey> changed = changedTiles(old, weights_);
        const auto dropIfStale = [&](const auto& entry) {
            const bool stale = allStale || std::ranges::any_of(changed, [&](const WeightTileKey& tile) {
                                   return entry.first.dependsOn(tile);
                               });
            bytes_ -= stale ? entry.second.bytes : 0;
            return stale;
        };
        std::erase_if(details_, dropIfStale);
        std::erase_if(slices_, dropIfStale);
    }
}

int BlendTextures::mapsOf(AssetId material) const {
    return tables_.contains(material) ? tables_.at(material).maps : 0;
}

DetailArea BlendTextures::areaOf(AssetId material, const DrawList::Item& item) {
    if (!item.own) {
        return {}; // No weights are filed under no material, so objects show the first layer.
    }
    const Batch& batch = *item.batch;
    DetailArea area{{material, batch.chunk.x, batch.chunk.z}};
    while ((batch.chunk.x + area.columns) * chunkSide < batch.high.x ||
           (batch.chunk.z + area.columns) * chunkSide < batch.high.z) {
        area.columns *= 2;
    }
    return area;
}

const BlendTextures::Detail& BlendTextures::detailOf(const DetailArea& area, AssetId material) {
    const auto [found, isNew] = details_.try_emplace(area);
    Detail& detail = found->second;
    if (isNew) {
        const auto layerCount = static_cast<int>(tables_.at(material).rows.size() / allDirections.size()) - 1;
        const DetailImage image = detailImage(weights_, area, layerCount, density_, withDropped_);
        detail = {makeTexture(glm::ivec2(image.side), GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, GL_NEAREST),
                  image.layers, std::ssize(image.texels) * std::int64_t{sizeof(image.texels[0])}};
        gl().glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.side, image.side, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT,
                             image.texels.data());
        bytes_ += detail.bytes;
    }
    return detail;
}

const BlendTextures::Slices& BlendTextures::slicesOf(AssetId material, const DrawList::Item& item) {
    DetailArea area = areaOf(material, item);
    area.floor = item.batch->chunk.y;
    while (item.own && (area.floor + area.columns) * chunkSide < item.batch->high.y) {
        area.columns *= 2;
    }
    const auto [found, isNew] = slices_.try_emplace(area);
    Slices& slices = found->second;
    if (isNew) {
        const auto layerCount = static_cast<int>(tables_.at(material).rows.size() / allDirections.size()) - 1;
        slices.image = sliceImage(weights_, area, layerCount);
        const std::vector<glm::u8vec4> texels = std::exchange(slices.image.texels, {});
        slices.texture =
            texels.empty() ? std::nullopt : std::optional(makeVolumeTexture(slices.image.size, texels.data()));
        slices.bytes = std::ssize(texels) * std::int64_t{sizeof(texels[0])};
        bytes_ += slices.bytes;
    }
    return slices;
}

bool BlendTextures::isSliced(AssetId material, const DrawList::Item& item) {
    return tables_.contains(material) && slicesOf(material, item).texture;
}

void BlendTextures::bind(AssetId material, const DrawList::Item& item, QOpenGLShaderProgram& program) {
    // A mesh can outlive its material by a few frames.
    if (!tables_.contains(material)) {
        return;
    }
    const DetailArea area = areaOf(material, item);
    const Table& table = tables_.at(material);
    const glm::vec3 origin = item.batch->chunk * chunkSide;
    bindTexture(TextureUnit::Detail, GL_TEXTURE_2D, detailOf(area, material).texture);
    bindTexture(TextureUnit::LayerTable, GL_TEXTURE_BUFFER, table.texture);
    program.setUniformValue("detailArea", origin.x, origin.y, origin.z, static_cast<float>(area.columns * chunkSide));
    program.setUniformValue("layerCount", static_cast<int>(table.rows.size() / allDirections.size()) - 1);
    if (const Slices& slices = slicesOf(material, item); slices.texture) {
        std::array<GLint, SliceImage::mostLayers> layers{};
        std::ranges::copy(slices.image.layers, layers.begin());
        bindTexture(TextureUnit::Slices, GL_TEXTURE_3D, *slices.texture);
        program.setUniformValue("sliceArea", static_cast<float>(slices.image.low),
                                static_cast<float>(slices.image.height), static_cast<float>(slices.image.width));
        program.setUniformValueArray("sliceLayers", layers.data(), layers.size());
    }
}

void BlendTextures::addSurfaces(const DrawList::Item& item, std::vector<std::uint32_t>& surfaces) {
    std::set<AssetId> materials;
    for (const RegionMeshPtr& region : item.batch->regions) {
        for (const auto& [style, vertices] : region->quads) {
            if (tables_.contains(style.layered)) {
                materials.insert(style.layered);
            }
        }
    }
    for (const AssetId material : materials) {
        const std::vector<glm::vec4>& rows = tables_.at(material).rows;
        std::vector<int> layers = detailOf(areaOf(material, item), material).layers;
        std::ranges::copy(slicesOf(material, item).image.layers, std::back_inserter(layers));
        layers.push_back(static_cast<int>(rows.size() / allDirections.size()) - 1);
        for (const int layer : layers) {
            for (const glm::vec4& row : std::span(rows).subspan(layer * allDirections.size(), allDirections.size())) {
                if (row.x >= 0) {
                    surfaces.push_back(static_cast<std::uint32_t>(row.x));
                }
            }
        }
    }
}

} // namespace vx
