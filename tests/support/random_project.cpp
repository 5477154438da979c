#include "tests/support/random_project.h"

#include "core/voxel/grid_builder.h"

namespace vx::test {
namespace {

Color randomColor(Random& random) {
    const auto channel = [&] { return static_cast<std::uint8_t>(random.between(30, 255)); };
    return {channel(), channel(), channel()};
}

} // namespace

AssetId addRandomProfile(Project& project, Random& random, int side, bool withHoles) {
    auto profile = namedAsset<Profile>(project.profiles.freeName("profile"));
    for (const FaceSlot slot : {FaceSlot::Side, FaceSlot::Top, FaceSlot::Bottom, FaceSlot::Left}) {
        Image image(side, side);
        for (Color& pixel : image.pixels) {
            pixel = randomColor(random);
            pixel.a = withHoles && random.chance(0.3) ? 0 : 255;
        }
        const std::string path = "/art/" + profile.name + std::to_string(static_cast<int>(slot)) + ".png";
        project.images.put(path, {std::make_shared<const Image>(std::move(image))});
        profile.face(slot).emplace().map(MapKind::Color).path = path;
    }
    return project.add(profile);
}

ShapePtr randomShape(Random& random, int resolution, int mostColors, ShapeStyle style) {
    std::vector<CellValue> cells(resolution * resolution * resolution, random.between(-1, 0));
    const auto corner = [&] {
        return glm::ivec3{random.between(0, resolution - 1), random.between(0, resolution - 1),
                          random.between(0, resolution - 1)};
    };
    for (int box = 0; box < 8; ++box) {
        const CellValue value = random.chance(0.4) ? emptyCell : random.between(0, mostColors);
        const glm::ivec3 first = corner();
        Box::between(first, corner()).forEach([&](glm::ivec3 at) {
            cells[at.x + resolution * (at.z + resolution * at.y)] = value;
        });
    }
    return Shape::fromCells(resolution, cells, std::move(style));
}

Project randomProject(Random& random, int resolution) {
    Project project;
    project.settings.resolution = resolution;
    project.settings.tinting = random.chance(0.8);
    auto palette = namedAsset<Palette>("paint");
    for (int index = 0; index < 6; ++index) {
        palette.colors.push_back({randomColor(random), static_cast<Route>(index % 4)});
    }
    palette.colors[4].finish.opacity = 0.5;
    palette.colors[5].finish.metallic = 1;
    const AssetId paletteId = project.add(palette);

    // Images that suit the atlas at one and at two texels a cell, one that does not, and none.
    const std::array profiles{addRandomProfile(project, random, resolution),
                              addRandomProfile(project, random, 2 * resolution), addRandomProfile(project, random, 3),
                              AssetId::None};
    std::vector<AssetId> definitions{AssetId::None};
    for (const RenderMode render : {RenderMode::Opaque, RenderMode::Opaque, RenderMode::Cutout, RenderMode::Transparent,
                                    RenderMode::Transparent}) {
        auto definition = namedAsset<Definition>(project.definitions.freeName("block"));
        definition.render = render;
        definition.profile = profiles[random.between(0, 3)];
        definition.secondaryProfile = profiles[random.between(0, 3)];
        definition.tint = random.chance(0.5) ? randomColor(random) : Color{};
        definitions.push_back(project.add(definition));
    }
    GridBuilder grid;
    Box{{-1, -1, -1}, {2, 1, 1}}.forEach([&](glm::ivec3 at) {
        Block block{.definition = definitions[random.between(0, 5)],
                    .turn = static_cast<std::uint8_t>(random.between(0, 3))};
        block.secondary = random.chance(0.2) ? definitions[random.between(1, 2)] : AssetId::None;
        if (random.chance(0.7)) {
            const ShapeStyle style{paletteId, static_cast<Layout>(random.between(0, 2)), random.between(0, resolution)};
            block.shape = randomShape(random, resolution, random.chance(0.6) ? 6 : 0, style);
        }
        if (at == glm::ivec3(0) || random.chance(0.85)) {
            grid.set(at, block);
        }
    });
    auto level = namedAsset<Level>("level");
    level.grid = grid.build();
    project.add(level);
    return project;
}

Project projectOfShape(Project project, const ShapePtr& shape) {
    project.settings.resolution = shape->resolution();
    GridBuilder grid;
    grid.set({0, 0, 0}, {.shape = shape});
    auto level = namedAsset<Level>("level");
    level.grid = grid.build();
    project.add(level);
    return project;
}

AssetId addPalette(Project& project, const std::vector<Color>& colors) {
    auto palette = namedAsset<Palette>(project.palettes.freeName("paint"));
    for (const Color color : colors) {
        palette.colors.push_back({color});
    }
    return project.add(palette);
}

} // namespace vx::test
