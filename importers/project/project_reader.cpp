#include "importers/project/project_reader.h"

#include "core/base/parallel.h"
#include "core/base/path_text.h"
#include "core/base/refusal.h"
#include "core/base/text_file.h"
#include "core/edit/asset_links.h"
#include "core/model/instance_tree.h"
#include "core/model/swatch_labels.h"
#include "core/voxel/shape_pool.h"
#include "importers/common/image_reader.h"
#include "importers/common/import_limits.h"
#include "importers/project/choices_reader.h"
#include "importers/project/joining_reader.h"
#include "importers/project/layers_reader.h"
#include "importers/project/level_reader.h"
#include "importers/project/lighting_reader.h"
#include "importers/project/marking_reader.h"
#include "importers/project/region_reader.h"
#include "importers/project/tree_reader.h"

#include <numeric>
#include <set>
#include <utility>

namespace vx {
namespace {

/// An exported level's links describe that export alone, so they are not carried into other files.
void dropExportLinks(JsonObject& fields) {
    fields.take("mesh");
    fields.take("thumbnail");
    fields.take("blends");
}

/// A shape whose cells are still text, so that many can be decoded at once.
struct PendingShape {
    ShapeStyle style;
    std::size_t colors = 0;
    std::optional<JsonValue> cells;
    /// The palette's value for each that the cells have, from 1. Empty where they are the same.
    std::vector<CellValue> swatches;
};

class ProjectReader {
public:
    ProjectReader(const ImportSource& source, Progress progress)
        : folder_(folderOf(source.path)), progress_(std::move(progress)),
          chunksLeft_(limits::chunksFromRuns + std::ssize(source.bytes) / limits::bytesPerChunk) {}

    /// Not whole once the job is cancelled.
    Imported read(const JsonValue& root) {
        JsonObject fields(root);
        checkFormat(fields);
        if (const auto settings = fields.take("settings")) {
            readSettings(JsonObject(*settings));
        }
        if (std::vector<MarkerKind> kinds = readMarkerKinds(fields); !kinds.empty()) {
            project_.markerKinds = std::move(kinds);
        }
        Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
            const std::string key = std::string(spelling::assetKinds[static_cast<int>(T::kind)]) + 's';
            std::vector<T> assets = readAssets<T>(fields.list(key));
            if constexpr (std::is_same_v<T, Profile>) {
                for (const auto& [id, layers, detail] : pendingLayers_) {
                    std::ranges::lower_bound(assets, id, {}, &Profile::id)->layering =
                        readLayering(layers, detail, names_);
                }
            }
            (project_.*table).addAll(std::move(assets));
        });
        project_.palettes.addAll(std::move(inPlacePalettes_));
        for (const AssetId plant : plantObjects_) {
            if (usersOf(project_, plant).empty()) {
                project_.objects.remove(plant);
            }
        }
        if (const auto trees = checkTrees(project_); !trees) {
            refuse(trees.error().cause);
        }
        if (const auto choices = fields.take("export")) {
            project_.exportChoices = readExportChoices(*choices, folder_, names_);
        }
        for (const JsonValue& item : fields.list("unsavedPaint")) {
            const std::vector<JsonValue> parts = item.items(2);
            Result<Image> image = decodeImage(parts[1].hexBytes());
            if (!image) {
                parts[1].refuse(image.error().cause);
            }
            project_.images.paint(pathOfStoredLink(folder_, parts[0].text()),
                                  std::make_shared<const Image>(*std::move(image)));
        }
        project_.unknown = fields.rest();
        if (!project_.settings.tinting && hasTintedShape()) {
            warnings_.emplace_back(
                say("tinting is off, so blocks that have a definition show only their flat palette colours"));
        }
        return Imported{std::move(project_), std::move(warnings_)};
    }

private:
    void checkFormat(JsonObject& fields) {
        const auto format = fields.take("format");
        if (!format || !format->isString() || format->text() != "voxchisel") {
            refuse(R"(this is not a Voxchisel project: it lacks "format": "voxchisel")");
        }
        fields.requireVersion(spelling::formatVersion);
        fields.read("version", version_, 1, spelling::formatVersion);
    }

