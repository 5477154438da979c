// What a game does with an exported level: meshes it, walks on it, digs in it and saves it.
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

    const Vec3 fall = world.sweep({3.2, 5, -3.8}, {3.8, 6.8, -3.2}, {0, -100, 0});
    std::cout << "The player fell " << -fall.y << " blocks\n";

    if (const std::optional<Hit> hit = world.raycast({3.5, 1.6, -3.5}, {1, -1, 0})) {
        const auto [x, y, z] = hit->cell;
        std::cout << "The shot hit " << hit->definition << '\n';
        world.destroy({Unit::Cell, {x - 2, y - 2, z - 2}, {x + 3, y + 3, z + 3}});
        world.paint({Unit::Cell, {x - 4, y - 4, z - 4}, {x + 5, y + 5, z + 5}}, {60, 50, 50});
        const Int3 above{hit->block.x + 1, 2 * hit->block.y + 2, hit->block.z};
        world.place({Unit::Slab, above, {above.x + 1, above.y + 1, above.z + 1}}, {hit->definition});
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
