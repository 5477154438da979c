#include "core/edit/references.h"

#include "core/edit/project_walk.h"

#include <utility>

namespace vx {
namespace {

/// Passes each reference through `change`, and touches only those for which that gives another id.
class ReferenceWalk {
public:
    /// `shapes` may be null where no id changes.
    ReferenceWalk(const ReferenceChange& change, std::unordered_map<ShapePtr, ShapePtr>* shapes)
        : change_(change), shapes_(shapes) {}

    void walk(Material& /*material*/) const {}

    void walk(Palette& palette) const {
        for (PaletteColor& color : palette.colors) {
            walk(color.material, AssetKind::Material);
        }
    }

    void walk(Profile& profile) const {
        if (profile.layering) {
            profile.layering->forEachProfile([&](AssetId& used) { walk(used, AssetKind::Profile); });
        }
    }

    void walk(NamedShape& named) const { walk(named.shape); }

    void walk(Definition& definition) const {
        walk(definition.profile, AssetKind::Profile);
        walk(definition.secondaryProfile, AssetKind::Profile);
        walk(definition.material, AssetKind::Material);
        walk(definition.sharedShape, AssetKind::Shape);
        walk(definition.shape);
        std::vector<JoinRule> rules = definition.joining->rules;
        for (JoinRule& rule : rules) {
            for (JoinPiece& piece : rule.pieces) {
                walk(piece.shape, AssetKind::Shape);
                walk(piece.look, AssetKind::Definition);
            }
        }
        if (rules != definition.joining->rules) {
            definition.joining.toChange().rules = std::move(rules);
        }
    }

    void walk(GridAsset& asset) const {
        asset.grid = asset.grid.transformed([&](Block block) {
            walk(block.definition, AssetKind::Definition);
            walk(block.secondary, AssetKind::Definition);
            walk(block.sharedShape, AssetKind::Shape);
            walk(block.shape);
            return block;
        });
        for (std::size_t index = 0; index < asset.instances->size(); ++index) {
            const AssetId old = (*asset.instances)[index].object;
            if (const AssetId object = changed(old, AssetKind::Object); object != old) {
                asset.instances.toChange()[index].object = object;
            }
        }
        std::vector<Animation> animations = *asset.animations;
        for (Animation& animation : animations) {
            for (Track& track : animation.tracks) {
                for (Keyframe& key : track.keys) {
                    walk(key.object, AssetKind::Object);
                }
            }
        }
        if (animations != *asset.animations) {
            asset.animations = std::move(animations);
        }
    }

    void walk(Level& level) const {
        walk(static_cast<GridAsset&>(level));
        if (auto tiles = withMaterialsChanged(*level.weights, std::identity())) {
            level.weights = *std::move(tiles);
        }
        if (auto unknown = withMaterialsChanged(level.unknownInWeights, &std::pair<WeightTileKey, int>::first)) {
            level.unknownInWeights = *std::move(unknown);
        }
        if (level.ground) {
            walk(*level.ground);
        }
    }

    void walk(Ground& ground) const {
        for (Stratum& stratum : ground.strata) {
            walk(stratum.definition, AssetKind::Definition);
        }
        walk(ground.water, AssetKind::Definition);
        for (AssetId& other : ground.others) {
            walk(other, AssetKind::Definition);
        }
        std::erase(ground.others, AssetId::None);
    }

private:
    AssetId changed(AssetId id, AssetKind kind) const { return id != AssetId::None ? change_(id, kind) : id; }
    void walk(AssetId& id, AssetKind kind) const { id = changed(id, kind); }

    void walk(ShapePtr& shape) const {
        if (!shape) {
            return;
        }
        if (const AssetId palette = changed(shape->style().palette, AssetKind::Palette);
            palette != shape->style().palette) {
            ShapePtr& known = (*shapes_)[shape];
            if (!known) {
                ShapeStyle style = shape->style();
                style.palette = palette;
                known = shape->withStyle(style);
            }
            shape = known;
        }
    }

    /// Nullopt if none changes.
    template <class Map, class TileOf>
    std::optional<Map> withMaterialsChanged(const Map& entries, const TileOf& tileOf) const {
        Map result;
        bool differs = false;
        for (const auto& [old, value] : entries) {
            auto key = old;
            AssetId& material = std::invoke(tileOf, key).material;
            walk(material, AssetKind::Profile);
            differs = differs || key != old;
            if (material != AssetId::None) {
                result.emplace_hint(result.end(), key, value);
            }
        }
        return differs ? std::optional(std::move(result)) : std::nullopt;
    }

    const ReferenceChange& change_;
    std::unordered_map<ShapePtr, ShapePtr>* shapes_;
};

/// One that is unchanged, and in the same place of the list, keeps its id.
void renumberInstances(const Project& present, GridAsset& asset) {
    const GridAsset* namesake = present.findGridAsset(asset.id);
    std::vector<Instance>& instances = asset.instances.toChange();
    for (std::size_t index = 0; index < instances.size(); ++index) {
        const Instance* old =
            namesake != nullptr && index < namesake->instances->size() ? &(*namesake->instances)[index] : nullptr;
        instances[index].id = old != nullptr ? old->id : AssetId::None;
        if (old == nullptr || instances[index] != *old) {
            instances[index].id = present.newId();
        }
    }
}

} // namespace

void forEachReference(const Project& project, AssetId asset, const ReferenceVisit& visit) {
    const ReferenceChange keep = [&](AssetId id, AssetKind kind) {
        visit(id, kind);
        return id;
    };
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        if (const T* found = (project.*table).find(asset)) {
            T copy = *found;
            ReferenceWalk(keep, nullptr).walk(copy);
        }
    });
}

template <class T>
void Relinker::relink(T& asset) {
    ReferenceWalk(change_, &shapes_).walk(asset);
}

template void Relinker::relink(Material&);
template void Relinker::relink(Palette&);
template void Relinker::relink(Profile&);
template void Relinker::relink(NamedShape&);
template void Relinker::relink(Definition&);
template void Relinker::relink(Object&);
template void Relinker::relink(Level&);

void Relinker::relinkAll(Project& project) {
    Project::forEachTable([&](auto table) { updateEach(project.*table, [&](auto& asset) { relink(asset); }); });
    if (const AssetId only = project.exportChoices->only; only != AssetId::None) {
        if (const AssetId changed = change_(only, project.kindOf(only).value_or(AssetKind::Level)); changed != only) {
            project.exportChoices.toChange().only = changed;
        }
    }
}

Project withIdsOf(const Project& present, Project incoming) {
    std::map<AssetId, AssetId> newIds;
    Project::forEachTable([&](auto table) {
        std::map<std::string_view, AssetId> namesakes;
        for (const Asset& asset : (present.*table).all()) {
            namesakes.emplace(asset.name, asset.id);
        }
        AssetId last = AssetId::None;
        for (const Asset& asset : (incoming.*table).all()) {
            const auto known = asset.name.empty() ? namesakes.end() : namesakes.find(asset.name);
            newIds[asset.id] = last =
                known != namesakes.end() && known->second > last ? known->second : present.newId();
        }
    });
    Relinker([&](AssetId id, AssetKind) { return newIds[id]; }).relinkAll(incoming);
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        const AssetTable<T> old = std::exchange(incoming.*table, {});
        for (T asset : old.all()) {
            asset.id = newIds[asset.id];
            if constexpr (std::derived_from<T, GridAsset>) {
                renumberInstances(present, asset);
            }
            (incoming.*table).put(std::move(asset));
        }
    });
    incoming.ids = present.ids;
    return incoming;
}

} // namespace vx