    /// A field that only version 2 has.
    std::optional<JsonValue> takeNew(JsonObject& fields, std::string_view name) const {
        return version_ > 1 ? fields.take(name) : std::nullopt;
    }

    /// A version 1 file may have a field of its own with that name, which must not be mistaken once it is saved.
    static Fields restBeside(const JsonObject& fields, std::string_view name) {
        Fields rest = fields.rest();
        if (const auto clash = std::ranges::find(rest, name, &Field::name); clash != rest.end()) {
            clash->name += "InVersion1";
        }
        return rest;
    }

    bool hasTintedShape() const {
        return std::ranges::any_of(usedPalettes_, [&](AssetId palette) {
            return std::ranges::any_of(project_.palettes.find(palette)->colors,
                                       [](const PaletteColor& color) { return color.route != Route::Flat; });
        });
    }

    void readSettings(JsonObject fields) {
        Settings& settings = project_.settings;
        if (const auto resolution = fields.take("resolution")) {
            settings.resolution = resolution->integer(-(1 << 30), 1 << 30);
            if (std::ranges::count(validResolutions, settings.resolution) == 0) {
                resolution->refuse("the resolution must be 4, 8, 16 or 32");
            }
        }
        fields.read("blockSize", settings.blockSize, 1e-6, 1e6);
        fields.read("tinting", settings.tinting);
        if (const auto density = fields.take("blendDensity")) {
            settings.blendDensity = density->integer(-(1 << 30), 1 << 30);
            if (std::ranges::count(validBlendDensities, settings.blendDensity) == 0) {
                density->refuse("the density must be 4, 8, 16, 32, 64 or 128");
            }
        }
        settings.unknown = fields.rest();
    }

    template <class T>
    std::vector<T> readAssets(const std::vector<JsonValue>& items) {
        std::vector<T> assets;
        std::vector<JsonObject> objects;
        for (const JsonValue& item : items) {
            const JsonValue name = objects.emplace_back(item).require("name");
            names_.add(T::kind, name, assets.emplace_back(namedAsset<T>(name.text())).id = project_.newId());
        }
        // Only now, since an object may hold one that comes after it.
        for (T& asset : assets) {
            JsonObject& fields = objects[&asset - assets.data()];
            asset.properties = readProperties(fields);
            readBody(fields, asset);
            asset.unknown = T::kind == AssetKind::Shape ? restBeside(fields, "swatches") : fields.rest();
        }
        return assets;
    }

    static void readBody(JsonObject& fields, Material& material) {
        constexpr double most = std::numeric_limits<double>::max();
        fields.read("density", material.density, -most, most);
        fields.read("hardness", material.hardness, -most, most);
        fields.read("friction", material.friction, -most, most);
    }

    void readBody(JsonObject& fields, Palette& palette) const {
        std::set<std::string> labels;
        for (const JsonValue& item : fields.list("colors")) {
            JsonObject entry(item);
            PaletteColor& color = palette.colors.emplace_back();
            entry.read("color", color.color);
            entry.read("route", color.route, spelling::routes);
            color.material = names_.find(AssetKind::Material, entry.take("material"));
            for (const FinishPart& part : finishParts) {
                entry.read(part.name, color.finish.*part.value, part.low, part.high);
            }
            entry.read("voxIndex", color.vox.index, 0, 255);
            if (const auto material = entry.take("voxMaterial")) {
                color.vox.material = readVoxPairs(material);
            }
            entry.take("color32");
            if (const auto label = takeNew(entry, "swatch")) {
                color.label.text = label->text();
                if (!labels.insert(color.label.text).second) {
                    label->refuse(
                        say("another colour of the palette is already called %1", inQuotes(color.label.text)));
                }
            }
            color.unknown = restBeside(entry, "swatch");
        }
        std::vector<std::string> all = swatchLabelsOf(palette);
        for (std::size_t index = 0; index < all.size(); ++index) {
            palette.colors[index].label.text = std::move(all[index]);
        }
    }

