#include "app/cli/commands.h"
#include "app/cli/export_batch.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/engine/engine_options.h"

#include <thread>
#include <utility>

namespace vx {
namespace {

struct ExportArguments : BatchArguments {
    bool watch = false;
};

Result<> acceptFormats(ExportArguments& arguments, const std::string& list) {
    arguments.formats.clear();
    for (const std::string_view word : wordsOf(list, ", ")) {
        const ExportFormat* format = findExportFormat("", lowerCase(word));
        if (format == nullptr || format->subject != ExportSubject::Scene) {
            return fail("levels cannot be exported as " + inQuotes(word));
        }
        arguments.formats.emplace_back(format->id);
    }
    return arguments.formats.empty() ? fail("name at least one format") : Result<>();
}

/// Looking at time stamps works on every file system, network shares included.
Status watchInputs(ExportBatch& batch, Terminal& terminal) {
    terminal.note("Watching for changes. Press Ctrl+C to stop.");
    std::vector<std::string> waiting;
    while (!terminal.progress().cancelled()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        // One more pause lets the other program finish saving.
        if (!std::exchange(waiting, batch.staleInputs()).empty() && !waiting.empty()) {
            batch.run(std::exchange(waiting, {}));
        }
    }
    return Status::Done;
}

} // namespace

Command exportCommand() {
    const auto arguments = std::make_shared<ExportArguments>();
    Command command{
        "export", "Export every level as JSON, a mesh and a thumbnail, with the parts that it uses.",
        R"(For each level this writes NAME.json, NAME.obj and NAME.png, and under NAME/ its images and a mesh and a
thumbnail of each object and definition. A model file is one level, named after the file.

Examples:
  voxchisel-cli export world.vxp --out build/levels
  voxchisel-cli export models/ --out build/models --formats glb,png --size 128
  voxchisel-cli export world.vxp --out ../game/levels --engine godot --watch)"};
    command.arguments = {
        {"INPUT...", "", "Files, or folders that are searched for .vox, .qb and .vxp files.",
         [=](const std::string& path) -> Result<> {
             arguments->inputs.push_back(path);
             return {};
         }},
        textArgument("--out", "DIR", "The folder to write into.", arguments->folder),
        {"--formats", "LIST", "What to write, with commas between. Default: json,obj,png, or glb with --engine.",
         [=](const std::string& list) { return acceptFormats(*arguments, list); }},
        flagArgument("--watch", "Keep running, and export an input again when it or one of its images changes.",
                     arguments->watch)};
    command.arguments[1].required = true;
    arguments->addImportOptions(command);
    arguments->addExportOptions(command);
    command.run = [arguments](Terminal& terminal) {
        std::vector<std::string>& formats = arguments->formats;
        const Arguments& given = arguments->output.arguments;
        formats = formats.empty() && !given.isOn(engineOption) ? ExportRequest{}.formats : formats;
        if (!given.areStandard(engineParameters()) &&
            std::ranges::find_first_of(formats, std::array{"glb", "gltf", "gridmap"}) == formats.end()) {
            formats.emplace_back("glb");
        }
        ExportBatch batch(*arguments, terminal);
        const Status status = batch.run(batch.staleInputs());
        return arguments->watch && status != Status::Interrupted ? watchInputs(batch, terminal) : status;
    };
    return command;
}

} // namespace vx
