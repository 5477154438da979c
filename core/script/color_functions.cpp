#include "core/script/script_functions.h"
#include "core/tools/noise.h"

namespace vx {
namespace {

constexpr CodeColor rgbBits = 0xFFFFFF;

CodeColor byteOf(double value) {
    return value > 0 ? std::lround(std::min(value, 255.0)) : 0;
}
glm::dvec3 channelsOf(CodeColor color) {
    return {color >> 16 & 255, color >> 8 & 255, color & 255};
}
CodeColor paintAt(lua_State* lua, int index) {
    luaL_checkinteger(lua, index);
    return std::max<CodeColor>(colorAt(lua, index), 0);
}
int returnColor(lua_State* lua, glm::dvec3 channels, CodeColor finish = 0) {
    lua_pushinteger(lua, byteOf(channels.r) << 16 | byteOf(channels.g) << 8 | byteOf(channels.b) | (finish & ~rgbBits));
    return 1;
}
std::uint64_t seedAt(lua_State* lua, int index) {
    return mixHash(Sandbox::of(lua).seed + 1, luaL_optinteger(lua, index, 0));
}
const Image& imageAt(lua_State* lua, int index) {
    const auto* image = std::any_cast<ImagePtr>(&chosenFileAt(lua, index));
    luaL_argcheck(lua, image != nullptr, index, "it is no image");
    return **image;
}

} // namespace

CodeColor colorAt(lua_State* lua, int index) {
    if (lua_toboolean(lua, index) == 0) {
        return noCell;
    }
    int isWhole = 0;
    const CodeColor color = lua_tointegerx(lua, index, &isWhole);
    if (isWhole == 0 || (color < 0 && color != unpaintedCell) || color >> 48 > 0) {
        raiseError(lua, say("a colour was expected, such as 0xff8000"));
    }
    return color;
}

void pushColor(lua_State* lua, CodeColor color) {
    color == noCell ? lua_pushnil(lua) : lua_pushinteger(lua, color);
}

glm::dvec3 pointAt(lua_State* lua, int first) {
    const glm::dvec3 point{luaL_checknumber(lua, first), luaL_checknumber(lua, first + 1),
                           luaL_checknumber(lua, first + 2)};
    if (!glm::all(glm::lessThan(glm::abs(point), glm::dvec3(1 << 26)))) {
        raiseError(lua, say("a coordinate is too large, or is not a number"));
    }
    return point;
}

std::span<const ScriptFunction> colorFunctions() {
    static constexpr auto all = std::to_array<ScriptFunction>({
        {"rgb", "red number, green number, blue number", "integer", "A colour, from channels of 0 to 255.",
         [](lua_State* lua) { return returnColor(lua, pointAt(lua, 1)); }},
        {"channels", "color integer", "integer, integer, integer", "Its red, green and blue.",
         [](lua_State* lua) {
             const glm::ivec3 channels = channelsOf(paintAt(lua, 1));
             for (int channel = 0; channel < 3; ++channel) {
                 lua_pushinteger(lua, channels[channel]);
             }
             return 3;
         }},
        {"mix", "from integer, to integer, share number", "integer",
         "A colour between two, with the finish of the first.",
         [](lua_State* lua) {
             return returnColor(lua,
                                glm::mix(channelsOf(paintAt(lua, 1)), channelsOf(paintAt(lua, 2)),
                                         std::clamp(luaL_checknumber(lua, 3), 0.0, 1.0)),
                                paintAt(lua, 1));
         }},
        {"shade", "color integer, steps number", "integer",
         "Lighter and warmer by a rounded number of steps, or below 0, darker and cooler.",
         [](lua_State* lua) {
             const glm::dvec3 factor =
                 glm::pow(glm::dvec3(1.11, 1.1, 1.07), glm::dvec3(std::round(luaL_checknumber(lua, 2))));
             return returnColor(lua, channelsOf(paintAt(lua, 1)) * factor, paintAt(lua, 1));
         }},
        {"finish", "color integer, opacity number, emission? number, metallic? number", "integer",
         "The colour as glass, glowing or metal. Each is from 0 to 1.",
         [](lua_State* lua) {
             return returnColor(lua, channelsOf(paintAt(lua, 1)),
                                byteOf(255 - 255 * luaL_checknumber(lua, 2)) << 24 |
                                    byteOf(255 * luaL_optnumber(lua, 3, 0)) << 32 |
                                    byteOf(255 * luaL_optnumber(lua, 4, 0)) << 40);
         }},
        {"noise", "x number, y number, z number, variant? integer", "number",
         "From -1 to 1. It changes smoothly, about once in each unit, and follows the seed.",
         [](lua_State* lua) {
             lua_pushnumber(lua, noiseAt(pointAt(lua, 1), seedAt(lua, 4)));
             return 1;
         }},
        {"hash", "x number, y number, z number, variant? integer", "number",
         "From 0 up to 1: the same for one cell and seed, and unrelated to its neighbours'.",
         [](lua_State* lua) {
             lua_pushnumber(lua, static_cast<double>(rollAt(glm::floor(pointAt(lua, 1)), seedAt(lua, 4)) & 0xFFFFFF) /
                                     0x1000000);
             return 1;
         }},
        {"image_size", "image userdata", "integer, integer", "The width and height of an image parameter.",
         [](lua_State* lua) {
             lua_pushinteger(lua, imageAt(lua, 1).width);
             lua_pushinteger(lua, imageAt(lua, 1).height);
             return 2;
         }},
        {"pixel", "image userdata, x integer, y integer", "integer?",
         "From its top left, counted from 0. Nil outside it, and where it is clear.",
         [](lua_State* lua) {
             const Image& image = imageAt(lua, 1);
             const glm::i64vec2 at(luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
             const Color pixel = std::min(at.x, at.y) >= 0 && at.x < image.width && at.y < image.height
                                     ? image.at(static_cast<int>(at.x), static_cast<int>(at.y))
                                     : Color{.a = 0};
             pushColor(lua, pixel.a < 128 ? noCell : codeColorOf({pixel}));
             return 1;
         }},
    });
    return all;
}

} // namespace vx
