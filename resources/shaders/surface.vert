#include "view.glsl"

// DrawVertex, in core/view/region_mesh.h.
layout(location = 0) in vec3 cell;
layout(location = 1) in uint frame;
layout(location = 2) in vec2 imageCell;
layout(location = 3) in vec4 vertexTint;
layout(location = 4) in vec4 vertexFinish;
layout(location = 5) in uint vertexSurface;
layout(location = 6) in mat3x4 placement;

uniform float cellSize;

// With multisampling, a pixel's centre may lie outside its face, where values would run past their ends.
centroid out vec3 point;
centroid out vec3 shadowPoint;
centroid out float crease;
out vec2 imagePoint;
#ifdef CELL_LINES
out vec2 cellPoint;
#endif
// The whole repeats of its image that the quad touches: the low corner, then the high.
flat out vec4 imageBounds;
flat out vec3 normal;
flat out vec3 imageRight;
flat out vec3 imageDown;
flat out vec4 tint;
// The strength of its glow, metallic, smoothness, and the index of refraction.
flat out vec4 finish;
flat out int surface;

#ifdef LAYERED
// The low corner of the batch's chunk in its grid, and the width of the detail texture, in blocks.
uniform vec4 detailArea;
centroid out vec2 detailPoint;
flat out int direction;
// In blocks, from that corner.
centroid out vec3 chunkPoint;
#endif

vec3 directionAt(uint shift) {
    uint index = frame >> shift & 7u;
    return vec3(equal(uvec3(index >> 1), uvec3(0, 1, 2))) * ((index & 1u) == 0u ? 1.0 : -1.0);
}

// Faces lie along their grid's axes, so even an uneven scale leaves their normals square to them.
vec3 placed(vec3 direction) {
    return normalize(vec4(direction, 0.0) * placement);
}

void main() {
    normal = placed(directionAt(0u));
    imageRight = placed(directionAt(3u));
    imageDown = placed(directionAt(6u));
    point = vec4(cell * cellSize, 1.0) * placement;
    imagePoint = imageCell * cellSize;
    gl_Position = toClip * vec4(point, 1.0);
    vec2 far = vec2(frame >> 9 & 1u, frame >> 10 & 1u);
    vec2 repeats = vec2(vertexSurface >> 24 & 15u, vertexSurface >> 28);
    vec2 low = mix(floor(imagePoint), ceil(imagePoint) - repeats, far);
    imageBounds = min(repeats.x, repeats.y) > 0.0 ? vec4(low, low + repeats) : vec4(-1e6, -1e6, 1e6, 1e6);
#if !defined(TRANSPARENT) && !defined(CUTOUT) && !defined(DEPTH)
    // Merged quads meet in T-junctions. Growing each by a sliver of a pixel closes the pinholes there.
    vec2 sliver = (far * 2.0 - 1.0) * 0.02 * pixelSize.x * abs(gl_Position.w);
    gl_Position += toClip * vec4(imageRight * sliver.x + imageDown * sliver.y, 0.0);
    imagePoint += sliver / vec2(length(vec4(directionAt(3u), 0.0) * placement), length(vec4(directionAt(6u), 0.0) * placement));
#endif
    shadowPoint = (toShadow * vec4(point + normal * shadowSteps.x * 2.2, 1.0)).xyz;
#ifdef LAYERED
    // Layers need not repeat with every block, and a face takes the weights of the solid behind it.
    imagePoint += vec2(dot(detailArea.xyz, directionAt(3u)), dot(detailArea.xyz, directionAt(6u)));
    detailPoint = (cell - 0.05 * directionAt(0u)).xz * cellSize / detailArea.w;
    chunkPoint = cell * cellSize;
    direction = int(frame & 7u);
#endif
#ifdef CELL_LINES
    cellPoint = vec2(dot(cell, directionAt(3u)), dot(cell, directionAt(6u)));
#endif
    crease = vertexFinish.w;
    tint = vertexTint;
    float root = vertexFinish.x * 255.0 / 128.0;
    finish = vec4(root * root * root * root, vertexFinish.yz, 1.0 + float(frame >> 11) / 20.0);
    surface = int(vertexSurface & 0xFFFFFFu);
}
