#include "app/cli/commands.h"
#include "app/cli/file_arguments.h"
#include "app/files/utf8_path.h"

namespace vx {
namespace {

struct ConvertArguments : FileArguments {
    std::string input;
    std::string target;
};

std::string formatLine(std::string_view id, std::string_view extension, std::string_view title) {
    std::string line = "  " + std::string(id);
    line.resize(12, ' ');
    line.append(".").append(extension).resize(20, ' ');
    return line.append(title).append("\n");
}

std::string formatList() {
    std::string text = "Reads (--from):\n";
    for (const ImportFormat& format : importFormats()) {
        text += formatLine(format.id, format.extensions.front(), format.title);
    }
    text += "\nWrites (--to):\n";
    for (const ExportFormat& format : exportFormats()) {
        text += formatLine(format.id, format.extension, format.title);
    }
    return text;
}

Result<> convert(const ConvertArguments& arguments, const ExportFormat& format, Terminal& terminal) {
    VX_TRY_ASSIGN(const OpenedFile opened, arguments.open(arguments.input, terminal.progress().part(0, 0.2)));
    terminal.warnings(arguments.input, opened.warnings);
    VX_TRY_ASSIGN(const AssetId asset, arguments.chosenAsset(opened.project, format.subject));
    const ExportRequest request{
        asset, arguments.output, {.file = pathFromUtf8(arguments.input), .inputs = opened.inputs}};
    VX_TRY_ASSIGN(const ExportReport report, exportFile(opened.project, pathFromUtf8(arguments.target), request,
                                                        terminal.progress().part(0.2, 1)));
    terminal.warnings(arguments.input, report.warnings);
    return {};
}

} // namespace

Command convertCommand() {
    const auto arguments = std::make_shared<ConvertArguments>();
    Command command{"convert", "Convert one file. The extensions choose the formats.", formatList() + R"(
Examples:
  voxchisel-cli convert castle.vox castle.obj
  voxchisel-cli convert world.vxp rock.glb --only rock --watertight
  voxchisel-cli convert knight.qb knight.png --size 512)"};
    std::vector<std::string_view> ids;
    std::ranges::transform(exportFormats(), std::back_inserter(ids), &ExportFormat::id);
    command.arguments = {textArgument("INPUT", "", "The file to read.", arguments->input),
                         textArgument("OUTPUT", "", "The file to write.", arguments->target),
                         choiceArgument("--to", "The format to write, where the extension does not say.", ids,
                                        [=](int index) { arguments->output.format = ids[index]; })};
    arguments->addImportOptions(command);
    arguments->addExportOptions(command);
    command.run = [arguments](Terminal& terminal) {
        const ExportFormat* format = findExportFormat(arguments->target, arguments->output.format);
        if (format == nullptr) {
            terminal.error(arguments->target + ": no format has this extension");
            terminal.note("`voxchisel-cli convert --help` lists them.");
            return Status::WrongUsage;
        }
        const Result<> done = convert(*arguments, *format, terminal);
        return done ? Status::Done : reportFailure(terminal, done.error(), arguments->input);
    };
    return command;
}

} // namespace vx
