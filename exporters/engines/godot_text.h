#pragma once

#include "core/base/unique_names.h"

#include <span>

namespace vx {

/// What Godot 3 leaves of a node's name.
std::string asGodot3Has(std::string_view name);

/// Hands out names of nodes that Godot 3 and 4 both leave distinct, and in which neither finds a hint such as "_wheel".
class GodotNames {
public:
    GodotNames() { names_.reserve(""); }

    std::string claim(std::string_view wanted);

private:
    UniqueNames names_{' ', asGodot3Has};
};

/// A scene for Godot 3 and 4 that is the GLB `model` with a script, whose `description` is set to some JSON.
/// The files lie beside it.
std::string godotScene(std::string_view name, std::string_view model, std::string_view script,
                       std::string_view description);

} // namespace vx
