#include "core/light/panorama.h"

#include "core/light/sampling.h"
#include "core/material/matter.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace vx {
namespace {

/// Where in its running sums a share of the whole is reached.
float placeOfShare(std::span<const float> sums, float share) {
    const float wanted = share * sums.back();
    const auto after = std::upper_bound(sums.begin() + 1, sums.end() - 1, wanted);
    const float within = (wanted - after[-1]) / std::max(after[0] - after[-1], 1e-30F);
    return static_cast<float>(after - sums.begin() - 1) + std::clamp(within, 0.001F, 0.999F);
}

} // namespace

Panorama::Panorama(ImagePtr image, double turn)
    : image_(std::move(image)), turn_(static_cast<float>(turn / 360)),
      cells_(std::min(image_->width, 512), std::min(image_->height, 256)),
      inRows_(static_cast<std::size_t>(cells_.x + 1) * cells_.y), ofRows_(cells_.y + 1) {
    const glm::ivec2 size(image_->width, image_->height);
    for (int y = 0; y < size.y; ++y) {
        const float down = halfTurn * (static_cast<float>(y) + 0.5F) / static_cast<float>(size.y);
        const float solidAngle = 2 * halfTurn * halfTurn * std::sin(down) / static_cast<float>(size.x * size.y);
        float* row = &inRows_[static_cast<std::size_t>(y * cells_.y / size.y) * (cells_.x + 1)];
        glm::vec3 sum(0);
        for (int x = 0; x < size.x; ++x) {
            const glm::vec3 light = pixel(x, y) * solidAngle;
            row[1 + x * cells_.x / size.x] += luminanceOf(light) + 1e-6F * solidAngle;
            sum += light;
        }
        irradiance_ += sum * std::max(std::cos(down), 0.0F);
    }
    for (int y = 0; y < cells_.y; ++y) {
        const auto row = inRows_.begin() + static_cast<std::ptrdiff_t>(y) * (cells_.x + 1);
        std::partial_sum(row, row + cells_.x + 1, row);
        ofRows_[y + 1] = ofRows_[y] + row[cells_.x];
    }
}

glm::vec3 Panorama::pixel(int x, int y) const {
    if (image_->radiance.empty()) {
        return linearOf(image_->at(x, y));
    }
    const auto& [red, green, blue] = image_->radiance[static_cast<std::size_t>(y) * image_->width + x];
    return glm::min(glm::vec3(red, green, blue), 1e7F);
}

glm::vec2 Panorama::pointOf(glm::vec3 direction) const {
    const float around = std::atan2(direction.x, -direction.z) / (2 * halfTurn) + 0.5F + turn_;
    return glm::min(glm::vec2(glm::fract(around), std::acos(std::clamp(direction.y, -1.0F, 1.0F)) / halfTurn),
                    0.999999F);
}

glm::vec3 Panorama::radiance(glm::vec3 direction) const {
    const glm::ivec2 at = pointOf(direction) * glm::vec2(image_->width, image_->height);
    return pixel(at.x, at.y);
}

glm::vec3 Panorama::sample(glm::vec2 luck) const {
    const float y = placeOfShare(ofRows_, luck.y);
    const float x =
        placeOfShare(std::span(inRows_).subspan(static_cast<std::size_t>(y) * (cells_.x + 1), cells_.x + 1), luck.x);
    const float around = 2 * halfTurn * (x / static_cast<float>(cells_.x) - 0.5F - turn_);
    const float down = halfTurn * y / static_cast<float>(cells_.y);
    return {std::sin(around) * std::sin(down), std::cos(down), -std::cos(around) * std::sin(down)};
}

float Panorama::density(glm::vec3 direction) const {
    const glm::ivec2 at = pointOf(direction) * glm::vec2(cells_);
    const float* cell = &inRows_[static_cast<std::size_t>(at.y) * (cells_.x + 1) + at.x];
    const float sine = std::max(glm::length(glm::vec2(direction.x, direction.z)), 1e-4F);
    return (cell[1] - cell[0]) / ofRows_.back() * static_cast<float>(cells_.x * cells_.y) /
           (2 * halfTurn * halfTurn * sine);
}

} // namespace vx
