#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/voxel/grid_builder.h"
#include "importers/common/data_link.h"
#include "importers/common/image_reader.h"
#include "importers/common/import_limits.h"
#include "importers/common/read_with.h"
#include "importers/cubes/blockbench_clips.h"
#include "importers/cubes/cube_blocks.h"
#include "importers/cubes/json_parts.h"

#include <glm/gtc/matrix_transform.hpp>

namespace vx {
namespace {

/// One unit is one cell. A group becomes a node, and a cube an object of whole cells that its instance scales to size.
class BlockbenchReader {
public:
    BlockbenchReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : source_(source), progress_(progress), name_(levelNameOf(source)), project_{.settings = {options.resolution}},
          blocks_(project_, name_) {}

    Result<Imported> read() {
        if (source_.bytes.starts_with("<lz>")) {
            refuse("it is one of Blockbench's compressed backups: open it there, and save it");
        }
        return parseText(source_.bytes, [this](std::string_view text) {
            const JsonIndex index = indexJson(text);
            return readModel(JsonObject(JsonValue(index)));
        });
    }

private:
    struct Skin {
        ImagePtr image;
        /// The image's size in the units of faces.
        glm::dvec2 extent{16};
    };

    static std::string textOf(JsonObject& fields, std::string_view name, const std::string& otherwise = {}) {
        const std::optional<JsonValue> field = fields.takeIf(name, &JsonValue::isString);
        const std::string text(trimmed(utf8Prefix(field ? field->text() : "", limits::sceneNameBytes)));
        return text.empty() ? otherwise : text;
    }

    Imported readModel(JsonObject model) {
        JsonObject meta(model.require("meta"));
        const std::string version = textOf(meta, "format_version", textOf(meta, "format"));
        const std::vector<std::string_view> numbers = wordsOf(version, ".");
        const std::pair<double, double> release(numbers.empty() ? 5 : parseNumber(numbers[0]).value_or(5),
                                                numbers.size() > 1 ? parseNumber(numbers[1]).value_or(0) : 0);
        flipsGroups_ = release < std::pair(3.0, 2.0);
        readSkins(model, textOf(meta, "model_format", "java_block"));
        std::vector<std::string> order;
        for (const char* list : {"elements", "cubes", "groups"}) {
            for (const JsonValue& each : model.list(list)) {
                JsonObject fields(each);
                order.push_back(textOf(fields, "uuid", std::to_string(order.size())));
                (list == std::string_view("groups") ? groups_ : elements_).emplace(order.back(), each);
            }
        }
        if (elements_.size() > limits::modelCubes) {
            refuse(say("it has more than the limit of %1", counted(limits::modelCubes, "element")));
        }
        whole_.name = objectNames_.claim(name_);
        addNodes(model.list("outliner"), glm::dvec3(0), 0);
        std::ranges::for_each(order, [&](const std::string& uuid) { addElement(uuid, glm::dvec3(0), 0); });
        BlockbenchClips clips(bones_, release.first < 5, project_.settings.resolution);
        UniqueNames clipNames;
        for (const JsonValue& each : model.list("animations")) {
            Animation& clip = whole_.animations.toChange().emplace_back(clips.read(each));
            clip.name = clipNames.claim(trimmed(clip.name).empty() ? "animation" : clip.name);
        }
        if (clips.formulas > 0) {
            warnings_.push_back(say("left out %1 of its animations: bake them into keyframes in Blockbench",
                                    counted(clips.formulas, "Molang formula")));
        }
        if (others_ > 0) {
            warnings_.push_back(
                say("left out %1 of another kind than a cube, such as a mesh", counted(others_, "element")));
        }
        return finish();
    }

    Imported finish() {
        blocks_.finish();
        project_.definitions.addAll(std::move(definitions_));
        project_.objects.addAll(std::move(objects_));
        auto level = namedAsset<Level>(name_);
        const std::string plays = whole_.animations->empty() ? "" : whole_.animations->front().name;
        level.instances =
            std::vector{Instance{.id = project_.newId(), .object = project_.add(std::move(whole_)), .plays = plays}};
        project_.add(std::move(level));
        return {std::move(project_), std::move(warnings_)};
    }

