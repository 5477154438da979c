#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

namespace vx {

enum class Game : std::uint8_t { Minecraft, Luanti };

/// Clockwise seen from above. North is -z.
inline constexpr std::array<std::string_view, 4> compassWords{"north", "east", "south", "west"};

/// A kind of block in another game. A Luanti node's only property is "param2".
struct BlockState {
    /// With its namespace or its mod.
    std::string name;
    std::map<std::string, std::string, std::less<>> properties;

    /// From "name[a=1,b=2]".
    static BlockState of(std::string_view text, Game game);
    std::string text() const;

    std::string_view bareName() const { return std::string_view(name).substr(name.find(':') + 1); }
    /// Whether its bare name has one of these, which have spaces between them, as whole words.
    bool isAny(std::string_view words) const;
    /// Empty where it has none.
    std::string_view value(std::string_view key) const;
    int number(std::string_view key) const;
    /// Air of any kind.
    bool isEmpty() const;
    /// Such as "oak stairs, north, top".
    std::string title() const;

    bool operator==(const BlockState&) const = default;
};

/// After quarter turns, counter-clockwise seen from above.
BlockState turnedState(BlockState state, int turns, Game game);

} // namespace vx
