#include "edit/asset_links.h"

#include "edit/project_walk.h"

#include <set>

namespace vx {
namespace {

AssetId paletteOfShape(const ShapePtr& shape) {
    return shape ? shape->style().palette : AssetId::None;
}

void addGridReferences(const Grid& grid, std::set<AssetId>& found) {
    forEachDistinctBlock(grid, [&](const Block& block, int) {
        found.insert({block.definition, block.secondary, block.sharedShape, paletteOfShape(block.shape)});
    });
}

} // namespace

std::vector<AssetId> referencesOf(const Project& project, AssetId asset) {
    std::set<AssetId> found;
    if (const Palette* palette = project.palettes.find(asset)) {
        for (const PaletteColor& color : palette->colors) {
            found.insert(color.material);
        }
    } else if (const Profile* profile = project.profiles.find(asset); profile != nullptr && profile->layering) {
        Layering(*profile->layering).forEachProfile([&](AssetId used) { found.insert(used); });
    } else if (const NamedShape* named = project.shapes.find(asset)) {
        found = {paletteOfShape(named->shape)};
    } else if (const Definition* definition = project.definitions.find(asset)) {
        found = {definition->profile, definition->secondaryProfile, definition->material, definition->sharedShape,
                 paletteOfShape(definition->shape)};
    } else if (const Object* object = project.objects.find(asset)) {
        addGridReferences(object->grid, found);
    } else if (const Level* level = project.levels.find(asset)) {
        addGridReferences(level->grid, found);
        for (const Instance& instance : *level->instances) {
            found.insert(instance.object);
        }
        for (const auto& [tile, weights] : *level->weights) {
            found.insert(tile.material);
        }
    }
    found.erase(AssetId::None);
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
