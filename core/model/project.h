#pragma once

#include "core/model/definition.h"
#include "core/model/id_source.h"
#include "core/model/image_library.h"
#include "core/model/level.h"
#include "core/model/palette.h"
#include "core/model/profile.h"

#include <bit>

namespace vx {

struct Settings {
    /// Cells along a block's side: one of validResolutions.
    int resolution = 16;
    /// In metres.
    double blockSize = 1;
    /// When off, blocks that have a definition show only their flat palette colours.
    bool tinting = true;
    Fields unknown;
    /// Texels a block of the detail textures, and of the baked look, of layered materials.
    int blendDensity = 16;

    /// `cell >> cellShift()` is the cell's block.
    int cellShift() const { return std::countr_zero(static_cast<unsigned>(resolution)); }
    bool operator==(const Settings&) const = default;
};

/// Everything that a user works on. A value: a copy takes a few pointers and never changes with the original, so it
/// serves as an undo step or as a snapshot for another thread.
struct Project {
    Settings settings;
    AssetTable<Material> materials;
    AssetTable<Palette> palettes;
    AssetTable<Profile> profiles;
    AssetTable<NamedShape> shapes;
    AssetTable<Definition> definitions;
    AssetTable<Object> objects;
    AssetTable<Level> levels;
    Shared<std::vector<MarkerKind>> markerKinds;
    ImageLibrary images;
    Shared<ExportChoices> exportChoices;
    Shared<Fields> unknown;
    IdSource ids;

    AssetId newId() const { return ids.next(); }

    /// Calls `visit` with a pointer to each table member, in the order of the file: `project.*table` is the table.
    template <class Visit>
    static void forEachTable(const Visit& visit) {
        std::apply([&](auto... table) { (visit(table), ...); }, tables());
    }
    template <class T>
    AssetTable<T>& table() {
        return this->*std::get<AssetTable<T> Project::*>(tables());
    }
    template <class T>
    const AssetTable<T>& table() const {
        return this->*std::get<AssetTable<T> Project::*>(tables());
    }

    /// Gives the asset a new id and adds it.
    template <class T>
    AssetId add(T asset) {
        const AssetId id = asset.id = newId();
        table<T>().put(std::move(asset));
        return id;
    }

    /// Of any kind; null or nullopt when there is none.
    const Asset* findAsset(AssetId id) const;
    std::optional<AssetKind> kindOf(AssetId id) const;
    const MarkerKind* findMarkerKind(std::string_view name) const;
    /// A level or an object, or null.
    const GridAsset* findGridAsset(AssetId id) const;
    /// AssetTable::update for either.
    template <class Change>
    void updateGridAsset(AssetId id, const Change& change) {
        levels.update(id, change);
        objects.update(id, change);
    }

    /// The shape that a block has, before its turn: its own, a named one or its definition's. Null when it is full.
    const ShapePtr& shapeOf(const Block& block) const;

    bool operator==(const Project&) const = default;

private:
    static constexpr auto tables()
        -> std::tuple<AssetTable<Material> Project::*, AssetTable<Palette> Project::*, AssetTable<Profile> Project::*,
                      AssetTable<NamedShape> Project::*, AssetTable<Definition> Project::*,
                      AssetTable<Object> Project::*, AssetTable<Level> Project::*> {
        return {&Project::materials,   &Project::palettes, &Project::profiles, &Project::shapes,
                &Project::definitions, &Project::objects,  &Project::levels};
    }
};

/// An asset with a name and nothing else yet.
template <class T>
T namedAsset(const std::string& name) {
    T asset;
    asset.name = name;
    return asset;
}

} // namespace vx
