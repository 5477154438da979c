#include "exporters/project/project_writer.h"

#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/model/spelling.h"
#include "exporters/project/choices_writer.h"
#include "exporters/project/grid_regions.h"
#include "exporters/project/layers_writer.h"

namespace vx {
namespace {

class ProjectWriter {
public:
    ProjectWriter(const Project& project, const std::string& folder, OutputFile& file, const Progress& progress,
                  const LevelLinks* links)
        : project_(project), folder_(folder), json_(file), progress_(progress), links_(links) {}

    Result<> write() {
        json_.object(JsonWriter::Lines, [&] {
            json_.field("format", "voxchisel");
            json_.field("version", spelling::formatVersion);
            json_.key("settings").object(JsonWriter::OneLine, [&] {
                json_.field("resolution", project_.settings.resolution);
                json_.field("blockSize", project_.settings.blockSize);
                json_.field("tinting", project_.settings.tinting);
                json_.fieldUnless("blendDensity", project_.settings.blendDensity, Settings{}.blendDensity);
                json_.fields(project_.settings.unknown);
            });
            Project::forEachTable([&](auto table) { writeTable(project_.*table); });
            if (links_ == nullptr && *project_.exportChoices != ExportChoices{}) {
                writeExportChoices(json_.key("export"), project_, folder_);
            }
            json_.fields(*project_.unknown);
        });
        return progress_.cancelled() ? failCancelled() : json_.finish();
    }

private:
    template <class T>
    void writeTable(const AssetTable<T>& table) {
        const std::string kind(spelling::assetKinds[static_cast<int>(T::kind)]);
        // A file with a missing or a repeated name would not open again, so neither is ever written.
        UniqueNames unique;
        std::vector<const T*> listed;
        for (const T& asset : table.all()) {
            if (T::kind != AssetKind::Palette || !asset.name.empty()) {
                names_[asset.id] = unique.claim(asset.name.empty() ? kind : asset.name);
                listed.push_back(&asset);
            }
        }
        if (listed.empty()) {
            return;
        }
        const bool small = T::kind == AssetKind::Material || T::kind == AssetKind::Definition;
        json_.key(kind + 's').list(JsonWriter::Lines, listed, [&](const T* asset) {
            json_.object(small ? JsonWriter::OneLine : JsonWriter::Lines, [&] {
                json_.field("name", names_[asset->id]);
                writeAsset(*asset);
            });
        });
    }

    template <class T>
    void writeAsset(const T& asset) {
        if (links_ != nullptr && links_->files.contains(asset.id)) {
            for (const auto& [name, path] : links_->files.at(asset.id)) {
                json_.field(name, path);
            }
        }
        writeProperties(asset.properties);
        writeBody(asset);
        json_.fields(asset.unknown);
    }

    void writeProperties(const Fields& properties) {
        if (!properties.empty()) {
            json_.key("properties").object(JsonWriter::OneLine, [&] { json_.fields(properties); });
        }
    }

    void writeReference(std::string_view field, AssetId asset) {
        if (const auto name = names_.find(asset); name != names_.end()) {
            json_.field(field, name->second);
        }
    }

    void writeTriple(std::string_view field, glm::dvec3 value) { json_.key(field).value({value.x, value.y, value.z}); }

    static glm::dvec3 withinReach(glm::dvec3 position) {
        constexpr double reach = limits::blockCoordinate;
        return glm::clamp(position, -reach, reach);
    }

    void writeBody(const Material& material) {
        json_.field("density", material.density);
        json_.field("hardness", material.hardness);
        json_.field("friction", material.friction);
    }

    void writeBody(const Palette& palette) {
        json_.key("colors").list(JsonWriter::Lines, palette.colors, [&](const PaletteColor& swatch) {
            json_.object(JsonWriter::OneLine, [&] {
                const Color color = swatch.color;
                json_.field("color", hexColor(color));
                writeChoice(json_, "route", swatch.route, spelling::routes);
                writeReference("material", swatch.material);
                for (const FinishPart& part : finishParts) {
                    json_.fieldUnless(part.name, swatch.finish.*part.value, Finish{}.*part.value);
                }
                json_.fieldUnless("voxIndex", swatch.vox.index);
                if (!swatch.vox.material->empty()) {
                    json_.key("voxMaterial").object(JsonWriter::OneLine, [&] {
                        for (const auto& [key, value] : *swatch.vox.material) {
                            json_.field(key, value);
                        }
                    });
                }
                if (links_ != nullptr) {
                    json_.key("color32").value<int>({color.r, color.g, color.b, static_cast<int>(swatch.route) << 6});
                }
                json_.fields(swatch.unknown);
            });
        });
    }

    void writeImageRef(const ImageRef& image) {
        const std::string link = links_ != nullptr ? links_->images.at(image.path) : storedLink(folder_, image.path);
        if (!image.rect && image.unknown.empty()) {
            json_.value(link);
            return;
        }
        json_.object(JsonWriter::OneLine, [&] {
            json_.field("image", link);
            if (image.rect) {
                json_.key("rect").value({image.rect->x, image.rect->y, image.rect->width, image.rect->height});
            }
            json_.fields(image.unknown);
        });
    }

    void writeFace(const ProfileFace& face) {
        json_.object(JsonWriter::OneLine, [&] {
            for (int kind = 0; kind < mapKindCount; ++kind) {
                if (!face.maps[kind].empty()) {
                    json_.key(spelling::mapKinds[kind]);
                    writeImageRef(face.maps[kind]);
                }
            }
            json_.fields(face.unknown);
        });
    }

