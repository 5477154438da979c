#include "core/model/level.h"

#include <algorithm>

namespace vx {

void Instance::setPose(const Pose& pose) {
    position = pose.position;
    rotation = pose.rotation;
    scale = pose.scale;
}

glm::dmat4 Instance::transform(glm::dvec3 pivot) const {
    glm::dmat4 matrix = pose().matrix();
    matrix[3] = glm::dvec4(position - glm::dmat3(matrix) * pivot, 1);
    return matrix;
}

Keyframe Instance::valueOf(Channel channel) const {
    switch (channel) {
    case Channel::Position: return {.value = {position, 0}};
    case Channel::Rotation: return {.value = {rotation.x, rotation.y, rotation.z, rotation.w}};
    case Channel::Scale: return {.value = {scale, 0}};
    case Channel::Object: break;
    }
    return {.object = object, .easing = Easing::Step};
}

void Instance::set(Channel channel, const Keyframe& value) {
    switch (channel) {
    case Channel::Position: position = value.value; break;
    case Channel::Rotation: rotation = glm::dquat(value.value.w, glm::dvec3(value.value)); break;
    case Channel::Scale: scale = value.value; break;
    case Channel::Object: object = value.object; break;
    }
}

const Animation* GridAsset::findAnimation(std::string_view clip) const {
    const auto found = std::ranges::find(*animations, clip, &Animation::name);
    return found != animations->end() ? &*found : nullptr;
}

const NamedLayer* GridAsset::findLayer(std::string_view layer) const {
    const auto found = layer.empty() ? layers.end() : std::ranges::find(layers, layer, &NamedLayer::name);
    return found != layers.end() ? &*found : nullptr;
}

} // namespace vx
