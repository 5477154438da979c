#pragma once

#include "core/model/parameter.h"

namespace vx {

enum class Engine : std::uint8_t { None, Godot, Unity, Unreal, Three };
enum class BakedLight : std::uint8_t { None, Occlusion, Whole };

inline constexpr auto engineChoices = std::to_array<Parameter::Choice>(
    {{"none", "Any"}, {"godot", "Godot"}, {"unity", "Unity"}, {"unreal", "Unreal"}, {"three", "three.js"}});
inline constexpr auto bakedLightChoices =
    std::to_array<Parameter::Choice>({{"none", "None"}, {"occlusion", "Occlusion"}, {"all", "All light"}});

inline constexpr Parameter engineOption{.id = "engine",
                                        .type = Parameter::Type::Choice,
                                        .title = "Engine",
                                        .help =
                                            "A playable GLB in this engine's conventions, with collision and triggers.",
                                        .choices = engineChoices};
inline constexpr Parameter lightmapOption{
    .id = "lightmap",
    .title = "Lightmap coordinates",
    .help = "In glTF, a second set of texture coordinates, in which no two faces overlap."};
inline constexpr Parameter bakedLightOption{
    .id = "bake-light",
    .type = Parameter::Type::Choice,
    .title = "Baked light",
    .help = "In glTF, a lightmap with occlusion, or with all of the path tracer's light.",
    .choices = bakedLightChoices};
inline constexpr Parameter lightmapSizeOption{
    .id = "lightmap-size",
    .type = Parameter::Type::Whole,
    .title = "Lightmap size",
    .help = "The most pixels along its side, unless the faces need more.",
    .standard = {1024},
    .low = 64,
    .high = 8192,
    .unit = "pixels",
    .appliesWhen = [](const Arguments& given) { return given.isOn(lightmapOption) || given.isOn(bakedLightOption); }};

template <std::size_t Count>
constexpr auto wordsOfChoices(const std::array<Parameter::Choice, Count>& choices) {
    std::array<std::string_view, Count> words;
    std::ranges::transform(choices, words.begin(), &Parameter::Choice::word);
    return words;
}

/// Only those that are not the standard, so that equal choices compare equal.
inline Arguments engineArguments(Engine engine, BakedLight light, bool lightmap, int size) {
    Arguments arguments;
    for (const auto& [parameter, value] : {std::pair(&engineOption, static_cast<int>(engine)),
                                           {&bakedLightOption, static_cast<int>(light)},
                                           {&lightmapOption, lightmap ? 1 : 0},
                                           {&lightmapSizeOption, size}}) {
        if (value != parameter->standard[0]) {
            arguments.setNumber(*parameter, value);
        }
    }
    return arguments;
}

inline Parameters engineParameters() {
    return {&engineOption, &bakedLightOption, &lightmapSizeOption, &lightmapOption};
}

} // namespace vx
