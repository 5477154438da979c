#include "core/base/path_text.h"
#include "core/base/text.h"
#include "exporters/builds/boxed_block.h"
#include "exporters/builds/game_build.h"
#include "exporters/common/job_subject.h"
#include "exporters/common/png_writer.h"

namespace vx {
namespace {

/// With its quotes. Control characters would be read as colours by the game, so they become spaces.
std::string luaString(std::string_view text) {
    std::string quoted = "\"";
    for (const unsigned char letter : text) {
        quoted.append(letter == '"' || letter == '\\' ? 1 : 0, '\\')
            .append(1, letter < ' ' ? ' ' : static_cast<char>(letter));
    }
    return quoted + '"';
}

class LuantiModWriter {
public:
    LuantiModWriter(const ExportJob& job, Project project)
        : job_(job), project_(std::move(project)), mod_(gameNameOf(fileNameOf(job.folder))) {}

    Result<> write() {
        VX_TRY(requireImages(project_));
        std::ranges::for_each(project_.definitions.all(),
                              [&](const Definition& each) { nodeOf({.definition = each.id}); });
        std::vector<AssetId> assets{job_.asset};
        if (job_.asset == AssetId::None) {
            assets.clear();
            std::ranges::transform(project_.levels.all(), std::back_inserter(assets), &Level::id);
        }
        UniqueNames files('_');
        for (const AssetId asset : assets) {
            const Scene scene = sceneOf(project_, asset);
            owner_ = project_.findAsset(asset)->name;
            VX_TRY_ASSIGN(const GameBuild build,
                          gameBuildOf(scene.grid, Game::Luanti, [&](const Block& block) { return stateOf(block); }));
            if (!scene.grid.empty() && project_.findGridAsset(asset) != nullptr) {
                VX_TRY(job_.output.writeFile("schems/" + files.claim(gameNameOf(owner_)) + ".mts", mtsBytesOf(build)));
            }
            if (!scene.placements.empty()) {
                job_.warnings.push_back(
                    say("the objects that %1 places were left out; baking makes nodes of them", inQuotes(owner_)));
            }
        }
        if (constexpr std::size_t mostNodes = 16384; order_.size() > mostNodes) {
            return fail(say("it has %1, past the limit of %2 for a mod", counted(std::ssize(order_), "different block"),
                            mostNodes));
        }
        std::string script = "-- Written by Voxchisel. Each export replaces this file.\n";
        for (const Block& block : order_) {
            VX_TRY_ASSIGN(const std::string fields, job_.progress.cancelled() ? failCancelled() : fieldsOf(block));
            script +=
                "\nminetest.register_node(" + luaString(mod_ + ':' + nodes_[block].name) + ", {\n" + fields + "})\n";
        }
        VX_TRY(job_.output.writeFile("mod.conf", "name = " + mod_ + "\n"));
        return job_.output.writeFile(job_.name, script);
    }

private:
    struct Node {
        std::string name;
        std::string title;
    };

    const Node& nodeOf(const Block& block) {
        const auto [known, isNew] = nodes_.try_emplace(block);
        if (isNew) {
            const Asset* definition = project_.findAsset(block.definition);
            const std::string title = definition != nullptr ? definition->name : owner_;
            known->second = {names_.claim(gameNameOf(title)), title};
            order_.push_back(block);
        }
        return known->second;
    }

    BlockState stateOf(Block block) {
        const Definition* definition = project_.definitions.find(block.definition);
        const int turn = std::exchange(block.turn, 0);
        block.drop = 0;
        const int facing = definition != nullptr && definition->render == RenderMode::Billboard ? 0 : -turn & 3;
        return {mod_ + ':' + nodeOf(block).name, {{"param2", std::to_string(facing)}}};
    }

