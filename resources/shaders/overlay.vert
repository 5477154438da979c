#include "view.glsl"

// OverlayMesh::Vertex, in core/view/overlay_mesh.h.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 other;
layout(location = 2) in vec2 widthAndSide;
layout(location = 3) in vec4 vertexColor;

uniform vec3 offset;
uniform float pixelRatio;

flat out vec4 color;
// Pixels from the middle of a line, and to its edge.
noperspective out float aside;
flat out float edge;
out vec2 picturePoint;

// Lifted toward the eye by a few pixels' length, so that what lies on a surface wins against it.
vec4 projected(vec3 point) {
    float pixel = pixelSize.x * abs((toClip * vec4(point, 1.0)).w);
    return toClip * vec4(point + toEye(point) * pixel * (2.0 + 2.5 * abs(widthAndSide.x) * pixelRatio), 1.0);
}

vec4 cutAtNearPlane(vec4 end, vec4 opposite) {
    float inside = end.z + end.w;
    float oppositeInside = opposite.z + opposite.w;
    return inside < 0.0 && oppositeInside > 0.0 ? mix(end, opposite, inside / (inside - oppositeInside)) : end;
}

void main() {
    color = vertexColor;
    gl_Position = projected(position + offset);
    picturePoint = other.xy;
#ifdef PICTURE
    // The view's depth range is fitted to the scene, and a picture may stand outside it.
    gl_Position.z = clamp(gl_Position.z, -0.9999 * abs(gl_Position.w), 0.9999 * abs(gl_Position.w));
#endif
    aside = 0.0;
    edge = 1.0;
    if (widthAndSide.x != 0.0) {
        vec4 end = projected(other + offset);
        vec4 start = cutAtNearPlane(gl_Position, end);
        end = cutAtNearPlane(end, gl_Position);
        vec2 along = (end.xy / end.w - start.xy / start.w) * pixelSize.zw;
        along /= max(length(along), 1e-6);
        edge = abs(widthAndSide.x) * pixelRatio / 2.0 + 0.5;
        aside = widthAndSide.y * edge;
        vec2 push = vec2(-along.y, along.x) * sign(widthAndSide.x) * edge;
        gl_Position = start + vec4(2.0 * push / pixelSize.zw * start.w, 0.0, 0.0);
    }
}
