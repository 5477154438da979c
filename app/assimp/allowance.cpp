#include "app/assimp/allowance.h"

#include "app/files/platform/platform.h"

namespace vx {

void allowFor(std::uint64_t bytes) {
    constexpr std::uint64_t leastMemory = std::uint64_t{256} << 20;
    constexpr std::uint64_t memoryPerByte = 200; // Compressed meshes unpack to about a hundred times their size.
    constexpr std::uint64_t leastSeconds = 2;
    constexpr std::uint64_t bytesPerSecond = 1 << 17;
    static std::uint64_t total = 0;
    total += bytes;
    platform::limitOwnUse(leastMemory + total * memoryPerByte,
                          std::chrono::seconds(leastSeconds + total / bytesPerSecond),
                          "reading it takes far longer than a mesh of its size should; the file may be damaged");
}

} // namespace vx
