#include "core/games/block_state.h"

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/games/plain_looks.h"

#include <algorithm>
#include <charconv>

namespace vx {
namespace {

std::string clockwiseOf(std::string_view word) {
    const auto* found = std::ranges::find(compassWords, word);
    return std::string(found != compassWords.end() ? compassWords[(found - compassWords.begin() + 1) % 4] : word);
}

/// Such as "ascending_east" or "south_west". A rail's two ends have one order.
std::string clockwiseValue(std::string_view value, bool isRail) {
    std::vector<std::string> words;
    std::ranges::transform(wordsOf(value, "_"), std::back_inserter(words), clockwiseOf);
    const auto rank = [](const std::string& word) { return std::string_view("north south east west").find(word); };
    if (isRail && words.size() == 2 && std::ranges::count(compassWords, words[0]) > 0 &&
        rank(words[1]) < rank(words[0])) {
        std::swap(words[0], words[1]);
    }
    std::string joined;
    for (const std::string& word : words) {
        joined.append(joined.empty() ? "" : "_").append(word);
    }
    return joined;
}

BlockState clockwiseBlock(const BlockState& state) {
    const bool hasSides =
        std::ranges::all_of(compassWords, [&](std::string_view side) { return state.properties.contains(side); });
    BlockState turned{state.name};
    for (const auto& [key, value] : state.properties) {
        std::string& now = turned.properties[hasSides ? clockwiseOf(key) : key] = value;
        if (key.ends_with("facing") || key == "shape" || key == "orientation") {
            now = clockwiseValue(value, key == "shape");
        } else if (key == "axis" && (value == "x" || value == "z")) {
            now = value == "x" ? "z" : "x";
        } else if (key == "rotation" && parseNumber(value)) {
            now = std::to_string((state.number(key) % 16 + 4) % 16);
        }
    }
    return turned;
}

/// A file does not say what a node's param2 means, so its name must.
BlockState clockwiseNode(BlockState state) {
    constexpr std::array nextWall{0, 1, 5, 4, 2, 3, 6, 7};
    constexpr std::array nextAxis{0, 3, 4, 2, 1, 5};
    const int old = state.number("param2") & 255;
    const int axis = (old & 31) >> 2;
    int now = old;
    if (state.isAny("torch ladder sign")) {
        now = (old & ~7) | nextWall[old & 7];
    } else if (const BlockSort sort = plainLookOf(state).sort;
               axis < 6 && (sort == BlockSort::Solid || sort == BlockSort::Glass) && !state.isAny("wool")) {
        now = (old & ~31) | nextAxis[axis] << 2 | ((old + (axis == 5 ? 3 : 1)) & 3);
    }
    state.properties.clear();
    if (now != 0) {
        state.properties["param2"] = std::to_string(now);
    }
    return state;
}

} // namespace

BlockState BlockState::of(std::string_view text, Game game) {
    const std::size_t bracket = std::min(text.find('['), text.size());
    BlockState state{std::string(trimmed(text.substr(0, bracket)))};
    if (game == Game::Minecraft && !state.name.contains(':')) {
        state.name.insert(0, "minecraft:");
    }
    for (const std::string_view pair : wordsOf(text.substr(bracket), "[],")) {
        if (const std::size_t equals = pair.find('='); equals != std::string_view::npos) {
            state.properties[std::string(trimmed(pair.substr(0, equals)))] = trimmed(pair.substr(equals + 1));
        }
    }
    return state;
}

std::string BlockState::text() const {
    std::string all = name;
    for (const auto& [key, own] : properties) {
        all.append(all.size() == name.size() ? "[" : ",").append(key).append("=").append(own);
    }
    return properties.empty() ? all : all + ']';
}

bool BlockState::isAny(std::string_view words) const {
    const std::string_view bare = bareName();
    return std::ranges::any_of(wordsOf(words), [&](std::string_view word) {
        for (std::size_t at = bare.find(word); at != std::string_view::npos; at = bare.find(word, at + 1)) {
            if ((at == 0 || bare[at - 1] == '_') &&
                (at + word.size() == bare.size() || bare[at + word.size()] == '_')) {
                return true;
            }
        }
        return false;
    });
}

std::string_view BlockState::value(std::string_view key) const {
    const auto found = properties.find(key);
    return found != properties.end() ? std::string_view(found->second) : std::string_view();
}

int BlockState::number(std::string_view key) const {
    const std::string_view digits = value(key);
    int found = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), found);
    return found;
}

bool BlockState::isEmpty() const {
    constexpr auto airs = std::to_array<std::string_view>(
        {"minecraft:air", "minecraft:cave_air", "minecraft:void_air", "minecraft:structure_void", "air", "ignore"});
    return std::ranges::count(airs, name) > 0;
}

std::string BlockState::title() const {
    std::string words(bareName());
    for (const auto& [key, own] : properties) {
        if (own != "false" && own != "none" && own != "straight") {
            const bool needsKey = parseNumber(own) || std::ranges::count(compassWords, key) > 0;
            words.append(", ").append(own == "true" || needsKey ? key : "");
            words.append(own == "true" || !needsKey ? "" : " ").append(own == "true" ? "" : own);
        }
    }
    std::ranges::replace_if(words, [](unsigned char letter) { return letter == '_' || letter < ' '; }, ' ');
    words = validUtf8(trimmed(utf8Prefix(words, 120)));
    return words.empty() ? "block" : words;
}

BlockState turnedState(BlockState state, int turns, Game game) {
    for (int step = 0; step < (-turns & 3); ++step) {
        state = game == Game::Minecraft ? clockwiseBlock(state) : clockwiseNode(state);
    }
    return state;
}

} // namespace vx
