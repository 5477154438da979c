#include "core/edit/asset_edits.h"

#include "core/edit/palette_edits.h"
#include "core/edit/project_walk.h"
#include "core/edit/references.h"
#include "core/edit/tree_edits.h"
#include "core/voxel/recolor.h"

namespace vx {
namespace {

void unlinkPalette(Project& project, AssetId palette) {
    rewriteShapes(project, [&](const ShapePtr& shape) {
        return shape->style().palette == palette ? unpaintedShape(*shape, shape->style()) : shape;
    });
}

void unlinkShape(Project& project, const NamedShape& named) {
    updateEach(project.definitions, [&](Definition& definition) {
        if (definition.sharedShape == named.id) {
            definition.sharedShape = AssetId::None;
            definition.shape = named.shape;
        }
    });
    rewriteBlocks(project, [&](Block block) {
        if (block.sharedShape == named.id) {
            block.sharedShape = AssetId::None;
            block.shape = block.shape ? block.shape : named.shape;
        }
        return block;
    });
}

void unlinkDefinition(Project& project, AssetId definition) {
    rewriteBlocks(project, [&](const Block& block) {
        return block.definition != definition ? std::optional(block) : std::nullopt;
    });
}

void unlinkObject(Project& project, AssetId object) {
    const auto unlink = [object](GridAsset& asset) { removeObjectFrom(asset, object); };
    updateEach(project.levels, unlink);
    updateEach(project.objects, unlink);
}

} // namespace

std::optional<NameProblem> nameProblem(const Project& project, AssetKind kind, std::string_view name, AssetId self) {
    if (name.find_first_not_of(' ') == std::string_view::npos) {
        return NameProblem::Empty;
    }
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; })) {
        return NameProblem::ControlCharacter;
    }
    const Asset* holder = nullptr;
    withTable(project, kind, [&](const auto& table) { holder = table.findByName(name); });
    return holder != nullptr && holder->id != self ? std::optional(NameProblem::Taken) : std::nullopt;
}

std::optional<NameProblem> renameAsset(Project& project, AssetId asset, const std::string& name) {
    const auto kind = project.kindOf(asset);
    const auto problem = kind ? nameProblem(project, *kind, name, asset) : std::nullopt;
    if (!problem) {
        updateAsset(project, asset, [&](Asset& renamed) { renamed.name = name; });
    }
    return problem;
}

AssetId createAsset(Project& project, AssetKind kind, const std::string& name, AssetId palette) {
    AssetId id = AssetId::None;
    withTable(project, kind, [&]<class T>(const AssetTable<T>& table) {
        T asset = namedAsset<T>(table.freeName(name));
        if constexpr (std::is_same_v<T, NamedShape>) {
            asset.shape = Shape::filledWith(project.settings.resolution, ownMaterial, {.palette = palette});
        } else if constexpr (std::is_same_v<T, Palette>) {
            asset.colors = startingColors();
        } else if constexpr (std::is_same_v<T, Object>) {
            asset.pivot = {0.5, 0, 0.5}; // Under the middle of the block that the views start on.
        }
        id = project.add(std::move(asset));
    });
    return id;
}

AssetId duplicateAsset(Project& project, AssetId asset) {
    AssetId id = AssetId::None;
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        const T* original = (project.*table).find(asset);
        if (original == nullptr) {
            return;
        }
        T copy = *original;
        copy.name = (project.*table).freeName(copy.name.empty() ? "palette" : withoutCopyNumber(copy.name));
        if constexpr (std::derived_from<T, GridAsset>) {
            for (Instance& instance : copy.instances.toChange()) {
                instance.id = project.newId();
            }
        }
        if constexpr (std::is_same_v<T, Object>) {
            copy.source.reset(); // A reimport would undo the very edits that the copy is for.
        }
        id = project.add(std::move(copy));
    });
    return id;
}

void deleteAsset(Project& project, AssetId asset) {
    const auto kind = project.kindOf(asset);
    if (!kind) {
        return;
    }
    if (kind == AssetKind::Palette) {
        unlinkPalette(project, asset);
    } else if (kind == AssetKind::Shape) {
        unlinkShape(project, *project.shapes.find(asset));
    } else if (kind == AssetKind::Definition) {
        unlinkDefinition(project, asset);
    } else if (kind == AssetKind::Object) {
        unlinkObject(project, asset);
    }
    Relinker([asset](AssetId id, AssetKind) { return id != asset ? id : AssetId::None; }).relinkAll(project);
    withTable(project, *kind, [&](auto& table) { table.remove(asset); });
}

} // namespace vx
