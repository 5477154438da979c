#pragma once

#include "core/model/parameter.h"
#include "core/script/script_run.h"

namespace vx {

/// A function that scripts can call. The reference and the type stubs are made from this.
struct ScriptFunction {
    std::string_view name;
    /// Such as "x number, color? integer": names and their types, as the Lua language server writes them.
    std::string_view parameters;
    /// Likewise, with no names.
    std::string_view returns;
    std::string_view help;
    lua_CFunction call = nullptr;
};

/// Those of `vx` that need no project, those that do, and the methods of a model.
std::span<const ScriptFunction> colorFunctions();
std::span<const ScriptFunction> projectFunctions();
std::span<const ScriptFunction> modelFunctions();

/// Makes the table `vx`, with a function for each operation too.
void openVoxchisel(lua_State* lua, int resolution);

void pushModel(lua_State* lua, AssetId asset);
/// Nil and false are noCell.
CodeColor colorAt(lua_State* lua, int index);
void pushColor(lua_State* lua, CodeColor color);
/// Three numbers from this index on, which must be within the limits of a level's cells.
glm::dvec3 pointAt(lua_State* lua, int first);
AssetId assetAt(lua_State* lua, int index, AssetKind kind);
/// What the user gave for a parameter of the type Image or Models.
const std::any& chosenFileAt(lua_State* lua, int index);

/// As a table, by the ids with "_" for "-".
void pushArguments(lua_State* lua, const Parameters& parameters, const Arguments& arguments, const Project& project);
/// Hears one value, which may be text as on the command line. Assets stay names.
void acceptValue(lua_State* lua, int index, const Parameter& parameter, Arguments& target);
std::string luaNameOf(const Parameter& parameter);

} // namespace vx
