#pragma once

#include "core/model/project.h"

namespace vx {

enum class NameProblem : std::uint8_t { Empty, Taken, ControlCharacter };

/// Why an asset of this kind cannot have the name. `self` is the asset that is to take it, if it exists yet.
std::optional<NameProblem> nameProblem(const Project& project, AssetKind kind, std::string_view name,
                                       AssetId self = AssetId::None);
/// Returns the reason and changes nothing when the name is refused. References follow, since they are ids.
[[nodiscard]] std::optional<NameProblem> renameAsset(Project& project, AssetId asset, const std::string& name);

/// Adds an asset that is ready to work on, with a number after its name if that is taken.
/// A shape starts as a full block that paints from `palette`, and a palette with a range of colours.
AssetId createAsset(Project& project, AssetKind kind, const std::string& name, AssetId palette = AssetId::None);
/// Adds a copy under the next free name. It shares what the original refers to, but follows no source file.
/// None when there is no such asset.
AssetId duplicateAsset(Project& project, AssetId asset);

/// Removes an asset and every reference to it:
/// - The users of a shape keep a copy of it, and so their look.
/// - Cells painted from a palette go back to their block's own material.
/// - The blocks of a definition and the instances of an object go with it.
void deleteAsset(Project& project, AssetId asset);

} // namespace vx
