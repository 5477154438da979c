#include "app/files/argument_files.h"
#include "app/files/export_files.h"
#include "app/files/open_file.h"
#include "app/files/save_project.h"
#include "app/files/utf8_path.h"
#include "app/library/world_state.h"
#include "core/operations/operation.h"

namespace voxchisel {

World::World(const std::string& name, int resolution) : state_(std::make_unique<State>()) {
    if (std::ranges::count(vx::validResolutions, resolution) == 0) {
        throw Error("the resolution must be 4, 8, 16 or 32");
    }
    state_->project.settings.resolution = resolution;
    state_->level = state_->project.add(newAsset<vx::Level>(state_->project, name));
}

World World::open(const std::string& path, const std::string& level) {
    const vx::OpenedFile opened = valueOrThrow(vx::openFile(vx::pathFromUtf8(path)));
    if (opened.project.levels.empty()) {
        throw Error(path + ": the file has no level");
    }
    World world;
    world.state_->level = level.empty() ? opened.project.levels[0].id : idOfName(opened.project.levels, level);
    world.state_->commit(opened.project, opened.warnings);
    return world;
}

World::World(const World& other) : state_(std::make_unique<State>(*other.state_)) {}

World& World::operator=(const World& other) {
    if (this != &other) {
        // The caller's meshes are still those of this world, so going back to a copy shows as changed chunks.
        const auto meshed = std::pair(state_->meshed, state_->meshedGrid);
        *state_ = *other.state_;
        std::tie(state_->meshed, state_->meshedGrid) = meshed;
    }
    return *this;
}

World::~World() = default;

void World::save(const std::string& path) const {
    const vx::ExportFormat* format = vx::findExportFormat(path);
    if (format != nullptr && format->id == "vxp") {
        if (const auto saved = vx::saveProject(state_->project, vx::pathFromUtf8(path)); !saved) {
            throw Error(saved.error().message());
        }
        return;
    }
    const bool ofLevel = format != nullptr && format->subject == vx::ExportSubject::Scene;
    const vx::ExportRequest request{ofLevel ? state_->level : vx::AssetId::None};
    const vx::ExportReport report = valueOrThrow(vx::exportFile(state_->project, vx::pathFromUtf8(path), request));
    state_->warnings.insert(state_->warnings.end(), report.warnings.begin(), report.warnings.end());
}

std::vector<std::string> World::takeWarnings() {
    return std::exchange(state_->warnings, {});
}

std::string World::run(const std::string& operation, const std::map<std::string, std::string>& arguments) {
    const auto found = std::ranges::find(vx::operations(), operation, &vx::Operation::id);
    if (found == vx::operations().end()) {
        throw Error("there is no operation " + vx::inQuotes(operation));
    }
    vx::Arguments given;
    for (const auto& [name, text] : arguments) {
        if (const auto accepted =
                vx::acceptText(*valueOrThrow(vx::parameterNamed(found->parameters, name)), text, given);
            !accepted) {
            throw Error(name + ": " + accepted.error().cause);
        }
    }
    if (const auto checked = found->checkFlags != nullptr ? found->checkFlags(given) : vx::Result<>(); !checked) {
        throw Error(checked.error().cause);
    }
    std::vector<std::string> warnings;
    given = valueOrThrow(vx::resolveAssets(found->parameters, given, state_->project, state_->level));
    given = valueOrThrow(vx::readArgumentFiles(found->parameters, given, warnings));
    const vx::Edited edited = valueOrThrow(found->run(state_->project, given, {}));
    warnings.insert(warnings.end(), edited.warnings.begin(), edited.warnings.end());
    state_->commit(edited.project, warnings);
    return edited.summary;
}

} // namespace voxchisel
