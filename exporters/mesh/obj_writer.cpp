#include "exporters/mesh/obj_writer.h"

#include "core/base/parallel.h"
#include "exporters/common/number_text.h"
#include "exporters/mesh/mesh_export.h"
#include "exporters/mesh/mtl_writer.h"

#include <glm/gtc/matrix_transform.hpp>

#include <condition_variable>
#include <map>
#include <mutex>
#include <utility>

namespace vx {
namespace {

constexpr std::size_t linesPerPiece = 2048;

/// Readers split lines at spaces, end them at "#" and join them at a backslash.
std::string objWord(std::string_view text) {
    std::string word(text);
    std::ranges::replace_if(
        word, [](unsigned char letter) { return letter <= ' ' || letter == 127 || letter == '#' || letter == '\\'; },
        '_');
    return word.empty() ? "unnamed" : word;
}

/// A stretch of the file that can be put into words apart from all others.
struct ObjPiece {
    /// Comes first.
    std::string heading;
    std::span<const glm::vec2> texturePoints;
    std::span<const glm::ivec3> positions;
    /// The mesh that the positions are of.
    const Mesh* mesh = nullptr;
    glm::dmat4 transform{1};
    std::span<const MeshPart::Corner> corners;
    int cornersPerPolygon = 4;
    bool mirrored = false;
    /// The file's numbers, counted from 1, for the mesh's first position and texture point and for the part's normal.
    std::uint64_t firstPosition = 1;
    std::uint64_t firstTexturePoint = 1;
    std::uint64_t normal = 1;

    std::size_t mostBytes() const {
        return heading.size() + numberRoom * (1 + 2 * texturePoints.size() + 3 * positions.size() + 2 * corners.size());
    }
};

/// The text of recent coordinates, since a voxel mesh has the same few over and over.
class CoordinateTexts {
public:
    /// With a space before it.
    char* write(char* out, double value, bool microscopic) {
        Entry& entry = entries_[std::bit_cast<std::uint64_t>(value) * 0x9E3779B97F4A7C15ULL >> (64 - entryBits)];
        if (entry.value != value || entry.size == 0) {
            char* start = &entry.text[1];
            entry.value = value;
            entry.text[0] = ' ';
            entry.size = static_cast<std::uint8_t>(
                1 +
                (microscopic ? std::to_chars(start, start + numberRoom, value).ptr : writeDecimal<8>(start, value)) -
                start);
        }
        std::memcpy(out, entry.text.data(), numberRoom);
        return out + entry.size;
    }

private:
    static constexpr int entryBits = 10;
    struct Entry {
        double value = 0;
        std::uint8_t size = 0;
        std::array<char, 1 + numberRoom> text{};
    };

    std::vector<Entry> entries_ = std::vector<Entry>(1 << entryBits);
};

char* writePositions(char* out, const ObjPiece& piece, CoordinateTexts& texts) {
    const glm::dmat3 linear(piece.transform);
    const glm::dvec3 shift(piece.transform[3]);
    const bool microscopic = std::min({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])}) < 1e-5;
    for (const glm::ivec3& position : piece.positions) {
        const glm::dvec3 point = linear * piece.mesh->point(&position - piece.mesh->positions.data()) + shift;
        *out++ = 'v';
        for (int axis = 0; axis < 3; ++axis) {
            out = texts.write(out, point[axis], microscopic);
        }
        *out++ = '\n';
    }
    return out;
}

char* writeFaces(char* out, const ObjPiece& piece) {
    // Most faces have one texture point for all corners, so the text after the position is kept for the next.
    std::array<char, 2 * numberRoom> ending{};
    std::size_t endingSize = 0;
    std::uint32_t endingPoint = ~0U;
    const int count = piece.cornersPerPolygon;
    for (std::size_t first = 0; first < piece.corners.size(); first += count) {
        *out++ = 'f';
        for (int step = 0; step < count; ++step) {
            const MeshPart::Corner corner = piece.corners[first + (piece.mirrored ? count - 1 - step : step)];
            if (corner.texturePoint != endingPoint) {
                endingPoint = corner.texturePoint;
                ending[0] = '/';
                char* end = writeWhole(&ending[1], piece.firstTexturePoint + corner.texturePoint);
                *end = '/';
                endingSize = writeWhole(end + 1, piece.normal) - ending.data();
            }
            *out = ' ';
            out = writeWhole(out + 1, piece.firstPosition + corner.position);
            std::memcpy(out, ending.data(), numberRoom);
            out += endingSize;
        }
        *out++ = '\n';
    }
    return out;
}

