#include "exporters/project/project_writer.h"

#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/edit/project_walk.h"
#include "core/model/image_refs.h"
#include "core/model/spelling.h"
#include "core/model/swatch_labels.h"
#include "exporters/common/png_writer.h"
#include "exporters/project/choices_writer.h"
#include "exporters/project/grid_regions.h"
#include "exporters/project/joining_writer.h"
#include "exporters/project/layers_writer.h"
#include "exporters/project/lighting_writer.h"
#include "exporters/project/marking_writer.h"
#include "exporters/project/tree_writer.h"

#include <set>

namespace vx {
namespace {

bool fitsVersion1(const Project& project) {
    bool fits = true;
    forEachStoredShape(project, [&](const ShapePtr& shape, int) {
        fits = fits && std::ssize(shape->values()) - std::ranges::count(shape->values(), ownMaterial) <= 255;
    });
    return fits;
}

/// A project is written so that git can merge it: no line counts into a list that lies outside it. An exported level
/// keeps the layout of version 1, which games read.
class ProjectWriter {
public:
    ProjectWriter(const Project& project, const std::string& folder, OutputFile& file, const Progress& progress,
                  const LevelLinks* links)
        : project_(project), folder_(folder), json_(file), progress_(progress), links_(links),
          version_(links != nullptr && fitsVersion1(project) ? 1 : spelling::formatVersion) {}

    Result<> write() {
        json_.object(JsonWriter::Lines, [&] {
            json_.field("format", "voxchisel");
            json_.field("version", version_);
            json_.key("settings").object(JsonWriter::OneLine, [&] {
                json_.field("resolution", project_.settings.resolution);
                json_.field("blockSize", project_.settings.blockSize);
                json_.field("tinting", project_.settings.tinting);
                json_.fieldUnless("blendDensity", project_.settings.blendDensity, Settings{}.blendDensity);
                json_.fields(project_.settings.unknown);
            });
            writeMarkerKinds(json_, *project_.markerKinds);
            Project::forEachTable([&](auto table) { writeTable(project_.*table); });
            if (links_ == nullptr && *project_.exportChoices != ExportChoices{}) {
                writeExportChoices(json_.key("export"), project_, folder_);
            }
            writePaint();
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
        const bool small = T::kind == AssetKind::Material || T::kind == AssetKind::Definition ||
                           (T::kind == AssetKind::Shape && links_ == nullptr);
        json_.key(kind + 's')
            .list(small && links_ == nullptr ? JsonWriter::Framed : JsonWriter::Lines, listed, [&](const T* asset) {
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
        writeProperties(json_, asset.properties);
        writeBody(asset);
        json_.fields(asset.unknown);
    }

    void writeReference(std::string_view field, AssetId asset) {
        if (const auto name = names_.find(asset); name != names_.end()) {
            json_.field(field, name->second);
        }
    }

    void writeBody(const Material& material) {
        json_.field("density", material.density);
        json_.field("hardness", material.hardness);
        json_.field("friction", material.friction);
    }

    /// Null where cells count into the palette itself.
    const std::vector<std::string>* labelsOf(const Palette& palette) {
        if (links_ != nullptr || palette.name.empty()) {
            return nullptr;
        }
        const auto [known, isNew] = labels_.try_emplace(palette.id);
        if (isNew) {
            known->second = swatchLabelsOf(palette);
        }
        return &known->second;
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
                writeVoxPairs(json_, "voxMaterial", *swatch.vox.material);
                if (const std::vector<std::string>* labels = labelsOf(palette)) {
                    json_.fieldUnless("swatch", (*labels)[&swatch - palette.colors.data()], hexColor(color).substr(1));
                }
                if (links_ != nullptr) {
                    json_.key("color32").value<int>({color.r, color.g, color.b, static_cast<int>(swatch.route) << 6});
                }
                json_.fields(swatch.unknown);
            });
        });
    }

    /// Only recovery data has any: saving puts it into the image files.
    void writePaint() {
        std::set<std::string> paths;
        for (const ImageRef* reference : imageRefsOf(project_)) {
            if (links_ == nullptr && project_.images.painted().contains(reference->path)) {
                paths.insert(reference->path);
            }
        }
        if (!paths.empty()) {
            json_.key("unsavedPaint").list(JsonWriter::Lines, paths, [&](const std::string& path) {
                json_.value({storedLink(folder_, path),
                             hexOfBytes(encodePng(*project_.images.find(path)->pixels).value_or(""))});
            });
        }
    }

    void writeReferenceImages(const GridAsset& asset) {
        if (asset.references.empty() || links_ != nullptr) {
            return;
        }
        json_.key("referenceImages").list(JsonWriter::Framed, asset.references, [&](const ReferenceImage& image) {
            json_.object(JsonWriter::OneLine, [&] {
                json_.field("image", storedLink(folder_, image.path));
                json_.field("across", std::string(1, static_cast<char>('x' + image.axis)));
                writeTriple(json_, "position", image.centre);
                json_.field("height", image.height);
                json_.field("opacity", image.opacity);
                json_.fields(image.unknown);
            });
        });
    }

    std::string linkToImage(const std::string& path) const {
        return links_ != nullptr ? links_->images.at(path) : storedLink(folder_, path);
    }

    void writeLightingOf(const GridAsset& asset) {
        if (asset.lighting) {
            const std::string sky = skyImageOf(asset);
            writeLighting(json_.key("lighting"), **asset.lighting, sky.empty() ? sky : linkToImage(sky));
        }
    }

