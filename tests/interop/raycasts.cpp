// Prints seeded rays into a level, and the block that each one hits, as JSON.

#include <voxchisel/voxchisel.h>

#include <iostream>
#include <random>

int main(int argc, char** argv) try {
    const auto world = voxchisel::World::open(argc > 1 ? argv[1] : "", argc > 2 ? argv[2] : "");
    std::mt19937 engine(1);
    std::uniform_real_distribution<double> spread(-1, 1);
    std::cout.precision(17);
    for (int ray = 0; ray < 2000; ++ray) {
        const voxchisel::Vec3 from{30 * spread(engine), 20 + 15 * spread(engine), 30 * spread(engine)};
        const voxchisel::Vec3 along{spread(engine) - from.x / 20, spread(engine) - 1, spread(engine) - from.z / 20};
        std::cout << (ray == 0 ? '[' : ',') << "{\"from\": [" << from.x << ',' << from.y << ',' << from.z
                  << "], \"along\": [" << along.x << ',' << along.y << ',' << along.z << ']';
        if (const auto hit = world.raycast(from, along)) {
            std::cout << ", \"block\": [" << hit->block.x << ',' << hit->block.y << ',' << hit->block.z << ']';
        }
        std::cout << "}\n";
    }
    std::cout << "]\n";
} catch (const voxchisel::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
