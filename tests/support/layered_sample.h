#pragma once

#include "core/material/layer_edits.h"
#include "core/voxel/grid_builder.h"

namespace vx::test {

/// An image in which no two neighbouring texels agree.
inline Image speckledImage(int side, int seed) {
    Image image(side, side);
    for (std::size_t at = 0; at < image.pixels.size(); ++at) {
        const std::uint64_t hash = mixHash(mixHash(mixHash(1, seed), at), 0);
        image.pixels[at] = {static_cast<std::uint8_t>(hash), static_cast<std::uint8_t>(hash >> 8),
                            static_cast<std::uint8_t>(hash >> 16)};
    }
    return image;
}

/// A profile with these maps on every side. Its images are in memory only.
inline AssetId addProfile(Project& project, const std::map<MapKind, Image>& maps) {
    auto profile = namedAsset<Profile>(project.profiles.freeName("profile"));
    ProfileFace& face = profile.face(FaceSlot::Side).emplace();
    for (const auto& [kind, image] : maps) {
        face.map(kind).path =
            "/art/" + std::to_string(project.ids.count()) + '_' + std::to_string(static_cast<int>(kind)) + ".png";
        project.images.put(face.map(kind).path, {std::make_shared<const Image>(image)});
    }
    return project.add(std::move(profile));
}

inline Block addBlock(Project& project, AssetId profile, RenderMode render = RenderMode::Opaque) {
    auto definition = namedAsset<Definition>(project.definitions.freeName("block"));
    definition.profile = profile;
    definition.render = render;
    return {project.add(std::move(definition))};
}

/// A level of one layered material, with a layer for each image, that fills a box.
struct LayeredSample {
    Project project;
    AssetId material = AssetId::None;
    AssetId level = AssetId::None;
    Block block;

    LayeredSample(const std::vector<Image>& images, const Box& ground) {
        auto layered = namedAsset<Profile>("terrain");
        layered.layering.emplace().layers.clear();
        for (const Image& image : images) {
            layered.layering->layers.push_back({addProfile(project, {{MapKind::Color, image}})});
        }
        material = project.add(std::move(layered));
        block = addBlock(project, material);
        GridBuilder grid;
        grid.fill(ground, block);
        auto field = namedAsset<Level>("field");
        field.grid = grid.build();
        level = project.add(std::move(field));
    }

    /// Five layers that all meet over the chunk border at x = 16, z = 2. Layer 1 is tiled, and there is an overlay.
    static LayeredSample fiveLayers() {
        LayeredSample sample({speckledImage(16, 0), speckledImage(16, 1), speckledImage(16, 2), speckledImage(16, 3),
                              speckledImage(8, 4)},
                             {{13, 0, 0}, {19, 1, 4}});
        const AssetId overlay = addProfile(sample.project, {{MapKind::Color, speckledImage(4, 5)}});
        sample.change([&](Layering& layering) {
            layering.layers[1].tiling = 0.25;
            layering.layers[2].parameters["wetness"] = 3;
            layering.detail = overlay;
        });
        for (const auto& [layer, x, z] : {std::tuple(1, 15.0, 1.0), {2, 17.0, 1.0}, {3, 15.0, 3.0}, {4, 17.0, 3.0}}) {
            sample.dab({.layer = layer, .centre = {x, 1, z}, .radius = 2.8, .strength = 0.6});
        }
        return sample;
    }

    /// A block of green ground, 12 wide and 8 high, with red as its second layer. A cave goes in from +z, from x = 3 to
    /// 9 and y = 1 to 4, and ends at z = 4.
    static LayeredSample withCave() {
        LayeredSample sample({Image(1, 1, {0, 200, 0}), Image(1, 1, {200, 0, 0})}, {{0, 0, 0}, {12, 8, 8}});
        sample.project.levels.update(sample.level, [](Level& level) {
            GridBuilder grid(level.grid);
            grid.clear({{3, 1, 4}, {9, 4, 8}});
            level.grid = grid.build();
        });
        return sample;
    }

    const LayerWeights& weights() const { return project.levels.find(level)->weights; }
    void dab(WeightDab touch) {
        touch.material = material;
        LayerSurface surface(project, project.levels.find(level)->grid, material);
        project.levels.update(level,
                              [&](Level& painted) { painted.weights = dabbed(painted.weights, surface, touch); });
    }
    template <class Change>
    void change(const Change& apply) {
        project.profiles.update(material, [&](Profile& profile) { apply(*profile.layering); });
    }
};

} // namespace vx::test
