#include "core/edit/asset_links.h"

#include "core/edit/references.h"

#include <set>

namespace vx {

std::vector<AssetId> referencesOf(const Project& project, AssetId asset) {
    std::set<AssetId> found;
    forEachReference(project, asset, [&](AssetId id, AssetKind) { found.insert(id); });
    return {found.begin(), found.end()};
}

std::vector<AssetId> dependenciesOf(const Project& project, AssetId asset) {
    std::set<AssetId> found{asset};
    for (std::vector<AssetId> waiting{asset}; !waiting.empty();) {
        const AssetId next = waiting.back();
        waiting.pop_back();
        for (const AssetId reference : referencesOf(project, next)) {
            if (found.insert(reference).second) {
                waiting.push_back(reference);
            }
        }
    }
    return {found.begin(), found.end()};
}

std::vector<AssetId> usersOf(const Project& project, AssetId asset) {
    std::vector<AssetId> users;
    Project::forEachTable([&](auto table) {
        for (const Asset& candidate : (project.*table).all()) {
            if (std::ranges::binary_search(referencesOf(project, candidate.id), asset)) {
                users.push_back(candidate.id);
            }
        }
    });
    return users;
}

} // namespace vx
