#include "core/terrain/height_field.h"

#include <glm/gtc/noise.hpp>

namespace vx {

HeightField::HeightField(const TerrainOptions& options) : options_(options) {
    for (int octave = 0; octave < octaveCount; ++octave) {
        const std::uint64_t hash = mixHash(mixHash(1, options.seed), octave);
        offsets_[octave] = glm::dvec2(hash & 0xFFFFF, hash >> 20 & 0xFFFFF) / 1024.0;
    }
}

double HeightField::at(glm::dvec2 point) const {
    const double share = options_.heightMap ? fromImage(point) : fromNoise(point);
    return options_.box.size().y * (1 - options_.relief * (1 - share));
}

double HeightField::fromNoise(glm::dvec2 point) const {
    point *= 0.6 / options_.hillWidth;
    double sum = 0;
    double power = 0;
    double amplitude = 1;
    for (const glm::dvec2 offset : offsets_) {
        sum += amplitude * glm::simplex(point + offset);
        power += amplitude * amplitude;
        amplitude *= 0.7 * options_.roughness;
        point *= 2;
    }
    return std::clamp(0.5 + 0.5 * sum / std::sqrt(power), 0.0, 1.0);
}

double HeightField::fromImage(glm::dvec2 point) const {
    const Image& image = *options_.heightMap;
    const Box& box = options_.box;
    const glm::ivec2 last(image.width - 1, image.height - 1);
    const glm::dvec2 share = (point - glm::dvec2(box.low.x, box.low.z)) / glm::dvec2(box.size().x, box.size().z);
    const glm::dvec2 pixel = glm::clamp(share * glm::dvec2(last + 1) - 0.5, glm::dvec2(0), glm::dvec2(last));
    const glm::ivec2 low(pixel);
    const glm::ivec2 high = glm::min(low + 1, last);
    const glm::dvec2 blend = pixel - glm::dvec2(low);
    return glm::mix(glm::mix(image.greyAt(low.x, low.y), image.greyAt(high.x, low.y), blend.x),
                    glm::mix(image.greyAt(low.x, high.y), image.greyAt(high.x, high.y), blend.x), blend.y);
}

} // namespace vx
