#include "app/cli/commands.h"
#include "app/cli/project_edit.h"
#include "app/files/model_files.h"
#include "core/base/text.h"

namespace vx {
namespace {

Result<std::string> renewObjects(Project& project, Terminal& terminal) {
    const Progress progress = terminal.progress().part(0, 0.6);
    std::int64_t objects = 0;
    for (const auto& [path, digests] : sourceDigests(project)) {
        VX_TRY_ASSIGN(const std::optional<OpenedModel> model, openIfChanged(path, digests, progress));
        if (!model) {
            continue;
        }
        VX_TRY_ASSIGN(Reimport result, reimportModels(project, {&model->file, 1}, HandEdits::Replace, progress));
        for (const AssetId id : result.edited) {
            if (const Object* object = project.objects.find(id); !object->source->objectFingerprint.empty()) {
                result.warnings.push_back("the object " + inQuotes(object->name) +
                                          " had been edited by hand, and those edits were replaced");
            }
        }
        terminal.warnings(path, result.warnings);
        objects += std::ssize(result.objects);
        project = std::move(result.project);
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
