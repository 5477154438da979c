#pragma once

#include "core/base/color.h"
#include "core/base/fields.h"

#include <glm/vec3.hpp>

namespace vx {

/// A spot shines along its instance's -z.
struct Lamp {
    enum class Kind : std::uint8_t { Point, Spot };
    static constexpr double strongest = 1e6;

    Kind kind = Kind::Point;
    Color color;
    /// The irradiance on a face that looks at it from one block away.
    double strength = 5;
    /// Of the glowing ball, in blocks. A larger one casts softer shadows.
    double radius = 0;
    /// Of a spot's cone, from side to side, in degrees.
    double angle = 60;
    Fields unknown;

    bool operator==(const Lamp&) const = default;
};

/// Looks along its instance's -z, with +y up.
struct SceneCamera {
    /// In degrees, from top to bottom.
    double fov = 40;
    /// Above 0 it is orthographic, and sees this many blocks from top to bottom.
    double height = 0;
    /// The width of its lens, in blocks. Above 0, only what lies `focus` blocks ahead is sharp.
    double aperture = 0;
    double focus = 10;
    Fields unknown;

    bool operator==(const SceneCamera&) const = default;
};

/// A space around its instance, such as a trigger's.
struct Volume {
    enum class Form : std::uint8_t { Box, Sphere };

    Form form = Form::Box;
    /// From side to side, in blocks. A sphere's is the same along every axis.
    glm::dvec3 size{2};
    Fields unknown;

    bool operator==(const Volume&) const = default;
};

/// What an instance means to a game or a renderer, beyond its place.
struct Marking {
    /// The name of one of the project's MarkerKinds, or empty.
    std::string kind;
    std::optional<Lamp> light;
    std::optional<SceneCamera> camera;
    std::optional<Volume> volume;
    /// Points in the instance's own coordinates.
    std::vector<glm::dvec3> path;

    bool operator==(const Marking&) const = default;
};

/// A property that every marker of a kind has.
struct MarkerProperty {
    /// A link's value is the id of another instance.
    enum class Type : std::uint8_t { Text, Number, Whole, Switch, Choice, Color, Link };

    std::string name;
    Type type = Type::Text;
    /// One JSON value, for markers that give none. Empty for the type's neutral one.
    std::string standard;
    std::vector<std::string> choices;
    Fields unknown;

    bool operator==(const MarkerProperty&) const = default;
};

enum class MarkerIcon : std::uint8_t { Flag, Person, Star, Diamond, Cross, Arrow };
enum class MarkerForm : std::uint8_t { Point, Box, Sphere, Path, Light, Camera };

struct MarkerKind {
    /// Unique, and never empty.
    std::string name;
    MarkerIcon icon = MarkerIcon::Flag;
    Color color{255, 196, 64};
    /// What a new one starts as.
    MarkerForm form = MarkerForm::Point;
    std::vector<MarkerProperty> properties;
    Fields unknown;

    bool operator==(const MarkerKind&) const = default;
};

} // namespace vx