    ImageRef readImageRef(const JsonValue& value) const {
        const auto resolved = [&](const JsonValue& link) {
            return link.text().empty() ? "" : pathOfStoredLink(folder_, link.text());
        };
        if (!value.isObject()) {
            return {resolved(value)};
        }
        JsonObject fields(value);
        ImageRef reference{resolved(fields.require("image"))};
        if (const auto rect = fields.take("rect")) {
            const std::vector<JsonValue> items = rect->items(4);
            constexpr int side = limits::imageSide;
            reference.rect = PixelRect{items[0].integer(0, side), items[1].integer(0, side), items[2].integer(1, side),
                                       items[3].integer(1, side)};
        }
        reference.unknown = fields.rest();
        return reference;
    }

    void readBody(JsonObject& fields, Profile& profile) {
        if (const auto layers = fields.take("layers")) {
            pendingLayers_.emplace_back(profile.id, *layers, fields.take("detail"));
        }
        const auto given = fields.take("faces");
        if (!given) {
            return;
        }
        JsonObject faces(*given);
        for (int slot = 0; slot < faceSlotCount; ++slot) {
            if (const auto value = faces.take(spelling::faceSlots[slot])) {
                JsonObject maps(*value);
                ProfileFace& face = profile.faces[slot].emplace();
                for (int kind = 0; kind < mapKindCount; ++kind) {
                    const auto map = maps.take(spelling::mapKinds[kind]);
                    face.maps[kind] = map ? readImageRef(*map) : ImageRef{};
                }
                face.unknown = maps.rest();
            }
        }
        profile.unknownFaces = faces.rest();
    }

    /// Equal palettes that are written in place become one, so that equal shapes do too.
    const Palette& readInPlacePalette(const JsonValue& value) {
        const auto [known, isNew] = inPlacePaletteOf_.try_emplace(value.oneLine(), inPlacePalettes_.size());
        if (isNew) {
            JsonObject fields(value);
            Palette& palette = inPlacePalettes_.emplace_back();
            palette.id = project_.newId();
            palette.properties = readProperties(fields);
            readBody(fields, palette);
            palette.unknown = fields.rest();
        }
        return inPlacePalettes_[known->second];
    }

    PendingShape readShape(JsonObject& fields) {
        PendingShape shape{.cells = fields.take("cells")};
        fields.read("layout", shape.style.layout, spelling::layouts);
        if (const auto height = fields.take("secondaryHeight")) {
            shape.style.secondaryHeight = height->integer(0, project_.settings.resolution);
        }
        if (const auto value = fields.take("palette")) {
            const Palette& palette = value->isObject()
                                         ? readInPlacePalette(*value)
                                         : *project_.palettes.find(names_.find(AssetKind::Palette, value));
            shape.style.palette = palette.id;
            shape.colors = palette.colors.size();
            usedPalettes_.insert(palette.id);
        }
        if (const auto swatches = takeNew(fields, "swatches")) {
            for (const JsonValue& label : swatches->items()) {
                shape.swatches.push_back(valueOfSwatch(shape.style.palette, label));
            }
            shape.colors = shape.swatches.size();
        }
        return shape;
    }

    /// After a merge, a shape may use a colour that the other side has removed. Its label says what it was.
    CellValue valueOfSwatch(AssetId id, const JsonValue& label) {
        const Palette* palette = project_.palettes.find(id);
        if (palette == nullptr) {
            label.refuse("a shape with swatches must name its palette");
        }
        const auto [known, isNew] = swatchValues_.try_emplace(id);
        for (std::size_t index = 0; isNew && index < palette->colors.size(); ++index) {
            known->second[palette->colors[index].label.text] = static_cast<CellValue>(index + 1);
        }
        const std::string text = label.text();
        CellValue& value = known->second[text];
        if (value == 0) {
            const std::optional<Color> color = colorOfSwatchLabel(text);
            if (!color) {
                label.refuse(say("the palette %1 has no colour called %2", inQuotes(palette->name), inQuotes(text)));
            }
            warnings_.push_back(say("a shape uses %1, which the palette %2 no longer had, so it was added again",
                                    hexColor(*color), inQuotes(palette->name)));
            value = static_cast<CellValue>(palette->colors.size() + 1);
            project_.palettes.update(
                id, [&](Palette& changed) { changed.colors.push_back({.color = *color, .label = {text}}); });
        }
        return value;
    }