    void writeImageRef(const ImageRef& image) {
        const std::string link = linkToImage(image.path);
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
        const std::vector<std::string>* labels = palette != nullptr ? labelsOf(*palette) : nullptr;
        // They come in the order of the cells, which sorting the palette does not change.
        std::vector<std::string_view> swatches;
        std::vector<int> places(shape.values().size());
        for (int start = 0; const auto [count, value] : shape.runs()) {
            int written = value > colors ? ownMaterial : value;
            if (labels != nullptr && written > 0) {
                int& place = places[shape.slot(start)];
                if (place == 0) {
                    swatches.emplace_back((*labels)[value - 1]);
                    place = static_cast<int>(swatches.size());
                }
                written = place;
            }
            numbers.insert(numbers.end(), {count, written});
            start += count;
        }
        if (!swatches.empty()) {
            json_.key("swatches").values(swatches);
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
        writeJoining(json_, *definition.joining, std::bind_front(&ProjectWriter::writeReference, this));
    }

    void writeBlock(const Block& block) {
        json_.object(JsonWriter::OneLine, [&] {
            writeReference("definition", block.definition);
            writeReference("secondary", block.secondary);
            json_.fieldUnless("turn", block.turn & 3);
            json_.fieldUnless<int>("plantDrop", block.drop);
            writeShapeField(block.sharedShape, block.shape);
            json_.fields(block.unknown.get());
        });
    }

    void writeRegion(const GridRegion& region, const std::optional<GridKey>& key) {
        json_.object(JsonWriter::OneLine, [&] {
            const glm::ivec3 size = region.box.size();
            json_.key("origin").value({region.box.low.x, region.box.low.y, region.box.low.z});
            json_.key("size").value({size.x, size.y, size.z});
            std::vector<std::int64_t> runs = region.runs;
            if (key) {
                std::vector<int> values{0};
                std::ranges::transform(region.blocks, std::back_inserter(values),
                                       [&](const Block* block) { return key->valueOf(block); });
                for (std::size_t at = 1; at < runs.size(); at += 2) {
                    runs[at] = values[runs[at]];
                }
            } else {
                json_.key("blocks").list(JsonWriter::OneLine, region.blocks,
                                         [&](const Block* block) { writeBlock(*block); });
            }
            json_.key("runs").integers(runs);
            json_.fields(region.unknown != nullptr ? *region.unknown : Fields());
        });
    }

    void writeGrid(const GridAsset& asset) {
        if ((asset.grid.empty() && asset.unknownInGrid.empty() && asset.keptRegions.empty()) || progress_.cancelled()) {
            return;
        }
        const std::optional<GridKey> key = links_ != nullptr ? std::optional<GridKey>(asset.grid) : std::nullopt;
        json_.key("grid").object(JsonWriter::Lines, [&] {
            if (key) {
                json_.key("key").list(JsonWriter::Lines, key->blocks(),
                                      [&](const Block* block) { writeBlock(*block); });
            }
            json_.key("regions").list(
                key ? JsonWriter::Lines : JsonWriter::Framed, std::array{&asset}, [&](const GridAsset* all) {
                    forEachRegion(*all, [&](const GridRegion& region) { writeRegion(region, key); });
                });
            json_.fields(asset.unknownInGrid);
        });
        progress_.report(++gridsWritten_ / static_cast<double>(project_.objects.size() + project_.levels.size()));
    }

    void writeBody(const Object& object) {
        writeTriple(json_, "pivot", object.pivot);
        if (object.source && links_ == nullptr) {
            writeObjectSource(json_.key("source"), *object.source, folder_);
        }
        if (object.voxSize != glm::ivec3(0) && links_ == nullptr) {
            writeTriple(json_, "voxSize", object.voxSize);
            json_.field("voxName", object.voxName);
        }
        writeLightingOf(object);
        writeGrid(object);
        writeTree(json_, object, names_, nullptr);
        writeReferenceImages(object);
    }

    void writeGround(const Ground& ground) {
        json_.key("strata").list(JsonWriter::OneLine, ground.strata, [&](const Stratum& stratum) {
            json_.list(JsonWriter::OneLine, std::array{stratum}, [&](const Stratum&) {
                names_.contains(stratum.definition) ? json_.value(names_[stratum.definition]) : json_.raw("null");
                json_.value(stratum.depth);
            });
        });
        json_.field("surface", spelling::terrainSurfaces[static_cast<int>(ground.surface)]);
        writeReference("water", ground.water);
        if (!ground.others.empty()) {
            json_.key("others").list(JsonWriter::OneLine, ground.others, [&](AssetId id) { json_.value(names_[id]); });
        }
        json_.fields(ground.unknown);
    }

    void writeBody(const Level& level) {
        if (level.ground) {
            json_.key("groundBlocks").object(JsonWriter::OneLine, [&] { writeGround(*level.ground); });
        }
        writeLightingOf(level);
        writeGrid(level);
        writeTree(json_, level, names_, links_ != nullptr && links_->flat ? &*links_->flat : nullptr);
        writeReferenceImages(level);
        writeWeights(json_, project_, level, std::bind_front(&ProjectWriter::writeReference, this));
        if (!level.voxChunks->empty() && links_ == nullptr) {
            json_.key("voxChunks").list(JsonWriter::Lines, *level.voxChunks, [&](const VoxChunk& chunk) {
                json_.value({hexOfBytes(chunk.id), hexOfBytes(chunk.content)});
            });
        }
    }

    const Project& project_;
    const std::string& folder_;
    JsonWriter json_;
    const Progress& progress_;
    const LevelLinks* links_;
    std::map<AssetId, std::string> names_;
    int version_;
    std::map<AssetId, std::vector<std::string>> labels_;
    int gridsWritten_ = 0;
};

} // namespace

Result<> writeProject(const Project& project, const std::string& folder, OutputFile& file, const Progress& progress,
                      const LevelLinks* links) {
    return ProjectWriter(project, folder, file, progress, links).write();
}

} // namespace vx
