#include "importers/common/byte_reader.h"
#include "importers/common/inflate.h"
#include "importers/editors/packed_box.h"

namespace vx {
namespace {

/// What .qbt and .qbcl share: a tree of groups, matrices, and compounds, which are matrices with children.
class QubicleTreeReader {
protected:
    enum NodeType : std::uint8_t { MatrixNode, GroupNode, CompoundNode };
    struct Parent {
        int depth = -1;
        /// From its children's corners to their instances' positions, in cells.
        glm::dvec3 shift{0};
        /// A compound shows its own voxels, which are those of its children merged.
        bool hides = false;
    };

    QubicleTreeReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : bytes_(source.bytes, "the file ends inside a node"), model_(source, options), progress_(progress) {}

    void expect(Bytes mark) {
        if (bytes_.take(mark.size()) != mark) {
            refuse(say("it lacks the mark %1 of a Qubicle file", inQuotes(mark)));
        }
    }

    void countNode(const Parent& parent) {
        if (parent.depth + 2 >= limits::treeDepth || ++nodes_ > limits::sceneNodes) {
            refuse(say("its tree is past the limit of %1 deep, or of %2", limits::treeDepth,
                       counted(limits::sceneNodes, "node")));
        }
    }

    /// Of what has been drawn. Returns it as the parent of a compound's children.
    Parent placeMatrix(Bytes name, glm::ivec3 size, glm::ivec3 corner, glm::vec3 pivot, bool hidden,
                       const Parent& parent) {
        const glm::dvec3 own = soundPivot(pivot);
        const glm::dvec3 start = Box{{}, size}.empty() ? glm::ivec3(0) : checkedCorner(corner);
        Instance& instance =
            model_.placeAround(name.substr(0, limits::sceneNameBytes), own, start + own + parent.shift);
        instance.depth = std::max(parent.depth, 0);
        instance.hidden = hidden || parent.hides;
        return {instance.depth + 1, -own, true};
    }

    /// The root stands for the file, and gets no instance.
    template <class ReadChildren>
    void readGroup(Bytes name, bool hidden, const Parent& parent, const ReadChildren& readChildren) {
        std::vector<Instance>& instances = model_.level().instances.toChange();
        if (parent.depth >= 0) {
            Instance& group = model_.place(AssetId::None, {});
            group.name = validUtf8(name.substr(0, limits::sceneNameBytes));
            group.depth = parent.depth;
            group.hidden = hidden || parent.hides;
        }
        const std::size_t before = instances.size();
        readChildren(Parent{parent.depth + 1, parent.shift});
        if (parent.depth >= 0 && instances.size() == before) { // It would be a marker.
            instances.pop_back();
        }
    }

    void drawWord(glm::ivec3 cell, std::uint32_t word) {
        if (word >> 24 != 0) {
            model_.set(cell, model_.valueOf(std::bit_cast<Color>(word | 0xFF000000U)));
        }
    }

    ByteReader bytes_;
    ModelBuilder model_;
    const Progress& progress_;

private:
    int nodes_ = 0;
};

class QbtReader : QubicleTreeReader {
public:
    QbtReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : QubicleTreeReader(source, options, progress) {}

    Imported read() {
        expect("QB 2");
        bytes_.take(2 + sizeof(glm::vec3)); // The version and a scale.
        expect("COLORMAP");
        colors_ = bytes_.take(bytes_.uint32(), 4);
        expect("DATATREE");
        readNode(bytes_, {});
        return model_.finish();
    }

private:
    void readNode(ByteReader& outer, const Parent& parent) {
        countNode(parent);
        const std::uint32_t type = outer.uint32();
        ByteReader bytes(outer.sized(), "a node ends too soon");
        const auto readChildren = [&](const Parent& own) {
            for (std::uint32_t count = bytes.uint32(); count > 0; --count) {
                readNode(bytes, own);
            }
        };
        if (type == GroupNode) {
            readGroup("group", false, parent, readChildren);
        } else if (type == MatrixNode || type == CompoundNode) {
            const Bytes name = bytes.sized();
            const auto corner = bytes.read<glm::ivec3>();
            bytes.take(sizeof(glm::uvec3)); // A scale.
            const auto pivot = bytes.read<glm::vec3>();
            const glm::ivec3 size = checkedBoxSize(bytes.read<glm::uvec3>());
            drawMatrix(size, bytes.sized());
            const Parent own = placeMatrix(name, size, corner, pivot, false, parent);
            if (type == CompoundNode) {
                readChildren(own);
            }
        }
    }

