#include "importers/voxels/qb_reader.h"

#include "importers/common/byte_reader.h"
#include "importers/common/import_limits.h"
#include "importers/common/model_builder.h"
#include "importers/voxels/mirror_option.h"

namespace vx {
namespace {

class QbReader {
public:
    QbReader(const ImportSource& source, const ImportOptions& options)
        : size_(source.bytes.size()), bytes_(source.bytes, "the file ends inside a matrix"), model_(source, options),
          mirror_(options.arguments.isOn(mirrorOption)) {}

    Result<Imported> read(const Progress& progress) {
        readHeader();
        std::uint32_t found = 0;
        for (; found < matrixCount_ && (bytes_.left() > 0 || found == 0); ++found) {
            readMatrix(progress);
            if (progress.cancelled()) {
                return failCancelled();
            }
        }
        if (found < matrixCount_) {
            model_.warn(say("the header counts %1 matrices, but the file ends after %2", matrixCount_, found));
        }
        return model_.finish();
    }

private:
    void readHeader() {
        if (bytes_.left() < 24) {
            refuse(size_ == 0 ? "the file is empty" : "the file is too short to be a Qubicle model");
        }
        bytes_.uint32(); // The version: all that exist read alike.
        for (bool* flag : {&blueFirst_, &flipped_, &compressed_, &masked_}) {
            const std::uint32_t word = bytes_.uint32();
            if (word > 1) {
                refuse("this is not a Qubicle .qb model");
            }
            *flag = word == 1;
        }
        matrixCount_ = bytes_.uint32();
    }

    void readMatrix(const Progress& progress) {
        const Bytes name = bytes_.take(bytes_.read<std::uint8_t>());
        const auto declared = bytes_.read<glm::uvec3>();
        auto position = bytes_.read<glm::ivec3>();
        const int reach = limits::blockCoordinate * model_.resolution() - 2 * limits::modelSide;
        if (glm::any(glm::greaterThan(declared, glm::uvec3(limits::modelSide)))) {
            refuse(say("a matrix is larger than the limit of %1 voxels a side", limits::modelSide));
        }
        if (declared.x == 0 || declared.y == 0 || declared.z == 0) {
            position = glm::ivec3(0); // Qubicle leaves the extremes of an int there.
        }
        if (position != glm::clamp(position, -reach, reach)) {
            refuse(say("a matrix lies beyond the limit of %1 voxels from the origin", reach));
        }
        const glm::ivec3 size(declared);
        lookAhead(size);
        // MagicaVoxel sets the flag but stores its voxels as if it did not.
        const bool fromMagicaVoxel =
            matrixCount_ == 1 && name.empty() && !compressed_ && !masked_ && position == glm::ivec3(0);
        const bool flip = (flipped_ && !fromMagicaVoxel) != mirror_;
        if (flip) {
            position.z = -position.z - size.z;
        }
        for (int slice = 0; slice < size.z; ++slice) {
            const int z = flip ? size.z - 1 - slice : slice;
            readSlice(bytes_, size, [&](int at, int count, std::uint32_t word) { drawRun(size, z, at, count, word); });
            if ((flip ? z : z + 1) % model_.resolution() == 0) {
                model_.closeBlocks();
            }
            progress.report(1 - static_cast<double>(bytes_.left()) / static_cast<double>(size_));
            if (progress.cancelled()) {
                return;
            }
        }
        model_.placeDrawing(name, {{}, size}, position);
    }

    /// Refuses a matrix that is cut short or too full before any of it is drawn.
    void lookAhead(glm::ivec3 size) const {
        ByteReader ahead = bytes_;
        if (!compressed_) {
            ahead.take(Box{{}, size}.volume(), 4);
            return;
        }
        std::int64_t filled = 0;
        for (int slice = 0; slice < size.z; ++slice) {
            readSlice(ahead, size, [&](int /*at*/, int count, std::uint32_t /*word*/) { filled += count; });
        }
        model_.expectCells(filled);
    }

    /// Calls `visit(at, count, word)` for each run of filled voxels.
    template <class Visit>
    void readSlice(ByteReader& bytes, glm::ivec3 size, const Visit& visit) const {
        constexpr std::uint32_t repeat = 2;
        constexpr std::uint32_t endOfSlice = 6;
        const std::uint32_t area = size.x * size.y;
        for (std::uint32_t at = 0; compressed_ || at < area;) {
            std::uint32_t word = bytes.uint32();
            std::uint32_t count = 1;
            if (compressed_ && word == endOfSlice) {
                return;
            }
            if (compressed_ && word == repeat) {
                count = bytes.uint32();
                word = bytes.uint32();
            }
            if (count > area - at) {
                refuse("a compressed slice holds more voxels than its matrix");
            }
            if (word >> 24 != 0) {
                visit(static_cast<int>(at), static_cast<int>(count), word);
            }
            at += count;
        }
    }

    void drawRun(glm::ivec3 size, int z, int at, int count, std::uint32_t word) {
        auto color = std::bit_cast<Color>(word | 0xFF000000U);
        if (blueFirst_) {
            std::swap(color.r, color.b);
        }
        const CellValue value = model_.valueOf(color);
        for (const int end = at + count; at < end;) {
            const int length = std::min(end - at, size.x - at % size.x);
            model_.setRow({at % size.x, at / size.x, z}, length, value);
            at += length;
        }
    }

    std::size_t size_;
    ByteReader bytes_;
    ModelBuilder model_;
    bool mirror_;
    bool blueFirst_ = false;
    bool flipped_ = false;
    bool compressed_ = false;
    bool masked_ = false;
    std::uint32_t matrixCount_ = 0;
};

} // namespace

Result<Imported> readQb(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    return unlessRefused([&] { return QbReader(source, options).read(progress); });
}

ImportFormat qbImport() {
    return {.id = "qb",
            .title = "Qubicle model",
            .extensions = {"qb"},
            .read = readQb,
            .recognises = [](Bytes bytes) { return bytes.starts_with(Bytes("\1\1\0\0", 4)); },
            .options = {&mirrorOption}};
}

} // namespace vx
