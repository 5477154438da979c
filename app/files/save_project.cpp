#include "app/files/save_project.h"

#include "app/files/checked_project.h"
#include "app/files/earlier_versions.h"
#include "app/files/read_file.h"
#include "app/files/staged_output.h"
#include "app/files/utf8_path.h"

namespace vx {
namespace {

namespace fs = std::filesystem;

fs::path freeRescueFile(const fs::path& path) {
    UniqueNames names('-');
    fs::path file;
    std::error_code ignored;
    do {
        file = path.parent_path() / pathFromUtf8(names.claim(toUtf8(path.stem()) + ".rescued") + ".vxp");
    } while (fs::exists(fs::symlink_status(file, ignored)));
    return file;
}

/// Tells of the fault, and of what became of the work.
std::unexpected<Error> rescueInto(const fs::path& file, const Project& project, const fs::path& spared,
                                  const Error& fault, const Progress& progress) {
    const Result<RescuedProject> rescued = rescueProject(project, toUtf8(realPath(file).parent_path()), progress);
    const Result<> written =
        rescued ? writeWholeFile(file, rescued->text, StagedOutput::Care::Durable) : std::unexpected(rescued.error());
    if (!written && written.error().cancelled) {
        return failCancelled();
    }
    std::string words =
        say("the project would not open again (%1), so %2 was left as it was. ", fault.message(), toUtf8(spared));
    if (!written) {
        return fail(say("%1The work could not be rescued either: %2", words, written.error().message()));
    }
    words += say("The work was mended and rescued to %1", toUtf8(file));
    for (const std::string& lost : rescued->leftOut) {
        words += (&lost == &rescued->leftOut.front() ? say(", without ") : ", ") + lost;
    }
    return fail(words);
}

} // namespace

Result<SaveReport> saveProject(const Project& project, const fs::path& path, const Progress& progress,
                               const SaveOptions& options) {
    const Result<std::string> text = checkedProjectText(project, toUtf8(realPath(path).parent_path()), progress);
    if (progress.cancelled()) {
        return failCancelled();
    }
    if (!text) {
        return rescueInto(options.rescueFile.empty() ? freeRescueFile(path) : options.rescueFile, project, path,
                          text.error(), progress);
    }
    return replaceFile(path, *text, options);
}

Result<SaveReport> replaceFile(const fs::path& path, std::string_view bytes, const SaveOptions& options) {
    StagedOutput output(path.parent_path(), StagedOutput::Care::Durable);
    VX_TRY(output.writeFile(toUtf8(path.filename()), bytes));
    SaveReport report;
    if (std::error_code ignored; options.keep != SaveOptions::Keep::Nothing && fs::exists(path, ignored)) {
        report.earlierVersion = keepEarlierVersion(path);
        if (!report.earlierVersion && options.keep == SaveOptions::Keep::OrFail) {
            return std::unexpected(report.earlierVersion.error());
        }
    }
    VX_TRY(output.commit());
    return report;
}

} // namespace vx
