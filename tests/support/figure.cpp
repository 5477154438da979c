#include "tests/support/figure.h"

#include "core/edit/bake.h"
#include "core/edit/cell_editor.h"
#include "core/tools/parts.h"
#include "tests/support/random_project.h"

namespace vx::test {

const std::array<Figure::Limb, 7> Figure::limbs{{{"left shin", {{1, 0, -1}, {3, 4, 1}}},
                                                 {"left leg", {{1, 4, -1}, {3, 8, 1}}},
                                                 {"right leg", {{-3, 0, -1}, {-1, 8, 1}}},
                                                 {"left arm", {{3, 9, -1}, {5, 16, 1}}},
                                                 {"right arm", {{-5, 9, -1}, {-3, 16, 1}}},
                                                 {"head", {{-2, 16, -2}, {2, 20, 2}}},
                                                 {"body", {{-3, 8, -1}, {3, 16, 1}}}}};

Figure::Figure() {
    const AssetId palette = addPalette(
        project, {{200, 0, 0}, {0, 200, 0}, {0, 0, 200}, {200, 200, 0}, {0, 200, 200}, {200, 0, 200}, {90, 90, 90}});
    CellEditor editor(project, {});
    for (CellValue value = 0; const Limb& limb : limbs) {
        editor.add(limb.cells, {++value, palette});
    }
    auto whole = namedAsset<Object>("figure");
    whole.grid = editor.build();
    object = project.add(std::move(whole));
    auto stage = namedAsset<Level>("stage");
    stage.instances = std::vector{Instance{.id = project.newId(), .object = object}};
    level = project.add(std::move(stage));
}

Figure Figure::rigged() {
    Figure figure;
    for (const Limb& limb : limbs) {
        figure.split(limb);
    }
    return figure;
}

void Figure::split(const Limb& limb) {
    project = splitIntoPart({project, object, Unit::Cell}, {.positions = VoxelSet(limb.cells)}, {object}, limb.name)
                  .run()
                  .project;
}

int Figure::placeOf(std::string_view name) const {
    const std::vector<Instance>& all = *project.objects.find(object)->instances;
    return static_cast<int>(std::ranges::find(all, name, &Instance::name) - all.begin());
}

std::map<std::array<int, 3>, std::uint32_t> colorsSeen(const Project& project, AssetId asset) {
    Project baked = project;
    Object whole;
    whole.grid = bakeScene(baked, sceneOf(project, asset)).value();
    const AssetId id = baked.add(std::move(whole));
    const Canvas canvas(baked, id, Unit::Cell);
    std::map<std::array<int, 3>, std::uint32_t> colors;
    canvas.forEachRun(canvas.roughFrame(), [&](const Box& run, const Piece& piece) {
        const Ink ink = std::get<Ink>(piece);
        const std::uint32_t color =
            ink.value > ownMaterial ? baked.palettes.find(ink.palette)->colorOf(ink.value)->color.packed() : 0;
        run.forEach([&](glm::ivec3 at) { colors[{at.x, at.y, at.z}] = color; });
    });
    return colors;
}

} // namespace vx::test