    void readSkins(JsonObject& model, const std::string& format) {
        constexpr double largest = 1e5;
        glm::dvec2 shared(16);
        if (const std::optional<JsonValue> given = model.take("resolution")) {
            JsonObject(*given).read("width", shared.x, 1, largest);
            JsonObject(*given).read("height", shared.y, 1, largest);
        }
        const bool sharesSize =
            std::ranges::any_of(std::array{"java_block", "bedrock", "modded_entity", "optifine", "skin"},
                                [&](const char* start) { return format.starts_with(start); });
        std::int64_t pixels = 0;
        for (const JsonValue& each : model.list("textures")) {
            JsonObject fields(each);
            Skin skin{imageOf(fields), shared};
            if (!sharesSize) {
                fields.read("uv_width", skin.extent.x, 1, largest);
                fields.read("uv_height", skin.extent.y, 1, largest);
            }
            pixels += std::ssize(skin.image->pixels);
            if (pixels > limits::imagePixels) {
                refuse(say("its textures have more than the limit of %1", counted(limits::imagePixels, "pixel")));
            }
            // An image that is taller than that is a strip of frames, of which the first is shown.
            skin.extent.y *=
                std::max(std::round(skin.image->height * skin.extent.x / (skin.image->width * skin.extent.y)), 1.0);
            skinPlaces_[textOf(fields, "uuid")] = static_cast<int>(skins_.size());
            skins_.push_back(skin);
        }
    }

    /// Only an image in the model's own folder, or below it, is read from the disk.
    ImagePtr imageOf(JsonObject& texture) {
        const std::optional<JsonValue> link = texture.takeIf("source", &JsonValue::isString);
        const std::optional<std::string> embedded = link ? embeddedData(*link) : std::nullopt;
        const std::string folder = folderOf(source_.path);
        const std::string path = resolvePath(folder, "./" + textOf(texture, "relative_path", textOf(texture, "name")));
        const Result<std::string> bytes =
            embedded ? *embedded
                     : (path.starts_with(folder + '/') ? source_.readFile(path)
                                                       : fail("it lies outside the model's folder"));
        Result<Image> image = bytes ? decodeImage(*bytes) : std::unexpected(bytes.error());
        if (!image) {
            warnings_.push_back(
                say("the texture %1 cannot be shown: %2", inQuotes(textOf(texture, "name")), image.error().cause));
        }
        return image ? std::make_shared<const Image>(*std::move(image)) : bare_;
    }

    CubeFace faceOf(const std::optional<JsonValue>& given) const {
        if (!given) {
            return {};
        }
        JsonObject fields(*given);
        const Fields all = fields.rest();
        const auto texture = std::ranges::find(all, "texture", &Field::name);
        const std::string json = texture != all.end() ? texture->json : "0";
        if (json == "null") {
            return {};
        }
        const auto named = skinPlaces_.find(std::string(unquoted(json)));
        const double place = named != skinPlaces_.end()
                                 ? named->second
                                 : parseNumber(unquoted(json)).value_or(skins_.size() == 1 ? 0 : -1);
        const Skin skin = place >= 0 && place < static_cast<double>(skins_.size())
                              ? skins_[static_cast<std::size_t>(place)]
                              : Skin{bare_};
        return {skin.image, numbersOr<4>(fields.take("uv"), 0) / glm::dvec4(skin.extent, skin.extent),
                quarterTurnsOf(fields)};
    }

    Instance& addInstance(JsonObject& fields, const char* unnamed, glm::dvec3 position, glm::dvec3 angles, int depth) {
        bool visible = true;
        fields.read("visibility", visible);
        return whole_.instances.toChange().emplace_back(
            Instance{.id = project_.newId(),
                     .name = textOf(fields, "name", unnamed),
                     .position = position / static_cast<double>(project_.settings.resolution),
                     .rotation = blockbenchRotation(angles),
                     .hidden = !visible,
                     .depth = depth});
    }

    void addNodes(const std::vector<JsonValue>& nodes, glm::dvec3 parent, int depth) {
        if (depth + 3 >= limits::treeDepth) {
            refuse(say("its groups are nested past the limit of %1", limits::treeDepth));
        }
        for (const JsonValue& node : nodes) {
            if (node.isString()) {
                addElement(node.text(), parent, depth);
                continue;
            }
            JsonObject listed(node);
            const std::string uuid = textOf(listed, "uuid");
            auto described = groups_.extract(uuid);
            JsonObject fields(described ? described.mapped() : node);
            const glm::dvec3 origin = numbersOr<3>(fields.take("origin"), 0);
            const glm::dvec3 angles =
                numbersOr<3>(fields.take("rotation"), 0) * glm::dvec3(1, 1, flipsGroups_ ? -1 : 1);
            Instance& group = addInstance(fields, "group", origin - parent, angles, depth);
            group.key = keys_.claim(group.name);
            bones_[uuid] = {group.key, origin - parent, angles};
            addNodes(listed.list("children"), origin, depth + 1);
        }
    }

