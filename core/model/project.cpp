#include "core/model/project.h"

namespace vx {

const Asset* Project::findAsset(AssetId id) const {
    const Asset* found = nullptr;
    forEachTable([&](auto table) {
        if (found == nullptr) {
            found = (this->*table).find(id);
        }
    });
    return found;
}

std::optional<AssetKind> Project::kindOf(AssetId id) const {
    std::optional<AssetKind> kind;
    forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        if ((this->*table).find(id) != nullptr) {
            kind = T::kind;
        }
    });
    return kind;
}

const ShapePtr& Project::shapeOf(const Block& block) const {
    if (block.shape) {
        return block.shape;
    }
    if (const NamedShape* named = shapes.find(block.sharedShape)) {
        return named->shape;
    }
    if (const Definition* definition = definitions.find(block.definition)) {
        const NamedShape* named = shapes.find(definition->sharedShape);
        return named != nullptr ? named->shape : definition->shape;
    }
    return block.shape;
}

const MarkerKind* Project::findMarkerKind(std::string_view name) const {
    const auto found = std::ranges::find(*markerKinds, name, &MarkerKind::name);
    return found != markerKinds->end() ? &*found : nullptr;
}

const GridAsset* Project::findGridAsset(AssetId id) const {
    const GridAsset* level = levels.find(id);
    return level != nullptr ? level : objects.find(id);
}

} // namespace vx
