#include "app/cli/commands.h"
#include "app/cli/project_edit.h"
#include "app/files/model_files.h"
#include "app/files/utf8_path.h"
#include "core/base/text.h"
#include "core/exchange/model_batch.h"
#include "core/model/spelling.h"

namespace vx {
namespace {

struct ImportArguments : ProjectEdit {
    std::vector<std::string> models;
    std::string level;
    ImportChoices choices;
    std::string mapping;
    std::string palette;
    bool nearest = false;
    double scale = 1;
};

Result<> acceptMirrors(ImportChoices& choices, const std::string& axes) {
    for (const char letter : lowerCase(axes)) {
        if (letter < 'x' || letter > 'z') {
            return fail("expected letters among x, y and z, not " + inQuotes(axes));
        }
        choices.mirror[letter - 'x'] = true;
    }
    return {};
}

Result<std::string> addModels(const ImportArguments& arguments, Project& project, Terminal& terminal) {
    ImportChoices choices = arguments.choices;
    if (!arguments.mapping.empty()) {
        VX_TRY_ASSIGN(choices.mapping, loadMapping(pathFromUtf8(arguments.mapping)));
    }
    choices.mapping.palette = arguments.palette.empty() ? choices.mapping.palette : arguments.palette;
    choices.mapping.nearest = choices.mapping.nearest || arguments.nearest;
    if (arguments.nearest && choices.mapping.colors.empty()) {
        VX_TRY_ASSIGN(const AssetId palette, assetNamed(project, AssetKind::Palette, choices.mapping.palette));
        choices.mapping.palette = project.findAsset(palette)->name;
    }
    AssetId level = AssetId::None;
    if (!arguments.level.empty()) {
        VX_TRY_ASSIGN(level, assetNamed(project, AssetKind::Level, arguments.level));
    }
    for (const std::string& path : arguments.models) {
        const Progress progress = terminal.progress().part(0, 0.6);
        VX_TRY_ASSIGN(const OpenedModel model, openModel(pathFromUtf8(path), {}, progress));
        VX_TRY_ASSIGN(ModelImport result, importModel(project, model.file, choices, level, progress));
        scaleImport(result, arguments.scale);
        terminal.warnings(path, model.warnings);
        terminal.warnings(path, result.warnings);
        project = std::move(result.project);
    }
    return "Imported " + counted(std::ssize(arguments.models), "model");
}

} // namespace

Command importCommand() {
    const auto arguments = std::make_shared<ImportArguments>();
    ImportChoices& choices = arguments->choices;
    Command command{"import", "Add models to a project. Its objects remember their files.", R"(Examples:
  voxchisel-cli import world.vxp props/*.qb --mapping game.vxmap
  voxchisel-cli import world.vxp stair.vox --as shape --palette game --nearest)"};
    command.arguments = {
        {"MODEL...", "", "The files to import.",
         [=](const std::string& path) -> Result<> {
             arguments->models.push_back(path);
             return {};
         }},
        choiceArgument("--as",
                       "Objects with their layout (default), one shape, a definition a block, or a block a voxel.",
                       spelling::importModes, choices.mode),
        textArgument("--level", "NAME", "Place them in this level. Default: a new level for each.", arguments->level),
        numberArgument("--scale", "S", "The scale that they are placed at. Default: 1.", arguments->scale, 0.01, 100),
        choiceArgument("--pivot", "Each object's pivot. Default: bottomCenter.", spelling::pivots, choices.pivot),
        choiceArgument("--up", "The axis of the model that should point up.", spelling::upAxes, choices.up),
        {"--mirror", "AXES", "Flip along these axes, such as x or xz.",
         [&choices](const std::string& axes) { return acceptMirrors(choices, axes); }},
        textArgument("--mapping", "FILE", "A .vxmap colour mapping, as the import dialog saves it.",
                     arguments->mapping),
        textArgument("--palette", "NAME", "The palette that receives the colours. Default: a new one for each.",
                     arguments->palette),
        flagArgument("--nearest", "Colours that the mapping does not list become the palette's nearest.",
                     arguments->nearest)};
    arguments->mayCreate = true;
    arguments->addTo(command);
    command.run = [arguments](Terminal& terminal) {
        return arguments->run(terminal, [&](Project& project) { return addModels(*arguments, project, terminal); });
    };
    return command;
}

} // namespace vx
