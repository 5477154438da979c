#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/model/spelling.h"
#include "core/model/surface.h"
#include "exporters/common/export.h"
#include "exporters/common/job_subject.h"
#include "exporters/common/json_writer.h"
#include "exporters/common/png_writer.h"

#include <unordered_map>

namespace vx {
namespace {

constexpr int tilePadding = 2;
constexpr int mostTypes = 255;

/// What one side of a block shows, seen straight on. Where a shape has a hole, it shows a filled cell's colour.
Image drawSide(const Project& project, const ResolvedBlock& block, Direction direction, int size) {
    const glm::dvec3 normal(normalOf(direction));
    const glm::dvec3 up = axisOf(direction) == 1 ? glm::dvec3(0, 0, -normal.y) : glm::dvec3(0, 1, 0);
    const glm::dvec3 right = glm::cross(up, normal);
    const Shape& shape = *block.shape;
    Image tile(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const glm::dvec3 point =
                0.5 + normal * 0.499 + right * ((x + 0.5) / size - 0.5) - up * ((y + 0.5) / size - 0.5);
            glm::ivec3 cell(point * static_cast<double>(shape.resolution()));
            for (int depth = 1; depth < shape.resolution() && !shape.filled(cell); ++depth) {
                cell -= normalOf(direction);
            }
            const FaceLook look =
                faceLook(block, shape.filled(cell) ? shape.value(cell) : shape.values()[0], cell.y, direction);
            tile.at(x, y) = surfaceColor(look, colorTexture(project, look), imagePoint(look, direction, point));
        }
    }
    return tile;
}

class VoxelMap {
public:
    VoxelMap(const ExportJob& job, const Grid& grid) : job_(job), grid_(grid), resolver_(job.project) {
        std::vector<const Block*> blocks;
        for (const PlacedChunk& placed : grid.chunks()) {
            for (const Block& block : placed.chunk->key()) {
                const auto [known, isNew] = uses_.try_emplace(block);
                known->second.count += placed.chunk->counts()[&block - placed.chunk->key().data()];
                if (isNew) {
                    blocks.push_back(&known->first);
                }
            }
        }
        chooseTileSize(blocks);
        // Plain blocks get their types first, in the project's order, so that the numbers hold as the level is edited.
        std::ranges::stable_sort(blocks, {}, [](const Block* block) {
            return std::tuple(block->shape != nullptr, block->turn != 0, block->definition);
        });
        for (const Block* block : blocks) {
            Use& use = uses_[*block];
            use.type = typeOf(*block, use.count);
        }
        const auto report = [&](std::int64_t count, const std::string& what) {
            if (count > 0) {
                job.warnings.push_back("LittleJS " + what + ": " + counted(count, "block"));
            }
        };
        report(shaped_, say("has no shapes, so these became whole cubes"));
        report(billboards_, say("has no billboards, so these were left out"));
        report(replaced_, say("has 255 block types, so these got the first type of their definition"));
        report(dropped_, say("has 255 block types, so these were left out"));
    }

    Result<> write() const {
        if (types_.empty()) {
            return fail(
                "it is empty as a LittleJS map, which holds only the blocks of the grid; bake its instances first");
        }
        const std::string sheet = withoutExtension(job_.name) + ".tiles.png";
        VX_TRY(writePngFile(job_.output, sheet, drawSheet()));
        VX_TRY_ASSIGN(const auto file, job_.output.create(job_.name));
        JsonWriter json(*file);
        const Box bounds = grid_.bounds();
        json.object(JsonWriter::Lines, [&] {
            json.field("format", spelling::littleJsFormat);
            json.field("version", 1);
            json.key("origin").value({bounds.low.x, bounds.low.y, bounds.low.z});
            json.key("size").value({bounds.size().x, bounds.size().y, bounds.size().z});
            json.field("tileSheet", fileNameOf(sheet));
            json.field("tileSize", tileSize_);
            json.field("tilePadding", tilePadding);
            json.field("tileColumns", columns());
            json.key("types").list(JsonWriter::Lines, types_, [&](const Type& type) { writeType(json, type); });
            json.key("data").list(JsonWriter::Lines, std::views::iota(0, bounds.size().y * bounds.size().z),
                                  [&](int row) {
                                      json.raw(rowText(bounds, bounds.low.y + row % bounds.size().y,
                                                       bounds.low.z + row / bounds.size().y));
                                  });
        });
        return json.finish();
    }

private:
    struct Use {
        std::int64_t count = 0;
        int type = 0;
    };
    struct Type {
        const Definition* definition = nullptr;
        bool transparent = false;
        std::array<int, 6> faces{};

        bool operator==(const Type&) const = default;
    };

    void chooseTileSize(const std::vector<const Block*>& blocks) {
        for (const Block* block : blocks) {
            const ResolvedBlock resolved = resolver_.resolve(*block);
            if (resolved.shape->painted() || resolved.shape->style().layout != Layout::Default) {
                tileSize_ = std::max(tileSize_, resolved.shape->resolution());
            }
            for (const Profile* profile : {resolved.primaryProfile, resolved.secondaryProfile}) {
                for (const Direction direction : allDirections) {
                    const ProfileFace* face = profile != nullptr ? profile->faceToward(direction) : nullptr;
                    const PixelRect rect =
                        face != nullptr ? job_.project.images.texture(face->map(MapKind::Color)).rect : PixelRect{};
                    tileSize_ = std::max({tileSize_, rect.width, rect.height});
                }
            }
        }
        const double mostColumns = std::ceil(std::sqrt(6.0 * std::min<std::size_t>(blocks.size(), mostTypes)));
        if (const int room = static_cast<int>(limits::atlasSide / std::max(mostColumns, 1.0)) - 2 * tilePadding;
            tileSize_ > room) {
            tileSize_ = static_cast<int>(std::bit_floor(static_cast<unsigned>(room)));
            job_.warnings.push_back(
                say("the images were scaled down to %1 to fit the tile sheet", counted(tileSize_, "pixel")));
        }
    }

