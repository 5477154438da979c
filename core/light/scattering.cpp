#include "core/light/scattering.h"

#include "core/light/sampling.h"

namespace vx {

Scattering::Scattering(const HitMatter& seen, bool leaving, glm::vec3 normal, glm::vec3 toEye, float leastRoughness)
    : normal_(normal), toEye_(toEye), matt_(seen.matter.color * seen.matter.occlusion) {
    const Matter& matter = seen.matter;
    const bool clear = matter.opacity < 1;
    if (!clear && matter.smoothness == 0 && matter.metallic == 0) {
        return;
    }
    // Past a half, GGX loses so much light that metal turns dark.
    roughness_ = std::clamp((1 - matter.smoothness) * (1 - matter.smoothness), leastRoughness, 0.5F);
    inside_ = clear && leaving;
    bend_ = inside_ ? seen.refraction : 1 / seen.refraction;
    float cosine = std::clamp(glm::dot(normal, toEye), 0.0F, 1.0F);
    if (inside_) {
        cosine = std::sqrt(std::max(1 - bend_ * bend_ * (1 - cosine * cosine), 0.0F));
    }
    const float square = (1 - cosine) * (1 - cosine);
    const float grazing = square * square * (1 - cosine);
    const float headOn =
        (seen.refraction - 1) * (seen.refraction - 1) / ((seen.refraction + 1) * (seen.refraction + 1));
    const float mirrored =
        clear ? (seen.refraction > 1 ? glm::mix(headOn, 1.0F, grazing) : 0)
              : glm::mix(headOn, std::max(matter.smoothness, headOn), grazing) * std::min(4 * matter.smoothness, 1.0F);
    // What makes it less than clear is met once, on the way in.
    const float opacity = inside_ ? 0 : matter.opacity;
    const float metal = matter.metallic * opacity;
    glossy_ = glm::mix(glm::vec3(mirrored), glm::mix(matt_, glm::vec3(1), grazing), metal);
    matt_ *= (opacity - metal) * (1 - mirrored);
    through_ = clear ? tintOfFace(matter.color) * ((1 - opacity) * (1 - mirrored)) : glm::vec3(0);
    const float sum = brightestOf(matt_) + brightestOf(glossy_) + brightestOf(through_);
    mattOdds_ = sum > 0 ? brightestOf(matt_) / sum : 1;
    glossyOdds_ = sum > 0 ? brightestOf(glossy_) / sum : 0;
}

Scattering Scattering::inVolume(glm::vec3 color, glm::vec3 toEye, float forward) {
    Scattering volume(color, glm::vec3(0));
    volume.toEye_ = toEye;
    volume.forward_ = forward;
    volume.volume_ = true;
    return volume;
}

/// Henyey and Greenstein's.
float Scattering::phase(float cosine) const {
    const float base = 1 + forward_ * forward_ - 2 * forward_ * cosine;
    return (1 - forward_ * forward_) / (4 * halfTurn * base * std::sqrt(base));
}

float Scattering::unmasked(float cosine) const {
    const float square = roughness_ * roughness_;
    return 2 * cosine / (cosine + std::sqrt(square + (1 - square) * cosine * cosine));
}

Scattering::Answer Scattering::glossyAnswer(glm::vec3 toLight, float cosine) const {
    const glm::vec3 facet = glm::normalize(toLight + toEye_);
    const float upright = glm::dot(facet, normal_);
    // The sine comes from the cross product, since 1 less the squared cosine has too few digits for a mirror.
    const glm::vec3 aside = glm::cross(facet, normal_);
    const float spread = glm::dot(aside, aside) / roughness_ + upright * upright * roughness_;
    const float seen = std::max(glm::dot(toEye_, normal_), 1e-3F);
    const float density = unmasked(seen) / (4 * halfTurn * seen * spread * spread);
    return {glossy_ * (density * unmasked(cosine)), density};
}

Scattering::Answer Scattering::answer(glm::vec3 toLight) const {
    if (volume_) {
        const float density = phase(-glm::dot(toLight, toEye_));
        return {matt_ * density, density};
    }
    const float cosine = glm::dot(toLight, normal_);
    if (cosine <= 0) {
        return {};
    }
    const Answer matt{matt_ * (cosine / halfTurn), mattOdds_ * cosine / halfTurn};
    if (glossyOdds_ == 0) {
        return matt;
    }
    const Answer glossy = glossyAnswer(toLight, cosine);
    return {matt.share + glossy.share, matt.density + glossyOdds_ * glossy.density};
}

/// Among those that the eye sees, by spherical caps as Dupuy and Benyoub do.
glm::vec3 Scattering::sampleFacet(glm::vec2 luck, float roughness) const {
    const glm::mat3 axes = axesAround(normal_);
    const glm::vec3 stretch(roughness, roughness, 1);
    const glm::vec3 eye = glm::normalize(toEye_ * axes * stretch);
    const float height = (1 - luck.y) * (1 + eye.z) - eye.z;
    const glm::vec3 onCap(circlePoint(luck.x) * std::sqrt(std::max(1 - height * height, 0.0F)), height);
    return axes * glm::normalize((onCap + eye) * stretch + glm::vec3(0, 0, 1e-7F));
}

Scattering::Turn Scattering::turnThrough(glm::vec2 luck) const {
    const glm::vec3 facet = sampleFacet(luck, roughness_);
    const glm::vec3 weight = through_ / std::max(1 - mattOdds_ - glossyOdds_, 1e-6F);
    const glm::vec3 bent = glm::refract(-toEye_, facet, bend_);
    return glm::dot(bent, bent) > 0.5F ? Turn{glm::normalize(bent), weight, 0, Turn::Kind::Through}
                                       : Turn{glm::reflect(-toEye_, facet), weight, 0, Turn::Kind::Inside};
}

Scattering::Turn Scattering::turn(glm::vec3 luck) const {
    if (volume_) {
        const float root = (1 - forward_ * forward_) / (1 - forward_ + 2 * forward_ * luck.y);
        const float cosine = std::clamp((1 + forward_ * forward_ - root * root) / (2 * forward_), -1.0F, 1.0F);
        return {axesAround(-toEye_) * glm::vec3(circlePoint(luck.x) * std::sqrt(1 - cosine * cosine), cosine), matt_,
                phase(cosine)};
    }
    if (luck.z >= mattOdds_ + glossyOdds_) {
        return turnThrough(luck);
    }
    const bool matt = luck.z < mattOdds_;
    const float upright = std::sqrt(1 - luck.y);
    const glm::vec3 direction = matt ? axesAround(normal_) * glm::vec3(circlePoint(luck.x) * std::sqrt(luck.y), upright)
                                     : glm::reflect(-toEye_, sampleFacet(luck, roughness_));
    if (mattOdds_ == 1) {
        return {direction, matt_, upright / halfTurn};
    }
    if (inside_) {
        return {direction, glossy_ / glossyOdds_, 0, Turn::Kind::Inside};
    }
    const auto [share, density] = answer(direction);
    return density > 0 ? Turn{direction, share / density, density, matt ? Turn::Kind::Matt : Turn::Kind::Glossy}
                       : Turn{};
}

} // namespace vx