    Result<std::string> textureOf(const Image& image, const std::string& node) {
        VX_TRY_ASSIGN(const std::string bytes, encodePng(image));
        const auto [known, isNew] = textures_.try_emplace(bytes);
        if (isNew) {
            known->second = textureNames_.claim(mod_ + '_' + node) + ".png";
            VX_TRY(job_.output.writeFile("textures/" + known->second, bytes));
        }
        return luaString(known->second);
    }

    /// In nodes from the middle, with z pointing north.
    std::string boxesOf(const BoxedBlock& boxed) const {
        std::string list;
        for (const BoxedBlock::Piece& piece : boxed.pieces) {
            const glm::dvec3 low = glm::dvec3(piece.box.low) / static_cast<double>(project_.settings.resolution) - 0.5;
            const glm::dvec3 high =
                glm::dvec3(piece.box.high) / static_cast<double>(project_.settings.resolution) - 0.5;
            list += "\t\t{";
            for (const double number : {low.x, low.y, 0 - high.z, high.x, high.y, 0 - low.z}) {
                list += (list.back() == '{' ? "" : ", ") + numberText(number);
            }
            list += "},\n";
        }
        return "{type = \"fixed\", fixed = {\n" + list + "\t}}";
    }

    Result<std::string> fieldsOf(const Block& block) {
        using enum Direction;
        const BoxedBlock boxed(project_, block);
        const Definition* definition = project_.definitions.find(block.definition);
        const bool isPlant = definition != nullptr && definition->render == RenderMode::Billboard;
        const bool isWhole =
            boxed.pieces.size() == 1 && boxed.pieces[0].box.size() == glm::ivec3(project_.settings.resolution);
        std::string tiles;
        for (const Direction face :
             isPlant ? std::vector{Forward} : std::vector{Top, Bottom, Right, Left, Back, Forward}) {
            VX_TRY_ASSIGN(const std::string texture,
                          textureOf(boxed.images.empty() ? Image(1, 1) : boxed.images[boxed.outermost[indexOf(face)]],
                                    nodes_[block].name));
            tiles += (tiles.empty() ? "" : ", ") + texture;
        }
        std::string text;
        const auto field = [&](std::string_view name, const std::string& value, bool applies = true) {
            text += applies ? "\t" + std::string(name) + " = " + value + ",\n" : "";
        };
        field("description", luaString(nodes_[block].title));
        field("tiles", '{' + tiles + '}');
        const bool isPlainCube = isWhole && boxed.leastAlpha == 255;
        field("drawtype",
              luaString(isPlant ? "plantlike"
                                : (isWhole ? (boxed.hasPartialAlpha ? "glasslike" : "allfaces") : "nodebox")),
              !isPlainCube);
        field("node_box", boxesOf(boxed), !isPlant && !isWhole);
        field("inventory_image", tiles, isPlant);
        field("use_texture_alpha",
              luaString(boxed.hasPartialAlpha ? "blend" : (boxed.leastAlpha == 0 ? "clip" : "opaque")), !isPlainCube);
        field("paramtype", luaString("light"), !isPlainCube);
        field("sunlight_propagates", "true", boxed.leastAlpha < 255);
        field("paramtype2", luaString("facedir"), !isPlant);
        field("walkable", "false", definition != nullptr && !definition->solid);
        field("is_ground_content", "false");
        field("groups", "{oddly_breakable_by_hand = 2}");
        return text;
    }

    const ExportJob& job_;
    Project project_;
    std::string mod_;
    /// The name of the asset whose blocks are being named.
    std::string owner_;
    std::unordered_map<Block, Node, BlockHash> nodes_;
    std::vector<Block> order_;
    UniqueNames names_{'_'};
    UniqueNames textureNames_{'_'};
    std::map<std::string, std::string> textures_;
};

Result<> exportLuantiMod(const ExportJob& job) {
    return LuantiModWriter(job, job.asset == AssetId::None ? job.project : cutDownTo(job.project, job.asset)).write();
}

} // namespace

ExportFormat luantiModExport() {
    return {"luanti", "Luanti mod", "lua", ExportSubject::Project, ExportBake, exportLuantiMod};
}

} // namespace vx
