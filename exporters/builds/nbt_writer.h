#pragma once

#include "core/games/nbt_tag.h"
#include "exporters/common/byte_writer.h"

#include <glm/vec3.hpp>

namespace vx {

/// Each call writes one named value of the compound that is open. Names and texts have at most 65,535 bytes.
class NbtWriter {
public:
    template <class Content>
    void compound(std::string_view name, const Content& content) {
        start(NbtTag::Compound, name);
        content();
        bytes += '\0';
    }
    /// `write(item)` gives the members of each.
    template <class Items, class Write>
    void compounds(std::string_view name, const Items& items, const Write& write) {
        startList(name, NbtTag::Compound, std::size(items));
        for (const auto& item : items) {
            write(item);
            bytes += '\0';
        }
    }
    void emptyList(std::string_view name) { startList(name, NbtTag::End, 0); }

    template <class T>
    void number(std::string_view name, T value) {
        start(sizeof(T) == 2 ? NbtTag::Short : (sizeof(T) == 4 ? NbtTag::Int : NbtTag::Long), name);
        appendBigEndian(bytes, value);
    }
    void text(std::string_view name, std::string_view value) {
        start(NbtTag::String, name);
        appendText(value);
    }
    void array(std::string_view name, NbtTag kind, std::size_t count, std::string_view content) {
        start(kind, name);
        appendBigEndian(bytes, static_cast<std::int32_t>(count));
        bytes += content;
    }
    void tripleArray(std::string_view name, glm::ivec3 value) {
        array(name, NbtTag::IntArray, 3, {});
        appendTriple(value);
    }
    void tripleList(std::string_view name, glm::ivec3 value) {
        startList(name, NbtTag::Int, 3);
        appendTriple(value);
    }
    void xyz(glm::ivec3 value) {
        number("x", value.x);
        number("y", value.y);
        number("z", value.z);
    }
    void startList(std::string_view name, NbtTag kind, std::size_t count) {
        start(NbtTag::List, name);
        bytes += static_cast<char>(kind);
        appendBigEndian(bytes, static_cast<std::int32_t>(count));
    }

    std::string bytes;

private:
    void start(NbtTag tag, std::string_view name) {
        bytes += static_cast<char>(tag);
        appendText(name);
    }
    void appendText(std::string_view value) {
        value = value.substr(0, 0xFFFF);
        appendBigEndian(bytes, static_cast<std::uint16_t>(value.size()));
        bytes += value;
    }
    void appendTriple(glm::ivec3 value) {
        for (int axis = 0; axis < 3; ++axis) {
            appendBigEndian(bytes, value[axis]);
        }
    }
};

} // namespace vx
