// What a game does with an exported level: meshes it, spawns on it, digs and blasts in it, and saves it.
// Usage: game LEVEL.json SAVE.vxp

#include <voxchisel/voxchisel.h>

#include <iostream>

using namespace voxchisel;

/// A real game would hand these to its renderer.
void updateMeshes(World& world) {
    const std::vector<Int3> chunks = world.takeChangedChunks();
    std::size_t triangles = 0;
    for (const Int3 chunk : chunks) {
        for (const Surface& surface : world.chunkMesh(chunk)) {
            triangles += surface.indices.size() / 3;
        }
    }
    std::cout << "Meshed " << chunks.size() << " chunks: " << triangles << " triangles\n";
}

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::cerr << "Usage: game LEVEL.json SAVE.vxp\n";
        return 2;
    }
    World world = World::open(argv[1]);
    world.bake();
    updateMeshes(world);

    const std::optional<World::Instance> spawn = world.findMarker("spawn");
    if (!spawn) {
        throw Error("the level has no marker named spawn");
    }
    const Vec3 feet = spawn->pose.position;
    std::cout << "Spawned with " << spawn->properties.number("lives").value_or(1) << " lives\n";
    const Vec3 fall =
        world.sweep({feet.x - 0.3, feet.y, feet.z - 0.3}, {feet.x + 0.3, feet.y + 1.8, feet.z + 0.3}, {0, -100, 0});
    std::cout << "The player fell " << -fall.y << " blocks\n";

    if (const std::optional<Hit> hit = world.raycast({feet.x, feet.y + fall.y + 1.6, feet.z}, {1, -1, 0})) {
        const auto [x, y, z] = hit->cell;
        const World::Material material = world.at(Unit::Cell, hit->cell).value_or(World::Matter{}).material;
        std::cout << "The shot hit " << hit->definition << ", which is " << material.name << '\n';
        world.destroy({Unit::Cell, {x - 2, y - 2, z - 2}, {x + 3, y + 3, z + 3}});
        world.paint({Unit::Cell, {x - 4, y - 4, z - 4}, {x + 5, y + 5, z + 5}}, {60, 50, 50});
        const Int3 above{hit->block.x + 1, 2 * hit->block.y + 2, hit->block.z};
        world.place({Unit::Slab, above, {above.x + 1, above.y + 1, above.z + 1}}, {hit->definition});
    }
    updateMeshes(world);

    const World::Blast blast = world.blast({feet.x - 1.5, feet.y + fall.y + 0.25, feet.z + 8.5}, 0.8);
    for (const auto& [matter, cells] : blast.removed) {
        std::cout << "The grenade took " << cells << " cells of "
                  << (matter.definition.empty() ? "paint" : matter.definition) << '\n';
    }
    for (const World& piece : blast.pieces) {
        std::cout << "A piece of " << piece.cellCount() << " cells falls\n";
    }
    updateMeshes(world);

    const Image surface = world.packSurfaceMap("stone", Face::Top);
    const Image picture = world.thumbnail(64, 64);
    std::cout << "Surface map " << surface.width << " wide, thumbnail " << picture.width << " wide\n";
    world.save(argv[2]);
} catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
