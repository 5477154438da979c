#include "core/model/instance_tree.h"
#include "exporters/common/byte_writer.h"
#include "exporters/common/deflate.h"
#include "exporters/voxels/colored_cells.h"

namespace vx {
namespace {

std::string qbtMatrixOf(const ColoredCells::Copy& copy, const CellTile& tile, const ColoredCells& cells) {
    const glm::ivec3 size = tile.box.size();
    std::vector<std::uint32_t> words(tile.box.volume());
    for (const auto& [at, color] : tile.cells) {
        words[at.y + size.y * (at.z + size.z * at.x)] = cells.colors[color].color.packed();
    }
    std::string bytes;
    appendSized(bytes, copy.name);
    appendBytes(bytes, tile.box.low);
    appendBytes(bytes, glm::uvec3(1));
    appendBytes(bytes, glm::vec3(copy.pivot - glm::dvec3(tile.box.low)));
    appendBytes(bytes, size);
    appendSized(bytes, deflated({reinterpret_cast<const char*>(words.data()), 4 * words.size()}));
    return bytes;
}

/// The instances that a copy lies in, from the outermost. A matrix has no children, so one with parts is a group too.
std::vector<int> groupsAround(const ColoredCells::Copy& copy, const InstanceTree& tree, const Project& project) {
    std::vector<int> groups;
    for (int place = copy.instance; place >= 0; place = tree.parentOf(place)) {
        const Object* object = project.objects.find(tree[place].object);
        if (tree.hasChildren(place) || (object != nullptr && !object->instances->empty())) {
            groups.insert(groups.begin(), place);
        }
    }
    return groups;
}

/// Takes matrices in the tree's order, and opens and closes the groups around them.
class QbtTree {
public:
    void add(std::span<const int> groups, const std::string& matrix) {
        std::size_t shared = 0;
        while (shared < groups.size() && shared + 1 < open_.size() && open_[shared + 1].instance == groups[shared]) {
            ++shared;
        }
        closeAllBut(shared + 1);
        for (const int instance : groups.subspan(shared)) {
            open_.push_back({instance});
        }
        open_.back().add(matrixNode, matrix);
    }

    std::string finish() {
        closeAllBut(1);
        Group file;
        file.add(groupNode, open_[0].bytes());
        return file.children;
    }

private:
    static constexpr std::uint32_t matrixNode = 0;
    static constexpr std::uint32_t groupNode = 1;

    struct Group {
        int instance = -1;
        std::uint32_t count = 0;
        std::string children;

        void add(std::uint32_t type, const std::string& content) {
            appendBytes(children, type);
            appendSized(children, content);
            ++count;
        }
        std::string bytes() const {
            std::string head;
            appendBytes(head, count);
            return head + children;
        }
    };

    void closeAllBut(std::size_t kept) {
        for (; open_.size() > kept; open_.pop_back()) {
            open_[open_.size() - 2].add(groupNode, open_.back().bytes());
        }
    }

    /// The first is the root.
    std::vector<Group> open_ = std::vector<Group>(1);
};

Result<> exportQbt(const ExportJob& job) {
    VX_TRY_ASSIGN(const ColoredCells cells, coloredCellsOf(job));
    warnOfLostFinishes(job, cells, say("a .qbt file"));
    const InstanceTree instances(job.project, job.asset);
    QbtTree tree;
    for (const ColoredCells::Copy& copy : cells.copies) {
        const std::vector<int> groups = groupsAround(copy, instances, job.project);
        for (const CellTile& tile : cells.tilesOf(copy.model, copy.transform)) {
            tree.add(groups, qbtMatrixOf(copy, tile, cells));
        }
        if (job.progress.cancelled()) {
            return failCancelled();
        }
    }
    std::string bytes("QB 2\1\0", 6);
    appendBytes(bytes, glm::vec3(1));
    bytes.append("COLORMAP").append(4, '\0').append("DATATREE");
    return job.output.writeFile(job.name, bytes + tree.finish());
}

} // namespace

ExportFormat qbtExport() {
    return {"qbt", "Qubicle tree", "qbt", ExportSubject::Scene, ExportBake | ExportEachCell, exportQbt};
}

} // namespace vx
