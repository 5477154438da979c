#include "core/games/block_names.h"
#include "importers/builds/build_assembler.h"
#include "importers/builds/nbt_reader.h"
#include "importers/common/byte_reader.h"
#include "importers/common/import_limits.h"
#include "importers/common/inflate.h"

namespace vx {
namespace {

bool isGzipped(Bytes bytes) {
    return bytes.starts_with("\x1f\x8b");
}

/// A file's palette. Only the states that it uses become definitions.
class StatePalette {
public:
    explicit StatePalette(BuildAssembler& build) : build_(build) {}

    void put(int index, BlockState state) {
        if (index < 0 || index > 4 * limits::blockStates) {
            refuse(say("its palette has an index below 0, or past the limit of %1", 4 * limits::blockStates));
        }
        numbers_.resize(std::max<std::size_t>(numbers_.size(), index + 1), unmade);
        states_[index] = std::move(state);
    }
    /// Of compounds with "Name" and "Properties".
    void putAll(const NbtValue& list) {
        list.forEachItem([this](const NbtValue& item) {
            const NbtCompound fields(item);
            BlockState state = BlockState::of(fields.at("Name").text(), Game::Minecraft);
            const std::optional<NbtValue> properties = fields.find("Properties");
            for (const NbtValue& each : properties ? NbtCompound(*properties).members() : std::vector<NbtValue>()) {
                state.properties[std::string(each.name)] = each.text();
            }
            put(size(), std::move(state));
        });
    }
    int size() const { return static_cast<int>(numbers_.size()); }

    BuildAssembler::Number operator[](std::uint64_t index) {
        return static_cast<BuildAssembler::Number>(
            index < numbers_.size() && numbers_[index] != unmade ? numbers_[index] : make(index));
    }

private:
    static constexpr int unmade = -1;

    int make(std::uint64_t index) {
        if (!states_.contains(index)) {
            refuse(say("a block has the number %1, which its palette lacks", index));
        }
        return numbers_[index] = build_.numberOf(states_[index]);
    }

    BuildAssembler& build_;
    std::map<std::uint64_t, BlockState> states_;
    std::vector<int> numbers_;
};

/// The three formats are all NBT, and their fields tell them apart.
class MinecraftReader {
public:
    MinecraftReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : bytes_(source.bytes), build_(source, options, Game::Minecraft), progress_(progress) {}

    Imported read() {
        {
            const std::string plain =
                isGzipped(bytes_) ? inflated(bytes_, Deflation::Gzip, limits::fileBytes) : std::string();
            const NbtValue whole = NbtValue::root(isGzipped(bytes_) ? plain : bytes_);
            const NbtCompound root(NbtCompound(whole).find("Schematic").value_or(whole));
            if (root.find("Regions")) {
                readLitematic(root);
            } else if (root.find("Materials")) {
                refuse("it is a .schematic from before Minecraft 1.13, whose blocks are numbers: save it as a .schem "
                       "with WorldEdit");
            } else if (root.find("Width")) {
                readSponge(root);
            } else {
                readStructure(root);
            }
            if (const std::optional<NbtValue> version =
                    root.find(root.find("Regions") ? "MinecraftDataVersion" : "DataVersion")) {
                build_.level().properties.push_back(
                    {std::string(dataVersionProperty), std::to_string(version->integer())});
            }
        }
        if (creatures_ > 0) {
            build_.warn(
                say("left out %1 of what is no block, such as creatures, paintings and item frames", creatures_));
        }
        if (hasBiomes_) {
            build_.warn(say("left out its biomes"));
        }
        if (hasTicks_) {
            build_.warn(say("left out its pending ticks, so a running machine may need starting again"));
        }
        return build_.finish();
    }

private:
    static glm::i64vec3 vectorOf(const NbtValue& list) {
        const auto [x, y, z] = list.triple();
        return {x, y, z};
    }
    static glm::i64vec3 vectorOf(const NbtCompound& fields) {
        return {fields.at("x").integer(), fields.at("y").integer(), fields.at("z").integer()};
    }
    static Bytes textOf(const NbtCompound& fields, Bytes name) {
        return fields.find(name) ? fields.at(name).text() : Bytes();
    }

    static std::int64_t countIn(const NbtCompound& holder, Bytes list) {
        return holder.find(list) ? holder.at(list).itemCount() : 0;
    }

    void addEntity(const Box& region, glm::i64vec3 within, Bytes id, Bytes fields) {
        if (Box{{}, region.size()}.contains(within)) {
            build_.addEntity(region.low + glm::ivec3(within), id, fields);
        }
    }

    void readSponge(const NbtCompound& root) {
        const auto side = [&](Bytes name) { return root.at(name).integer() & 0xFFFF; };
        const Box box = build_.claimRegion({}, {side("Width"), side("Height"), side("Length")});
        const bool isNested = root.at("Version").integer() >= 3;
        const NbtCompound blocks = isNested ? NbtCompound(root.at("Blocks")) : root;
        StatePalette palette(build_);
        const NbtCompound states(blocks.at("Palette"));
        for (const NbtValue& entry : states.members()) {
            palette.put(entry.integer(), BlockState::of(entry.name, Game::Minecraft));
        }
        const NbtValue data = blocks.at(isNested ? "Data" : "BlockData");
        const Bytes coded = data.array(NbtTag::ByteArray);
        std::size_t next = std::ssize(coded) < box.volume() ? coded.size() : 0;
        build_.fill(box, progress_, [&](glm::ivec3) {
            std::uint64_t index = 0;
            for (int shift = 0;; shift += 7) {
                if (next == coded.size() || shift > 28) {
                    data.refuse("holds fewer blocks than its size says, or is damaged");
                }
                index |= static_cast<std::uint64_t>(coded[next] & 127) << shift;
                if ((coded[next++] & 128) == 0) {
                    return palette[index];
                }
            }
        });
        blocks.forEachIn(blocks.find("BlockEntities") ? "BlockEntities" : "TileEntities", [&](const NbtValue& item) {
            const NbtCompound entity(item);
            const std::optional<NbtValue> inner = isNested ? entity.find("Data") : std::nullopt;
            addEntity(box, vectorOf(entity.at("Pos")), textOf(entity, entity.find("Id") ? "Id" : "id"),
                      inner ? NbtCompound(*inner).bytesWithout({"id", "x", "y", "z"})
                            : entity.bytesWithout({"Id", "Pos", "id", "x", "y", "z"}));
        });
        creatures_ += countIn(root, "Entities");
        hasBiomes_ = root.find(isNested ? "Biomes" : "BiomeData").has_value();
    }

