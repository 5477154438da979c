#include "core/base/text.h"
#include "core/exchange/model_import.h"
#include "core/operations/argument_text.h"
#include "core/script/script_functions.h"

namespace vx {
namespace {

using ValueType = Parameter::Type;

constexpr const char* chosenFileType = "vx.File";

void pushChosenFile(lua_State* lua, std::any content) {
    new (lua_newuserdatauv(lua, sizeof(std::any), 0)) std::any(std::move(content));
    if (luaL_newmetatable(lua, chosenFileType) != 0) {
        lua_pushcfunction(lua, [](lua_State* closing) {
            static_cast<std::any*>(lua_touserdata(closing, 1))->reset();
            return 0;
        });
        lua_setfield(lua, -2, "__gc");
        lua_pushboolean(lua, 0);
        lua_setfield(lua, -2, "__metatable");
    }
    lua_setmetatable(lua, -2);
}

void pushArgument(lua_State* lua, const Parameter& parameter, const Arguments& arguments, const Project& project) {
    switch (parameter.type) {
    case ValueType::Switch: lua_pushboolean(lua, arguments.whole(parameter)); return;
    case ValueType::Whole:
    case ValueType::Seed: lua_pushinteger(lua, arguments.whole(parameter)); return;
    case ValueType::Choice: pushText(lua, parameter.choices[arguments.whole(parameter)].word); return;
    case ValueType::Color: pushColor(lua, codeColorOf({colorOfTriple(arguments.triple(parameter))})); return;
    case ValueType::Text:
        pushText(lua, arguments.has(parameter) ? arguments.get<std::string>(parameter) : parameter.none);
        return;
    case ValueType::Triple:
        lua_newtable(lua);
        for (int axis = 0; axis < 3; ++axis) {
            lua_pushinteger(lua, arguments.triple(parameter)[axis]);
            lua_rawseti(lua, -2, axis + 1);
        }
        return;
    case ValueType::Asset: {
        const Asset* asset = project.findAsset(arguments.get<AssetId>(parameter));
        asset != nullptr ? pushText(lua, asset->name) : lua_pushnil(lua);
        return;
    }
    case ValueType::Image:
        arguments.get<ImagePtr>(parameter) ? pushChosenFile(lua, arguments.get<ImagePtr>(parameter)) : lua_pushnil(lua);
        return;
    case ValueType::Models: {
        const auto& files = arguments.get<std::vector<ModelFile>>(parameter);
        files.empty() ? lua_pushnil(lua) : pushChosenFile(lua, files);
        return;
    }
    default: lua_pushnumber(lua, arguments.number(parameter));
    }
}

/// As the command line would have it.
std::string textOfValue(lua_State* lua, int index, const Parameter& parameter) {
    if (lua_isboolean(lua, index)) {
        return lua_toboolean(lua, index) != 0 ? "true" : "false";
    }
    if (lua_type(lua, index) == LUA_TNUMBER) {
        return parameter.type == ValueType::Color ? hexColor(paletteColorOfCode(colorAt(lua, index)).color)
                                                  : numberText(lua_tonumber(lua, index));
    }
    if (lua_type(lua, index) == LUA_TSTRING) {
        return textAt(lua, index);
    }
    if (!lua_istable(lua, index)) {
        raiseError(lua, say("%1 cannot be a %2", luaNameOf(parameter), luaL_typename(lua, index)));
    }
    std::string list;
    for (int place = 1; place <= 1000 && lua_rawgeti(lua, index, place) != LUA_TNIL; ++place) {
        list.append(place > 1 ? "," : "").append(textAt(lua, -1));
        lua_pop(lua, 1);
    }
    return list;
}

} // namespace

std::string luaNameOf(const Parameter& parameter) {
    std::string name(parameter.id);
    std::ranges::replace(name, '-', '_');
    return name;
}

const std::any& chosenFileAt(lua_State* lua, int index) {
    const void* file = luaL_testudata(lua, index, chosenFileType);
    if (file == nullptr) {
        raiseError(lua, say("a script cannot open files: declare a parameter of the type \"image\" or \"models\", and "
                            "pass on what the user chose"));
    }
    return *static_cast<const std::any*>(file);
}

void pushArguments(lua_State* lua, const Parameters& parameters, const Arguments& arguments, const Project& project) {
    lua_newtable(lua);
    for (const Parameter* parameter : parameters) {
        if (parameter->type != ValueType::Given) {
            pushArgument(lua, *parameter, arguments, project);
            lua_setfield(lua, -2, luaNameOf(*parameter).c_str());
        }
    }
}

void acceptValue(lua_State* lua, int index, const Parameter& parameter, Arguments& target) {
    const int top = lua_gettop(lua);
    if (parameter.type == ValueType::Image || parameter.type == ValueType::Models ||
        parameter.type == ValueType::Mapping) {
        const std::any& file = chosenFileAt(lua, index);
        if (parameter.type != (file.type() == typeid(ImagePtr) ? ValueType::Image : ValueType::Models)) {
            raiseError(lua, say("%1 needs another kind of file", luaNameOf(parameter)));
        }
        target.set(parameter, file);
    } else if (const Result<> accepted = acceptText(parameter, textOfValue(lua, index, parameter), target); !accepted) {
        raiseError(lua, luaNameOf(parameter) + ": " + accepted.error().cause);
    }
    lua_settop(lua, top);
}

} // namespace vx
