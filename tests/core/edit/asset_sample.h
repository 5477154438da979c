#pragma once

#include "core/edit/asset_edits.h"
#include "core/edit/profile_edits.h"
#include "core/model/scene.h"
#include "core/model/surface.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/property.h"

namespace vx::test {

/// A small project with every kind of asset and reference, and painted shapes in every place that can hold one.
struct AssetSample {
    Project project;
    AssetId material, palette, otherPalette, profile, shape, sharing, owning, object, level;

    explicit AssetSample(Random random = Random(1)) {
        project.settings.resolution = 4;
        material = createAsset(project, AssetKind::Material, "stone");
        palette = addPalette("main", random);
        otherPalette = addPalette("other", random);
        profile = createAsset(project, AssetKind::Profile, "dirt");
        project.profiles.update(profile, [](Profile& dirt) { setProfileImage(dirt, {}, {"/art/dirt.png"}); });
        shape = createAsset(project, AssetKind::Shape, "lump");
        project.shapes.update(shape, [&](NamedShape& named) { named.shape = paintedShape(palette, random); });

        auto definition = namedAsset<Definition>("sharing");
        definition.profile = definition.secondaryProfile = profile;
        definition.material = material;
        definition.sharedShape = shape;
        sharing = project.add(definition);
        definition = namedAsset<Definition>("owning");
        definition.shape = paintedShape(palette, random);
        owning = project.add(definition);

        GridBuilder blocks;
        blocks.set({0, 0, 0}, {.shape = paintedShape(palette, random)});
        blocks.set({1, 0, 0}, {.shape = paintedShape(otherPalette, random)});
        auto rock = namedAsset<Object>("rock");
        rock.grid = blocks.build();
        object = project.add(rock);

        blocks.set({-20, 0, 0}, {.definition = sharing, .turn = 1});
        blocks.set({2, 0, 0}, {.definition = owning, .secondary = sharing, .sharedShape = shape});
        blocks.set({3, 0, 0}, {.definition = owning, .shape = paintedShape(palette, random)});
        auto meadow = namedAsset<Level>("meadow");
        meadow.grid = blocks.build();
        meadow.instances = std::vector<Instance>{{.id = project.newId(), .object = object}, {.id = project.newId()}};
        level = project.add(meadow);
    }

    /// The look and the physical material of every filled cell of every asset that has cells.
    std::vector<std::pair<FaceLook, AssetId>> looks() const {
        std::vector<std::pair<FaceLook, AssetId>> all;
        const BlockResolver resolver(project);
        for (const AssetId asset : {sharing, owning, object, level}) {
            gridOf(project, asset).forEachBlock([&](glm::ivec3, const Block& block) {
                const ResolvedBlock resolved = resolver.resolve(block);
                for (const CellValue value : resolved.shape->cells()) {
                    if (value != emptyCell) {
                        all.emplace_back(faceLook(resolved, value, 0, Direction::Top), materialOf(resolved, value, 0));
                    }
                }
            });
        }
        return all;
    }

private:
    /// Twelve colours with repeats, and with equal RGB that differs otherwise.
    AssetId addPalette(const std::string& name, Random& random) {
        auto added = namedAsset<Palette>(name);
        const auto channel = [&] { return static_cast<std::uint8_t>(200 * random.between(0, 1)); };
        for (int index = 0; index < 12; ++index) {
            added.colors.push_back({{channel(), channel(), 40},
                                    random.chance(0.3) ? Route::Flat : Route::Inherit,
                                    index == 0 ? material : AssetId::None,
                                    {.emission = random.chance(0.2) ? 1.0 : 0.0}});
        }
        return project.add(added);
    }

    /// It leaves the last three colours unused.
    static ShapePtr paintedShape(AssetId from, Random& random) {
        std::vector<CellValue> cells(64);
        std::ranges::generate(cells, [&] { return random.between(-1, 9); });
        return Shape::fromCells(4, cells, {.palette = from});
    }
};

} // namespace vx::test
