#include "edit/merge_projects.h"

#include "base/text.h"
#include "model/image_refs.h"
#include "model/spelling.h"

#include <unordered_map>

namespace vx {
namespace {

class ProjectMerger {
public:
    explicit ProjectMerger(const Project& project) : merged{project} {}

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
        }
        for (T& asset : ordered) {
            AssetId& id = newIds_[asset.id];
            relink(asset);
            const std::string wanted = asset.name;
            auto taken = existing.find(wanted);
            for (int number = 2; taken != existing.end() && !isCopyOf(asset, taken->second) && !wanted.empty();
                 ++number) {
                asset.name = wanted + ' ' + std::to_string(number);
                taken = existing.find(asset.name);
            }
            if (taken != existing.end() && isCopyOf(asset, taken->second)) {
                id = taken->second->id;
                continue;
            }
            if (asset.name != wanted) {
                merged.warnings.push_back("the " + std::string(spelling::assetKinds[static_cast<int>(T::kind)]) + ' ' +
                                          inQuotes(wanted) + " came in as " + inQuotes(asset.name) +
                                          ", because its name was taken");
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

    MergedProject merged;
    bool hasCells = false;

private:
    template <class T>
    static bool isCopyOf(T asset, const T* other) {
        if (other == nullptr) {
            return false;
        }
        asset.id = other->id;
        if constexpr (T::kind == AssetKind::Level) {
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

    void relink(AssetId& id) const {
        const auto found = newIds_.find(id);
        id = found != newIds_.end() ? found->second : AssetId::None;
    }

    void relink(ShapePtr& shape) {
        if (shape) {
            hasCells = true;
            const auto [known, isNew] = newShapes_.try_emplace(shape);
            if (isNew) {
                ShapeStyle style = shape->style();
                relink(style.palette);
                known->second = style == shape->style() ? shape : shape->withStyle(style);
            }
            shape = known->second;
        }
    }

    void relink(Material& /*material*/) {}
    void relink(Profile& profile) const {
        if (profile.layering) {
            profile.layering->forEachProfile([&](AssetId& used) { relink(used); });
        }
    }
    void relink(NamedShape& named) { relink(named.shape); }

    void relink(Palette& palette) const {
        for (PaletteColor& color : palette.colors) {
            relink(color.material);
        }
    }

    void relink(Definition& definition) {
        for (AssetId* id :
             {&definition.profile, &definition.secondaryProfile, &definition.material, &definition.sharedShape}) {
            relink(*id);
        }
        relink(definition.shape);
    }

    void relink(GridAsset& asset) {
        asset.grid = asset.grid.transformed([&](Block block) {
            for (AssetId* id : {&block.definition, &block.secondary, &block.sharedShape}) {
                relink(*id);
            }
            relink(block.shape);
            return block;
        });
    }

    void relink(Level& level) {
        relink(static_cast<GridAsset&>(level));
        std::vector<Instance> instances = *level.instances;
        for (Instance& instance : instances) {
            instance.id = merged.project.newId();
            relink(instance.object);
        }
        level.instances = std::move(instances);
        WeightTiles tiles;
        for (const auto& [key, tile] : *level.weights) {
            tiles[{newIds_.at(key.material), key.x, key.z}] = tile;
        }
        level.weights = std::move(tiles);
    }

    std::map<AssetId, AssetId> newIds_;
    std::unordered_map<ShapePtr, ShapePtr> newShapes_;
};

} // namespace

Result<MergedProject> mergeProjects(const Project& project, const Project& incoming) {
    ProjectMerger merger(project);
    Project::forEachTable([&](auto table) { merger.addTable(incoming.*table); });
    if (merger.hasCells && incoming.settings.resolution != project.settings.resolution) {
        return fail("its blocks are " + std::to_string(incoming.settings.resolution) +
                    " cells a side, and this project's " + std::to_string(project.settings.resolution));
    }
    Project& merged = merger.merged.project;
    if (merger.merged.added.empty()) {
        merged.lastId = project.lastId;
    }
    for (const ImageRef* reference : imageRefsOf(incoming)) {
        const ImageFile* file = incoming.images.find(reference->path);
        if (file != nullptr && merged.images.find(reference->path) == nullptr) {
            merged.images.put(reference->path, *file);
        }
    }
    return std::move(merger.merged);
}

} // namespace vx
