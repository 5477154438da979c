#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "core/script/script_functions.h"

namespace vx {
namespace {

constexpr const char* modelType = "vx.Model";

AssetId modelAt(lua_State* lua) {
    const AssetId asset = *static_cast<AssetId*>(luaL_checkudata(lua, 1, modelType));
    if (!ScriptRun::of(lua).assets().kindOf(asset)) {
        raiseError(lua, say("the model is no longer in the project"));
    }
    return asset;
}

glm::ivec3 cellAt(lua_State* lua, int first) {
    return glm::floor(pointAt(lua, first));
}
Box cornersAt(lua_State* lua, int first) {
    return Box::between(cellAt(lua, first), cellAt(lua, first + 3));
}
void pushCell(lua_State* lua, glm::ivec3 cell) {
    for (int axis = 0; axis < 3; ++axis) {
        lua_pushinteger(lua, cell[axis]);
    }
}
int returnBox(lua_State* lua, const Box& box) {
    pushCell(lua, box.low);
    pushCell(lua, box.high - 1);
    return box.empty() ? 0 : 6;
}

/// Sets the cells of a box that `isInside` accepts to the colour at an index, or to what the function there gives.
template <class IsInside>
void drawCells(lua_State* lua, const Box& box, int paint, const IsInside& isInside) {
    const AssetId model = modelAt(lua);
    ScriptRun& run = ScriptRun::of(lua);
    const bool isFunction = lua_isfunction(lua, paint);
    const CodeColor color = isFunction ? noCell : colorAt(lua, paint);
    CellSketch* cells = &run.cellsOf(model, box);
    Box{box.low, {box.low.x + 1, box.high.y, box.high.z}}.forEach([&](glm::ivec3 at) {
        Sandbox::of(lua).stopIfDue();
        for (glm::ivec3 end = at; at.x < box.high.x; at.x = std::max(end.x, at.x + 1)) {
            for (end = at; end.x < (isFunction ? at.x + 1 : box.high.x) && isInside(end);) {
                ++end.x;
            }
            if (end.x > at.x && !isFunction) {
                cells->fill({at, end + glm::ivec3(0, 1, 1)}, color);
            } else if (end.x > at.x) {
                lua_pushvalue(lua, paint);
                pushCell(lua, at);
                lua_call(lua, 3, 1);
                if (!lua_isnil(lua, -1)) { // The function may have done anything.
                    run.cellsOf(modelAt(lua), Box::around(at)).set(at, colorAt(lua, -1));
                }
                lua_pop(lua, 1);
            }
        }
    });
}

int drawBox(lua_State* lua) {
    if (lua_isfunction(lua, 8)) {
        drawCells(lua, cornersAt(lua, 2), 8, [](glm::ivec3) { return true; });
    } else {
        ScriptRun::of(lua).cellsOf(modelAt(lua), cornersAt(lua, 2)).fill(cornersAt(lua, 2), colorAt(lua, 8));
    }
    return 0;
}

double radiusAt(lua_State* lua, int index) {
    const double radius = luaL_checknumber(lua, index);
    luaL_argcheck(lua, radius <= 4096, index, "a radius is at most 4096");
    return std::max(radius, 0.0);
}

int drawBall(lua_State* lua) {
    const glm::dvec3 centre = pointAt(lua, 2);
    const double radius = radiusAt(lua, 5);
    drawCells(lua, Box::between(glm::floor(centre - radius), glm::floor(centre + radius)), 6, [&](glm::ivec3 cell) {
        const glm::dvec3 aside = glm::dvec3(cell) + 0.5 - centre;
        return glm::dot(aside, aside) <= radius * radius;
    });
    return 0;
}

int drawLine(lua_State* lua) {
    constexpr double thinnest = 0.72; // Its cells still touch.
    constexpr double longestStretch = 32;
    const glm::dvec3 from = pointAt(lua, 2);
    const glm::dvec3 way = pointAt(lua, 5) - from;
    const glm::dvec2 radii = glm::max(glm::dvec2(radiusAt(lua, 8), radiusAt(lua, 9)), thinnest);
    const double widest = std::max(radii.x, radii.y);
    const auto count = static_cast<int>(glm::length(way) / std::max(longestStretch, widest)) + 1;
    for (int stretch = 0; stretch < count; ++stretch) {
        const glm::dvec3 start = from + way * (stretch / static_cast<double>(count));
        const glm::dvec3 end = start + way / static_cast<double>(count);
        drawCells(
            lua, Box::between(glm::floor(glm::min(start, end) - widest), glm::floor(glm::max(start, end) + widest)), 10,
            [&](glm::ivec3 cell) {
                const glm::dvec3 offset = glm::dvec3(cell) + 0.5 - from;
                const double along = std::clamp(glm::dot(offset, way) / std::max(glm::dot(way, way), 1e-9), 0.0, 1.0);
                return std::min(static_cast<int>(along * count), count - 1) == stretch &&
                       glm::distance(offset, way * along) <= glm::mix(radii.x, radii.y, along);
            });
    }
    return 0;
}

Box listBoxAt(lua_State* lua) {
    const Box box = cornersAt(lua, 2);
    if (static_cast<double>(box.size().x) * box.size().y * box.size().z > 1 << 23) {
        raiseError(lua, say("a list holds at most 8,388,608 cells"));
    }
    return box;
}

int readCells(lua_State* lua) {
    const Box box = listBoxAt(lua);
    CellSketch& cells = ScriptRun::of(lua).cellsOf(modelAt(lua));
    lua_createtable(lua, static_cast<int>(box.volume()), 0);
    int place = 0;
    box.forEach([&](glm::ivec3 cell) {
        const CodeColor color = cells.at(cell);
        color == noCell ? lua_pushboolean(lua, 0) : lua_pushinteger(lua, color);
        lua_rawseti(lua, -2, ++place);
    });
    return 1;
}

int writeCells(lua_State* lua) {
    const Box box = listBoxAt(lua);
    luaL_checktype(lua, 8, LUA_TTABLE);
    CellSketch& cells = ScriptRun::of(lua).cellsOf(modelAt(lua), box);
    int place = 0;
    box.forEach([&](glm::ivec3 cell) {
        if (lua_rawgeti(lua, 8, ++place) != LUA_TNIL) {
            cells.set(cell, colorAt(lua, -1));
        }
        lua_pop(lua, 1);
    });
    return 0;
}

int visitSurface(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    ScriptRun& run = ScriptRun::of(lua);
    const Project project = run.project();
    const Grid grid = gridOf(project, modelAt(lua));
    CellSketch before(project, modelAt(lua));
    const auto isCube = [&](const Block* block) {
        return block != nullptr && !isBillboard(project, *block) &&
               (!project.shapeOf(*block) || project.shapeOf(*block)->full());
    };
    grid.forEachBlock([&](glm::ivec3 position, const Block& block) {
        Sandbox::of(lua).stopIfDue();
        const Definition* definition = project.definitions.find(block.definition);
        if ((definition != nullptr && !definition->solid) ||
            (isCube(&block) && std::ranges::all_of(allDirections, [&](Direction way) {
                 return isCube(grid.blockAt(position + normalOf(way)));
             }))) {
            return;
        }
        Box::around(position).scaled(project.settings.resolution).forEach([&](glm::ivec3 cell) {
            const CodeColor color = before.at(cell);
            int open = 0;
            for (const Direction way :
                 color != noCell ? std::span<const Direction>(allDirections) : std::span<const Direction>()) {
                open += before.at(cell + normalOf(way)) == noCell ? 1 : 0;
            }
            if (open == 0) {
                return;
            }
            lua_pushvalue(lua, 2);
            pushCell(lua, cell);
            pushColor(lua, color);
            lua_pushboolean(lua, before.at(cell + glm::ivec3(0, 1, 0)) == noCell ? 1 : 0);
            lua_pushinteger(lua, open);
            lua_call(lua, 6, 1);
            if (!lua_isnil(lua, -1)) {
                run.cellsOf(modelAt(lua), Box::around(cell)).set(cell, colorAt(lua, -1));
            }
            lua_pop(lua, 1);
        });
    });
    return 0;
}

int readBlock(lua_State* lua) {
    ScriptRun& run = ScriptRun::of(lua);
    const Block* block = run.blocksOf(modelAt(lua)).blockAt(cellAt(lua, 2));
    if (block == nullptr) {
        return 0;
    }
    const Asset* definition = run.assets().findAsset(block->definition);
    pushText(lua, definition != nullptr ? definition->name : "");
    lua_pushinteger(lua, block->turn);
    return 2;
}

int fillBlocks(lua_State* lua) {
    const Box box = cornersAt(lua, 2).intersected(blockLimits());
    const bool clears = lua_toboolean(lua, 8) == 0;
    const Block block{.definition =
                          clears || textAt(lua, 8).empty() ? AssetId::None : assetAt(lua, 8, AssetKind::Definition),
                      .turn = static_cast<std::uint8_t>(luaL_optinteger(lua, 9, 0) & 3)};
    GridBuilder& blocks = ScriptRun::of(lua).blocksOf(modelAt(lua), box);
    clears ? blocks.clear(box) : blocks.fill(box, block);
    return 0;
}

/// The yaw and the scale may be left out.
void readPose(lua_State* lua, int first, Pose& pose) {
    pose.position = pointAt(lua, first);
    const double yaw = luaL_optnumber(lua, first + 3, 0);
    const double scale = luaL_optnumber(lua, first + 4, 1);
    if (!(glm::length(pose.position) + std::abs(yaw) + std::abs(scale) < limits::blockCoordinate)) {
        raiseError(lua, say("a position, an angle or a scale is too large, or is not a number"));
    }
    pose.rotation =
        lua_isnoneornil(lua, first + 3) ? pose.rotation : glm::angleAxis(glm::radians(yaw), glm::dvec3(0, 1, 0));
    pose.scale = lua_isnoneornil(lua, first + 4) ? pose.scale : glm::dvec3(scale);
    pose = pose.tidied();
}

int placeObject(lua_State* lua) {
    Instance instance{.object = assetAt(lua, 2, AssetKind::Object)};
    Pose pose;
    readPose(lua, 3, pose);
    instance.setPose(pose);
    lua_pushinteger(lua, std::to_underlying(ScriptRun::of(lua).place(modelAt(lua), std::move(instance))));
    return 1;
}

int listInstances(lua_State* lua) {
    const Project& project = ScriptRun::of(lua).project();
    const InstanceTree tree(project, modelAt(lua));
    lua_createtable(lua, tree.size(), 0);
    for (int place = 0; place < tree.size(); ++place) {
        const Asset* object = project.findAsset(tree[place].object);
        const glm::dvec3 at = tree.frameOf(place)[3];
        lua_newtable(lua);
        for (const auto& [name, text] : {std::pair("name", tree[place].name),
                                         {"kind", tree[place].marking->kind},
                                         {"object", object != nullptr ? object->name : ""}}) {
            pushText(lua, text);
            lua_setfield(lua, -2, name);
        }
        for (const auto& [name, number] : {std::pair("x", at.x), {"y", at.y}, {"z", at.z}}) {
            lua_pushnumber(lua, number);
            lua_setfield(lua, -2, name);
        }
        lua_pushinteger(lua, std::to_underlying(tree[place].id));
        lua_setfield(lua, -2, "id");
        lua_rawseti(lua, -2, place + 1);
    }
    return 1;
}

InstanceIds instanceAt(lua_State* lua, int index) {
    const InstanceIds ids{static_cast<AssetId>(luaL_checkinteger(lua, index))};
    const Project& project = ScriptRun::of(lua).project();
    luaL_argcheck(lua, InstanceTree(project, modelAt(lua)).find(*ids.begin()) >= 0, index,
                  "the model has no such instance");
    return ids;
}

} // namespace

void pushModel(lua_State* lua, AssetId asset) {
    *static_cast<AssetId*>(lua_newuserdatauv(lua, sizeof(AssetId), 0)) = asset;
    if (luaL_newmetatable(lua, modelType) != 0) {
        lua_newtable(lua);
        for (const ScriptFunction& function : modelFunctions()) {
            lua_pushcfunction(lua, function.call);
            lua_setfield(lua, -2, std::string(function.name).c_str());
        }
        lua_setfield(lua, -2, "__index");
        lua_pushboolean(lua, 0); // Or a script could give it a finaliser.
        lua_setfield(lua, -2, "__metatable");
    }
    lua_setmetatable(lua, -2);
}

#define VX_BOX "x0 number, y0 number, z0 number, x1 number, y1 number, z1 number"
#define VX_CELL "x number, y number, z number"

std::span<const ScriptFunction> modelFunctions() {
    static constexpr auto all = std::to_array<ScriptFunction>({
        {"name", "", "string", "Its name.",
         [](lua_State* lua) {
             pushText(lua, ScriptRun::of(lua).assets().findAsset(modelAt(lua))->name);
             return 1;
         }},
        {"bounds", "", "integer?, integer, integer, integer, integer, integer",
         "Its lowest and its highest filled cell. Nil when it is empty.",
         [](lua_State* lua) {
             const Project& project = ScriptRun::of(lua).project();
             return returnBox(lua, cellBounds(project, gridOf(project, modelAt(lua))));
         }},
        {"get", VX_CELL, "integer?", "The colour of a cell, or nil. For a textured one, the mean of its top.",
         [](lua_State* lua) {
             pushColor(lua, ScriptRun::of(lua).cellsOf(modelAt(lua)).at(cellAt(lua, 2)));
             return 1;
         }},
        {"set", VX_CELL ", color? integer|false", "", "Fills a cell, or with no colour empties it.",
         [](lua_State* lua) {
             const glm::ivec3 cell = cellAt(lua, 2);
             ScriptRun::of(lua).cellsOf(modelAt(lua), Box::around(cell)).set(cell, colorAt(lua, 5));
             return 0;
         }},
        {"box", VX_BOX ", paint vx.Paint", "", "The cells between two corners, both included.", drawBox},
        {"ball", VX_CELL ", radius number, paint vx.Paint", "", "The cells whose middles lie within a sphere.",
         drawBall},
        {"line", VX_BOX ", radius0 number, radius1 number, paint vx.Paint", "",
         "A rod with round ends, which may taper.", drawLine},
        {"read", VX_BOX, "(integer|false)[]",
         "The colours of a box, x fastest, then z, then y. An empty cell is false.", readCells},
        {"write", VX_BOX ", colors (integer|false)[]", "", "The reverse. Nil leaves a cell as it is.", writeCells},
        {"each_surface", "visit vx.Visitor", "",
         "Calls visit(x, y, z, color, is_top, open_sides) for each solid cell that had an empty neighbour when it "
         "began. What that returns is used as a paint's is.",
         visitSurface},
        {"block", VX_CELL, "string?, integer",
         "The definition and the turn of the block at a position in blocks. The name is empty for a plain one.",
         readBlock},
        {"fill_blocks", VX_BOX ", definition? string|false, turn? integer", "",
         "Whole blocks between two corners in blocks, or with no definition, none.", fillBlocks},
        {"place", "object string, " VX_CELL ", yaw? number, scale? number", "integer",
         "Places an object, in blocks and degrees, and returns the instance's id.", placeObject},
        {"instances", "", "vx.Instance[]",
         "Its objects, groups and markers. Each has id, name, object, kind, x, y and z.", listInstances},
        {"move", "id integer, " VX_CELL ", yaw? number, scale? number", "", "Moves an instance.",
         [](lua_State* lua) {
             const InstanceIds ids = instanceAt(lua, 2);
             moveInstances(ScriptRun::of(lua).project(), modelAt(lua), ids,
                           [lua](Pose& pose) { readPose(lua, 3, pose); });
             return 0;
         }},
        {"remove", "id integer", "", "Removes an instance, with all below it.",
         [](lua_State* lua) {
             const InstanceIds ids = instanceAt(lua, 2);
             removeInstances(ScriptRun::of(lua).project(), modelAt(lua), ids);
             return 0;
         }},
        {"set_pivot", VX_CELL, "", "Of an object, in cells.",
         [](lua_State* lua) {
             Project& project = ScriptRun::of(lua).project();
             luaL_argcheck(lua, project.objects.find(modelAt(lua)) != nullptr, 1, "only an object has a pivot");
             const glm::dvec3 pivot = pointAt(lua, 2) / static_cast<double>(project.settings.resolution);
             project.objects.update(modelAt(lua), [&](Object& object) { object.pivot = pivot; });
             return 0;
         }},
    });
    return all;
}

#undef VX_BOX
#undef VX_CELL

} // namespace vx
