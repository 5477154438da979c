#include "core/edit/shape_settings.h"

#include "core/edit/project_walk.h"
#include "core/edit/tree_edits.h"

namespace vx {
namespace {

ShapePtr shapeOrCube(const Project& project, AssetId asset) {
    const ShapePtr shape = shapeOfAsset(project, asset);
    return shape ? shape : Shape::filledWith(project.settings.resolution, ownMaterial);
}

template <class Change>
void changeStyle(Project& project, AssetId asset, const Change& change) {
    const ShapePtr shape = shapeOrCube(project, asset);
    ShapeStyle style = shape->style();
    change(style);
    setShapeOfAsset(project, asset, shape->withStyle(style));
}

} // namespace

AssetId namedShapeOf(const Project& project, AssetId asset) {
    const Definition* definition = project.definitions.find(asset);
    const NamedShape* named = project.shapes.find(definition != nullptr ? definition->sharedShape : asset);
    return named != nullptr ? named->id : AssetId::None;
}

ShapePtr shapeOfAsset(const Project& project, AssetId asset) {
    if (const NamedShape* named = project.shapes.find(namedShapeOf(project, asset))) {
        return named->shape;
    }
    const Definition* definition = project.definitions.find(asset);
    return definition != nullptr ? definition->shape : nullptr;
}

bool isPlainCube(const Shape& shape) {
    return shape.full() && !shape.painted() && shape.style().layout == Layout::Default &&
           shape.style().unknown.get().empty();
}

void setShapeOfAsset(Project& project, AssetId asset, const ShapePtr& shape) {
    if (sameShape(shape, shapeOfAsset(project, asset))) {
        return;
    }
    if (const AssetId named = namedShapeOf(project, asset); named != AssetId::None) {
        project.shapes.update(named, [&](NamedShape& changed) { changed.shape = shape; });
    } else {
        project.definitions.update(asset,
                                   [&](Definition& changed) { changed.shape = isPlainCube(*shape) ? nullptr : shape; });
    }
}

void setLayout(Project& project, AssetId asset, Layout layout) {
    changeStyle(project, asset, [&](ShapeStyle& style) { style.layout = layout; });
}

void setSplitHeight(Project& project, AssetId asset, int height) {
    if (height != shapeOrCube(project, asset)->secondaryHeight()) {
        changeStyle(project, asset, [&](ShapeStyle& style) {
            style.secondaryHeight = std::clamp(height, 0, project.settings.resolution);
        });
    }
}

void resetToPlainBlock(Project& project, AssetId asset) {
    project.definitions.update(asset, [](Definition& definition) {
        definition.sharedShape = AssetId::None;
        definition.shape = nullptr;
    });
    project.shapes.update(asset, [&](NamedShape& named) {
        named.shape =
            Shape::filledWith(project.settings.resolution, ownMaterial, {.palette = named.shape->style().palette});
    });
}

void makeShapeUnique(Project& project, AssetId definition) {
    const ShapePtr shape = shapeOfAsset(project, definition);
    project.definitions.update(definition, [&](Definition& changed) {
        changed.sharedShape = AssetId::None;
        changed.shape = shape;
    });
}

AssetId shareShape(Project& project, AssetId definition) {
    auto named = namedAsset<NamedShape>(project.shapes.freeName(project.definitions.find(definition)->name));
    named.shape = shapeOrCube(project, definition);
    const AssetId id = project.add(named);
    project.definitions.update(definition, [&](Definition& changed) {
        changed.sharedShape = id;
        changed.shape = nullptr;
    });
    return id;
}

void movePivot(Project& project, AssetId object, glm::dvec3 pivot) {
    const Object* found = project.objects.find(object);
    if (found == nullptr || found->pivot == pivot) {
        return;
    }
    PivotShifts shifts{{object, pivot - found->pivot}};
    for (const Level& level : project.levels.all()) {
        shareAmongFrames(level, shifts);
    }
    for (const Object& other : project.objects.all()) {
        shareAmongFrames(other, shifts);
    }
    const auto follow = [&](GridAsset& asset) { followPivots(asset, shifts); };
    updateEach(project.levels, follow);
    updateEach(project.objects, follow);
    for (const auto& [id, by] : shifts) {
        project.objects.update(
            id, [&](Object& moved) { moved.pivot = moved.id == object ? pivot : moved.pivot + shifts[moved.id]; });
    }
}

} // namespace vx