    /// The field "shape": a name, which goes to `shared`, or a shape in place.
    std::optional<PendingShape> readShapeField(JsonObject& owner, AssetId& shared) {
        const auto value = owner.take("shape");
        if (!value || !value->isObject()) {
            shared = names_.find(AssetKind::Shape, value);
            return std::nullopt;
        }
        JsonObject fields(*value);
        PendingShape shape = readShape(fields);
        shape.style.unknown = SharedFields(restBeside(fields, "swatches"));
        return shape;
    }

    ShapePtr decode(const PendingShape& pending) {
        const int side = project_.settings.resolution;
        if (!pending.cells) {
            return pool_.intern(Shape::filledWith(side, emptyCell, pending.style));
        }
        const std::vector<std::int64_t> numbers = readRuns(*pending.cells, side * side * side, "cell");
        std::vector<CellRun> runs(numbers.size() / 2);
        for (std::size_t run = 0; run < runs.size(); ++run) {
            const std::int64_t value = numbers[2 * run + 1];
            if (value < emptyCell || value > static_cast<std::int64_t>(pending.colors)) {
                pending.cells->items()[2 * run + 1].refuse(
                    say("there is no palette colour %1; the shape has %2", value,
                        pending.colors == 0 ? "none" : counted(static_cast<std::int64_t>(pending.colors), "colour")));
            }
            runs[run] = {static_cast<int>(numbers[2 * run]), value > 0 && !pending.swatches.empty()
                                                                 ? pending.swatches[value - 1]
                                                                 : static_cast<CellValue>(value)};
        }
        return pool_.intern(Shape::fromRuns(side, runs, pending.style));
    }

    void readBody(JsonObject& fields, NamedShape& named) { named.shape = decode(readShape(fields)); }

    void readBody(JsonObject& fields, Definition& definition) {
        fields.read("render", definition.render, spelling::renderModes);
        definition.solid = definition.render != RenderMode::Billboard;
        fields.read("solid", definition.solid);
        definition.profile = names_.find(AssetKind::Profile, fields.take("profile"));
        definition.secondaryProfile = names_.find(AssetKind::Profile, fields.take("secondaryProfile"));
        definition.material = names_.find(AssetKind::Material, fields.take("material"));
        fields.read("tint", definition.tint);
        if (const auto shape = readShapeField(fields, definition.sharedShape)) {
            definition.shape = decode(*shape);
        }
        if (const auto joining = fields.takeIf("joining", &JsonValue::isObject)) {
            definition.joining = readJoining(*joining, names_);
        }
        dropExportLinks(fields);
    }

    std::vector<Block> readKey(const std::vector<JsonValue>& items) {
        std::vector<Block> key(items.size());
        std::vector<std::pair<Block*, PendingShape>> pending;
        for (std::size_t index = 0; index < items.size(); ++index) {
            JsonObject fields(items[index]);
            Block& block = key[index];
            block.definition = names_.find(AssetKind::Definition, fields.take("definition"));
            block.secondary = names_.find(AssetKind::Definition, fields.take("secondary"));
            if (const auto turn = fields.take("turn")) {
                block.turn = static_cast<std::uint8_t>(turn->integer(0, 3));
            }
            if (const auto drop = fields.take("plantDrop")) {
                block.drop = static_cast<std::uint8_t>(drop->integer(0, project_.settings.resolution - 1));
            }
            if (auto shape = readShapeField(fields, block.sharedShape)) {
                pending.emplace_back(&block, std::move(*shape));
            }
            block.unknown = SharedFields(fields.rest());
        }
        parallelFor(
            pending.size(), [&](std::size_t index) { pending[index].first->shape = decode(pending[index].second); },
            progress_);
        return key;
    }

