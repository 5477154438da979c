#include "app/files/save_png.h"

#include "app/files/staged_output.h"
#include "exporters/common/png_writer.h"

namespace vx {

Result<> savePng(const Image& image, const std::filesystem::path& path, ProtectedFiles&& inputs) {
    VX_TRY(inputs.requireOther(path));
    VX_TRY_ASSIGN(const std::string bytes, encodePng(image));
    return writeWholeFile(path, bytes);
}

} // namespace vx
