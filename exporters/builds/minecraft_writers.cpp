#include "core/base/text.h"
#include "core/games/block_names.h"
#include "exporters/builds/game_build.h"
#include "exporters/builds/nbt_writer.h"
#include "exporters/common/deflate.h"

namespace vx {
namespace {

constexpr auto spongeVersions = std::to_array<Parameter::Choice>({{"2", "2"}, {"3", "3"}});
constexpr Parameter spongeVersionOption{.id = "sponge-version",
                                        .type = Parameter::Type::Choice,
                                        .title = "Version",
                                        .help = "Of a .schem file. More programs read 2.",
                                        .choices = spongeVersions};

class MinecraftWriter {
public:
    MinecraftWriter(const ExportJob& job, GameBuild build) : job_(job), build_(std::move(build)) {}

    void writeSponge() {
        const bool isNested = job_.options.arguments.whole(spongeVersionOption) == 1;
        const auto writeAll = [&] {
            nbt.number("Version", isNested ? 3 : 2);
            nbt.number("DataVersion", dataVersion());
            for (int axis = 0; const char* side : {"Width", "Height", "Length"}) {
                nbt.number(side, static_cast<std::uint16_t>(build_.size[axis++]));
            }
            nbt.tripleArray("Offset", {0, 0, 0});
            if (isNested) {
                nbt.compound("Blocks", [&] { writeSpongeBlocks(true); });
                return;
            }
            nbt.compound("Metadata", [&] {
                std::ranges::for_each(std::array{"WEOffsetX", "WEOffsetY", "WEOffsetZ"},
                                      [&](const char* name) { nbt.number(name, 0); });
            });
            nbt.number("PaletteMax", static_cast<int>(build_.palette.size()));
            writeSpongeBlocks(false);
        };
        isNested ? nbt.compound("", [&] { nbt.compound("Schematic", writeAll); }) : nbt.compound("Schematic", writeAll);
    }

    void writeLitematic() {
        // The versions of the game at which Litematica's own went up.
        constexpr int version6 = 2860;
        constexpr int version7 = 3837;
        nbt.compound("", [&] {
            nbt.number("MinecraftDataVersion", dataVersion());
            nbt.number("Version", dataVersion() >= version7 ? 7 : (dataVersion() >= version6 ? 6 : 5));
            nbt.compound("Metadata", [&] {
                nbt.text("Name", name());
                nbt.text("Author", "");
                nbt.text("Description", "");
                nbt.compound("EnclosingSize", [&] { nbt.xyz(build_.size); });
                nbt.number("RegionCount", 1);
                nbt.number("TotalBlocks", blockCount());
                nbt.number("TotalVolume", static_cast<int>(build_.indices.size()));
                nbt.number("TimeCreated", std::int64_t{0});
                nbt.number("TimeModified", std::int64_t{0});
            });
            nbt.compound("Regions", [&] { nbt.compound(name(), [&] { writeRegion(); }); });
        });
    }

    void writeStructure() {
        nbt.compound("", [&] {
            nbt.number("DataVersion", dataVersion());
            nbt.tripleList("size", build_.size);
            writePalette("palette");
            nbt.startList("blocks", NbtTag::Compound, blockCount());
            auto entity = build_.entities.begin();
            Box{{}, build_.size}.forEach([&](glm::ivec3 at) {
                if (const int index = build_.indices[build_.placeOf(at)]; index != 0) {
                    nbt.tripleList("pos", at);
                    nbt.number("state", index);
                    if (entity != build_.entities.end() && entity->at == at) {
                        nbt.compound("nbt", [&] { writeEntity(*entity++, "id"); });
                    }
                    nbt.bytes += '\0';
                }
            });
            nbt.emptyList("entities");
        });
    }

    int blockCount() const {
        return static_cast<int>(std::ssize(build_.indices) - std::ranges::count(build_.indices, 0));
    }

    NbtWriter nbt;

private:
    /// The one that its blocks were read with, from which the game upgrades them.
    int dataVersion() const {
        constexpr int ofKnownBlocks = 3465;
        const auto versionOf = [](const Asset& asset) {
            const auto found = std::ranges::find(asset.properties, dataVersionProperty, &Field::name);
            return found != asset.properties.end()
                       ? static_cast<int>(std::clamp(parseNumber(found->json).value_or(0), 0.0, 1e9))
                       : 0;
        };
        int newest = 0;
        std::ranges::for_each(job_.project.levels.all(),
                              [&](const Level& level) { newest = std::max(newest, versionOf(level)); });
        const int own = versionOf(*job_.project.findAsset(job_.asset));
        return own > 0 ? own : (newest > 0 ? newest : ofKnownBlocks);
    }

    /// Java spells the characters past 16 bits in a way of its own, so those are left out.
    std::string name() const {
        std::string words(utf8Prefix(job_.project.findAsset(job_.asset)->name, 200));
        for (std::size_t at = 0; at < words.size(); ++at) {
            if (const auto byte = static_cast<unsigned char>(words[at]); byte >= 0xF0 || byte == 0) {
                words.replace(at, byte == 0 ? 1 : 4, "_");
            }
        }
        return words;
    }