    void readLitematic(const NbtCompound& root) {
        const NbtCompound regions(root.at("Regions"));
        for (const NbtValue& each : regions.members()) {
            const NbtCompound region(each);
            const glm::i64vec3 size = vectorOf(NbtCompound(region.at("Size")));
            const Box box = build_.claimRegion(vectorOf(NbtCompound(region.at("Position"))) +
                                                   glm::min(size + std::int64_t{1}, std::int64_t{0}),
                                               glm::abs(size));
            StatePalette palette(build_);
            palette.putAll(region.at("BlockStatePalette"));
            const int bits = std::max<int>(2, std::bit_width<unsigned>(std::max(palette.size() - 1, 0)));
            ByteReader words(region.at("BlockStates").array(NbtTag::LongArray),
                             "a region holds fewer blocks than its size says");
            ByteReader(words).take((box.volume() * bits + 63) / 64, 8);
            std::uint64_t held = 0;
            int count = 0;
            build_.fill(box, progress_, [&](glm::ivec3) {
                std::uint64_t index = held;
                if (count < bits) { // An entry may run on into the next word.
                    const auto word = words.bigEndian<std::uint64_t>();
                    index |= word << count;
                    held = word >> (bits - count);
                    count += 64;
                } else {
                    held >>= bits;
                }
                count -= bits;
                return palette[index & ((1U << bits) - 1)];
            });
            region.forEachIn("TileEntities", [&](const NbtValue& item) {
                const NbtCompound entity(item);
                addEntity(box, vectorOf(entity), textOf(entity, "id"), entity.bytesWithout({"id", "x", "y", "z"}));
            });
            creatures_ += countIn(region, "Entities");
            hasTicks_ |= countIn(region, "PendingBlockTicks") + countIn(region, "PendingFluidTicks") > 0;
        }
    }

    void readStructure(const NbtCompound& root) {
        if (!root.find("size")) {
            refuse("it is NBT, but no Sponge schematic, Litematica schematic or structure");
        }
        const Box box = build_.claimRegion({}, vectorOf(root.at("size")));
        StatePalette palette(build_);
        root.forEachIn("palettes", [&](const NbtValue& list) { palette.size() == 0 ? palette.putAll(list) : void(); });
        if (palette.size() == 0) {
            palette.putAll(root.at("palette"));
        }
        root.at("blocks").forEachItem([&](const NbtValue& item) {
            const NbtCompound block(item);
            const glm::ivec3 at = vectorOf(block.at("pos"));
            if (!box.contains(at)) {
                refuse("a block lies outside its size");
            }
            build_.set(at, palette[static_cast<std::uint32_t>(block.at("state").integer())]);
            if (const std::optional<NbtValue> own = block.find("nbt")) {
                const NbtCompound entity(*own);
                addEntity(box, at, textOf(entity, "id"), entity.bytesWithout({"id", "x", "y", "z"}));
            }
            stopIfCancelled(progress_);
        });
        creatures_ += countIn(root, "entities");
    }

    Bytes bytes_;
    BuildAssembler build_;
    const Progress& progress_;
    std::int64_t creatures_ = 0;
    bool hasBiomes_ = false;
    bool hasTicks_ = false;
};

/// Whether its NBT names one of these fields near its start.
bool startsWithNbtField(Bytes bytes, std::initializer_list<std::string_view> names) {
    constexpr std::size_t start = 1024;
    const std::string head =
        isGzipped(bytes) ? inflatedStart(bytes, Deflation::Gzip, start) : std::string(bytes.substr(0, start));
    return head.starts_with(Bytes("\n\0", 2)) && std::ranges::any_of(names, [&](std::string_view name) {
               return head.contains(std::string{'\0', static_cast<char>(name.size())}.append(name));
           });
}

ImportFormat minecraftImport(std::string_view id, std::string_view title, bool (*recognises)(Bytes)) {
    return {id, title, {id}, ImportKind::Blocks, readWith<MinecraftReader>, recognises, {&resourcePackOption}};
}

} // namespace

ImportFormat spongeImport() {
    return minecraftImport("schem", "Minecraft: Sponge schematic",
                           [](Bytes bytes) { return startsWithNbtField(bytes, {"Schematic"}); });
}

ImportFormat litematicImport() {
    return minecraftImport("litematic", "Minecraft: Litematica schematic", [](Bytes bytes) {
        return startsWithNbtField(bytes, {"MinecraftDataVersion", "Regions", "EnclosingSize"});
    });
}

ImportFormat structureImport() {
    return minecraftImport("nbt", "Minecraft: structure", [](Bytes bytes) {
        return startsWithNbtField(bytes, {"size", "blocks", "palette", "palettes"});
    });
}

} // namespace vx
