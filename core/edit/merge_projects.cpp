#include "core/edit/merge_projects.h"

#include "core/base/text.h"
#include "core/base/unique_names.h"
#include "core/edit/project_walk.h"
#include "core/edit/references.h"
#include "core/model/instance_tree.h"
#include "core/model/spelling.h"

namespace vx {
namespace {

class ProjectMerger {
public:
    ProjectMerger(const Project& project, std::vector<AssetId> innermostFirst)
        : merged{project}, innermostFirst_(std::move(innermostFirst)) {}

    /// Each kind refers only to kinds before it, so one pass in the order of the tables is enough.
    template <class T>
    void addTable(const AssetTable<T>& incoming) {
        AssetTable<T>& table = merged.project.table<T>();
        std::map<std::string, const T*> existing;
        for (const T& asset : table.all()) {
            existing[asset.name] = &asset;
        }
        std::vector<T> added;
        std::vector<T> ordered(incoming.all().begin(), incoming.all().end());
        if constexpr (T::kind == AssetKind::Profile) { // Layered ones refer to the others.
            std::ranges::stable_partition(ordered, [](const Profile& profile) { return !profile.layering; });
        } else if constexpr (T::kind == AssetKind::Definition) { // Rules borrow the looks of others.
            std::ranges::stable_partition(ordered, [](const Definition& each) { return each.joining->rules.empty(); });
        } else if constexpr (T::kind == AssetKind::Object) {
            std::ranges::transform(innermostFirst_, ordered.begin(), [&](AssetId id) { return *incoming.find(id); });
        }
        for (T& asset : ordered) {
            AssetId& id = newIds_[asset.id];
            relinker_.relink(asset);
            if constexpr (std::derived_from<T, GridAsset>) {
                for (Instance& instance : asset.instances.toChange()) {
                    instance.id = merged.project.newId();
                }
            }
            const std::string wanted = asset.name;
            const auto numbered = [&](int number) { return wanted + ' ' + std::to_string(number); };
            asset.name = firstThatSuits(wanted, numbered, [&](const std::string& name) {
                asset.name = name; // Assets are compared with their names.
                const auto holder = existing.find(name);
                return name.empty() || holder == existing.end() || isCopyOf(asset, holder->second);
            });
            const auto taken = existing.find(asset.name);
            if (taken != existing.end() && isCopyOf(asset, taken->second)) {
                id = taken->second->id;
                continue;
            }
            if (asset.name != wanted) {
                merged.warnings.push_back(say("the %1 %2 came in as %3, because its name was taken",
                                              spelling::assetKinds[static_cast<int>(T::kind)], inQuotes(wanted),
                                              inQuotes(asset.name)));
            }
            existing.try_emplace(asset.name, nullptr);
            id = asset.id = merged.project.newId();
            merged.added.push_back(id);
            added.push_back(std::move(asset));
        }
        if (!added.empty()) {
            table.addAll(std::move(added));
        }
    }

    Edited merged;

private:
    template <class T>
    static bool isCopyOf(T asset, const T* other) {
        if (other == nullptr) {
            return false;
        }
        asset.id = other->id;
        if constexpr (std::derived_from<T, GridAsset>) {
            std::vector<Instance> instances = *asset.instances;
            for (std::size_t index = 0; index < std::min(instances.size(), other->instances->size()); ++index) {
                instances[index].id = (*other->instances)[index].id;
            }
            asset.instances = std::move(instances);
        } else if constexpr (T::kind == AssetKind::Definition) {
            asset.shape = sameShape(asset.shape, other->shape) ? other->shape : asset.shape;
        }
        return asset == *other;
    }

    std::vector<AssetId> innermostFirst_;
    std::map<AssetId, AssetId> newIds_;
    Relinker relinker_{[this](AssetId id, AssetKind) {
        const auto found = newIds_.find(id);
        return found != newIds_.end() ? found->second : AssetId::None;
    }};
};

} // namespace

Result<Edited> mergeProjects(const Project& project, const Project& incoming) {
    bool hasCells = false;
    forEachStoredShape(incoming, [&](const ShapePtr&, int) { hasCells = true; });
    if (hasCells && incoming.settings.resolution != project.settings.resolution) {
        return fail(say("its blocks are %1 cells a side, and this project's %2", incoming.settings.resolution,
                        project.settings.resolution));
    }
    VX_TRY_ASSIGN(std::vector<AssetId> objects, checkTrees(incoming));
    ProjectMerger merger(project, std::move(objects));
    Project::forEachTable([&](auto table) { merger.addTable(incoming.*table); });
    for (const MarkerKind& kind : *incoming.markerKinds) {
        if (project.findMarkerKind(kind.name) == nullptr) {
            merger.merged.project.markerKinds.toChange().push_back(kind);
        }
    }
    merger.merged.project.images.addUnknown(incoming.images);
    return std::move(merger.merged);
}

} // namespace vx