    /// Where a file gave it none, that of its block mostly serves.
    std::string idOf(const GameBuild::Entity& entity) const {
        const BlockState& state = build_.palette[build_.indices[build_.placeOf(entity.at)]];
        for (const std::string_view kind :
             {"hanging_sign", "sign", "bed", "banner", "shulker_box", "skull", "campfire"}) {
            if (entity.id.empty() && state.isAny(kind)) {
                return "minecraft:" + std::string(kind);
            }
        }
        return entity.id.empty() ? state.name : entity.id;
    }

    void writeEntity(const GameBuild::Entity& entity, std::string_view idName) {
        nbt.text(idName, idOf(entity));
        nbt.bytes += entity.fields;
    }

    void writePalette(std::string_view list) {
        nbt.compounds(list, build_.palette, [&](const BlockState& state) {
            nbt.text("Name", state.name);
            if (!state.properties.empty()) {
                nbt.compound("Properties", [&] {
                    std::ranges::for_each(state.properties,
                                          [&](const auto& each) { nbt.text(each.first, each.second); });
                });
            }
        });
    }

    void writeSpongeBlocks(bool isNested) {
        nbt.compound("Palette", [&] {
            for (int index = 0; const BlockState& state : build_.palette) {
                nbt.number(state.text(), index++);
            }
        });
        std::string coded;
        coded.reserve(build_.indices.size());
        for (unsigned index : build_.indices) {
            for (; index > 127; index >>= 7) {
                coded += static_cast<char>(index | 128);
            }
            coded += static_cast<char>(index);
        }
        nbt.array(isNested ? "Data" : "BlockData", NbtTag::ByteArray, coded.size(), coded);
        nbt.compounds("BlockEntities", build_.entities, [&](const GameBuild::Entity& entity) {
            nbt.tripleArray("Pos", entity.at);
            nbt.text("Id", idOf(entity));
            isNested ? nbt.compound("Data", [&] { nbt.bytes += entity.fields; }) : void(nbt.bytes += entity.fields);
        });
    }

    void writeRegion() {
        nbt.compound("Position", [&] { nbt.xyz({0, 0, 0}); });
        nbt.compound("Size", [&] { nbt.xyz(build_.size); });
        writePalette("BlockStatePalette");
        const std::size_t bits = std::max<std::size_t>(2, std::bit_width(build_.palette.size() - 1));
        std::vector<std::uint64_t> words((build_.indices.size() * bits + 63) / 64);
        for (std::size_t bit = 0; const std::uint64_t index : build_.indices) {
            words[bit / 64] |= index << bit % 64;
            if (bit % 64 + bits > 64) {
                words[bit / 64 + 1] |= index >> (64 - bit % 64);
            }
            bit += bits;
        }
        nbt.array("BlockStates", NbtTag::LongArray, words.size(), {});
        std::ranges::for_each(words, [&](std::uint64_t word) { appendBigEndian(nbt.bytes, word); });
        nbt.compounds("TileEntities", build_.entities, [&](const GameBuild::Entity& entity) {
            nbt.xyz(entity.at);
            writeEntity(entity, "id");
        });
        std::ranges::for_each(std::array{"Entities", "PendingBlockTicks", "PendingFluidTicks"},
                              [&](const char* list) { nbt.emptyList(list); });
    }

    const ExportJob& job_;
    GameBuild build_;
};

template <void (MinecraftWriter::*Write)()>
Result<> exportToMinecraft(const ExportJob& job) {
    constexpr int mostListedBlocks = 1 << 24;
    VX_TRY_ASSIGN(GameBuild build, gameBuildOf(job, Game::Minecraft));
    MinecraftWriter writer(job, std::move(build));
    if (Write == &MinecraftWriter::writeStructure && writer.blockCount() > mostListedBlocks) {
        return fail(say("it has more than the limit of %1 for a structure: write a .schem",
                        counted(mostListedBlocks, "block")));
    }
    (writer.*Write)();
    return job.output.writeFile(job.name, gzipped(writer.nbt.bytes));
}

} // namespace

ExportFormat spongeExport() {
    return {"schem",
            "Minecraft: Sponge schematic",
            "schem",
            ExportSubject::Scene,
            ExportMinecraftNames,
            exportToMinecraft<&MinecraftWriter::writeSponge>,
            {&blockUnitOption, &spongeVersionOption}};
}

ExportFormat litematicExport() {
    return {"litematic",          "Minecraft: Litematica schematic",
            "litematic",          ExportSubject::Scene,
            ExportMinecraftNames, exportToMinecraft<&MinecraftWriter::writeLitematic>,
            {&blockUnitOption}};
}

ExportFormat structureExport() {
    return {"nbt",
            "Minecraft: structure",
            "nbt",
            ExportSubject::Scene,
            ExportMinecraftNames,
            exportToMinecraft<&MinecraftWriter::writeStructure>,
            {&blockUnitOption}};
}

} // namespace vx
