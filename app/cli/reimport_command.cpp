#include "base/text.h"
#include "cli/commands.h"
#include "cli/project_edit.h"
#include "files/model_files.h"
#include "files/utf8_path.h"

namespace vx {
namespace {

Result<std::string> renewObjects(Project& project, Terminal& terminal) {
    std::int64_t objects = 0;
    for (const std::string& path : sourcePaths(project)) {
        VX_TRY_ASSIGN(const std::string digest, digestOfFile(pathFromUtf8(path)));
        if (isStale(project, path, digest)) {
            VX_TRY_ASSIGN(const OpenedModel model, openModel(pathFromUtf8(path)));
            VX_TRY_ASSIGN(ModelImport result, reimportModel(project, model.file, terminal.progress().part(0, 0.6)));
            terminal.warnings(path, result.warnings);
            objects += std::ssize(result.objects);
            project = std::move(result.project);
        }
    }
    return objects == 0 ? "Every object is up to date" : "Reimported " + counted(objects, "object");
}

} // namespace

Command reimportCommand() {
    const auto arguments = std::make_shared<ProjectEdit>();
    Command command{"reimport", "Import again, with the same choices, each object whose file has changed.", R"(Example:
  voxchisel-cli reimport world.vxp)"};
    arguments->addTo(command);
    command.run = [arguments](Terminal& terminal) {
        return arguments->run(terminal, [&](Project& project) { return renewObjects(project, terminal); });
    };
    return command;
}

} // namespace vx
