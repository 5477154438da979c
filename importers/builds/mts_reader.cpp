#include "importers/builds/build_assembler.h"
#include "importers/common/byte_reader.h"
#include "importers/common/inflate.h"

namespace vx {
namespace {

class MtsReader {
public:
    MtsReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : bytes_(source.bytes, "the file ends inside its header"), build_(source, options, Game::Luanti),
          progress_(progress) {}

    Imported read() {
        const auto number = [this] { return bytes_.bigEndian<std::uint16_t>(); };
        if (bytes_.take(4) != "MTSM") {
            refuse("this is not a Luanti schematic");
        }
        const int version = number();
        if (version < 1 || version > 4) {
            refuse(say("it has the version %1, and only those from 1 to 4 are known", version));
        }
        const glm::ivec3 size{number(), number(), number()};
        const Box box = build_.claimRegion({}, size);
        const Bytes layerChances = bytes_.take(version >= 3 ? size.y : 0);
        for (int count = number(); count > 0; --count) {
            names_.push_back(bytes_.take(number()));
        }
        const auto volume = static_cast<std::size_t>(box.volume());
        const std::string nodes = inflatedTo(bytes_.rest(), 4 * volume);
        const auto byteAt = [&](std::size_t place) { return static_cast<unsigned char>(nodes[place]); };
        const auto isRandom = [version](unsigned char chance) {
            return version >= 4 ? (chance & 127) != 127 : version >= 2 && chance != 255;
        };
        bool hasChances = std::ranges::any_of(layerChances, isRandom);
        build_.fill(box, progress_, [&](glm::ivec3 at) {
            // Its z points north.
            const std::size_t place = at.x + size.x * (at.y + static_cast<std::size_t>(size.y) * (size.z - 1 - at.z));
            const BuildAssembler::Number node =
                numberOf(byteAt(2 * place) << 8 | byteAt(2 * place + 1), byteAt(3 * volume + place));
            hasChances |= node != 0 && isRandom(byteAt(2 * volume + place));
            return node;
        });
        if (hasChances) {
            build_.warn(say("nodes that it places only by chance are all there, and an export places them always"));
        }
        return build_.finish();
    }

private:
    BuildAssembler::Number numberOf(std::size_t name, int param2) {
        const std::size_t key = name << 8 | param2;
        if (key == lastKey_) {
            return lastNumber_;
        }
        const auto [known, isNew] = numbers_.try_emplace(key);
        if (isNew) {
            if (name >= names_.size()) {
                refuse(say("a node has the number %1, which its list of names lacks", name));
            }
            BlockState state{std::string(names_[name])};
            if (param2 != 0) {
                state.properties["param2"] = std::to_string(param2);
            }
            known->second = build_.numberOf(state);
        }
        lastKey_ = key;
        return lastNumber_ = known->second;
    }

    ByteReader bytes_;
    BuildAssembler build_;
    const Progress& progress_;
    std::vector<Bytes> names_;
    std::unordered_map<std::size_t, BuildAssembler::Number> numbers_;
    std::optional<std::size_t> lastKey_;
    BuildAssembler::Number lastNumber_ = 0;
};

} // namespace

ImportFormat mtsImport() {
    return {.id = "mts",
            .title = "Luanti schematic",
            .extensions = {"mts"},
            .kind = ImportKind::Blocks,
            .read = readWith<MtsReader>,
            .recognises = [](Bytes bytes) { return bytes.starts_with("MTSM"); }};
}

} // namespace vx
