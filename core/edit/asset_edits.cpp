#include "edit/asset_edits.h"

#include "edit/palette_edits.h"
#include "edit/project_walk.h"
#include "material/layer_edits.h"
#include "voxel/recolor.h"

namespace vx {
namespace {

/// "wall" for "wall 2", so that its copy is "wall 3" and not "wall 2 2".
std::string withoutCopyNumber(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string::npos && last > 0 && last + 1 < name.size() && name[last] == ' ' ? name.substr(0, last)
                                                                                                : name;
}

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
    rewriteBlocks(project, [&](Block block) -> std::optional<Block> {
        if (block.definition == definition) {
            return std::nullopt;
        }
        if (block.secondary == definition) {
            block.secondary = AssetId::None;
        }
        return block;
    });
}

void unlinkObject(Project& project, AssetId object) {
    updateEach(project.levels, [&](Level& level) {
        std::vector<Instance> instances = *level.instances;
        if (std::erase_if(instances, [&](const Instance& instance) { return instance.object == object; }) > 0) {
            level.instances = std::move(instances);
        }
    });
}

void unlinkProfileOrMaterial(Project& project, AssetId asset) {
    const auto clear = [asset](AssetId& reference) {
        if (reference == asset) {
            reference = AssetId::None;
        }
    };
    updateEach(project.definitions, [&](Definition& definition) {
        clear(definition.profile);
        clear(definition.secondaryProfile);
        clear(definition.material);
    });
    updateEach(project.palettes, [&](Palette& palette) {
        for (PaletteColor& color : palette.colors) {
            clear(color.material);
        }
    });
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
        if constexpr (std::is_same_v<T, Level>) {
            std::vector<Instance> instances = *copy.instances;
            for (Instance& instance : instances) {
                instance.id = project.newId();
            }
            copy.instances = std::move(instances);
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
    } else {
        unlinkProfileOrMaterial(project, asset);
        unlinkLayers(project, asset);
    }
    if (project.exportChoices->only == asset) {
        ExportChoices choices = *project.exportChoices;
        choices.only = AssetId::None;
        project.exportChoices = std::move(choices);
    }
    withTable(project, *kind, [&](auto& table) { table.remove(asset); });
}

} // namespace vx
