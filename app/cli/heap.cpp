#include "app/cli/heap.h"

#include "core/base/parallel.h"

#include <cstdlib>

// A sanitizer brings a heap of its own.
#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#include <malloc.h>
#include <sys/mman.h>

#include <array>
#include <cstdint>

namespace vx {
namespace {

constexpr int megabyte = 1 << 20;
/// glibc's ceiling for blocks that come from the heap rather than from a mapping of their own.
constexpr int largestHeapBlock = 32 * megabyte;

/// Each thread has its own heap. Blocks that are taken and given back untouched show where it will grow.
void preferHugePages() {
    constexpr std::size_t size = largestHeapBlock - 2 * megabyte;
    constexpr std::uintptr_t page = 4096;
    std::array<char*, 2> blocks{};
    for (char*& block : blocks) {
        block = static_cast<char*>(std::malloc(size));
        if (block != nullptr) {
            ::madvise(block - reinterpret_cast<std::uintptr_t>(block) % page, size, MADV_HUGEPAGE);
        }
    }
    for (char* block : blocks) {
        std::free(block);
    }
}

} // namespace

void tuneHeapForOneJob() {
    ::mallopt(M_MMAP_THRESHOLD, largestHeapBlock);
    ::mallopt(M_TRIM_THRESHOLD, 128 * megabyte);
    ::mallopt(M_TOP_PAD, 4 * megabyte);
    preferHugePages();
    onWorkerStart(preferHugePages);
}

} // namespace vx
#else
void vx::tuneHeapForOneJob() {}
#endif
