#include "files/save_png.h"

#include "files/staged_output.h"
#include "files/utf8_path.h"
#include "picture_writer.h"

namespace vx {

Result<> savePng(const Image& image, const std::filesystem::path& path, std::vector<std::filesystem::path> inputs) {
    StagedOutput output(path.parent_path(), std::move(inputs));
    VX_TRY(writePngFile(output, toUtf8(path.filename()), image));
    VX_TRY(output.commit());
    return {};
}

} // namespace vx
