#pragma once

#include "core/model/project.h"

#include <functional>

// Shapes live in named shapes, in definitions and in the blocks of objects and levels. These reach all of them.

namespace vx {

/// Visits the distinct blocks of each chunk, with how many places hold each.
void forEachDistinctBlock(const Grid& grid, const std::function<void(const Block&, int count)>& visit);
/// Visits every stored shape, with how many places store it.
void forEachStoredShape(const Project& project, const std::function<void(const ShapePtr&, int count)>& visit);

/// Replaces each distinct block of every object and level, or removes it for nullopt.
void rewriteBlocks(Project& project, const std::function<std::optional<Block>(const Block&)>& change);
/// Replaces every stored shape. `change` hears of each once, so what was shared stays shared.
void rewriteShapes(Project& project, const std::function<ShapePtr(const ShapePtr&)>& change);

/// Calls `change(T&)` on each asset of a table. Those that end up equal stay shared with other copies.
template <class T, class Change>
void updateEach(AssetTable<T>& table, const Change& change) {
    const AssetTable<T> before = table;
    for (const T& asset : before.all()) {
        table.update(asset.id, change);
    }
}

/// Calls `change` on the asset with this id, whatever its kind.
template <class Change>
void updateAsset(Project& project, AssetId id, const Change& change) {
    Project::forEachTable([&](auto table) { (project.*table).update(id, change); });
}

/// Calls `visit` with the table of one kind.
template <class AnyProject, class Visit>
void withTable(AnyProject& project, AssetKind kind, const Visit& visit) {
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        if (T::kind == kind) {
            visit(project.*table);
        }
    });
}

} // namespace vx