/// A buffer that is reused, and never cleared: touching fresh memory costs as much as filling it.
class ObjText {
public:
    std::string_view text() const { return {bytes_.get(), size_}; }

    void add(const ObjPiece& piece) {
        if (size_ + piece.mostBytes() > capacity_) {
            capacity_ = 2 * (size_ + piece.mostBytes());
            auto larger = std::make_unique_for_overwrite<char[]>(capacity_);
            std::ranges::copy(text(), larger.get());
            bytes_ = std::move(larger);
        }
        char* out = std::ranges::copy(piece.heading, bytes_.get() + size_).out;
        for (const glm::vec2 point : piece.texturePoints) {
            out = writeDecimal<6>(std::ranges::copy(std::string_view("vt "), out).out, point.x);
            *out = ' ';
            out = writeDecimal<6>(out + 1, 1.0 - point.y);
            *out++ = '\n';
        }
        out = writePositions(out, piece, coordinates_);
        size_ = writeFaces(out, piece) - bytes_.get();
    }
    void clear() { size_ = 0; }

private:
    CoordinateTexts coordinates_;
    std::unique_ptr<char[]> bytes_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

/// Cuts the file into pieces, one node at a time, so that a level of any size streams.
class ObjPlan {
public:
    ObjPlan(const SceneMesh& scene, double scale, const std::string& library)
        : scene_(scene), scale_(glm::scale(glm::dmat4(1), glm::dvec3(scale))), firstTexturePoints_(scene.meshes.size()),
          heading_("# Voxchisel\nmtllib " + library + "\ns off\n") {}

    /// About `linesPerPiece` lines; nothing at the end.
    std::vector<ObjPiece> nextBatch() {
        std::vector<ObjPiece> batch;
        for (std::size_t lines = 0; lines < linesPerPiece;) {
            if (taken_ == pending_.size()) {
                if (node_ == scene_.nodes.size()) {
                    break;
                }
                planNode(scene_.nodes[node_++]);
            }
            const ObjPiece& piece = batch.emplace_back(std::move(pending_[taken_++]));
            lines +=
                piece.texturePoints.size() + piece.positions.size() + piece.corners.size() / piece.cornersPerPolygon;
        }
        return batch;
    }

    double fractionDone() const {
        return (static_cast<double>(node_) - 1 + static_cast<double>(taken_) / static_cast<double>(pending_.size())) /
               static_cast<double>(scene_.nodes.size());
    }

private:
    template <class T>
    void addPieces(ObjPiece piece, std::span<const T> ObjPiece::* member, std::span<const T> all,
                   std::size_t perLine = 1) {
        for (std::size_t first = 0; first < all.size(); first += linesPerPiece * perLine) {
            piece.*member = all.subspan(first, std::min(linesPerPiece * perLine, all.size() - first));
            piece.heading = std::exchange(heading_, {});
            pending_.push_back(piece);
        }
    }

    void planNode(const MeshNode& node) {
        pending_.clear();
        taken_ = 0;
        const Mesh& mesh = scene_.meshes[node.mesh];
        ObjPiece piece{.mesh = &mesh, .transform = scale_ * node.transform, .firstPosition = positions_ + 1};
        piece.mirrored = glm::determinant(glm::dmat3(piece.transform)) < 0;
        heading_ += "o " + names_.claim(objWord(node.name)) + '\n';
        addPieces<glm::ivec3>(piece, &ObjPiece::positions, mesh.positions);
        positions_ += mesh.positions.size();
        if (firstTexturePoints_[node.mesh] == 0) {
            firstTexturePoints_[node.mesh] = texturePoints_ + 1;
            addPieces<glm::vec2>(piece, &ObjPiece::texturePoints, mesh.texturePoints);
            texturePoints_ += mesh.texturePoints.size();
        }
        piece.firstTexturePoint = firstTexturePoints_[node.mesh];

        const glm::dmat3 forNormals = glm::transpose(glm::inverse(glm::dmat3(piece.transform)));
        std::array<std::uint64_t, meshNormalCount> normals{};
        for (const MeshPart& part : mesh.parts) {
            if (normals[part.normal] == 0) {
                normals[part.normal] = normalNumber(glm::normalize(forNormals * meshNormal(part.normal)));
            }
        }
        int material = -1;
        for (const MeshPart& part : mesh.parts) {
            if (std::exchange(material, part.material) != part.material) {
                heading_ += "usemtl " + scene_.materials[part.material].name + '\n';
            }
            piece.cornersPerPolygon = part.cornersPerPolygon;
            piece.normal = normals[part.normal];
            addPieces<MeshPart::Corner>(piece, &ObjPiece::corners, part.corners, part.cornersPerPolygon);
        }
        pending_.push_back({std::exchange(heading_, {})});
    }

