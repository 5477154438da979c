#include "core/physics/walker.h"

namespace vx {
namespace {

// In metres and seconds.
constexpr double bodyWidth = 0.6;
constexpr double eyeHeight = 1.62;
constexpr double walkSpeed = 4.3;
constexpr double runSpeed = 8;
constexpr double gravity = 24;
constexpr double jumpSpeed = 7.6;
constexpr double fallSpeed = 50;
constexpr double longestTick = 1.0 / 60;

} // namespace

Walker::Walker(const SolidCells& world, glm::dvec3 feet, double yaw)
    // Beyond these, a body would be thinner than a cell or take too long to test.
    : metre_(std::clamp(1 / world.project().settings.blockSize, 0.25, 8.0)), feet_(feet), yaw_(yaw) {
    const double cell = 1.0 / world.project().settings.resolution;
    while (world.overlaps(body())) {
        feet_.y = (std::floor(feet_.y / cell) + 1) * cell;
    }
}

Bounds Walker::body() const {
    const glm::dvec3 half(bodyWidth / 2 * metre_, 0, bodyWidth / 2 * metre_);
    return {feet_ - half, feet_ + half + glm::dvec3(0, walkerHeight * metre_, 0)};
}

void Walker::look(double toRight, double down) {
    yaw_ = std::remainder(yaw_ - toRight, 360);
    pitch_ = std::clamp(pitch_ + down, -89.0, 89.0);
}

Camera Walker::camera() const {
    Camera camera{.yaw = yaw_, .pitch = pitch_, .distance = metre_, .fieldOfView = 70};
    camera.target = feet_ + glm::dvec3(0, eyeHeight * metre_ - eyeLag_, 0) - camera.axes()[2] * camera.distance;
    return camera;
}

Ray Walker::gaze() const {
    const Camera view = camera();
    return {view.eye(), -view.axes()[2]};
}

void Walker::advance(const SolidCells& world, const WalkInput& input, double seconds) {
    const int ticks = static_cast<int>(std::ceil(seconds / longestTick));
    for (int index = 0; index < ticks; ++index) {
        tick(world, input, seconds / ticks);
    }
}

void Walker::tick(const SolidCells& world, const WalkInput& input, double seconds) {
    const glm::dmat3 axes = Camera{.yaw = yaw_, .pitch = 0}.axes();
    glm::dvec3 wish = axes[0] * input.right - axes[2] * input.forward;
    wish *= (input.run ? runSpeed : walkSpeed) * metre_ * seconds / std::max(1.0, glm::length(wish));
    stride(world, 0, wish.x);
    stride(world, 2, wish.z);

    if (input.jump && onGround_) {
        climb_ = jumpSpeed * metre_;
    }
    const double before = climb_;
    climb_ = std::max(climb_ - gravity * metre_ * seconds, -fallSpeed * metre_);
    const double wanted = (before + climb_) / 2 * seconds;
    const double moved = world.sweep(body(), 1, wanted);
    feet_.y += moved;
    onGround_ = wanted < 0 && moved != wanted;
    if (moved != wanted) {
        climb_ = 0;
    }
    eyeLag_ *= std::exp(-14 * seconds);
}

void Walker::stride(const SolidCells& world, int axis, double distance) {
    glm::dvec3 move(0);
    move[axis] = world.sweep(body(), axis, distance);
    if (move[axis] != distance && onGround_) {
        glm::dvec3 over(0, world.sweep(body(), 1, 0.5 * std::max(1.0, metre_)), 0);
        over[axis] = world.sweep(body().moved(over), axis, distance);
        if (std::abs(over[axis]) > std::abs(move[axis]) + 1e-9) {
            over.y += world.sweep(body().moved(over), 1, -over.y);
            eyeLag_ += over.y;
            move = over;
        }
    }
    feet_ += move;
}

} // namespace vx
