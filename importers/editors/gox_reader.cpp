#include "importers/common/byte_reader.h"
#include "importers/common/image_reader.h"
#include "importers/editors/packed_box.h"

namespace vx {
namespace {

class GoxReader {
public:
    GoxReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : bytes_(source.bytes, "the file ends inside a chunk"), model_(source, options), progress_(progress) {}

    Imported read() {
        if (bytes_.take(4) != "GOX ") {
            refuse("this is not a Goxel file");
        }
        version_ = bytes_.int32();
        while (bytes_.left() > 0) {
            const Bytes id = bytes_.take(4);
            const Bytes content = bytes_.sized();
            bytes_.uint32(); // The checksum is always 0.
            if (id == "BL16") {
                tiles_.push_back(content);
            } else if (id == "LAYR") {
                readLayer({content, "a layer ends too soon"});
            }
        }
        for (const auto& [base, clone] : clones_) {
            addClone(base, clone);
        }
        return model_.finish();
    }

private:
    static constexpr int tileSide = 16;
    /// From Goxel's axes, where z is up.
    static inline const glm::dmat4 upright{glm::dmat3{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}};

    struct PlacedTile {
        std::uint32_t number;
        glm::ivec3 corner;
        std::int32_t unused;
    };
    struct GoxLayer {
        std::map<Bytes, Bytes> options;

        Bytes text(Bytes key) const {
            return options.contains(key)
                       ? options.at(key).substr(0, std::min(options.at(key).find('\0'), limits::sceneNameBytes))
                       : Bytes();
        }
        template <class T>
        T value(Bytes key, T otherwise) const {
            return options.contains(key) && options.at(key).size() == sizeof(T)
                       ? ByteReader(options.at(key), {}).read<T>()
                       : otherwise;
        }
        /// In our axes and in cells. Nullopt unless it is sound.
        std::optional<glm::dmat4> matrix() const {
            const glm::dmat4 own = upright * glm::dmat4(value("mat", glm::mat4(1))) * glm::transpose(upright);
            const double reach = glm::length(own[0]) + glm::length(own[1]) + glm::length(own[2]) + glm::length(own[3]);
            return reach < 1e5 && std::abs(glm::determinant(glm::dmat3(own))) > 1e-6
                       ? std::optional(glm::dmat4(glm::dmat4x3(own)))
                       : std::nullopt;
        }
        bool isHidden() const { return value<std::uint8_t>("visible", 1) == 0; }
    };

    void readLayer(ByteReader bytes) {
        const std::uint32_t count = bytes.uint32();
        ByteReader list(bytes.take(count, sizeof(PlacedTile)), {});
        GoxLayer layer;
        for (Bytes key; bytes.left() > 0 && !(key = bytes.sized()).empty();) {
            layer.options[key] = bytes.sized();
        }
        std::vector<PlacedTile> placed;
        countTiles(count);
        while (list.left() > 0) {
            placed.push_back(list.read<PlacedTile>());
            placed.back().corner = checkedCorner(placed.back().corner) - (version_ == 1 ? tileSide / 2 : 0);
        }
        drawn_ = {};
        if (!placed.empty()) {
            drawTiles(placed);
        } else if (!layer.text("shape").empty()) {
            drawShape(layer);
        } else if (const int base = layer.value("base_id", 0); base != 0) {
            clones_.emplace_back(base, layer);
        }
        if (!drawn_.empty()) {
            const glm::ivec3 pivot = drawn_.low + drawn_.size() / 2 * glm::ivec3(1, 0, 1);
            Instance& instance = model_.placeAround(layer.text("name"), pivot, pivot);
            instance.hidden = layer.isHidden();
            byId_[layer.value("id", 0)] = instance;
        }
    }

    void countTiles(std::int64_t count) {
        tilesPlaced_ += count;
        if (tilesPlaced_ > limits::goxTiles) {
            refuse(say("it places more than the limit of %1 of 16³ voxels", counted(limits::goxTiles, "tile")));
        }
    }

    const Image& tileOf(std::uint32_t number) {
        if (number >= tiles_.size()) {
            refuse("a layer uses a tile that the file does not have");
        }
        if (constexpr std::size_t mostKept = 1024; decoded_.size() > mostKept) {
            decoded_.clear();
        }
        if (!decoded_.contains(number)) {
            const Bytes png = tiles_[number];
            const bool fits =
                png.starts_with("\x89PNG") && png.size() > 24 && png.substr(16, 8) == Bytes("\0\0\0\x40\0\0\0\x40", 8);
            Result<Image> image = fits ? decodeImage(png) : fail("it is no PNG of 64 x 64 pixels");
            if (!image) {
                refuse(say("a tile cannot be read: %1", image.error().cause));
            }
            decoded_[number] = *std::move(image);
        }
        return decoded_[number];
    }

