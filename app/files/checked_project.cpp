#include "app/files/checked_project.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/edit/soundness.h"
#include "exporters/common/job_subject.h"
#include "exporters/project/level_writer.h"
#include "importers/project/project_reader.h"

namespace vx {
namespace {

class TextFile : public OutputFile {
public:
    Result<> write(std::string_view bytes) override {
        if (text.size() + bytes.size() > limits::fileBytes) {
            return fail(say("it is larger than the limit of %1 MiB", limits::fileBytes >> 20));
        }
        text += bytes;
        return {};
    }

    std::string text;
};

} // namespace

Result<std::string> checkedProjectText(const Project& project, const std::string& folder, const Progress& progress) {
    VX_TRY(validate(project));
    TextFile file;
    VX_TRY(writeProject(project, folder, file, progress.part(0, 0.5)));
    VX_TRY(readProject({file.text, {}, folder + "/project.vxp"}, {}, progress.part(0.5, 1)));
    return std::move(file.text);
}

Result<RescuedProject> rescueProject(Project project, const std::string& folder, const Progress& progress) {
    repair(project);
    if (Result<std::string> text = checkedProjectText(project, folder, progress)) {
        return RescuedProject{*std::move(text)};
    }
    const auto isWritable = [&](const Project& part) {
        return checkedProjectText(part, folder, progress) || progress.cancelled();
    };
    RescuedProject rescued;
    if (!isWritable({.settings = project.settings, .unknown = project.unknown})) {
        project.settings = {.resolution = project.settings.resolution};
        project.unknown = {};
        rescued.leftOut.emplace_back(say("the settings"));
    }
    project.exportChoices = {};
    // Each kind needs only those before it, so an asset is tried with what has passed already.
    Project::forEachTable([&](auto table) {
        const auto assets = project.*table;
        for (const Asset& asset : assets.all()) {
            if (!isWritable(cutDownTo(project, asset.id))) {
                rescued.leftOut.push_back(inQuotes(asset.name));
                deleteAsset(project, asset.id);
            }
        }
    });
    VX_TRY_ASSIGN(rescued.text, checkedProjectText(project, folder, progress));
    return rescued;
}

} // namespace vx
