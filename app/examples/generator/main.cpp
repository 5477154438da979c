// Builds a shape, an object and a level from code, and exports the level.
// Usage: generator TEXTURE.png LEVEL.json

#include <voxchisel/voxchisel.h>

#include <iostream>

using namespace voxchisel;

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::cerr << "Usage: generator TEXTURE.png LEVEL.json\n";
        return 2;
    }
    World yard("yard");
    yard.addProfile("stone", {{Face::Side, Map::Color, argv[1]}, {Face::Side, Map::Smoothness, argv[1]}});
    yard.addShape("stair", [](Int3 cell) { return cell.y < 8 || cell.z < 8 ? std::optional(Color{}) : std::nullopt; });
    yard.setMaterial({"granite", 2700, 0.5, 0.8});
    yard.setDefinition({{"stone"}, "floor", "", "granite"});
    yard.addDefinition("step", {"stone", "stair"});
    yard.place({Unit::Block, {-8, -1, -8}, {8, 0, 8}}, {"floor"});
    yard.place({Unit::Block, {-2, 0, -8}, {2, 1, -7}}, {"step"});

    World tree;
    tree.place({Unit::Cell, {-2, 0, -2}, {2, 24, 2}}, {"", Color{110, 75, 45}});
    tree.place({Unit::Cell, {-10, 24, -10}, {10, 44, 10}}, {"", Color{70, 140, 60}});
    yard.addObject("tree", tree);
    for (int x = -6; x <= 6; x += 4) {
        yard.addInstance("tree", {1.0 * x, 0, 5}, 15.0 * x);
    }

    World::Instance spawn;
    spawn.name = "spawn";
    spawn.pose.position = {3.5, 5, -3.5};
    spawn.properties["lives"] = "3";
    yard.addMarker(spawn);

    yard.save(argv[2]);
    std::cout << "Saved " << yard.cellCount() << " voxels\n";
} catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
