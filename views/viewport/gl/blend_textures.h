#pragma once

#include "core/view/blend_view.h"
#include "core/view/draw_list.h"
#include "core/view/view_settings.h"
#include "views/viewport/gl/gl_objects.h"

class QOpenGLShaderProgram;

namespace vx {

/// The detail textures and the layer tables of layered materials. Painting weights changes these and no mesh.
class BlendTextures {
public:
    void update(const SceneMeshes& meshes, const ViewSettings& settings);
    /// The part of the texture budget that it keeps for itself.
    std::int64_t budget() const { return budget_; }
    std::int64_t bytes() const { return bytes_; }

    /// The bits of DrawStyle::maps that any layer of a material has.
    int mapsOf(AssetId material) const;
    /// Whether a cliff or a cave in the item has weights of its own.
    bool isSliced(AssetId material, const DrawList::Item& item);
    void bind(AssetId material, const DrawList::Item& item, QOpenGLShaderProgram& program);
    /// Appends the surfaces that an item's layers show.
    void addSurfaces(const DrawList::Item& item, std::vector<std::uint32_t>& surfaces);

private:
    struct Table {
        std::vector<glm::vec4> rows;
        int maps = 0;
        GlBuffer buffer;
        GlTexture texture;
    };
    struct Detail {
        GlTexture texture;
        std::vector<int> layers;
        std::int64_t bytes = 0;
    };
    struct Slices {
        /// Without its texels.
        SliceImage image;
        std::optional<GlTexture> texture;
        std::int64_t bytes = 0;
    };

    static DetailArea areaOf(AssetId material, const DrawList::Item& item);
    const Detail& detailOf(const DetailArea& area, AssetId material);
    const Slices& slicesOf(AssetId material, const DrawList::Item& item);

    AssetTable<Profile> profiles_;
    LayerWeights weights_;
    int density_ = 0;
    bool withDropped_ = false;
    std::int64_t budget_ = 0;
    std::int64_t bytes_ = 0;
    std::map<AssetId, Table> tables_;
    std::map<DetailArea, Detail> details_;
    std::map<DetailArea, Slices> slices_;
};

} // namespace vx
