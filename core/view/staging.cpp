#include "core/view/staging.h"

#include "core/edit/cell_editor.h"
#include "core/model/bounds.h"
#include "core/model/measure.h"

namespace vx {
namespace {

/// The lowest and highest value of a plane's function on the centres of a box of cells.
std::pair<double, double> rangeOn(const glm::dvec4& plane, const Box& cells) {
    const double middle = glm::dot(plane, glm::dvec4(glm::dvec3(cells.low + cells.high) / 2.0, 1));
    const double spread = glm::dot(glm::abs(glm::dvec3(plane)), glm::dvec3(cells.size() - 1)) / 2;
    return {middle - spread, middle + spread};
}

/// Halves the boxes that the plane crosses.
void eraseBeyond(CellEditor& editor, const glm::dvec4& plane, const Box& cells) {
    const auto [low, high] = rangeOn(plane, cells);
    if (low > 0) {
        editor.erase(cells);
    } else if (high > 0) {
        const glm::dvec3 spread = glm::abs(glm::dvec3(plane)) * glm::dvec3(cells.size() - 1);
        const int axis = spread.x >= spread.y && spread.x >= spread.z ? 0 : (spread.y >= spread.z ? 1 : 2);
        Box first = cells;
        Box second = cells;
        first.high[axis] = second.low[axis] = cells.low[axis] + cells.size()[axis] / 2;
        eraseBeyond(editor, plane, first);
        eraseBeyond(editor, plane, second);
    }
}

/// The one side on which a cut-away ends short of the limits, in blocks.
glm::dvec4 planeOf(const Box& cells, int resolution) {
    const int axis =
        cells.high.y <= cells.high.x && cells.high.y <= cells.high.z ? 1 : (cells.high.x <= cells.high.z ? 0 : 2);
    glm::dvec4 plane(0, 0, 0, -static_cast<double>(cells.high[axis]) / resolution);
    plane[axis] = 1;
    return plane;
}

void addGhosts(const Project& project, Scene& scene, const Staging& staging) {
    const glm::dmat4 frame = followPath(project, scene.asset, staging.ghostPath).transform;
    for (const Playhead& at : staging.ghosts) {
        const Scene now = sceneOf(project, at.asset);
        const Project then = posed(project, at.asset, at.animation, at.time);
        const Scene ghost = sceneOf(then, at.asset);
        for (std::size_t index = 0; index < ghost.placements.size(); ++index) {
            const Placement& placement = ghost.placements[index];
            const SceneModel& model = ghost.models[placement.model];
            const Placement* same = index < now.placements.size() ? &now.placements[index] : nullptr;
            if (same != nullptr && same->transform == placement.transform &&
                now.models[same->model].object == model.object) {
                continue;
            }
            const auto known =
                std::ranges::find(scene.models, model.object, &SceneModel::object) - scene.models.begin();
            scene.models.insert(scene.models.end(), known == std::ssize(scene.models) ? 1 : 0, model);
            scene.placements.push_back({.model = static_cast<int>(known),
                                        .transform = frame * placement.transform,
                                        .shade = at.time < staging.now ? Shade::GhostBefore : Shade::GhostAfter});
        }
    }
}

} // namespace

PathEnd followPath(const Project& project, AssetId asset, std::span<const AssetId> path) {
    PathEnd end{asset};
    for (const AssetId id : path) {
        const InstanceTree tree(project, end.asset);
        const int place = tree.find(id);
        const Object* object = place >= 0 ? project.objects.find(tree[place].object) : nullptr;
        if (object == nullptr) {
            return {};
        }
        end = {object->id, end.transform * PlacedNode{.frame = tree.frameOf(place), .object = object}.transform()};
    }
    return std::isnormal(glm::determinant(end.transform)) ? end : PathEnd{};
}

std::optional<Box> cutOfOwnGrid(const Project& project, AssetId asset, const Staging& staging) {
    if (!staging.cutAway || staging.focus.empty()) {
        return staging.cutAway;
    }
    const int resolution = project.settings.resolution;
    const glm::dvec4 plane =
        planeOf(*staging.cutAway, resolution) * glm::inverse(followPath(project, asset, staging.focus).transform);
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(plane[axis]) > 0.9999 * glm::length(glm::dvec3(plane))) {
            Box cells = blockLimits().scaled(resolution);
            const double at =
                std::clamp<double>(std::round(-plane.w / plane[axis] * resolution), cells.low[axis], cells.high[axis]);
            (plane[axis] > 0 ? cells.high : cells.low)[axis] = static_cast<int>(at);
            return cells;
        }
    }
    return std::nullopt;
}

