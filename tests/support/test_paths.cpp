#include "tests/support/test_paths.h"

namespace vx::test {

std::filesystem::path sourceFolder() {
    return VX_SOURCE_DIR;
}

std::filesystem::path programPath(const char* name) {
    return std::filesystem::path(VX_BINARY_DIR) / "bin" / name;
}

} // namespace vx::test
