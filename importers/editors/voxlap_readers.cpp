#include "importers/common/byte_reader.h"
#include "importers/editors/packed_box.h"

#include <utility>

namespace vx {
namespace {

/// What .kv6 and .kvx share: columns of a shell, from the top down, where z points down.
class ShellReader {
protected:
    static constexpr int openAbove = 16;
    static constexpr int openBelow = 32;

    ShellReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : bytes_(source.bytes, "the file ends too soon"), model_(source, options), progress_(progress) {}

    /// `drawColumn(x, y)` calls drawVoxel() for each of its voxels.
    template <class DrawColumn>
    Imported drawAll(glm::dvec3 pivot, const DrawColumn& drawColumn) {
        drawPlanes(model_, size_.x, progress_, [&](int x) {
            for (int y = 0; y < size_.y; ++y) {
                column_ = {x, y};
                above_ = {};
                drawColumn(x, y);
            }
        });
        pivot = soundPivot({pivot.x, size_.z - pivot.z, pivot.y});
        model_.placeAround("", pivot, glm::fract(pivot));
        return model_.finish();
    }

    /// The gap up to the voxel before it is filled where neither has a face toward it.
    void drawVoxel(int z, int faces, Color color) {
        if (z >= size_.z) {
            refuse("a voxel lies outside the model's size");
        }
        const bool closes = (above_.faces & openBelow) == 0 && (faces & openAbove) == 0;
        for (int inside = above_.z + 1; closes && inside < z; ++inside) {
            model_.set({column_.x, size_.z - 1 - inside, column_.y}, above_.value);
        }
        above_ = {z, faces, model_.valueOf(color)};
        model_.set({column_.x, size_.z - 1 - z, column_.y}, above_.value);
    }

    ByteReader bytes_;
    glm::ivec3 size_{0};

private:
    struct ShellVoxel {
        int z = 0;
        int faces = openBelow;
        CellValue value = emptyCell;
    };

    ModelBuilder model_;
    const Progress& progress_;
    glm::ivec2 column_{0};
    ShellVoxel above_;
};

class Kv6Reader : ShellReader {
public:
    Kv6Reader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : ShellReader(source, options, progress) {}

    Imported read() {
        if (bytes_.take(4) != "Kvxl") {
            refuse("this is not a Voxlap .kv6 model");
        }
        size_ = checkedBoxSize(bytes_.read<glm::uvec3>());
        const auto pivot = bytes_.read<glm::vec3>();
        ByteReader voxels(bytes_.take(bytes_.uint32(), 8), "its columns count more voxels than it has");
        bytes_.take(size_.x, 4);
        return drawAll(pivot, [&](int /*x*/, int /*y*/) {
            for (int count = bytes_.read<std::uint16_t>(); count > 0; --count) {
                const auto stored = voxels.read<Color>();
                const int z = voxels.read<std::uint16_t>();
                drawVoxel(z, voxels.take(2)[0], {stored.b, stored.g, stored.r});
            }
        });
    }
};

class KvxReader : ShellReader {
public:
    KvxReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : ShellReader(source, options, progress) {}

    Imported read() {
        constexpr std::size_t paletteBytes = 768;
        ByteReader levels(bytes_.take(std::max(bytes_.left(), paletteBytes) - paletteBytes),
                          "the file ends too soon, or is no Build .kvx model");
        const Bytes palette = bytes_.take(paletteBytes);
        ByteReader finest(levels.sized(), "its offsets lead past its end");
        while (levels.left() > 0) {
            levels.sized();
        }
        size_ = checkedBoxSize(finest.read<glm::uvec3>());
        const glm::dvec3 pivot = glm::dvec3(finest.read<glm::ivec3>()) / 256.0;
        const Bytes table = finest.rest();
        ByteReader planes(finest.take(size_.x + 1, 4), {});
        std::size_t plane = 0;
        std::size_t end = 0;
        return drawAll(pivot, [&](int /*x*/, int y) {
            plane = y == 0 ? planes.uint32() : plane;
            const std::size_t start = y == 0 ? plane + finest.read<std::uint16_t>() : end;
            const std::size_t last = std::exchange(end, plane + finest.read<std::uint16_t>());
            if (start < last || end < start || end > table.size()) {
                refuse("its offsets are out of order, or lead past its end");
            }
            drawSlabs({table.substr(start, end - start), "a column ends inside a slab"}, palette);
        });
    }

private:
    void drawSlabs(ByteReader slabs, Bytes palette) {
        while (slabs.left() > 0) {
            int z = slabs.byte();
            const int length = slabs.byte();
            const int faces = slabs.byte();
            for (const unsigned char index : slabs.take(length)) {
                const auto level = [&](int channel) {
                    return static_cast<std::uint8_t>(((palette[3 * index + channel] & 63) * 255 + 31) / 63);
                };
                drawVoxel(z++, faces, {level(0), level(1), level(2)});
            }
        }
    }
};

} // namespace

ImportFormat kv6Import() {
    return {.id = "kv6",
            .title = "Voxlap model",
            .extensions = {"kv6"},
            .read = readWith<Kv6Reader>,
            .recognises = [](Bytes bytes) { return bytes.starts_with("Kvxl"); }};
}

ImportFormat kvxImport() {
    return {.id = "kvx", .title = "Build engine model", .extensions = {"kvx"}, .read = readWith<KvxReader>};
}

} // namespace vx
