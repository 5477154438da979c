#include "view/scene_meshes.h"

#include "base/parallel.h"

namespace vx {
namespace {

constexpr std::size_t regionsInASmallChange = 256;
constexpr std::size_t regionsAtOnce = 32;
constexpr double endless = std::numeric_limits<double>::infinity();

} // namespace

std::array<glm::dvec3, 2> transformedBounds(glm::dvec3 low, glm::dvec3 high, const glm::dmat4& transform) {
    const glm::dvec3 centre = transform * glm::dvec4((low + high) / 2.0, 1);
    glm::dvec3 reach(0);
    for (int axis = 0; axis < 3; ++axis) {
        reach += glm::abs(glm::dvec3(transform[axis])) * ((high[axis] - low[axis]) / 2);
    }
    return {centre - reach, centre + reach};
}

void SceneMeshes::show(const Project& project, AssetId asset, const ViewMeshOptions& options) {
    wanted_ = {project, asset, options};
}

std::size_t SceneMeshes::staleCount() const {
    std::size_t count = 0;
    for (const auto& [id, model] : models_) {
        count += model.meshes.staleCount();
    }
    return count;
}

bool SceneMeshes::midChange() const {
    const std::size_t count = staleCount();
    return count > 0 && count <= regionsInASmallChange;
}

void SceneMeshes::adopt(const Wanted& wanted) {
    const int resolution = wanted.project.settings.resolution;
    if (resolution != project().settings.resolution) {
        models_.clear();
    }
    const LookChanges looks(project(), wanted.project);
    const Scene scene = sceneOf(wanted.project, wanted.asset);
    std::map<AssetId, Model> old = std::exchange(models_, {});
    const auto keep = [&](AssetId id, const Grid& grid, const ViewMeshOptions& options) -> Model& {
        Model& model = models_[id];
        model.meshes = std::move(old[id].meshes);
        model.meshes.update(grid, options, looks, resolution);
        return model;
    };
    keep(scene.asset, scene.grid, wanted.options).transforms.emplace_back(1);
    std::vector<Model*> placed;
    placed.reserve(scene.models.size());
    for (const SceneModel& model : scene.models) {
        placed.push_back(&keep(model.object, model.grid, {wanted.options.ambientOcclusion}));
    }
    for (const Placement& placement : scene.placements) {
        placed[placement.model]->transforms.push_back(placement.transform);
    }
    asset_ = wanted.asset;
    resolver_ = std::make_unique<BlockResolver>(wanted.project);
    surfaceIds_.learn(project());
}

void SceneMeshes::meshSome(glm::dvec3 eye) {
    struct Job {
        GridMeshes* meshes = nullptr;
        Box blocks;
        RegionMeshPtr mesh;
    };
    std::vector<Job> jobs;
    for (auto& [id, model] : models_) {
        if (model.meshes.staleCount() > 0 && jobs.size() < 2 * regionsAtOnce) {
            const glm::dvec3 near = glm::inverse(model.transforms.front()) * glm::dvec4(eye, 1);
            for (const Box& blocks : model.meshes.takeStale(near, regionsAtOnce)) {
                jobs.push_back({&model.meshes, blocks});
            }
        }
    }
    parallelFor(jobs.size(), [&](std::size_t index) {
        Job& job = jobs[index];
        job.mesh = packRegion(meshForView(*resolver_, job.meshes->grid(), job.blocks, job.meshes->options()),
                              job.blocks.low & (chunkSide - 1), project().settings.resolution, surfaceIds_);
    });
    for (Job& job : jobs) {
        job.meshes->stage(job.blocks, std::move(job.mesh));
        rebuilt_.push_back(job.blocks);
    }
}

bool SceneMeshes::work(glm::dvec3 eye, std::chrono::milliseconds time) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    bool changed = false;
    if (wanted_ && !midChange()) {
        adopt(*std::exchange(wanted_, std::nullopt));
        changed = true;
    }
    while (staleCount() > 0) {
        meshSome(eye);
        if (std::chrono::steady_clock::now() >= deadline) {
            break;
        }
    }
    if (!midChange()) {
        for (auto& [id, model] : models_) {
            changed |= model.meshes.commit(project().settings.resolution);
        }
    }
    if (changed) {
        measure();
    }
    return changed;
}

void SceneMeshes::measure() {
    bounds_ = {glm::dvec3(endless), glm::dvec3(-endless)};
    for (const auto& [id, model] : models_) {
        glm::dvec3 low(endless);
        glm::dvec3 high(-endless);
        for (const auto& [position, chunk] : model.meshes.chunks()) {
            for (const BatchPtr& batch : chunk.batches) {
                low = glm::min(low, batch->low);
                high = glm::max(high, batch->high);
            }
        }
        for (std::size_t copy = 0; low.x <= high.x && copy < model.transforms.size(); ++copy) {
            const auto placed = transformedBounds(low, high, model.transforms[copy]);
            bounds_ = {glm::min(bounds_[0], placed[0]), glm::max(bounds_[1], placed[1])};
        }
    }
    if (bounds_[0].x > bounds_[1].x) {
        bounds_ = {};
    }
}

} // namespace vx