    void readGrid(JsonObject& owner, GridAsset& asset) {
        dropExportLinks(owner);
        const auto value = owner.take("grid");
        if (!value || progress_.cancelled()) {
            return;
        }
        JsonObject fields(*value);
        // The blocks of all regions are decoded together, and each text only once.
        std::vector<JsonValue> entries = fields.list("key");
        std::vector<std::uint32_t> shared(entries.size());
        std::iota(shared.begin(), shared.end(), 0);
        std::vector<std::pair<JsonObject, std::optional<std::vector<std::uint32_t>>>> items;
        std::unordered_map<std::string_view, std::uint32_t> places;
        for (const JsonValue& item : fields.list("regions")) {
            auto& [region, own] = items.emplace_back(JsonObject(item), std::nullopt);
            if (const auto blocks = takeNew(region, "blocks")) {
                own.emplace();
                for (const JsonValue& block : blocks->items()) {
                    const auto [known, isNew] = places.try_emplace(block.source(), entries.size());
                    own->push_back(known->second);
                    entries.insert(entries.end(), isNew ? 1 : 0, block);
                }
            }
        }
        const std::vector<Block> key = readKey(entries);
        RegionReader regions(key, chunksLeft_);
        for (auto& [region, own] : items) {
            const Box box = regions.read(region, own ? *own : shared);
            if (Fields unknown = restBeside(region, "blocks"); !unknown.empty()) {
                asset.keptRegions.push_back({box, std::move(unknown)});
            }
        }
        asset.grid = regions.finish();
        asset.unknownInGrid = fields.rest();
    }

    void readBody(JsonObject& fields, Object& object) {
        object.pivot = readTriple(fields.take("pivot"), 0);
        if (const auto source = fields.take("source")) {
            object.source = readObjectSource(*source, folder_);
        }
        if (const auto size = fields.take("voxSize")) {
            object.voxSize = glm::clamp(readTriple(size, 0), 0.0, 2048.0);
        }
        fields.read("voxName", object.voxName);
        if (fields.take("loweredPlant")) {
            plantObjects_.insert(object.id);
        }
        readGrid(fields, object);
        readTree(fields, project_, names_, object);
        readReferenceImages(fields, folder_, object);
        readLighting(fields, folder_, object);
    }

    void readBody(JsonObject& fields, Level& level) {
        readGrid(fields, level);
        readTree(fields, project_, names_, level);
        replant(fields, project_, names_, plantObjects_, level);
        readReferenceImages(fields, folder_, level);
        readLighting(fields, folder_, level);
        readWeights(fields, project_, names_, level);
        readGround(fields, names_, level);
        readVoxChunks(fields, level);
    }

    std::string folder_;
    Progress progress_;
    std::int64_t chunksLeft_;
    Project project_;
    AssetNames names_;
    ShapePool pool_;
    std::vector<Palette> inPlacePalettes_;
    std::map<std::string, std::size_t> inPlacePaletteOf_;
    /// The "layers" and "detail" of profiles, which may name profiles that come later.
    std::vector<std::tuple<AssetId, JsonValue, std::optional<JsonValue>>> pendingLayers_;
    std::set<AssetId> usedPalettes_;
    /// Those that an export made for the lowered plants of its level.
    std::set<AssetId> plantObjects_;
    std::map<AssetId, std::unordered_map<std::string, CellValue>> swatchValues_;
    int version_ = 1;
    std::vector<std::string> warnings_;
};

} // namespace

Result<Imported> readProject(const ImportSource& source, const ImportOptions& /*options*/, const Progress& progress) {
    VX_TRY_ASSIGN(Imported imported, parseText(source.bytes, [&](std::string_view text) {
                      const JsonIndex index = indexJson(text);
                      return ProjectReader(source, progress).read(JsonValue(index));
                  }));
    return progress.cancelled() ? Result<Imported>(failCancelled()) : std::move(imported);
}

bool namesJsonFormat(Bytes bytes, std::string_view format) {
    const std::vector<std::string_view> words = wordsOf(bytes.substr(0, 200), "\xEF\xBB\xBF \t\r\n:,\"");
    return words.size() > 2 && words[0] == "{" && words[1] == "format" && words[2] == format;
}

ImportFormat projectImport() {
    return {.id = "vxp",
            .title = "Voxchisel project",
            .extensions = {"vxp"},
            .kind = ImportKind::Project,
            .read = readProject,
            .recognises = [](Bytes bytes) { return namesJsonFormat(bytes, "voxchisel"); }};
}

} // namespace vx
