#include "core/terrain/blast.h"

#include "core/edit/cell_editor.h"
#include "core/edit/tree_edits.h"
#include "core/model/scene.h"
#include "core/model/surface.h"
#include "core/placement/instances.h"

namespace vx {
namespace {

double blastReach(const Project& project, AssetId material, double radius) {
    const Material* known = project.materials.find(material);
    return radius / (1 + (known != nullptr ? std::max(known->hardness, 0.0) : 0));
}

/// The first n below `count` for which start + n step lies within `reach` of the origin, and the one after the last.
glm::ivec2 stepsWithin(glm::dvec3 start, glm::dvec3 step, double reach, int count) {
    const double nearest = -glm::dot(start, step) / glm::dot(step, step);
    const double room = nearest * nearest + (reach * reach - glm::dot(start, start)) / glm::dot(step, step);
    const double half = std::sqrt(std::max(room, 0.0));
    const glm::dvec2 steps(std::ceil(nearest - half), std::floor(nearest + half) + 1);
    return room >= 0 ? glm::ivec2(glm::clamp(steps, 0.0, static_cast<double>(count))) : glm::ivec2(0);
}

constexpr std::string_view blastedWord = " blasted";

class Blaster {
public:
    Blaster(Project start, glm::dvec3 center, double radius, const Progress& progress)
        : project(start), start_(std::move(start)), center_(center), radius_(radius), progress_(progress),
          measurer_(start_), uses_(countPlacedObjects(start_)) {}

    /// True if it changed. `placement` leads from the asset to the level.
    bool carve(GridAsset& asset, const glm::dmat4& placement) {
        const Grid grid = blast(start_, asset.grid, center_, radius_, progress_, placement);
        bool changed = grid != asset.grid;
        asset.grid = grid;
        const InstanceTree tree(&asset);
        InstanceIds gone;
        for (int place = 0; place < tree.size() && !progress_.cancelled(); ++place) {
            const Object* object = start_.objects.find(tree[place].object);
            if (object == nullptr || tree.isHidden(place) || tree.isLocked(place)) {
                continue;
            }
            const glm::dmat4 own = placement * PlacedNode{.frame = tree.frameOf(place), .object = object}.transform();
            if (!isInReach(object->id, own)) {
                continue;
            }
            Object carved = *object;
            if (!carve(carved, own)) {
                continue;
            }
            changed = true;
            if (carved.grid.empty() && carved.instances->empty()) {
                gone.insert(tree[place].id);
            } else {
                asset.instances.toChange()[place].object = keep(std::move(carved));
            }
        }
        if (!gone.empty()) {
            dissolve(asset, gone);
        }
        return changed;
    }

    Project project;

private:
    bool isInReach(AssetId object, const glm::dmat4& placement) {
        const std::optional<Bounds>& own = measurer_.boundsOf(object);
        const Bounds body = own.value_or(Bounds{}).transformed(placement);
        return own && glm::determinant(placement) != 0 &&
               glm::distance(glm::clamp(center_, body.low, body.high), center_) <= radius_;
    }

    AssetId keep(Object carved) {
        const std::size_t word = carved.name.rfind(blastedWord);
        if (word != std::string::npos && uses_[carved.id] == 1) { // The copy that an earlier blast made.
            project.objects.put(carved);
            return carved.id;
        }
        carved.name = project.objects.freeName(carved.name.substr(0, word) + std::string(blastedWord));
        carved.source.reset();
        for (Instance& part : carved.instances.toChange()) {
            part.id = project.newId();
        }
        return project.add(std::move(carved));
    }

    Project start_;
    glm::dvec3 center_;
    double radius_;
    const Progress& progress_;
    InstanceMeasurer measurer_;
    std::map<AssetId, int> uses_;
};

} // namespace

Grid blast(const Project& project, const Grid& grid, glm::dvec3 center, double radius, const Progress& progress,
           const glm::dmat4& placement) {
    const int resolution = project.settings.resolution;
    const BlockResolver resolver(project);
    CellEditor editor(project, grid);
    std::vector<double> reaches;
    const glm::dvec3 step = placement[0] / static_cast<double>(resolution);
    const Bounds reach = Bounds{center - radius, center + radius}.transformed(glm::inverse(placement));
    const Box all = grid.bounds();
    const auto blockOf = [&](glm::dvec3 point) {
        return glm::ivec3(glm::floor(glm::clamp(point, glm::dvec3(all.low), glm::dvec3(all.high))));
    };
    Box::between(blockOf(reach.low), blockOf(reach.high)).forEach([&](glm::ivec3 at) {
        const Block* block = grid.blockAt(at);
        const Bounds body = Bounds{at, at + 1}.transformed(placement);
        const glm::dvec3 aside = glm::abs(body.center() - center);
        const glm::dvec3 half = body.high - body.center();
        if (block == nullptr || progress.cancelled() || glm::length(glm::max(aside - half, 0.0)) > radius) {
            return;
        }
        const ResolvedBlock resolved = resolver.resolve(*block);
        const Shape& shape = *resolved.shape;
        const Box cells = Box::around(at).scaled(resolution);
        const auto reachOf = [&](CellValue value, int y) {
            return blastReach(project, materialOf(resolved, value, y), radius);
        };
        if (resolved.render == RenderMode::Billboard) {
            if (glm::length(aside) <= reachOf(ownMaterial, 0)) {
                editor.erase(cells);
            }
            return;
        }
        // By slot, below and from the height where a second material may begin.
        reaches.clear();
        for (const CellValue value : shape.values()) {
            reaches.insert(reaches.end(),
                           {reachOf(value, shape.secondaryHeight() - 1), reachOf(value, shape.secondaryHeight())});
        }
        if (reaches.empty() || glm::length(aside + half) <= std::ranges::min(reaches)) {
            editor.erase(cells);
            return;
        }
        const bool isEven = std::ranges::min(reaches) == std::ranges::max(reaches);
        Box{cells.low, {cells.low.x + 1, cells.high.y, cells.high.z}}.forEach([&](glm::ivec3 first) {
            const glm::ivec3 own = first - cells.low;
            const std::uint32_t filled = shape.row(own.y, own.z);
            const glm::dvec3 start =
                glm::dvec3(placement * glm::dvec4((glm::dvec3(first) + 0.5) / static_cast<double>(resolution), 1)) -
                center;
            if (filled != 0 && isEven) {
                const glm::ivec2 span = stepsWithin(start, step, reaches[0], resolution);
                if (span.x < span.y && (filled >> span.x & ((std::uint64_t{1} << (span.y - span.x)) - 1)) != 0) {
                    editor.erase({first + glm::ivec3(span.x, 0, 0), first + glm::ivec3(span.y, 1, 1)});
                }
            }
            for (int x = 0; !isEven && x < resolution; ++x) {
                const int slot = 2 * shape.slot(shape.indexOf(own) + x) + (own.y >= shape.secondaryHeight() ? 1 : 0);
                if ((filled >> x & 1) != 0 && glm::length(start + step * static_cast<double>(x)) <= reaches[slot]) {
                    editor.erase(Box::around(first + glm::ivec3(x, 0, 0)));
                }
            }
        });
    });
    return editor.build();
}

Project blastLevel(Project project, AssetId level, glm::dvec3 center, double radius, const Progress& progress) {
    Level carved = *project.levels.find(level);
    Blaster blaster(std::move(project), center, radius, progress);
    if (blaster.carve(carved, glm::dmat4(1))) {
        blaster.project.levels.put(std::move(carved));
    }
    return blaster.project;
}

} // namespace vx