    void drawMatrix(glm::ivec3 size, Bytes packed) {
        const std::int64_t volume = Box{{}, size}.volume();
        model_.expectCells(volume);
        const std::string plain = volume > 0 ? inflatedTo(packed, 4 * volume) : std::string();
        ByteReader voxels(plain, {});
        drawPlanes(model_, volume > 0 ? size.x : 0, progress_, [&](int x) {
            for (int z = 0; z < size.z; ++z) {
                for (int y = 0; y < size.y; ++y) {
                    std::uint32_t word = voxels.uint32();
                    if (!colors_.empty() && word >> 24 != 0) {
                        ByteReader map(colors_, "a voxel's colour lies past the end of the colour map");
                        map.take(word & 255, 4);
                        word = map.uint32() | 0xFF000000U;
                    }
                    drawWord({x, y, z}, word);
                }
            }
        });
    }

    Bytes colors_;
};

class QbclReader : QubicleTreeReader {
public:
    QbclReader(const ImportSource& source, const ImportOptions& options, const Progress& progress)
        : QubicleTreeReader(source, options, progress) {}

    Imported read() {
        constexpr int textCount = 7;
        expect("QBCL");
        bytes_.take(2, 4); // Two versions.
        const auto thumbnail = bytes_.read<glm::uvec2>();
        bytes_.take(std::uint64_t{thumbnail.x} * thumbnail.y, 4);
        for (int text = 0; text < textCount; ++text) {
            bytes_.sized();
        }
        bytes_.take(16);
        readNode({});
        return model_.finish();
    }

private:
    void readNode(const Parent& parent) {
        countNode(parent);
        const std::uint32_t type = bytes_.uint32();
        bytes_.uint32();
        const Bytes name = bytes_.sized();
        const bool hidden = bytes_.take(3)[0] == 0;
        const auto declared = bytes_.read<glm::uvec3>();
        const auto corner = bytes_.read<glm::ivec3>();
        const auto pivot = bytes_.read<glm::vec3>();
        const auto readChildren = [this](const Parent& own) {
            for (std::uint32_t count = bytes_.uint32(); count > 0; --count) {
                readNode(own);
            }
        };
        if (type == GroupNode) {
            readGroup(name, hidden, parent, readChildren);
            return;
        }
        if (type > CompoundNode) {
            refuse(say("a node has the unknown type %1", type));
        }
        const glm::ivec3 size = checkedBoxSize(declared);
        drawMatrix(size, bytes_.sized());
        const Parent own = placeMatrix(name, size, corner, pivot, hidden, parent);
        if (type == CompoundNode) {
            readChildren(own);
        }
    }

    void drawMatrix(glm::ivec3 size, Bytes packed) {
        if (Box{{}, size}.empty()) {
            return;
        }
        model_.expectCells(Box{{}, size}.volume());
        // At worst, each voxel is a run of one.
        const std::string plain =
            inflated(packed, Deflation::Zlib, std::size_t{2} * size.x * size.z * (1 + 4 * size.y));
        ByteReader columns(plain, "a matrix holds fewer columns than its size says");
        drawPlanes(model_, size.x, progress_, [&](int x) {
            for (int z = 0; z < size.z; ++z) {
                ByteReader words(columns.take(columns.read<std::uint16_t>(), 4), "a column ends inside a run");
                for (int y = 0; words.left() > 0;) {
                    const std::uint32_t first = words.uint32();
                    const bool isRun = first >> 24 == 2;
                    const std::uint32_t word = isRun ? words.uint32() : first;
                    const int end = y + (isRun ? static_cast<int>(first & 255) : 1);
                    if (end > size.y) {
                        refuse("a column holds more voxels than its matrix is high");
                    }
                    for (; y < end; ++y) {
                        drawWord({x, y, z}, word);
                    }
                }
            }
        });
    }
};

} // namespace

ImportFormat qbtImport() {
    return {.id = "qbt",
            .title = "Qubicle tree",
            .extensions = {"qbt"},
            .read = readWith<QbtReader>,
            .recognises = [](Bytes bytes) { return bytes.starts_with("QB 2"); }};
}

ImportFormat qbclImport() {
    return {.id = "qbcl",
            .title = "Qubicle project",
            .extensions = {"qbcl"},
            .read = readWith<QbclReader>,
            .recognises = [](Bytes bytes) { return bytes.starts_with("QBCL"); }};
}

} // namespace vx