    std::uint64_t normalNumber(glm::dvec3 normal) {
        std::string line = "vn";
        for (int axis = 0; axis < 3; ++axis) {
            std::array<char, numberRoom> number{};
            line.append(" ").append(number.data(), writeDecimal<6>(number.data(), normal[axis]));
        }
        const auto [known, isNew] = normals_.try_emplace(line, normals_.size() + 1);
        if (isNew) {
            heading_ += line + '\n';
        }
        return known->second;
    }

    const SceneMesh& scene_;
    glm::dmat4 scale_;
    /// By mesh; 0 until they are written. Instances share them.
    std::vector<std::uint64_t> firstTexturePoints_;
    std::string heading_;
    std::size_t node_ = 0;
    std::vector<ObjPiece> pending_;
    std::size_t taken_ = 0;
    std::uint64_t positions_ = 0;
    std::uint64_t texturePoints_ = 0;
    std::map<std::string, std::uint64_t> normals_;
    /// Some readers merge objects of one name.
    UniqueNames names_{'_'};
};

/// Threads take batches in turn, put them into words side by side, and write them in the same turn.
class ObjRelay {
public:
    ObjRelay(ObjPlan plan, OutputFile& file, const Progress& progress)
        : plan_(std::move(plan)), file_(file), progress_(progress) {}

    /// Any number of threads may join in.
    void work() {
        try {
            for (ObjText text; writeNextBatch(text);) {
                text.clear();
            }
        } catch (...) {
            passTurn(fail("it was interrupted")); // Or the others would wait for ever.
            throw;
        }
    }

    Result<> outcome() const { return progress_.cancelled() ? failCancelled() : written_; }

private:
    bool writeNextBatch(ObjText& text) {
        std::unique_lock lock(mutex_);
        const std::vector<ObjPiece> pieces = plan_.nextBatch();
        if (pieces.empty() || progress_.cancelled()) {
            return false;
        }
        const std::size_t turn = planned_++;
        progress_.report(plan_.fractionDone());
        lock.unlock();
        for (const ObjPiece& piece : pieces) {
            text.add(piece);
        }
        lock.lock();
        turnPassed_.wait(lock, [&] { return turn_ == turn || !written_; });
        if (!written_) {
            return false;
        }
        lock.unlock();
        passTurn(file_.write(text.text()));
        return true;
    }

    void passTurn(Result<> written) {
        const std::scoped_lock lock(mutex_);
        written_ = written_ ? std::move(written) : written_;
        ++turn_;
        turnPassed_.notify_all();
    }

    ObjPlan plan_;
    OutputFile& file_;
    const Progress& progress_;
    std::mutex mutex_;
    std::condition_variable turnPassed_;
    std::size_t planned_ = 0;
    std::size_t turn_ = 0;
    Result<> written_;
};

} // namespace

Result<> writeObj(const SceneMesh& mesh, double scale, const std::string& name, Output& output,
                  const Progress& progress) {
    const std::string folder = name.substr(0, name.rfind('/') + 1);
    const std::string fileName = name.substr(folder.size());
    const std::string stem = objWord(fileName.substr(0, fileName.rfind('.')));
    VX_TRY_ASSIGN(auto file, output.create(name));

    ObjRelay relay({mesh, scale, stem + ".mtl"}, *file, progress);
    Result<std::vector<NamedBytes>> library;
    constexpr std::size_t fewTriangles = 2000;
    const bool large = mesh.triangleCount() > fewTriangles;
    parallelForIf(large, 1 + (large ? threadCount() : 1), [&](std::size_t task) {
        if (task == 0) {
            library = encodeMaterialLibrary(mesh.materials, stem, mesh.blockSize * scale);
        } else {
            relay.work();
        }
    });
    file.reset();
    VX_TRY(relay.outcome());
    VX_TRY_ASSIGN(const std::vector<NamedBytes> files, std::move(library));
    for (const NamedBytes& each : files) {
        VX_TRY(output.writeFile(folder + each.name, each.bytes));
    }
    return {};
}

namespace {

Result<> writeObjMesh(const ExportJob& job, const SceneMesh& mesh) {
    return writeObj(mesh, job.options.scale, job.name, job.output, job.progress);
}

} // namespace

ExportFormat objExport() {
    return {
        "obj", "Wavefront OBJ mesh", "obj", ExportSubject::Scene, ExportBake | ExportMesh, [](const ExportJob& job) {
            return exportMeshes(job, writeObjMesh);
        }};
}

} // namespace vx
