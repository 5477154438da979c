#include "core/edit/change_set.h"

namespace vx {

ChangeSet ChangeSet::between(const Project& before, const Project& after) {
    ChangeSet changes{before.settings != after.settings, !before.images.sameAs(after.images),
                      !before.markerKinds.sameAs(after.markerKinds)};
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        if ((before.*table).sameAs(after.*table)) {
            return;
        }
        for (const T& asset : (after.*table).all()) {
            if ((before.*table).find(asset.id) != &asset) {
                changes.assets.emplace_back(T::kind, asset.id);
            }
        }
        for (const T& asset : (before.*table).all()) {
            if ((after.*table).find(asset.id) == nullptr) {
                changes.assets.emplace_back(T::kind, asset.id);
            }
        }
    });
    std::ranges::sort(changes.assets, {}, &std::pair<AssetKind, AssetId>::second);
    return changes;
}

bool ChangeSet::touches(AssetId id) const {
    return std::ranges::binary_search(assets, id, {}, &std::pair<AssetKind, AssetId>::second);
}

bool ChangeSet::touches(AssetKind kind) const {
    return std::ranges::any_of(assets, [kind](const auto& asset) { return asset.first == kind; });
}

} // namespace vx
