#pragma once

#include "core/view/lens.h"
#include "core/view/view_settings.h"

namespace vx {

/// The block View of resources/shaders/view.glsl, which explains the members.
struct ViewUniforms {
    glm::mat4 toClip{1};
    glm::mat4 toShadow{1};
    glm::vec4 eye{0};
    glm::vec4 toSun{0};
    glm::vec4 sunLight{0};
    glm::vec4 skyAbove{0};
    glm::vec4 skyHorizon{0};
    glm::vec4 groundLight{0};
    glm::vec4 shadowSteps{0};
    glm::vec4 pixelSize{0};
    glm::vec4 lightCorner{0};
    glm::vec4 lightSize{0};

    /// The sun's and the sky's light. Both turn warm as the sun sinks; without the sky they stay nearly white, so that
    /// colours can be judged.
    void setLight(const ViewSettings& settings) {
        toSun = glm::vec4(sunAxes(settings)[2], 0);
        const float day = glm::smoothstep(0.0F, 0.6F, toSun.y);
        const auto byDay = [day](glm::vec3 dusk, glm::vec3 noon) { return glm::vec4(glm::mix(dusk, noon, day), 0); };
        if (settings.sky) {
            sunLight = byDay({1.5, 0.68, 0.3}, {1.0, 0.88, 0.7});
            skyAbove = byDay({0.1, 0.16, 0.38}, {0.14, 0.33, 0.72});
            skyHorizon = byDay({0.62, 0.45, 0.42}, {0.56, 0.68, 0.82});
            groundLight = byDay({0.15, 0.11, 0.12}, {0.25, 0.23, 0.2});
        } else {
            sunLight = byDay({0.95, 0.8, 0.65}, {0.8, 0.76, 0.69});
            skyAbove = {0.48, 0.53, 0.62, 0};
            skyHorizon = {0.6, 0.61, 0.64, 0};
            groundLight = {0.36, 0.34, 0.32, 0};
        }
    }

    static glm::dmat3 sunAxes(const ViewSettings& settings) {
        return Camera{.yaw = settings.sunYaw, .pitch = settings.sunPitch}.axes();
    }
};

} // namespace vx
