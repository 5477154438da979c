#pragma once

#include "core/base/fields.h"
#include "core/base/shared.h"
#include "core/base/unique_names.h"
#include "core/voxel/asset_id.h"

#include <algorithm>
#include <ranges>
#include <string_view>

namespace vx {

enum class AssetKind : std::uint8_t { Material, Palette, Profile, Shape, Definition, Object, Level };

/// What every asset has.
struct Asset {
    AssetId id = AssetId::None;
    /// Unique within its kind. Only a palette that is written in place has none.
    std::string name;
    /// The user's own values.
    Fields properties;
    /// Fields of the file that this version does not know.
    Fields unknown;

    bool operator==(const Asset&) const = default;
};

/// The assets of one kind, in order of creation. Cheap to copy: copies share every asset that neither has changed.
/// Pointers to assets stay valid as long as any copy holds them.
template <class T>
class AssetTable {
public:
    std::size_t size() const { return items_->size(); }
    bool empty() const { return items_->empty(); }
    const T& operator[](std::size_t index) const { return *(*items_)[index]; }
    /// For range-based loops: yields `const T&`.
    auto all() const {
        return std::views::transform(*items_, [](const Shared<T>& item) -> const T& { return *item; });
    }

    /// Null when there is none.
    const T* find(AssetId id) const {
        const auto found = placeOf(*items_, id);
        return found != items_->end() && (*found)->id == id ? &**found : nullptr;
    }
    const T* findByName(std::string_view name) const {
        const auto found =
            std::ranges::find(*items_, name, [](const Shared<T>& item) -> std::string_view { return item->name; });
        return found != items_->end() ? &**found : nullptr;
    }

    /// Adds the asset, or replaces the one with its id.
    void put(T asset) {
        std::vector<Shared<T>>& items = items_.toChange();
        const auto place = placeOf(items, asset.id);
        if (place != items.end() && (*place)->id == asset.id) {
            *place = std::move(asset);
        } else {
            items.insert(place, std::move(asset));
        }
    }
    /// Adds many new assets in one pass.
    void addAll(std::vector<T> assets) {
        std::vector<Shared<T>>& items = items_.toChange();
        items.insert(items.end(), std::make_move_iterator(assets.begin()), std::make_move_iterator(assets.end()));
        std::ranges::sort(items, {}, idOf);
    }
    /// Calls `change(T&)` on a copy of the asset and puts that back. Nothing happens if it is absent or ends up equal.
    template <class Change>
    void update(AssetId id, const Change& change) {
        if (const T* old = find(id)) {
            T copy = *old;
            change(copy);
            if (copy != *old) {
                put(std::move(copy));
            }
        }
    }
    void remove(AssetId id) {
        std::erase_if(items_.toChange(), [id](const Shared<T>& item) { return item->id == id; });
    }

    /// For naming many new assets.
    UniqueNames takenNames() const {
        UniqueNames names;
        for (const T& asset : all()) {
            names.reserve(asset.name);
        }
        return names;
    }
    /// `wanted`, with a number after it if that name is taken.
    std::string freeName(const std::string& wanted) const {
        return findByName(wanted) == nullptr ? wanted : takenNames().claim(wanted);
    }

    /// True when one is an unchanged copy of the other.
    bool sameAs(const AssetTable& other) const { return items_.sameAs(other.items_); }
    bool operator==(const AssetTable&) const = default;

private:
    static AssetId idOf(const Shared<T>& item) { return item->id; }
    template <class Items>
    static auto placeOf(Items& items, AssetId id) {
        return std::ranges::lower_bound(items, id, {}, idOf);
    }

    Shared<std::vector<Shared<T>>> items_;
};

} // namespace vx
