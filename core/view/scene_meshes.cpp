#include "core/view/scene_meshes.h"

#include "core/base/parallel.h"
#include "core/mesh/coarse_mesh.h"
#include "core/model/bounds.h"
#include "core/model/measure.h"

#include <atomic>

namespace vx {
namespace {

constexpr std::size_t regionsInASmallChange = 256;
constexpr std::size_t regionsAtOnce = 32;
constexpr std::size_t quadsAtOnce = 200'000;
/// A scene with no more chunks than this, every copy counted, goes straight to the detail that it needs.
constexpr std::size_t chunksInASmallScene = 256;
/// In pixels: cells are merged only where they are smaller than one.
constexpr double finestTolerance = 1.5;
constexpr double toleranceFactor = 1.19;
constexpr int mostToleranceSteps = 40;
constexpr double endless = std::numeric_limits<double>::infinity();

/// Whether the instances of an asset stand where they did, which is known without looking at them.
bool samePlacements(const Project& before, const Project& after, AssetId asset) {
    const auto sameTree = [](const GridAsset* was, const GridAsset* is) {
        return was != nullptr && is != nullptr && was->instances.sameAs(is->instances) &&
               was->animations.sameAs(is->animations) && was->layers == is->layers;
    };
    if (!sameTree(before.findGridAsset(asset), after.findGridAsset(asset)) ||
        before.objects.size() != after.objects.size()) {
        return false;
    }
    return before.objects.sameAs(after.objects) || std::ranges::all_of(after.objects.all(), [&](const Object& object) {
               const Object* old = before.objects.find(object.id);
               return sameTree(old, &object) && old->pivot == object.pivot && old->grid.empty() == object.grid.empty();
           });
}

} // namespace

void SceneMeshes::show(const Project& project, AssetId asset, const ViewMeshOptions& options, const Staging& staging) {
    wanted_ = {project, asset, options, staging};
}

std::size_t SceneMeshes::wishedRegions(bool correctionsOnly) const {
    std::size_t count = 0;
    for (const auto& [id, model] : models_) {
        for (const DetailChoice::Wish& wish : model.choice->wishes) {
            count += wish.correction || !correctionsOnly ? std::popcount(wish.node->stale) : 0;
        }
    }
    return count;
}

bool SceneMeshes::midChange() const {
    const std::size_t count = wishedRegions(true);
    return count > 0 && count <= regionsInASmallChange;
}

void SceneMeshes::placeModels(const Wanted& wanted) {
    const Scene scene = stager_.stage(wanted.project, wanted.asset, wanted.staging);
    struct Copies {
        std::vector<glm::dmat4> transforms;
        std::vector<Shade> shades;
    };
    std::map<ModelKey, Copies> copies{{{scene.asset, 0}, {{glm::dmat4(1)}, {scene.ownShade}}}};
    std::vector<Copies*> ofModel;
    for (const SceneModel& model : scene.models) {
        ofModel.push_back(&copies[{model.object, model.piece}]);
        models_[{model.object, model.piece}].grid = model.piece > 0 ? model.grid : Grid();
    }
    for (const Placement& placement : scene.placements) {
        ofModel[placement.model]->transforms.push_back(placement.transform);
        ofModel[placement.model]->shades.push_back(placement.shade);
    }
    // An object that is out of sight stays meshed, since it may be a frame that comes round again.
    std::erase_if(models_, [&](const auto& entry) {
        const auto [id, piece] = entry.first;
        return !copies.contains(entry.first) &&
               (piece > 0 || asset_ != wanted.asset || wanted.project.objects.find(id) == nullptr);
    });
    models_[{scene.asset, 0}];
    for (auto& [key, model] : models_) {
        Copies& own = copies[key];
        model.shades = std::move(own.shades);
        if (*model.transforms != own.transforms) {
            model.transforms = std::move(own.transforms);
            model.choiceIsStale = true;
        }
    }
    countBytes();
}

void SceneMeshes::countBytes() {
    meshBytes_ = 0;
    for (const auto& [id, model] : models_) {
        model.meshes.forEachNode([&](const DetailNode& node) { meshBytes_ += node.bytes(); });
    }
}

void SceneMeshes::adopt(const Wanted& wanted) {
    if (wanted.project.settings.resolution != project().settings.resolution) {
        models_.clear();
    }
    const bool moved = models_.empty() || asset_ != wanted.asset || staging_ != wanted.staging || staging_.cutAway ||
                       !samePlacements(project(), wanted.project, asset_);
    const auto gridFor = [&](ModelKey key, const Model& model) {
        return key.second > 0 ? model.grid : gridOf(wanted.project, key.first);
    };
    std::size_t chunks = 0;
    if (moved) {
        placeModels(wanted);
        for (const auto& [id, model] : models_) {
            chunks += gridFor(id, model).chunks().size() * model.transforms->size();
        }
    }
    const std::unique_ptr<BlockResolver> old =
        std::exchange(resolver_, std::make_unique<BlockResolver>(wanted.project));
    const LookChanges looks(old->project(), project());
    bounds_ = {glm::dvec3(endless), glm::dvec3(-endless)};
    for (auto& [id, model] : models_) {
        const ViewMeshOptions options =
            id.first == wanted.asset ? wanted.options : ViewMeshOptions{wanted.options.ambientOcclusion};
        model.choiceIsStale |= model.meshes.update(gridFor(id, model), options, looks, project().settings.cellShift(),
                                                   chunks <= chunksInASmallScene);
        if (model.choiceIsStale) {
            measure(model);
        }
        bounds_ = {glm::min(bounds_[0], model.bounds[0]), glm::max(bounds_[1], model.bounds[1])};
    }
    if (bounds_[0].x > bounds_[1].x) {
        bounds_ = {};
    }
    asset_ = wanted.asset;
    staging_ = wanted.staging;
    surfaceIds_.learn(project());
    finestStep_ = moved ? 0 : finestStep_;
    unpublished_ = true;
}

void SceneMeshes::measure(Model& model) const {
    // Cells give a small model its exact floor; in a large one, finding them would make every edit slow.
    constexpr std::int64_t fewBlocks = 8 * chunkVolume;
    const int resolution = project().settings.resolution;
    const Grid& grid = model.meshes.grid();
    const Box cells =
        grid.bounds().volume() <= fewBlocks ? cellBounds(project(), grid) : grid.bounds().scaled(resolution);
    model.bounds = {glm::dvec3(endless), glm::dvec3(-endless)};
    const Bounds blocks{glm::dvec3(cells.low) / static_cast<double>(resolution),
                        glm::dvec3(cells.high) / static_cast<double>(resolution)};
    for (std::size_t copy = 0; !cells.empty() && copy < model.transforms->size(); ++copy) {
        const auto [low, high] = blocks.transformed((*model.transforms)[copy]);
        model.bounds = {glm::min(model.bounds[0], low), glm::max(model.bounds[1], high)};
    }
}

void SceneMeshes::chooseWithinBudget() {
    int& step = toleranceSteps_[viewpoint_.hurry ? 1 : 0];
    const std::int64_t mostTriangles = std::min(budget_.triangles, viewpoint_.hurry.value_or(budget_.triangles));
    for (bool again = false;; again = true) {
        std::int64_t triangles = 0;
        std::int64_t drawCalls = 0;
        std::int64_t bytes = 0;
        bool coarsened = false;
        for (auto& [id, model] : models_) {
            if (std::exchange(model.choiceIsStale, false) || again) {
                model.chosenAt = ++time_;
                model.choice =
                    chooseDetail(model.meshes, *model.transforms, viewpoint_, bounds_, project().settings.resolution,
                                 finestTolerance * std::pow(toleranceFactor, step), time_);
            }
            triangles += model.choice->triangles;
            drawCalls += model.choice->drawCalls;
            bytes += model.choice->meshBytes;
            coarsened = coarsened || model.choice->coarsened;
        }
        const glm::dvec3 shares =
            glm::dvec3(triangles, drawCalls, bytes) / glm::dvec3(mostTriangles, budget_.drawCalls, budget_.meshBytes);
        const double load = std::max({shares.x, shares.y, shares.z});
        if (load > 1 && step < mostToleranceSteps) {
            finestStep_ = ++step;
        } else if (load * toleranceFactor * toleranceFactor < 0.9 && step > finestStep_ && wishedRegions(false) == 0) {
            step = coarsened ? step - 1 : finestStep_;
        } else {
            return;
        }
    }
}

bool SceneMeshes::meshSome() {
    struct Job {
        Model* model = nullptr;
        DetailNode* node = nullptr;
        int region = 0;
        std::optional<RegionMeshPtr> mesh;
    };
    std::vector<std::pair<DetailChoice::Wish, Model*>> wishes;
    for (auto& [id, model] : models_) {
        for (const DetailChoice::Wish& wish : model.choice->wishes) {
            wishes.emplace_back(wish, &model);
        }
    }
    std::ranges::stable_sort(wishes, std::greater{},
                             [](const auto& entry) { return std::pair(entry.first.correction, entry.first.urgency); });
    std::vector<Job> jobs;
    std::size_t effort = 0;
    for (const auto& [wish, model] : wishes) {
        // A coarse region can span millions of blocks, and no frame should wait for many of them.
        for (std::uint64_t& bits = wish.node->stale; bits != 0 && effort < regionsAtOnce * threadCount();
             bits &= bits - 1) {
            jobs.push_back({model, wish.node, std::countr_zero(bits)});
            effort += wish.node->regionAt(jobs.back().region).intersected(wish.node->blocks).volume() / chunkVolume + 1;
        }
    }
    const int resolution = project().settings.resolution;
    std::atomic<std::size_t> quads = 0;
    parallelFor(jobs.size(), [&](std::size_t index) {
        if (quads > quadsAtOnce) {
            return;
        }
        Job& job = jobs[index];
        const GridMeshes& meshes = job.model->meshes;
        const Box blocks = job.node->regionAt(job.region);
        const ViewMesh mesh =
            job.node->coarseness == 0
                ? meshForView(*resolver_, meshes.grid(), blocks, meshes.options())
                : meshCoarsely(*resolver_, meshes.grid(), blocks, job.node->coarseness, meshes.options().clip);
        quads += mesh.quads.size();
        job.mesh = packRegion(mesh, blocks.low - job.node->origin(), resolution, surfaceIds_);
    });
    for (const auto& [model, node, region, mesh] : jobs) {
        if (!mesh) {
            node->stale |= std::uint64_t{1} << region;
            continue;
        }
        node->regions.erase(region);
        if (*mesh) {
            node->regions[region] = *mesh;
        }
        if (node->coarseness == 0) {
            rebuilt_.push_back(node->regionAt(region));
        }
    }
    std::vector<std::pair<Model*, glm::ivec3>> tooDense;
    for (const DetailNode* last = nullptr; const auto& [model, node, region, mesh] : jobs) {
        if (std::exchange(last, node) != node) {
            meshBytes_ -= node->bytes();
            node->finishRegions(resolution);
            meshBytes_ += node->bytes();
            model->choiceIsStale = unpublished_ = true;
            if (node->regionShift < node->shift && node->triangles > budget_.triangles) {
                tooDense.emplace_back(model, node->cube.low);
            }
        }
    }
    for (const auto& [model, block] : tooDense) {
        model->meshes.split(block);
        countBytes();
    }
    return tooDense.empty() && quads <= quadsAtOnce;
}

void SceneMeshes::forgetUnused() {
    if (meshBytes_ <= budget_.meshBytes) {
        return;
    }
    std::map<std::uint64_t, std::int64_t> bytesByTime;
    for (const auto& [id, model] : models_) {
        model.meshes.forEachNode([&](const DetailNode& node) {
            bytesByTime[node.lastUsed] += node.lastUsed < model.chosenAt ? node.bytes() : 0;
        });
    }
    std::uint64_t since = 0;
    for (auto oldest = bytesByTime.begin(); oldest != bytesByTime.end() && meshBytes_ > budget_.meshBytes / 4 * 3;
         ++oldest) {
        since = oldest->first + 1;
        meshBytes_ -= oldest->second;
    }
    for (auto& [id, model] : models_) {
        model.meshes.forgetUnusedSince(std::min(since, model.chosenAt));
    }
}

bool SceneMeshes::work(const Viewpoint& viewpoint, std::chrono::milliseconds time) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    if (wanted_ && !midChange()) {
        adopt(*std::exchange(wanted_, std::nullopt));
    }
    unpublished_ |= viewpoint_.hurry.has_value() != viewpoint.hurry.has_value();
    if (std::exchange(viewpoint_, viewpoint) != viewpoint) {
        finestStep_ = 0;
        for (auto& [id, model] : models_) {
            model.choiceIsStale = true;
        }
    }
    chooseWithinBudget();
    for (bool inTime = true; inTime && wishedRegions(false) > 0;) {
        const std::int64_t mostBytes = meshBytes_ + budget_.meshBytes / 8;
        for (bool goOn = true; goOn;) {
            goOn = meshSome() && meshBytes_ < mostBytes && wishedRegions(false) > 0;
            inTime = std::chrono::steady_clock::now() < deadline;
            goOn = goOn && inTime;
        }
        chooseWithinBudget();
        forgetUnused();
    }
    forgetUnused();
    if (midChange()) {
        return false;
    }
    shown_.clear();
    for (const auto& [id, model] : models_) {
        shown_[id] = static_cast<const Shown&>(model);
    }
    return std::exchange(unpublished_, false);
}

} // namespace vx
