#include "importers/voxels/vox_chunks.h"

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/exchange/vox_material.h"
#include "importers/common/byte_reader.h"
#include "importers/common/import_limits.h"

#include <cmath>
#include <numeric>

namespace vx {
namespace {

class VoxAttributes {
public:
    explicit VoxAttributes(ByteReader& body) {
        for (std::uint32_t count = body.uint32(); count > 0; --count) {
            const Bytes key = body.take(body.uint32());
            pairs_.emplace_back(key, body.take(body.uint32()));
        }
    }

    /// Empty when absent.
    Bytes text(Bytes key) const {
        const auto found = std::ranges::find(pairs_, key, &std::pair<Bytes, Bytes>::first);
        return found != pairs_.end() ? found->second : Bytes();
    }
    double frame() const { return parseNumber(trimmed(text("_f"))).value_or(0); }
    /// Each key once.
    VoxPairs asText() const {
        VoxPairs all;
        std::set<std::string> keys;
        for (const auto& [key, value] : pairs_) {
            if (keys.insert(validUtf8(key)).second) {
                all.emplace_back(validUtf8(key), validUtf8(value));
            }
        }
        return all;
    }

private:
    std::vector<std::pair<Bytes, Bytes>> pairs_;
};

/// A cube of six steps a channel without its black, then ramps of red, green, blue and grey.
void setDefaultColors(VoxFile& file) {
    const auto step = [](int place) { return static_cast<std::uint8_t>(255 - 51 * (place % 6)); };
    int index = 1;
    for (int place = 0; place < 215; ++place) {
        file.colors[index++].color = {step(place / 36), step(place / 6), step(place)};
    }
    for (const Color channels : {Color{255, 0, 0}, Color{0, 255, 0}, Color{0, 0, 255}, Color{}}) {
        for (const std::uint8_t level : {0xEE, 0xDD, 0xBB, 0xAA, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11}) {
            file.colors[index++].color = channels * Color{level, level, level};
        }
    }
}

/// A MATT chunk, in the words of the MATL that took its place.
VoxPairs oldMaterialOf(ByteReader& body) {
    const auto nextNumber = [&] {
        const double value = body.read<float>();
        return numberText(std::isfinite(value) ? std::round(value * 1e6) / 1e6 : 0);
    };
    constexpr std::array types{"_diffuse", "_metal", "_glass", "_emit"};
    const std::uint32_t type = body.uint32();
    VoxPairs pairs{{"_type", types[type < types.size() ? type : 0]}, {"_weight", nextNumber()}};
    std::uint32_t present = body.left() >= 4 ? body.uint32() : 0;
    for (const char* key : {"_plastic", "_rough", "_spec", "_ior", "_att", "_flux", "_glow"}) {
        if ((present & 1) != 0 && body.left() >= 4) {
            pairs.emplace_back(key, nextNumber());
        }
        present >>= 1;
    }
    return pairs;
}

void readMaterial(VoxFile& file, Bytes id, ByteReader& body, Bytes content) {
    const std::uint32_t index = body.uint32() % 256;
    if (index == 0) { // No voxel has this one, but files list it.
        file.otherChunks.push_back({std::string(id), std::string(content)});
        return;
    }
    PaletteColor& color = file.colors[index];
    // Files give all 256 colours a material, and nearly all the same one.
    const auto [known, isNew] = file.materials.try_emplace({id, content.substr(4)});
    if (isNew) {
        known->second.vox.material = id == "MATL" ? VoxAttributes(body).asText() : oldMaterialOf(body);
        known->second.finish = finishOfVoxMaterial(*known->second.vox.material);
    }
    color.vox.material = known->second.vox.material;
    color.finish = known->second.finish;
}

glm::dmat3 rotationOf(Bytes text) {
    const double number = text.empty() ? 4 : parseNumber(trimmed(text)).value_or(-1);
    const int code = number >= 0 && number < 256 ? static_cast<int>(number) : 0;
    const std::array columns{code & 3, code >> 2 & 3, 3 - (code & 3) - (code >> 2 & 3)};
    if (columns[0] == columns[1] || columns[0] == 3 || columns[1] == 3) {
        refuse(say("a transform has %1 as its rotation, which is none", inQuotes(text)));
    }
    glm::dmat3 rotation(0);
    for (int row = 0; row < 3; ++row) {
        rotation[columns[row]][row] = (code >> (4 + row) & 1) != 0 ? -1 : 1;
    }
    return rotation;
}

glm::dvec3 translationOf(Bytes text) {
    const std::vector<std::string_view> words = wordsOf(text);
    glm::dvec3 translation(0);
    for (int axis = 0; axis < 3 && !words.empty(); ++axis) {
        const auto value = words.size() == 3 ? parseNumber(words[axis]) : std::nullopt;
        if (!value) {
            refuse(say("a transform has %1 as its position, which is not three numbers", inQuotes(text)));
        }
        translation[axis] = std::round(*value);
    }
    return translation;
}

VoxFile::Node readNode(Bytes id, ByteReader& body) {
    const VoxAttributes attributes(body);
    using enum VoxFile::Node::Kind;
    VoxFile::Node node{id == "nTRN" ? Transform : (id == "nGRP" ? Group : Shape), attributes.text("_name"),
                       attributes.text("_hidden") == "1", -1, attributes.asText()};
    std::erase_if(node.attributes, [](const auto& pair) { return pair.first == "_name" || pair.first == "_hidden"; });
    if (node.name.size() > limits::sceneNameBytes) {
        refuse(say("a name is longer than the limit of %1", counted(limits::sceneNameBytes, "byte")));
    }
    if (id == "nTRN") {
        node.children = {body.int32()};
        body.int32(); // Reserved.
        node.layer = body.int32();
    }

    for (std::uint32_t count = body.uint32(); count > 0; --count) {
        if (id == "nGRP") {
            node.children.push_back(body.int32());
            continue;
        }
        const int model = id == "nSHP" ? body.int32() : 0;
        const VoxAttributes frame(body);
        node.frames.push_back({frame.frame(), rotationOf(frame.text("_r")), translationOf(frame.text("_t")), model});
    }
    std::ranges::stable_sort(node.frames, {}, &VoxFile::Frame::number);
    return node;
}

void readSwatchOrder(VoxFile& file, Bytes content) {
    std::vector<std::uint8_t> order(content.begin(), content.end());
    std::erase(order, 0);
    std::vector<std::uint8_t> sorted = order;
    std::ranges::sort(sorted);
    if (sorted.size() == 255 && std::ranges::adjacent_find(sorted) == sorted.end()) {
        file.swatches = std::move(order);
    }
}

void readChunk(VoxFile& file, Bytes id, Bytes content, std::optional<glm::ivec3>& size) {
    ByteReader body(content, say("a chunk %1 is shorter than what it lists", inQuotes(id)));
    if (id == "SIZE") {
        size = body.read<glm::ivec3>();
        if (*size != glm::clamp(*size, 0, 2048)) {
            refuse("a model has an impossible size");
        }
    } else if (id == "XYZI") {
        if (!size) {
            refuse("a model has voxels but no size");
        }
        file.models.push_back({*size, body.take(body.uint32(), 4)});
    } else if (id == "RGBA") {
        for (int index = 1; index < 256 && body.left() >= 4; ++index) {
            file.colors[index].color = std::bit_cast<Color>(body.uint32() | 0xFF000000U);
        }
    } else if (id == "MATL" || id == "MATT") {
        readMaterial(file, id, body, content);
    } else if (id == "IMAP") {
        readSwatchOrder(file, content.substr(0, 256));
    } else if (id == "LAYR") {
        const int layer = body.int32();
        file.layers[layer] = VoxAttributes(body).asText();
    } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
        const int number = body.int32();
        file.nodes[number] = readNode(id, body);
    } else if (id == "TDCZ") {
        refuse("this is a compressed Teardown model, not a MagicaVoxel file");
    } else if (id == "PACK") {
        file.packed = true;
    } else {
        file.otherChunks.push_back({std::string(id), std::string(content)});
    }
}

} // namespace