    /// Tiles may overlap, and then the later one wins, with its air too. So they are drawn a block's row at a time.
    void drawTiles(const std::vector<PlacedTile>& placed) {
        const int shift = std::countr_zero<unsigned>(std::max(model_.resolution(), tileSide));
        std::map<std::pair<int, int>, std::vector<PlacedTile>> rows;
        for (const PlacedTile& tile : placed) {
            Box{{0, tile.corner.z, tile.corner.y}, {1, tile.corner.z + tileSide, tile.corner.y + tileSide}}
                .coarsened(shift)
                .forEach([&](glm::ivec3 row) { rows[{row.y, row.z}].push_back(tile); });
        }
        for (const auto& [row, tiles] : rows) {
            for (const PlacedTile& tile : tiles) {
                const Image& image = tileOf(tile.number);
                Box{{}, glm::ivec3(tileSide)}.forEach([&, &row = row](glm::ivec3 within) {
                    const glm::ivec3 own = tile.corner + within;
                    const Color color = image.pixels[within.x + tileSide * (within.y + tileSide * within.z)];
                    if (own.z >> shift == row.first && own.y >> shift == row.second) {
                        draw({own.x, own.z, -own.y - 1}, color.a >= 127 ? std::optional(color) : std::nullopt);
                    }
                });
                progress_.report(0);
                stopIfCancelled(progress_);
            }
            model_.closeBlocks();
        }
    }

    void draw(glm::ivec3 cell, std::optional<Color> color) {
        model_.set(cell, color ? model_.valueOf({color->r, color->g, color->b}) : emptyCell);
        drawn_ = color ? drawn_.united(Box::around(cell)) : drawn_;
    }

    void drawShape(const GoxLayer& layer) {
        const Bytes shape = layer.text("shape");
        const std::optional<glm::dmat4> matrix = layer.matrix();
        if (!matrix || (shape != "cube" && shape != "sphere" && shape != "cylinder")) {
            model_.warn(say("the shape of the layer %1 could not be drawn", inQuotes(validUtf8(layer.text("name")))));
            return;
        }
        const glm::dvec3 reach = glm::abs((*matrix)[0]) + glm::abs((*matrix)[1]) + glm::abs((*matrix)[2]);
        const Box box{glm::floor(glm::dvec3((*matrix)[3]) - reach), glm::ceil(glm::dvec3((*matrix)[3]) + reach)};
        countTiles(Box{{}, checkedBoxSize(box.size())}.coarsened(4).volume());
        const glm::dmat4 toShape = glm::inverse(*matrix);
        box.forEach([&](glm::ivec3 cell) {
            const glm::dvec3 at = glm::abs(toShape * glm::dvec4(glm::dvec3(cell) + 0.5, 1));
            const double out = shape == "sphere"
                                   ? glm::length(at)
                                   : std::max(at.y, shape == "cube" ? std::max(at.x, at.z) : std::hypot(at.x, at.z));
            if (out <= 1) {
                draw(cell, layer.value("color", Color{}));
            }
        });
    }

    void addClone(int base, const GoxLayer& layer) {
        const std::optional<glm::dmat4> matrix = layer.matrix();
        if (!matrix || !byId_.contains(base)) {
            model_.warn(
                say("the layer %1 is a clone of nothing that could be read", inQuotes(validUtf8(layer.text("name")))));
            return;
        }
        glm::dmat4 inBlocks = *matrix;
        inBlocks[3] = glm::dvec4(glm::round(glm::dvec3(inBlocks[3])) / static_cast<double>(model_.resolution()), 1);
        const Pose pose = Pose::of(inBlocks * byId_[base].pose().matrix()).tidied();
        if (glm::length(pose.position) < limits::blockCoordinate) {
            Instance& clone = model_.place(byId_[base].object, {});
            clone.setPose(pose);
            clone.name = validUtf8(layer.text("name"));
            clone.hidden = layer.isHidden();
        }
    }

    ByteReader bytes_;
    ModelBuilder model_;
    const Progress& progress_;
    int version_ = 0;
    std::vector<Bytes> tiles_;
    std::map<std::uint32_t, Image> decoded_;
    std::int64_t tilesPlaced_ = 0;
    /// Of the layer under way.
    Box drawn_;
    std::map<int, Instance> byId_;
    std::vector<std::pair<int, GoxLayer>> clones_;
};

} // namespace

ImportFormat goxImport() {
    return {.id = "gox",
            .title = "Goxel model",
            .extensions = {"gox"},
            .read = readWith<GoxReader>,
            .recognises = [](Bytes bytes) { return bytes.starts_with("GOX "); }};
}

} // namespace vx