std::optional<PickHit> pickStaged(const Project& project, AssetId asset, const Staging& staging, const Ray& ray,
                                  const InstanceFilter& accepts) {
    if (!staging.cutAway || staging.focus.empty()) {
        return pick(project, asset, ray, {.clip = staging.cutAway}, accepts);
    }
    const double side = project.settings.resolution;
    const Ray within = ray.transformed(glm::inverse(followPath(project, asset, staging.focus).transform));
    const RaySpan open =
        RayWalk(within).clip({}, glm::dvec3(staging.cutAway->low) / side, glm::dvec3(staging.cutAway->high) / side);
    auto hit = open.empty()
                   ? std::nullopt
                   : pick(project, asset, {ray.at(open.enter), ray.direction}, {open.exit - open.enter}, accepts);
    if (hit) {
        hit->distance += open.enter;
    }
    return hit;
}

Scene Stager::stage(const Project& project, AssetId asset, const Staging& staging) {
    Scene scene = sceneOf(project, asset, staging.focus.empty() ? staging.clock : std::nullopt);
    if (!staging.focus.empty()) {
        scene.ownShade = Shade::Dimmed;
        auto placement = scene.placements.begin();
        forEachPlaced(project, asset, [&](const PlacedNode& node) {
            if (node.showsBlocks()) {
                const bool within =
                    std::ranges::equal(node.path.first(std::min(node.path.size(), staging.focus.size())), staging.focus,
                                       {}, &Instance::id);
                placement++->shade = within ? Shade::Plain : Shade::Dimmed;
            }
        });
    }
    addGhosts(project, scene, staging);
    if (staging.cutAway) {
        cut(project, scene,
            planeOf(*staging.cutAway, project.settings.resolution) *
                glm::inverse(followPath(project, asset, staging.focus).transform));
    } else {
        pieces_.clear();
    }
    return scene;
}

void Stager::cut(const Project& project, Scene& scene, const glm::dvec4& plane) {
    // Past this many, an object is kept or dropped whole, by its middle.
    constexpr std::size_t mostPieces = 256;
    constexpr double fineness = 1e4;
    const double side = project.settings.resolution;
    std::vector<Box> cells;
    std::ranges::transform(scene.models, std::back_inserter(cells),
                           [&](const SceneModel& model) { return cellBounds(project, model.grid); });
    std::map<PieceKey, Piece> used;
    std::map<PieceKey, int> models;
    std::vector<Placement> kept;
    for (Placement placement : scene.placements) {
        glm::dvec4 own = plane * placement.transform * glm::dvec4(1, 1, 1, side);
        own = glm::round(own / glm::length(glm::dvec3(own)) * fineness);
        const auto [low, high] = rangeOn(own, cells[placement.model]);
        if (low <= 0 && high > 0) {
            const SceneModel whole = scene.models[placement.model];
            const glm::vec<4, std::int64_t> rounded(own);
            const PieceKey key{whole.object, {rounded.x, rounded.y, rounded.z, rounded.w}};
            if (!models.contains(key) && models.size() < mostPieces) {
                Piece& piece = used[key] = pieces_[key];
                if (!piece.whole.sameAs(whole.grid)) {
                    CellEditor editor(project, whole.grid);
                    whole.grid.forEachBlock([&](glm::ivec3 at, const Block&) {
                        eraseBeyond(editor, own, Box::around(at).scaled(project.settings.resolution));
                    });
                    piece = {whole.grid, editor.build(), piece.number > 0 ? piece.number : ++lastNumber_};
                }
                models[key] = static_cast<int>(scene.models.size());
                scene.models.push_back({whole.object, piece.kept, piece.number});
            }
            if (models.contains(key)) {
                placement.model = models[key];
                kept.push_back(placement);
                continue;
            }
        }
        if (low + high <= 0) {
            kept.push_back(placement);
        }
    }
    scene.placements = std::move(kept);
    pieces_ = std::move(used);
}

} // namespace vx