    void writeBody(const Profile& profile) {
        json_.key("faces").object(JsonWriter::Lines, [&] {
            using enum FaceSlot;
            for (const FaceSlot slot : {Side, Top, Bottom, Right, Left, Forward, Back}) {
                if (profile.face(slot)) {
                    json_.key(spelling::faceSlots[static_cast<int>(slot)]);
                    writeFace(*profile.face(slot));
                }
            }
            json_.fields(profile.unknownFaces);
        });
        if (profile.layering) {
            writeLayering(json_, *profile.layering, std::bind_front(&ProjectWriter::writeReference, this));
        }
    }

    void writeShape(const Shape& shape) {
        const ShapeStyle& style = shape.style();
        writeChoice(json_, "layout", style.layout, spelling::layouts);
        if (style.secondaryHeight) {
            json_.field("secondaryHeight", std::clamp(*style.secondaryHeight, 0, shape.resolution()));
        }
        const Palette* palette = project_.palettes.find(style.palette);
        if (palette != nullptr && palette->name.empty()) {
            json_.key("palette").object(JsonWriter::Lines, [&] { writeAsset(*palette); });
        }
        writeReference("palette", style.palette);
        const std::ptrdiff_t colors = palette != nullptr ? std::ssize(palette->colors) : 0;
        std::vector<std::int64_t> numbers;
        for (const auto [count, value] : shape.runs()) {
            numbers.insert(numbers.end(), {count, value > colors ? ownMaterial : value});
        }
        json_.key("cells").integers(numbers);
    }

    void writeShapeField(AssetId shared, const ShapePtr& own) {
        if (!own) {
            writeReference("shape", shared);
            return;
        }
        json_.key("shape").object(JsonWriter::OneLine, [&] {
            writeShape(*own);
            json_.fields(own->style().unknown.get());
        });
    }

    void writeBody(const NamedShape& named) { writeShape(*named.shape); }

    void writeBody(const Definition& definition) {
        writeChoice(json_, "render", definition.render, spelling::renderModes);
        json_.fieldUnless("solid", definition.solid, definition.render != RenderMode::Billboard);
        writeReference("profile", definition.profile);
        writeReference("secondaryProfile", definition.secondaryProfile);
        writeReference("material", definition.material);
        json_.fieldUnless("tint", hexColor(definition.tint), hexColor({}));
        writeShapeField(definition.sharedShape, names_.contains(definition.sharedShape) ? nullptr : definition.shape);
    }

    void writeBlock(const Block& block) {
        json_.object(JsonWriter::OneLine, [&] {
            writeReference("definition", block.definition);
            writeReference("secondary", block.secondary);
            json_.fieldUnless("turn", block.turn & 3);
            writeShapeField(block.sharedShape, block.shape);
            json_.fields(block.unknown.get());
        });
    }

    void writeGrid(const GridAsset& asset) {
        if ((asset.grid.empty() && asset.unknownInGrid.empty() && asset.keptRegions.empty()) || progress_.cancelled()) {
            return;
        }
        const GridRegions regions(asset);
        json_.key("grid").object(JsonWriter::Lines, [&] {
            json_.key("key").list(JsonWriter::Lines, regions.key(), [&](const Block* block) { writeBlock(*block); });
            const auto all = std::views::iota(std::size_t{0}, regions.regionCount());
            json_.key("regions").list(JsonWriter::Lines, all, [&](std::size_t region) {
                json_.object(JsonWriter::OneLine, [&] {
                    writeTriple("origin", regions.box(region).low);
                    writeTriple("size", regions.box(region).size());
                    json_.key("runs").integers(regions.runs(region));
                    json_.fields(region < asset.keptRegions.size() ? asset.keptRegions[region].unknown : Fields());
                });
            });
            json_.fields(asset.unknownInGrid);
        });
        progress_.report(++gridsWritten_ / static_cast<double>(project_.objects.size() + project_.levels.size()));
    }

    void writeBody(const Object& object) {
        writeTriple("pivot", withinReach(object.pivot));
        if (object.source && links_ == nullptr) {
            writeObjectSource(json_.key("source"), *object.source, folder_);
        }
        writeGrid(object);
    }

    void writeInstance(const Instance& instance) {
        json_.object(JsonWriter::OneLine, [&] {
            json_.fieldUnless("name", instance.name);
            writeReference("object", instance.object);
            writeTriple("position", withinReach(instance.position));
            if (const glm::dquat turn = instance.rotation; turn != Instance{}.rotation) {
                json_.key("rotation").value({turn.x, turn.y, turn.z, turn.w});
            }
            if (instance.scale != Instance{}.scale) {
                writeTriple("scale", withinReach(instance.scale));
            }
            json_.fieldUnless("hidden", instance.hidden);
            json_.fieldUnless("locked", instance.locked);
            json_.fieldUnless("group", instance.group);
            writeProperties(instance.properties);
            json_.fields(instance.unknown);
        });
    }

    void writeBody(const Level& level) {
        writeGrid(level);
        json_.key("instances").list(JsonWriter::Lines, *level.instances, [&](const Instance& instance) {
            writeInstance(instance);
        });
        writeWeights(json_, level, std::bind_front(&ProjectWriter::writeReference, this));
    }

    const Project& project_;
    const std::string& folder_;
    JsonWriter json_;
    const Progress& progress_;
    const LevelLinks* links_;
    std::map<AssetId, std::string> names_;
    int gridsWritten_ = 0;
};

} // namespace

Result<> writeProject(const Project& project, const std::string& folder, OutputFile& file, const Progress& progress,
                      const LevelLinks* links) {
    return ProjectWriter(project, folder, file, progress, links).write();
}

} // namespace vx
