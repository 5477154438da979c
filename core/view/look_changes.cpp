#include "core/view/look_changes.h"

#include "core/edit/change_set.h"

namespace vx {
namespace {

template <class T>
bool sameIn(const AssetTable<T>& before, const AssetTable<T>& after, AssetId id) {
    return before.find(id) != nullptr && after.find(id) != nullptr && *before.find(id) == *after.find(id);
}

} // namespace

LookChanges::LookChanges(const Project& before, const Project& after)
    : before_(before), after_(after), everything_(before.settings.resolution != after.settings.resolution ||
                                                  before.settings.tinting != after.settings.tinting) {
    for (const auto& [kind, id] : ChangeSet::between(before, after).assets) {
        const bool looks = kind == AssetKind::Palette || kind == AssetKind::Shape ||
                           (kind == AssetKind::Definition && !sameIn(before.definitions, after.definitions, id)) ||
                           (kind == AssetKind::Profile && !sameIn(before.profiles, after.profiles, id));
        if (looks) {
            assets_.insert(id);
        }
    }
    for (const Profile& profile : after.profiles.all()) {
        if (profile.layering && assets_.contains(profile.layering->layers.front().profile)) {
            assets_.insert(profile.id); // Billboards show its first layer.
        }
    }
    for (const Definition& definition : after.definitions.all()) {
        if (assets_.contains(definition.profile) || assets_.contains(definition.secondaryProfile) ||
            assets_.contains(definition.sharedShape)) {
            assets_.insert(definition.id);
        }
    }
}

bool LookChanges::affects(const Block& block) const {
    if (everything_ || assets_.contains(block.definition) || assets_.contains(block.secondary) ||
        assets_.contains(block.sharedShape)) {
        return true;
    }
    const ShapePtr& shape = after_.shapeOf(block);
    return shape && assets_.contains(shape->style().palette) && paintChanged(*shape);
}

bool LookChanges::paintChanged(const Shape& shape) const {
    const Palette* old = before_.palettes.find(shape.style().palette);
    const Palette* now = after_.palettes.find(shape.style().palette);
    return std::ranges::any_of(shape.values(), [&](CellValue value) {
        const PaletteColor* was = old != nullptr ? old->colorOf(value) : nullptr;
        const PaletteColor* is = now != nullptr ? now->colorOf(value) : nullptr;
        return was != nullptr && is != nullptr ? *was != *is : was != is;
    });
}

} // namespace vx
