#include "importers/project/project_reader.h"

#include "core/base/parallel.h"
#include "core/base/path_text.h"
#include "core/base/refusal.h"
#include "core/base/text_file.h"
#include "core/voxel/shape_pool.h"
#include "importers/common/import_limits.h"
#include "importers/project/choices_reader.h"
#include "importers/project/layers_reader.h"
#include "importers/project/region_reader.h"

#include <set>
#include <utility>

namespace vx {
namespace {

glm::dvec3 readTriple(const std::optional<JsonValue>& value, double reach, double absent) {
    if (!value) {
        return glm::dvec3(absent);
    }
    const std::vector<JsonValue> items = value->items(3);
    return {items[0].number(-reach, reach), items[1].number(-reach, reach), items[2].number(-reach, reach)};
}

Fields readProperties(JsonObject& fields) {
    const auto properties = fields.take("properties");
    return properties ? JsonObject(*properties).rest() : Fields{};
}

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
        if (const auto choices = fields.take("export")) {
            project_.exportChoices = readExportChoices(*choices, folder_, names_);
        }
        project_.unknown = fields.rest();
        if (!project_.settings.tinting && hasTintedShape()) {
            warnings_.emplace_back(
                "tinting is off, so blocks that have a definition show only their flat palette colours");
        }
        return Imported{std::move(project_), std::move(warnings_)};
    }

private:
    static void checkFormat(JsonObject& fields) {
        const auto format = fields.take("format");
        if (!format || !format->isString() || format->text() != "voxchisel") {
            refuse(R"(this is not a Voxchisel project: it lacks "format": "voxchisel")");
        }
        fields.requireVersion(spelling::formatVersion);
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
        for (const JsonValue& item : items) {
            JsonObject fields(item);
            const JsonValue name = fields.require("name");
            T& asset = assets.emplace_back(namedAsset<T>(name.text()));
            asset.id = project_.newId();
            names_.add(T::kind, name, asset.id);
            asset.properties = readProperties(fields);
            readBody(fields, asset);
            asset.unknown = fields.rest();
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
                JsonObject pairs(*material);
                for (const Field& field : pairs.rest()) {
                    color.vox.material.toChange().emplace_back(field.name, pairs.require(field.name).text());
                }
            }
            entry.take("color32");
            color.unknown = entry.rest();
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
        return shape;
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
        shape.style.unknown = SharedFields(fields.rest());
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
                    "there is no palette colour " + std::to_string(value) + "; the shape has " +
                    (pending.colors == 0 ? "none" : counted(static_cast<std::int64_t>(pending.colors), "colour")));
            }
            runs[run] = {static_cast<int>(numbers[2 * run]), static_cast<CellValue>(value)};
        }
        ShapePtr shape = Shape::fromRuns(side, runs, pending.style);
        if (!shape) {
            pending.cells->refuse("one shape can use at most 255 palette colours");
        }
        return pool_.intern(std::move(shape));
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
        const std::vector<Block> key = readKey(fields.list("key"));
        RegionReader regions(key, chunksLeft_);
        for (const JsonValue& item : fields.list("regions")) {
            if (KeptRegion region = regions.read(item); !region.unknown.empty()) {
                asset.keptRegions.push_back(std::move(region));
            }
        }
        asset.grid = regions.finish();
        asset.unknownInGrid = fields.rest();
    }

    void readBody(JsonObject& fields, Object& object) {
        object.pivot = readTriple(fields.take("pivot"), limits::blockCoordinate, 0);
        if (const auto source = fields.take("source")) {
            object.source = readObjectSource(*source, folder_);
        }
        readGrid(fields, object);
    }

    Instance readInstance(const JsonValue& value) {
        JsonObject fields(value);
        Instance instance{.id = project_.newId()};
        fields.read("name", instance.name);
        instance.object = names_.find(AssetKind::Object, fields.take("object"));
        instance.position = readTriple(fields.take("position"), limits::blockCoordinate, 0);
        instance.scale = readTriple(fields.take("scale"), limits::blockCoordinate, 1);
        if (const auto rotation = fields.take("rotation")) {
            const std::vector<JsonValue> items = rotation->items(4);
            const auto part = [&](int index) { return items[index].number(-1e6, 1e6); };
            instance.rotation = glm::dquat(part(3), part(0), part(1), part(2));
            if (glm::length(instance.rotation) < 1e-6) {
                rotation->refuse("a rotation cannot be all zeros; no rotation is [0, 0, 0, 1]");
            }
        }
        fields.read("hidden", instance.hidden);
        fields.read("locked", instance.locked);
        fields.read("group", instance.group);
        instance.properties = readProperties(fields);
        instance.unknown = fields.rest();
        return instance;
    }

    void readBody(JsonObject& fields, Level& level) {
        readGrid(fields, level);
        std::vector<Instance> instances;
        for (const JsonValue& item : fields.list("instances")) {
            instances.push_back(readInstance(item));
        }
        level.instances = std::move(instances);
        readWeights(fields.list("weights"), project_, names_, level);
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
