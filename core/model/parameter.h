#pragma once

#include "core/base/color.h"
#include "core/model/asset.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <any>
#include <array>
#include <map>
#include <memory>
#include <span>

namespace vx {

class Arguments;

/// One thing that an operation, a format or a brush can be told. Its flag and its field are made from this.
struct Parameter {
    enum class Type : std::uint8_t {
        /// Its flag turns it away from its standard.
        Switch,
        Whole,
        Number,
        /// From 0 to 1. Fields show it in percent.
        Share,
        /// A whole number for which any other is as good.
        Seed,
        /// The place of one of `choices`.
        Choice,
        /// Three whole numbers.
        Triple,
        /// A triple that is 1 on each chosen axis.
        Axes,
        /// A triple of red, green and blue.
        Color,
        /// An AssetId of `kind`.
        Asset,
        /// A vector of AssetShare: definitions, and objects too if that is its `kind`.
        Assets,
        /// An ImagePtr. On the command line it is a file, as are Mapping and Models.
        Image,
        /// A std::string, a ColorMapping and a vector of ModelFile. Only those with a title have a field in a form.
        Text,
        Mapping,
        Models,
        /// A vector of std::string: files or folders that are opened by what takes it. `unit` has their patterns.
        Paths,
        /// Anything else, which only a caller in code can give.
        Given,
    };
    struct Choice {
        /// For the command line.
        std::string_view word;
        std::string_view title;
    };

    /// Such as "hill-width". Also its flag, unless `flag` says otherwise.
    std::string_view id;
    Type type = Type::Switch;
    std::string_view title;
    std::string_view help;
    /// The value when none is given. A number outside the range stands for `none`.
    std::array<double, 3> standard{};
    double low = 0;
    double high = 1;
    /// Of a Number, or of the number beside each of Assets.
    int decimals = 0;
    /// What it counts. For Assets, the title of the number beside each; empty for none.
    std::string_view unit;
    std::span<const Choice> choices;
    AssetKind kind = AssetKind::Definition;
    /// What it means to give no value, such as "A new level".
    std::string_view none;
    /// Starts a group of fields.
    std::string_view heading;

    /// Where the command line has other words: its flag, what the help calls the value, and the help.
    std::string_view flag;
    std::string_view valueName;
    std::string_view flagHelp;
    bool required = false;
    /// Left out, it is the level under edit, or on the command line the first.
    bool currentLevel = false;
    /// On the command line, a name that no asset has arrives as a std::string.
    bool mayBeNew = false;
    bool flagOnly = false;
    /// A dialog offers it only for something that has animations.
    bool forMotion = false;

    /// Its field is greyed out while this says no.
    bool (*appliesWhen)(const Arguments&) = nullptr;
};

inline Color colorOfTriple(glm::ivec3 triple) {
    return {static_cast<std::uint8_t>(triple.r), static_cast<std::uint8_t>(triple.g),
            static_cast<std::uint8_t>(triple.b)};
}

using Parameters = std::vector<const Parameter*>;

struct AssetShare {
    AssetId asset = AssetId::None;
    /// A weight or a depth.
    double number = 1;
};

/// The values of some parameters. One that is not given has its standard. Cheap to copy.
class Arguments {
public:
    Arguments() = default;
    Arguments(std::initializer_list<std::pair<std::string_view, double>> numbers);

    bool has(const Parameter& parameter) const { return values_.contains(parameter.id); }
    double number(const Parameter& parameter) const { return numbers(parameter)[0]; }
    int whole(const Parameter& parameter) const { return static_cast<int>(number(parameter)); }
    bool isOn(const Parameter& parameter) const { return number(parameter) != 0; }
    template <class Enum>
    Enum choice(const Parameter& parameter) const {
        return static_cast<Enum>(whole(parameter));
    }
    glm::ivec3 triple(const Parameter& parameter) const;
    /// Of a type that is not numbers. An empty T when it holds none.
    template <class T>
    const T& get(const Parameter& parameter) const {
        static const T nothing{};
        const T* held = std::any_cast<T>(thing(parameter));
        return held != nullptr ? *held : nothing;
    }

    void setNumber(const Parameter& parameter, double value) { put(parameter, {{value}}); }
    void setTriple(const Parameter& parameter, glm::dvec3 value) { put(parameter, {{value.x, value.y, value.z}}); }
    void set(const Parameter& parameter, std::any value);
    /// It has its standard again.
    void forget(const Parameter& parameter) { values_.erase(std::string(parameter.id)); }

    /// Whether none of these differs from its standard.
    bool areStandard(const Parameters& parameters) const;
    bool operator==(const Arguments&) const = default;

private:
    struct Value {
        std::array<double, 3> numbers{};
        std::shared_ptr<const std::any> thing;

        bool operator==(const Value&) const = default;
    };

    void put(const Parameter& parameter, Value value);
    const std::array<double, 3>& numbers(const Parameter& parameter) const;
    const std::any* thing(const Parameter& parameter) const;

    std::map<std::string, Value, std::less<>> values_;
};

/// The options of all these records, each once, in the order in which they first come.
template <class Records>
Parameters optionsOfAll(const Records& records) {
    Parameters all;
    for (const auto& record : records) {
        for (const Parameter* option : record.options) {
            if (std::ranges::count(all, option) == 0) {
                all.push_back(option);
            }
        }
    }
    return all;
}

} // namespace vx
