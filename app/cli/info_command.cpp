#include "app/cli/commands.h"
#include "app/cli/file_arguments.h"
#include "core/base/text.h"
#include "core/exchange/still_pose.h"
#include "core/model/measure.h"
#include "exporters/common/json_writer.h"

#include <unordered_set>

namespace vx {
namespace {

struct InfoArguments : FileArguments {
    std::string input;
    bool json = false;
};

struct Facts {
    std::string name;
    std::int64_t voxels = 0;
    glm::ivec3 size{0};
    std::size_t colors = 0;
    std::size_t objects = 0;
    std::size_t instances = 0;
    std::vector<std::string> levels;
    std::vector<std::string> animations;
    std::vector<std::string> warnings;
};

void addShownColors(const Project& project, const Grid& grid, std::unordered_set<std::uint32_t>& colors) {
    for (const PlacedChunk& placed : grid.chunks()) {
        for (const Block& block : placed.chunk->key()) {
            const ShapePtr& shape = project.shapeOf(block);
            const Palette* palette = shape ? project.palettes.find(shape->style().palette) : nullptr;
            for (const CellValue value : palette != nullptr ? shape->values() : std::span<const CellValue>()) {
                if (const PaletteColor* paint = palette->colorOf(value)) {
                    colors.insert(paint->color.packed());
                }
            }
        }
    }
}

Result<Facts> gatherFacts(const InfoArguments& arguments, const Progress& progress) {
    VX_TRY_ASSIGN(const OpenedFile opened, arguments.open(arguments.input, progress));
    VX_TRY_ASSIGN(AssetId chosen, arguments.chosenAsset(opened.project));
    chosen = chosen != AssetId::None ? chosen : defaultAsset(opened.project);
    VX_TRY_ASSIGN(const Project project,
                  standingStill(opened.project, chosen, arguments.output.animation, arguments.output.time.value_or(0)));
    const Scene scene = sceneOf(project, chosen);
    std::unordered_set<std::uint32_t> colors;
    addShownColors(project, scene.grid, colors);
    for (const SceneModel& model : scene.models) {
        addShownColors(project, model.grid, colors);
    }
    const Asset* asset = project.findAsset(scene.asset);
    Facts facts{.name = asset != nullptr ? asset->name : "",
                .voxels = countFilledCells(project, scene),
                .size = cellBounds(project, scene).size(),
                .colors = colors.size(),
                .objects = project.objects.size(),
                .instances = scene.placements.size(),
                .warnings = opened.warnings};
    for (const Level& level : project.levels.all()) {
        facts.levels.push_back(level.name);
    }
    if (const GridAsset* holder = opened.project.findGridAsset(chosen)) {
        std::ranges::transform(*holder->animations, std::back_inserter(facts.animations), &Animation::name);
    }
    return facts;
}

std::string factsAsJson(const Facts& facts) {
    JsonWriter json;
    json.object(JsonWriter::Lines, [&] {
        json.field("name", facts.name);
        json.key("voxels").raw(std::to_string(facts.voxels));
        json.key("size").value({facts.size.x, facts.size.y, facts.size.z});
        json.field("colors", facts.colors);
        json.field("objects", facts.objects);
        json.field("instances", facts.instances);
        json.key("levels").values(facts.levels);
        json.key("animations").values(facts.animations);
        json.key("warnings").values(facts.warnings);
    });
    return json.text() + '\n';
}

std::string factsAsText(const Facts& facts) {
    std::string text;
    const auto line = [&](std::string label, const std::string& value) {
        label.resize(11, ' ');
        text += label + printable(value) + '\n';
    };
    line("name:", facts.name);
    line("voxels:", std::to_string(facts.voxels));
    line("size:", numberText(facts.size.x) + " x " + numberText(facts.size.y) + " x " + numberText(facts.size.z));
    line("colors:", std::to_string(facts.colors));
    line("objects:", std::to_string(facts.objects));
    line("instances:", std::to_string(facts.instances));
    for (const std::string& level : facts.levels) {
        if (facts.levels.size() > 1) {
            line("level:", level);
        }
    }
    for (const std::string& animation : facts.animations) {
        line("animation:", animation);
    }
    for (const std::string& warning : facts.warnings) {
        line("warning:", warning);
    }
    return text;
}

} // namespace

Command infoCommand() {
    const auto arguments = std::make_shared<InfoArguments>();
    Command command{"info", "Count a file's voxels, colours, objects and instances.", R"(Examples:
  voxchisel-cli info castle.vox
  voxchisel-cli info world.vxp --only meadow --json)"};
    command.arguments = {textArgument("INPUT", "", "The file to read.", arguments->input),
                         flagArgument("--json", "Print JSON, for scripts.", arguments->json)};
    arguments->addImportOptions(command);
    command.run = [arguments](Terminal& terminal) {
        const Result<Facts> facts = gatherFacts(*arguments, terminal.progress());
        if (!facts) {
            return reportFailure(terminal, facts.error(), arguments->input);
        }
        terminal.print(arguments->json ? factsAsJson(*facts) : factsAsText(*facts));
        return Status::Done;
    };
    return command;
}

} // namespace vx
