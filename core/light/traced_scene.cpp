#include "core/light/traced_scene.h"

#include "core/base/parallel.h"

#include <glm/gtc/matrix_transform.hpp>

#include <map>

namespace vx {
namespace {

bool resolvesAlike(const Project& a, const Project& b) {
    return a.settings == b.settings && a.palettes.sameAs(b.palettes) && a.profiles.sameAs(b.profiles) &&
           a.shapes.sameAs(b.shapes) && a.definitions.sameAs(b.definitions) && a.images.sameAs(b.images);
}

bool placesAlike(const GridAsset& a, const GridAsset& b) {
    return a.id == b.id && a.grid.sameAs(b.grid) && a.instances.sameAs(b.instances) && a.layers == b.layers;
}

} // namespace

TracedScene::TracedScene(const Project& project, AssetId asset, const TracedScene* earlier, const Progress& progress)
    : project_(project), asset_(asset) {
    const Scene scene = sceneOf(project_, asset);
    weights_ = scene.weights;
    prepareGrids(scene, earlier, progress);
    if (progress.cancelled()) {
        return;
    }
    const glm::dmat4 fromCells = glm::scale(glm::dmat4(1), glm::dvec3(1.0 / project.settings.resolution));
    copies_.push_back({grids_[0].second.get(), fromCells});
    for (const Placement& placement : scene.placements) {
        copies_.push_back({grids_[1 + placement.model].second.get(), placement.transform * fromCells});
    }
    chooseGlowingCopies();
    addBodies();
    forEachPlaced(project_, asset, [&](const PlacedNode& node) {
        if (const std::optional<Lamp>& lamp = node.instance().marking->light; lamp && !node.hidden) {
            const glm::dvec3 back = node.frame[2];
            lamps_.push_back(
                {*lamp, node.frame[3], glm::length(back) > 0 ? -glm::normalize(back) : glm::dvec3(0, -1, 0)});
        }
    });
}

bool TracedScene::shows(const Project& project, AssetId asset) const {
    const Level* was = project_.levels.find(asset);
    const Level* is = project.levels.find(asset);
    const auto sameObject = [](const Object& a, const Object& b) { return placesAlike(a, b) && a.pivot == b.pivot; };
    return asset == asset_ && resolvesAlike(project_, project) &&
           (was == is || (was != nullptr && is != nullptr && placesAlike(*was, *is) && weights_.sameAs(is->weights))) &&
           std::ranges::equal(project_.objects.all(), project.objects.all(), sameObject);
}

void TracedScene::prepareGrids(const Scene& scene, const TracedScene* earlier, const Progress& progress) {
    std::map<AssetId, std::shared_ptr<const TracedGrid>> kept;
    if (earlier != nullptr && resolvesAlike(earlier->project_, project_)) {
        resolver_ = earlier->resolver_;
        kept.insert(earlier->grids_.begin(), earlier->grids_.end());
    } else {
        resolver_ = std::make_shared<const BlockResolver>(project_);
    }
    grids_.resize(1 + scene.models.size());
    const auto prepare = [&](std::size_t index) {
        const AssetId id = index == 0 ? scene.asset : scene.models[index - 1].object;
        const Grid& grid = index == 0 ? scene.grid : scene.models[index - 1].grid;
        const auto known = kept.find(id);
        grids_[index] = {id, known != kept.end() && known->second->source().sameAs(grid)
                                 ? known->second
                                 : std::make_shared<const TracedGrid>(resolver_, grid, progress.part(0, 0))};
    };
    parallelFor(grids_.size(), prepare, progress);
}

void TracedScene::chooseGlowingCopies() {
    std::size_t left = TracedGrid::mostPatches;
    for (Copy& copy : copies_) {
        copy.lightsByAim = copy.grid->patches() && copy.grid->patches()->size() <= left;
        left -= copy.lightsByAim ? copy.grid->patches()->size() : 0;
    }
}

void TracedScene::addBodies() {
    std::vector<Bounds> boxes;
    for (const Copy& copy : copies_) {
        const glm::dmat3 toCells = glm::inverse(glm::dmat3(copy.toScene));
        const glm::dmat3 normals = glm::transpose(toCells);
        for (const TracedGrid::Piece& piece : copy.grid->pieces()) {
            bodies_.push_back(
                {.corner = copy.toScene * glm::dvec4(piece.cells.low, 1),
                 .toCells = toCells,
                 .tree = &piece.tree,
                 .grid = copy.grid,
                 .firstCell = piece.cells.low,
                 .toScene = glm::dmat3(copy.toScene),
                 .normals = {glm::normalize(normals[0]), glm::normalize(normals[1]), glm::normalize(normals[2])},
                 .lightsByAim = copy.lightsByAim,
                 .own = &copy == copies_.data()});
            boxes.push_back(Bounds{piece.cells.low, piece.cells.high}.transformed(copy.toScene));
            bounds_ = boxes.size() == 1 ? boxes[0] : bounds_.united(boxes.back());
        }
    }
    const double slack = 1e-6 * glm::length(bounds_.high - bounds_.low);
    std::vector<WideTree::Item> items;
    for (const Bounds& box : boxes) {
        const auto [low, high] = box.moved(-bounds_.center());
        items.push_back({low - slack, high + slack, static_cast<std::uint32_t>(items.size())});
    }
    tree_ = WideTree(std::move(items));
}

} // namespace vx
