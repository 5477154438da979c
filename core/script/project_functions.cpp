#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/edit/asset_links.h"
#include "core/edit/asset_lookup.h"
#include "core/edit/soundness.h"
#include "core/model/spelling.h"
#include "core/operations/argument_text.h"
#include "core/operations/operation.h"
#include "core/script/script_functions.h"

namespace vx {
namespace {

AssetKind kindAt(lua_State* lua, int index) {
    const auto* found = std::ranges::find(spelling::assetKinds, textAt(lua, index));
    luaL_argcheck(lua, found != spelling::assetKinds.end(), index, "a kind of asset was expected, such as \"object\"");
    return static_cast<AssetKind>(found - spelling::assetKinds.begin());
}

std::string newNameAt(lua_State* lua, int index, AssetKind kind) {
    const std::string name = textAt(lua, index);
    const auto problem = nameProblem(ScriptRun::of(lua).assets(), kind, name);
    luaL_argcheck(lua, (!problem || problem == NameProblem::Taken) && name.size() <= 1000, index,
                  "a name is one short line, and not empty");
    return name;
}

template <class T>
int addModel(lua_State* lua) {
    constexpr std::size_t mostAssets = 20000;
    const std::string name = newNameAt(lua, 1, T::kind);
    Project& project = ScriptRun::of(lua).project();
    if (project.table<T>().size() >= mostAssets) {
        raiseError(lua, say("a script can bring a project to at most 20,000 assets of a kind"));
    }
    pushModel(lua, project.add(namedAsset<T>(project.table<T>().freeName(name))));
    return 1;
}

int returnNames(lua_State* lua, const std::vector<AssetId>& assets) {
    lua_newtable(lua);
    for (int place = 0; const AssetId asset : assets) {
        pushText(lua, ScriptRun::of(lua).assets().findAsset(asset)->name);
        lua_rawseti(lua, -2, ++place);
    }
    return 1;
}

int listNames(lua_State* lua) {
    const AssetKind kind = kindAt(lua, 1);
    const Project& project = ScriptRun::of(lua).project();
    std::vector<AssetId> assets;
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        for (const Asset& asset : (project.*table).all()) {
            assets.insert(assets.end(), T::kind == kind && !asset.name.empty() ? 1 : 0, asset.id);
        }
    });
    return returnNames(lua, assets);
}

int callOperation(lua_State* lua) {
    const Operation& operation = operations()[lua_tointeger(lua, lua_upvalueindex(1))];
    ScriptRun& run = ScriptRun::of(lua);
    Arguments arguments;
    if (!lua_isnoneornil(lua, 1)) {
        luaL_checktype(lua, 1, LUA_TTABLE);
        for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
            luaL_argcheck(lua, lua_type(lua, -2) == LUA_TSTRING, 1, "parameters go by their names");
            acceptValue(lua, lua_gettop(lua), *valueOrRaise(lua, parameterNamed(operation.parameters, textAt(lua, -2))),
                        arguments);
        }
    }
    valueOrRaise(lua, operation.checkFlags != nullptr ? operation.checkFlags(arguments) : Result<>());
    valueOrRaise(lua, validate(run.project()));
    run.spend(256 << 20);
    arguments = valueOrRaise(lua, resolveAssets(operation.parameters, arguments, run.project(), run.target));
    Edited edited = valueOrRaise(lua, operation.run(run.project(), arguments, Sandbox::of(lua).progress().part(0, 0)));
    run.project() = std::move(edited.project);
    constexpr std::size_t mostWarnings = 100;
    if (run.warnings.size() < mostWarnings) {
        std::ranges::move(edited.warnings, std::back_inserter(run.warnings));
    }
    pushText(lua, edited.summary);
    return 1;
}

} // namespace

AssetId assetAt(lua_State* lua, int index, AssetKind kind) {
    const std::string name = textAt(lua, index);
    luaL_argcheck(lua, !name.empty(), index, "a name was expected");
    return valueOrRaise(lua, assetNamed(ScriptRun::of(lua).assets(), kind, name));
}

std::span<const ScriptFunction> projectFunctions() {
    static constexpr auto all = std::to_array<ScriptFunction>({
        {"new_object", "name string", "vx.Model", "An empty object. A name that is taken gets a number.",
         addModel<Object>},
        {"new_level", "name string", "vx.Model", "An empty level, likewise.", addModel<Level>},
        {"model", "kind vx.Kind, name string", "vx.Model", "A level, an object, a definition or a shape.",
         [](lua_State* lua) {
             luaL_argcheck(lua, kindAt(lua, 1) >= AssetKind::Shape, 1, "that kind of asset has no cells");
             pushModel(lua, assetAt(lua, 2, kindAt(lua, 1)));
             return 1;
         }},
        {"names", "kind vx.Kind", "string[]", "Those of all assets of a kind.", listNames},
        {"users", "kind vx.Kind, name string", "string[]", "The names of the assets that use one.",
         [](lua_State* lua) {
             const Project& project = ScriptRun::of(lua).project();
             return returnNames(lua, usersOf(project, assetAt(lua, 2, kindAt(lua, 1))));
         }},
        {"rename", "kind vx.Kind, name string, new_name string", "", "Whatever uses it follows.",
         [](lua_State* lua) {
             Project& project = ScriptRun::of(lua).project();
             const auto problem =
                 renameAsset(project, assetAt(lua, 2, kindAt(lua, 1)), newNameAt(lua, 3, kindAt(lua, 1)));
             luaL_argcheck(lua, !problem, 3, "that name is taken");
             return 0;
         }},
        {"duplicate", "kind vx.Kind, name string", "string", "Returns the name of the copy.",
         [](lua_State* lua) {
             ScriptRun& run = ScriptRun::of(lua);
             run.spend(16 << 20);
             const AssetId copy = duplicateAsset(run.project(), assetAt(lua, 2, kindAt(lua, 1)));
             pushText(lua, run.assets().findAsset(copy)->name);
             return 1;
         }},
        {"delete", "kind vx.Kind, name string", "", "With its blocks or its instances, as in the editor.",
         [](lua_State* lua) {
             Project& project = ScriptRun::of(lua).project();
             deleteAsset(project, assetAt(lua, 2, kindAt(lua, 1)));
             return 0;
         }},
        {"progress", "share number", "", "Tells how far it is, from 0 to 1.",
         [](lua_State* lua) {
             const double share = luaL_checknumber(lua, 1);
             Sandbox::of(lua).progress().report(share > 0 ? std::min(share, 1.0) : 0);
             return 0;
         }},
    });
    return all;
}

void openVoxchisel(lua_State* lua, int resolution) {
    lua_newtable(lua);
    for (const std::span<const ScriptFunction> functions : {colorFunctions(), projectFunctions()}) {
        for (const ScriptFunction& function : functions) {
            lua_pushcfunction(lua, function.call);
            lua_setfield(lua, -2, std::string(function.name).c_str());
        }
    }
    for (int index = 0; const Operation& operation : operations()) {
        lua_pushinteger(lua, index++);
        lua_pushcclosure(lua, callOperation, 1);
        lua_setfield(lua, -2, std::string(operation.id).c_str());
    }
    for (const auto& [name, value] :
         {std::pair<const char*, lua_Integer>("resolution", resolution), {"unpainted", unpaintedCell}}) {
        lua_pushinteger(lua, value);
        lua_setfield(lua, -2, name);
    }
    lua_setglobal(lua, "vx");
}

} // namespace vx