    int typeOf(const Block& block, std::int64_t count) {
        ResolvedBlock resolved = resolver_.resolve(block);
        if (resolved.render == RenderMode::Billboard || resolved.shape->empty()) {
            billboards_ += resolved.render == RenderMode::Billboard ? count : 0;
            return 0;
        }
        shaped_ += resolved.shape->full() ? 0 : count;
        if (!resolved.shape->full() && !resolved.shape->painted()) {
            resolved.shape = cube_.get();
        }
        const std::size_t tilesBefore = tiles_.size();
        Type type{resolved.definition, resolved.render == RenderMode::Transparent || resolved.hasGlass};
        for (const Direction direction : allDirections) {
            const Image tile = drawSide(job_.project, resolved, direction, tileSize_);
            type.faces[indexOf(direction)] = static_cast<int>(std::ranges::find(tiles_, tile) - tiles_.begin());
            if (type.faces[indexOf(direction)] == std::ssize(tiles_)) {
                tiles_.push_back(tile);
            }
        }
        auto found = std::ranges::find(types_, type);
        if (found == types_.end() && types_.size() < mostTypes) {
            found = types_.insert(found, type);
        } else if (found == types_.end()) {
            tiles_.resize(tilesBefore);
            found = std::ranges::find(types_, type.definition, &Type::definition);
            (found != types_.end() ? replaced_ : dropped_) += count;
        }
        return found != types_.end() ? static_cast<int>(found - types_.begin()) + 1 : 0;
    }

    int columns() const { return static_cast<int>(std::ceil(std::sqrt(static_cast<double>(tiles_.size())))); }

    Image drawSheet() const {
        const int pitch = tileSize_ + 2 * tilePadding;
        const int count = static_cast<int>(tiles_.size());
        Image sheet(columns() * pitch, (count + columns() - 1) / columns() * pitch);
        const auto inside = [&](int at) { return std::clamp(at - tilePadding, 0, tileSize_ - 1); };
        for (int index = 0; index < count; ++index) {
            const glm::ivec2 corner = glm::ivec2(index % columns(), index / columns()) * pitch;
            for (int y = 0; y < pitch; ++y) {
                for (int x = 0; x < pitch; ++x) {
                    sheet.at(corner.x + x, corner.y + y) = tiles_[index].at(inside(x), inside(y));
                }
            }
        }
        return sheet;
    }

    void writeType(JsonWriter& json, const Type& type) const {
        const Definition* definition = type.definition;
        json.object(JsonWriter::OneLine, [&] {
            json.field("type", &type - types_.data() + 1);
            json.field("name", definition != nullptr ? definition->name : "block");
            json.key("faces").values(type.faces);
            json.field("seeThrough",
                       type.transparent || (definition != nullptr && definition->render == RenderMode::Cutout));
            json.field("transparent", type.transparent);
            json.field("solid", definition == nullptr || definition->solid);
            if (definition != nullptr && !definition->properties.empty()) {
                json.key("properties").object(JsonWriter::OneLine, [&] { json.fields(definition->properties); });
            }
        });
    }

    std::string rowText(const Box& bounds, int y, int z) const {
        std::string text;
        for (int x = bounds.low.x; x < bounds.high.x; ++x) {
            const Block* block = grid_.blockAt({x, y, z});
            text.append(text.empty() ? "" : ",").append(std::to_string(block != nullptr ? uses_.at(*block).type : 0));
        }
        return text;
    }

    const ExportJob& job_;
    const Grid& grid_;
    BlockResolver resolver_;
    ShapePtr cube_ = Shape::filledWith(job_.project.settings.resolution, ownMaterial);
    std::unordered_map<Block, Use, BlockHash> uses_;
    int tileSize_ = 4;
    std::vector<Image> tiles_;
    std::vector<Type> types_;
    std::int64_t shaped_ = 0;
    std::int64_t billboards_ = 0;
    std::int64_t replaced_ = 0;
    std::int64_t dropped_ = 0;
};

} // namespace

/// A VoxelMap for the LittleJS engine: JSON, and NAME.tiles.png beside it. The engine has only whole cubes of 255
/// types, and a warning names whatever else the scene has.
Result<> exportLittleJs(const ExportJob& job) {
    VX_TRY_ASSIGN(const Scene scene, drawableScene(job));
    constexpr std::int64_t mostBlocks = 1 << 26;
    if (scene.grid.bounds().volume() > mostBlocks) {
        return fail(say("a LittleJS map stores every block of its box, and this one has more than the limit of %1",
                        mostBlocks));
    }
    if (const Level* level = job.project.levels.find(job.asset)) {
        if (const auto count = std::ranges::count(*level->instances, false, &Instance::hidden); count > 0) {
            job.warnings.push_back(
                say("LittleJS has no instances or markers, so these were left out: %1", counted(count, "instance")));
        }
    }
    return VoxelMap(job, scene.grid).write();
}

ExportFormat littleJsExport() {
    return {"littlejs", "LittleJS voxel map", "json", ExportSubject::Scene, ExportBake, exportLittleJs};
}

} // namespace vx
