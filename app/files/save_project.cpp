#include "files/save_project.h"

#include "files/read_file.h"
#include "files/staged_output.h"
#include "files/utf8_path.h"
#include "project/project_writer.h"

namespace vx {

Result<> saveProject(const Project& project, const std::filesystem::path& path, const Progress& progress) {
    StagedOutput output(path.parent_path(), {}, StagedOutput::Care::Durable);
    {
        VX_TRY_ASSIGN(const auto file, output.create(toUtf8(path.filename())));
        VX_TRY(writeProject(project, toUtf8(realPath(path).parent_path()), *file, progress));
    }
    VX_TRY(output.commit());
    return {};
}

} // namespace vx
