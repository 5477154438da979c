#include "app/cli/commands.h"
#include "app/cli/file_arguments.h"
#include "app/cli/operation_command.h"
#include "app/files/save_project.h"
#include "app/files/scripts/script_files.h"
#include "app/files/utf8_path.h"
#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/operations/argument_text.h"
#include "core/script/script_reference.h"

namespace vx {
namespace {

constexpr Parameter dabPlace{.id = "at",
                             .type = Parameter::Type::Triple,
                             .low = -16.0 * limits::blockCoordinate,
                             .high = 16.0 * limits::blockCoordinate};

struct RunArguments : FileArguments {
    std::string script;
    ProjectEdit files;
    std::vector<std::pair<std::string, std::string>> values;
    std::vector<ScriptDab> dabs;
    bool describes = false;
};

Result<Arguments> argumentsFor(const Script& script, const RunArguments& given) {
    Arguments arguments;
    for (const auto& [name, text] : given.values) {
        VX_TRY_ASSIGN(const Parameter* parameter, parameterNamed(script.parameters(), name));
        if (const Result<> accepted = acceptText(*parameter, text, arguments); !accepted) {
            return fail(name + ": " + accepted.error().cause);
        }
    }
    if ((script.kind() == Script::Kind::Brush) == given.dabs.empty()) {
        return fail("a brush needs --at, and no other script takes it");
    }
    arguments.set(scriptDabs, given.dabs);
    return arguments;
}

/// A model file is a level that places one object, which is what a script should work on.
AssetId usualTarget(Project& project) {
    const AssetId first = defaultAsset(project);
    if (first == AssetId::None) {
        return project.add(namedAsset<Level>("level"));
    }
    return gridOf(project, first).empty() && project.objects.size() == 1 ? project.objects[0].id : first;
}

Result<Edited> runOn(const Script& script, Arguments arguments, const RunArguments& given, Project project,
                     Terminal& terminal) {
    VX_TRY_ASSIGN(const AssetId chosen, given.chosenAsset(project));
    arguments.set(scriptTarget, chosen != AssetId::None || script.makesObject() ? chosen : usualTarget(project));
    arguments.set(scriptPrinter,
                  ScriptPrinter([&](const std::string& line) { terminal.print(printable(line) + '\n'); }));
    return runOperation(script.operation(), arguments, project, script.file(), terminal);
}

/// For a result that is not the project changed in place or under another name.
Result<> runIntoFile(const Script& script, const Arguments& arguments, const RunArguments& given, Terminal& terminal) {
    const auto& [path, target, mayCreate] = given.files;
    VX_TRY_ASSIGN(const OpenedFile opened, path.empty() ? OpenedFile{} : openFile(pathFromUtf8(path)));
    terminal.warnings(path, opened.warnings);
    VX_TRY_ASSIGN(const Edited edited, runOn(script, arguments, given, opened.project, terminal));
    if (extensionOf(target) == "vxp") {
        VX_TRY(saveProject(edited.project, pathFromUtf8(target), terminal.progress().part(0.6, 1),
                           {.keep = SaveOptions::Keep::OrFail}));
    } else {
        const ExportRequest request{
            edited.shown, {.width = 512, .height = 512}, {.file = pathFromUtf8(path), .inputs = opened.inputs}};
        VX_TRY_ASSIGN(const ExportReport report,
                      exportFile(edited.project, pathFromUtf8(target), request, terminal.progress().part(0.6, 1)));
        terminal.warnings(target, report.warnings);
    }
    terminal.print(printable(edited.summary) + '\n');
    return {};
}

Status runGivenScript(const RunArguments& given, Terminal& terminal) {
    const auto script = findScript(given.script, terminal.progress());
    if (!script) {
        return reportFailure(terminal, script.error(), "");
    }
    if (given.describes) {
        terminal.print(printable((*script)->operation().help) + "\n\n" + describeParameters((*script)->parameters()));
        return Status::Done;
    }
    const ProjectEdit& files = given.files;
    const Result<Arguments> arguments = argumentsFor(**script, given);
    if (!arguments || (files.path.empty() && files.target.empty()) ||
        (!files.target.empty() && findExportFormat(files.target) == nullptr)) {
        terminal.error(!arguments ? arguments.error().cause : "name a file with --out, with the extension of a format");
        return Status::WrongUsage;
    }
    if (!files.path.empty() && (files.target.empty() || extensionOf(files.target) == "vxp")) {
        return files.run(terminal, [&](Project& project) -> Result<std::string> {
            VX_TRY_ASSIGN(Edited edited, runOn(**script, *arguments, given, project, terminal));
            project = std::move(edited.project);
            return edited.summary;
        });
    }
    const Result<> done = runIntoFile(**script, *arguments, given, terminal);
    return done ? Status::Done : reportFailure(terminal, done.error(), "");
}

} // namespace

Command runCommand() {
    const auto given = std::make_shared<RunArguments>();
    std::string names;
    for (const EmbeddedText& script : bundledScripts()) {
        names += (names.empty() ? "" : (names.size() - names.rfind('\n') > 90 ? ",\n  " : ", ")) + stemOf(script.name);
    }
    Command command{"run", "Run a Lua script, on a project or to make a model.", "Bundled scripts:\n  " + names + R"(

Examples:
  voxchisel-cli run tree --out oak.vox --set height=60 --set seed=7
  voxchisel-cli run snow world.vxp --out winter.vxp)"};
    const auto acceptSetting = [given](const std::string& text) -> Result<> {
        const std::size_t equals = text.find('=');
        given->values.emplace_back(text.substr(0, equals), text.substr(equals + 1));
        return equals != std::string::npos ? Result<>() : fail("expected NAME=VALUE");
    };
    const auto acceptDab = [given](const std::string& text) -> Result<> {
        Arguments place;
        VX_TRY(acceptText(dabPlace, text, place));
        given->dabs.push_back({place.triple(dabPlace)});
        return {};
    };
    command.arguments = {
        textArgument("SCRIPT", "", "A .lua file, or the name of one of your scripts or of a bundled one.",
                     given->script),
        textArgument("PROJECT?", "", "The project or model to work on. Default: an empty project.", given->files.path),
        textArgument("--out", "FILE", "Write the project, or in another format the result. Default: PROJECT.",
                     given->files.target),
        {"--set", "NAME=VALUE", "One of the script's parameters.", acceptSetting},
        textArgument("--only", "NAME", "The level, object, definition or shape to work on.", given->only),
        {"--at", "X,Y,Z", "For a brush: a cell to dab from above. It may be given many times.", acceptDab},
        flagArgument("--describe", "List the script's parameters, and do not run it.", given->describes)};
    command.run = [given](Terminal& terminal) { return runGivenScript(*given, terminal); };
    return command;
}

Command scriptReferenceCommand() {
    const auto stubs = std::make_shared<bool>(false);
    return {"script-reference",
            "Print what scripts can call.",
            "Examples:\n  voxchisel-cli script-reference --stubs",
            {flagArgument("--stubs", "As type stubs for the Lua language server.", *stubs)},
            [stubs](Terminal& terminal) {
                terminal.print(*stubs ? scriptTypeStubs() : scriptReference());
                return Status::Done;
            }};
}

} // namespace vx