    /// Nothing happens for one that has been added.
    void addElement(const std::string& uuid, glm::dvec3 parent, int depth) {
        auto element = elements_.extract(uuid);
        if (!element) {
            return;
        }
        JsonObject fields(element.mapped());
        const glm::dvec3 angles = numbersOr<3>(fields.take("rotation"), 0);
        if (const std::string type = textOf(fields, "type", "cube"); type == "locator" || type == "null_object") {
            const std::optional<JsonValue> position = fields.take("position");
            addInstance(fields, "locator", numbersOr<3>(position ? position : fields.take("from"), 0) - parent, angles,
                        depth);
        } else if (type == "cube") {
            addCube(fields, parent, angles, depth);
        } else {
            ++others_;
        }
    }

    void addCube(JsonObject& fields, glm::dvec3 parent, glm::dvec3 angles, int depth) {
        constexpr double thinnest = 0.02;
        const double side = project_.settings.resolution;
        const glm::dvec3 from = numbersOr<3>(fields.require("from"), 0);
        const glm::dvec3 to = numbersOr<3>(fields.require("to"), 0);
        const glm::dvec3 origin = numbersOr<3>(fields.take("origin"), 0);
        double inflate = 0;
        fields.read("inflate", inflate, -1e4, 1e4);
        const glm::dvec3 size =
            glm::max(glm::abs((glm::abs(to - from) + 2 * inflate) * numbersOr<3>(fields.take("stretch"), 1)), thinnest);
        const glm::dvec3 cells = glm::max(glm::round(glm::abs(to - from)), 1.0);
        const Box blocks{{}, glm::ceil(cells / side)};
        blockCount_ += blocks.volume();
        if (blockCount_ > limits::cubeBlocks || glm::length(size) > 1e5) {
            refuse(say("its cubes cover more than the limit of %1", counted(limits::cubeBlocks, "block")));
        }
        TexturedCube cube{glm::dvec3(0), cells / side};
        JsonObject faces(fields.require("faces"));
        for (int face = 0; face < 6; ++face) {
            cube.faces[face] = faceOf(faces.take(cubeFaceNames[face]));
        }
        Instance& instance = addInstance(fields, "cube", origin - parent, angles, depth);
        Object& object = objects_.emplace_back(namedAsset<Object>(objectNames_.claim(instance.name)));
        instance.object = object.id = project_.newId();
        instance.scale = size / cells;
        object.pivot = glm::clamp(((origin - (from + to) / 2.0) / instance.scale + cells / 2.0) / side, -1e6, 1e6);
        GridBuilder grid;
        blocks.forEach([&](glm::ivec3 block) {
            cube.toBlock = glm::translate(glm::dmat4(1), -glm::dvec3(block));
            if (std::optional<Definition> made =
                    blocks_.definitionOf(definitionNames_.claim(object.name), {&cube, 1})) {
                grid.set(block, {.definition = made->id = project_.newId()});
                definitions_.push_back(*std::move(made));
            }
            progress_.report(0);
            stopIfCancelled(progress_);
        });
        object.grid = grid.build();
    }

    const ImportSource& source_;
    const Progress& progress_;
    std::string name_;
    Project project_;
    CubeBlocks blocks_;
    std::vector<std::string> warnings_;
    const ImagePtr bare_ = std::make_shared<const Image>(1, 1, Color{190, 190, 196});
    bool flipsGroups_ = false;
    std::vector<Skin> skins_;
    std::map<std::string, int> skinPlaces_;
    /// By their UUIDs, until they are placed.
    std::map<std::string, JsonValue> elements_;
    std::map<std::string, JsonValue> groups_;
    std::map<std::string, BlockbenchBone> bones_;
    Object whole_;
    std::vector<Object> objects_;
    std::vector<Definition> definitions_;
    UniqueNames objectNames_;
    UniqueNames definitionNames_;
    UniqueNames keys_;
    std::int64_t blockCount_ = 0;
    int others_ = 0;
};

} // namespace

ImportFormat blockbenchImport() {
    return {.id = "bbmodel",
            .title = "Blockbench model",
            .extensions = {"bbmodel"},
            .kind = ImportKind::Blocks,
            .read = readWith<BlockbenchReader>,
            .recognises = [](Bytes bytes) {
                return bytes.substr(0, 200).contains("\"meta\"") && bytes.substr(0, 400).contains("\"model_format\"");
            }};
}

} // namespace vx
