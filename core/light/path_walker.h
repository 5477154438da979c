#pragma once

#include "core/light/lit_scene.h"
#include "core/light/sampling.h"
#include "core/light/scattering.h"

namespace vx {

/// What one path finds for its pixel, or the sum or the mean of many.
struct PixelLight {
    /// All but `seen`.
    glm::vec3 light{0};
    /// Where the ground shows only shadows: the share of its light that it lacks.
    float shade = 0;
    /// From the sky and glowing cells, straight or by way of mirrors. It has no noise to remove.
    glm::vec3 seen{0};
    /// The share of the pixel that is not left clear.
    float cover = 0;
    /// Of the first thing along the path that is neither a mirror nor clear.
    glm::vec3 color{0};
    /// Of the luminance of the light over that of the colour, or of the shade.
    float square = 0;
    /// Of the first surface, and the distance to it. Zero for the sky.
    glm::vec3 normal{0};
    float depth = 0;

    /// What the light is divided by, so that its noise can be removed without the texture.
    glm::vec3 divisor() const { return color + 0.02F; }
    float level() const { return luminanceOf(light / divisor()) + shade; }
    void add(const PixelLight& other, float weight = 1) {
        light += other.light * weight;
        shade += other.shade * weight;
        seen += other.seen * weight;
        cover += other.cover * weight;
        color += other.color * weight;
        square += other.square * weight;
        normal += other.normal * weight;
        depth += other.depth * weight;
    }
};

/// Follows paths from the eye through a lit scene. Each thread needs its own.
class PathWalker {
public:
    explicit PathWalker(const LitScene& lit, RayCaster::Lanes lanes = RayCaster::Lanes::Best);

    /// The direction has length 1. The path takes the sets of `points` from 1 on.
    /// What it finds is added to `sum`.
    void follow(const Ray& ray, SamplePoints& points, PixelLight& sum);
    /// The radiance that something white and matt would have at a point of a face, going by one path.
    /// Rays start `clearance` blocks away from it.
    glm::vec3 gather(const glm::dvec3& position, glm::vec3 normal, float clearance, bool isPlant, SamplePoints& points);

private:
    /// Where a path turns.
    struct Stop {
        glm::dvec3 position{0};
        /// The true normal on the side that the path came from. Zero in a volume.
        glm::vec3 facing{0};
        Scattering scattering;
        /// How far from it rays start.
        float clearance = 0;
        /// Light gets to it from behind too.
        bool thin = false;
        /// What a block's length of the liquid behind it lets through.
        glm::vec3 depthTint{1};
    };
    struct Path {
        glm::dvec3 origin{0};
        glm::vec3 direction{0};
        glm::vec3 weight{1};
        int turns = 0;
        /// It starts at a stop, not at the eye.
        bool startsAtStop = false;
        /// It has passed only mirrors and glass so far.
        bool sharp = true;
        /// What it meets was not left to chance, by glass or a volume.
        bool certain = true;
        /// It has met something matt, after which no gloss need be sharp.
        bool blurred = false;
        /// Its first stop was the ground, which shows only shadows.
        bool catching = false;
        glm::vec3 depthTint{1};
        /// Paths that carry this much, compared with their first turn, all go on.
        float fullWeight = 1;
        /// Of the last turn that also aimed rays at lights: the density of its direction, and about that with which it
        /// would have aimed that way at a cell of luminance 1. The first is 0 when there was none.
        float density = 0;
        float aimDensity = 0;
    };

    static Stop stopAtPlant(const glm::dvec3& position, glm::vec3 facing, glm::vec3 up, glm::vec3 color,
                            float clearance);
    /// All of walk(), compiled whole for the wider instructions.
    void walkWide(SamplePoints& points, PixelLight& sum);
    void walk(SamplePoints& points, PixelLight& sum);
    /// Finds the next stop. False where the path leaves the scene.
    bool advance(SamplePoints& points);
    /// Whether the haze stops the path before this distance.
    bool stopInHaze(float distance, SamplePoints& points);
    void stopAtCell(const CellHit& hit);
    void stopAtGround(float distance);
    /// For a path from the eye that stops in a volume: the denoiser goes by what lies behind.
    void guideByWhatIsBehind();
    /// Adds bevels and outlines.
    void dressEdges(const CellHit& hit, Matter& matter) const;
    void leaveScene();

    /// These return what their ray brings.
    glm::vec3 aimAtDaylight(const Stop& stop, glm::vec4 luck);
    glm::vec3 aimAtLights(const Stop& stop, const LightTree::Outlook& outlook, glm::vec3 luck, float odds);
    glm::vec3 unshadowed(const Stop& stop, glm::vec3 direction, float distance, glm::vec3 light);
    /// False where the path ends.
    bool scatter(const Stop& stop, SamplePoints& points);
    void add(glm::vec3 light, bool emitted);

    float distanceToGround(const glm::dvec3& origin, glm::vec3 direction) const;
    /// The stretch of a ray that lies in the haze.
    glm::vec2 spanInHaze(const glm::dvec3& origin, glm::vec3 direction, float distance) const;

    const LitScene& lit_;
    RayCaster caster_;
    float glow_;
    /// Lights that give less than this are aimed at only now and then.
    float faintLight_;
    /// The most that one path may bring from afar. More would stay in the picture as a speck.
    float brightestBounce_;
    Path path_;
    Stop stop_;
    PixelLight found_;
};

} // namespace vx
