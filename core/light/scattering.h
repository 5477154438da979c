#pragma once

#include "core/light/ray_caster.h"

namespace vx {

/// How one point sends light toward the eye: a matt part, a glossy one (GGX), and one that goes through. A point of a
/// cloud or of haze scatters to all sides instead. Directions have length 1 and lead away from the point.
class Scattering {
public:
    struct Answer {
        /// With the cosine.
        glm::vec3 share{0};
        /// With which turn() picks that direction, for each unit of solid angle.
        float density = 0;
    };
    struct Turn {
        enum class Kind : std::uint8_t { Matt, Glossy, Through, Inside };

        glm::vec3 direction{0, 1, 0};
        /// The share over the density. Zero where the path ends.
        glm::vec3 weight{0};
        /// 0 for Through, and for Inside: a reflection within something see-through.
        float density = 0;
        Kind kind = Kind::Matt;
    };

    Scattering() = default;
    /// Plain matt.
    Scattering(glm::vec3 color, glm::vec3 normal) : normal_(normal), matt_(color) {}
    /// `normal` is on the side of the eye. No gloss is sharper than `leastRoughness`.
    Scattering(const HitMatter& seen, bool leaving, glm::vec3 normal, glm::vec3 toEye, float leastRoughness);
    /// `forward`, from 0 to 1, is how much it prefers to let light keep its direction.
    static Scattering inVolume(glm::vec3 color, glm::vec3 toEye, float forward);

    /// Zero in a volume.
    glm::vec3 normal() const { return normal_; }
    /// Whether answer() can be anything but zero.
    bool reflects() const { return !inside_; }
    /// Whether what its gloss or its depth shows is a clear picture.
    bool isSharp() const { return roughness_ < 0.05F; }
    bool isClear() const { return through_ != glm::vec3(0); }
    glm::vec3 color() const { return matt_ + glossy_ + through_; }

    Answer answer(glm::vec3 toLight) const;
    /// For three numbers from 0 to 1.
    Turn turn(glm::vec3 luck) const;

private:
    Answer glossyAnswer(glm::vec3 toLight, float cosine) const;
    float unmasked(float cosine) const;
    glm::vec3 sampleFacet(glm::vec2 luck, float roughness) const;
    Turn turnThrough(glm::vec2 luck) const;
    float phase(float cosine) const;

    glm::vec3 normal_{0};
    glm::vec3 toEye_{0};
    glm::vec3 matt_{0};
    glm::vec3 glossy_{0};
    glm::vec3 through_{0};
    float mattOdds_ = 1;
    float glossyOdds_ = 0;
    float roughness_ = 1;
    /// The index of refraction on the eye's side, over that on the other.
    float bend_ = 1;
    float forward_ = 0;
    bool inside_ = false;
    bool volume_ = false;
};

} // namespace vx
