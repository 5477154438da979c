#include "importers/common/byte_reader.h"
#include "importers/editors/packed_box.h"

namespace vx {
namespace {

/// 0 unless it starts as one of a version that is known.
int vxmVersionOf(Bytes bytes) {
    const std::size_t digit =
        bytes.size() > 3 && bytes.starts_with("VXM") ? Bytes("456789ABC").find(bytes[3]) : Bytes::npos;
    return digit != Bytes::npos ? 4 + static_cast<int>(digit) : 0;
}

class VxmReader {
public:
    VxmReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : bytes_(source.bytes, "the file ends too soon"), model_(source, options), progress_(progress),
          version_(vxmVersionOf(source.bytes)) {}

    Imported read() {
        if (version_ == 0) {
            refuse("this is not a VoxEdit model of version 4 to 12");
        }
        bytes_.take(4);
        size_ = version_ >= 6 ? checkedBoxSize(bytes_.read<glm::uvec3>()) : size_;
        const glm::dvec3 share = version_ >= 5 ? bytes_.read<glm::vec3>() : glm::vec3(0.5, 0, 0.5);
        skipMeshes();
        size_ = version_ < 6 ? checkedBoxSize(bytes_.read<glm::uvec3>()) : size_;
        readMaterials();
        const glm::dvec3 pivot = soundPivot(glm::dvec3(share.x, share.y, 1 - share.z) * glm::dvec3(size_));
        for (int count = version_ >= 12 ? bytes_.byte() : 1; count > 0; --count) {
            const Bytes name = version_ >= 12 ? bytes_.terminated().substr(0, limits::sceneNameBytes) : Bytes();
            const bool hidden = version_ >= 12 && bytes_.byte() == 0;
            drawLayer();
            // On whole cells, so that the voxels stay on the grid.
            model_.placeAround(name, pivot, glm::fract(pivot)).hidden = hidden;
        }
        return model_.finish();
    }

private:
    void skipSurfacePatch() {
        const auto low = bytes_.read<glm::uvec3>();
        glm::uvec3 extent = bytes_.read<glm::uvec3>() - low;
        extent[bytes_.uint32() / 2 % 3] = 1;
        extent = version_ >= 10 ? glm::uvec3(bytes_.read<glm::uvec2>(), 1) : extent;
        bytes_.take(std::uint64_t{extent.x} * extent.y * extent.z);
    }

    void skipMeshes() {
        constexpr int quadBytes = 80;
        if (version_ >= 9 && bytes_.byte() != 0) {
            skipSurfacePatch();
        }
        bytes_.take(version_ >= 8 ? 16 : 0);
        for (std::uint32_t levels = version_ >= 7 ? bytes_.uint32() : 1; levels > 0; --levels) {
            bytes_.take(2, 4);
            for (std::uint32_t textures = version_ >= 11 ? 1 : bytes_.uint32(); textures > 0; --textures) {
                if (version_ < 11) {
                    bytes_.terminated();
                }
                bytes_.take(version_ >= 6 ? bytes_.uint32() : 0);
                while (version_ < 6 && bytes_.byte() != 0) {
                    bytes_.take(3);
                }
            }
            for (int side = 0; side < 6; ++side) {
                bytes_.take(bytes_.uint32(), quadBytes);
            }
        }
    }

    void readMaterials() {
        if (version_ >= 11) {
            bytes_.take(2048); // Palettes, which the materials repeat.
            for (int groups = bytes_.byte(); groups > 0; --groups) {
                bytes_.terminated();
                bytes_.take(2);
            }
        }
        values_.fill(emptyCell);
        for (int index = 0, count = bytes_.byte(); index < count; ++index) {
            const auto stored = bytes_.read<Color>();
            model_.colors().push_back(
                {.color = {stored.b, stored.g, stored.r}, .finish = {.emission = bytes_.byte() != 0 ? 1.0 : 0.0}});
            values_[index] = index + 1;
        }
    }

    void drawLayer() {
        int left = 0;
        CellValue value = emptyCell;
        bool ended = false;
        drawPlanes(model_, size_.x, progress_, [&](int x) {
            for (int place = 0; place < size_.y * size_.z && !ended;) {
                if (left == 0) {
                    left = bytes_.byte();
                    ended = left == 0;
                    value = ended ? emptyCell : values_[bytes_.byte()];
                }
                const int length = std::min(left, size_.y * size_.z - place);
                for (int at = place; value != emptyCell && at < place + length; ++at) {
                    model_.set({x, at / size_.z, size_.z - 1 - at % size_.z}, value);
                }
                place += length;
                left -= length;
            }
        });
        if (!ended && (left > 0 || bytes_.byte() != 0)) {
            refuse("a layer holds more voxels than the model's size");
        }
    }

    ByteReader bytes_;
    ModelBuilder model_;
    const Progress& progress_;
    int version_;
    glm::ivec3 size_{0};
    std::array<CellValue, 256> values_{};
};

} // namespace

ImportFormat vxmImport() {
    return {.id = "vxm",
            .title = "VoxEdit model",
            .extensions = {"vxm"},
            .read = readWith<VxmReader>,
            .recognises = [](Bytes bytes) { return vxmVersionOf(bytes) != 0; }};
}

} // namespace vx