VoxFile parseVoxChunks(Bytes bytes) {
    if (!bytes.starts_with("VOX ")) {
        refuse(bytes.empty() ? "the file is empty"
                             : "this is not a MagicaVoxel file; other programs, such as Voxlap, also use .vox");
    }
    ByteReader reader(bytes.substr(4), "the file ends inside a chunk");
    reader.uint32(); // The version: all that exist read alike.
    if (reader.take(4) != "MAIN") {
        refuse("this is not a MagicaVoxel file: it has no MAIN chunk");
    }
    const auto [mainContent, mainChildren] = reader.read<std::array<std::uint32_t, 2>>();
    reader.take(mainContent);
    const std::size_t available = reader.left();

    VoxFile file;
    setDefaultColors(file);
    for (int index = 0; index < 256; ++index) {
        file.colors[index].vox.index = index;
    }
    file.swatches.resize(255);
    std::iota(file.swatches.begin(), file.swatches.end(), 1);
    std::optional<glm::ivec3> size;
    // Some writers give MAIN too small a length, and some leave a few bytes after it.
    while (reader.left() >= 12 || (reader.left() > 0 && available - reader.left() < mainChildren)) {
        const Bytes id = reader.take(4);
        const auto [content, children] = reader.read<std::array<std::uint32_t, 2>>();
        readChunk(file, id, reader.take(content), size);
        reader.take(children);
    }
    if (available < mainChildren) {
        refuse(say("the file is cut short: it has %1 of the %2 bytes that it declares", available, mainChildren));
    }
    return file;
}

} // namespace vx
