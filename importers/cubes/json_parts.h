#pragma once

#include "core/json/json_value.h"

#include <glm/glm.hpp>

// What the readers of cube models share.

namespace vx {

template <int Size>
glm::vec<Size, double> numbersOr(const std::optional<JsonValue>& list, double otherwise) {
    constexpr double farthest = 1e5;
    glm::vec<Size, double> numbers(otherwise);
    for (int place = 0; const JsonValue& item : list ? list->items(Size) : std::vector<JsonValue>()) {
        numbers[place++] = item.number(-farthest, farthest);
    }
    return numbers;
}

/// In their order. Those that are null are left out.
inline std::vector<std::pair<std::string, JsonValue>> membersOf(const std::optional<JsonValue>& value) {
    std::vector<std::pair<std::string, JsonValue>> members;
    if (value) {
        JsonObject object(*value);
        for (const Field& field : object.rest()) {
            if (const std::optional<JsonValue> member = object.take(field.name)) {
                members.emplace_back(field.name, *member);
            }
        }
    }
    return members;
}

/// Of a face's "rotation".
inline int quarterTurnsOf(JsonObject& face) {
    int degrees = 0;
    face.read("rotation", degrees, -720, 720);
    return degrees / 90 & 3;
}

} // namespace vx
