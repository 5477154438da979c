#include "view.glsl"
#include "shadow.glsl"

in vec2 screen;

// Each maps (screen, 1) to a vector: a pixel's ray, and its place in the whole picture.
uniform mat3 rayOrigins;
uniform mat3 rayDirections;
uniform vec4 tile;
// The ground's height, the distance at which the grid fades, and the cells in a block.
uniform vec3 ground;
// The lens's origin in x and z: within a period of the coarsest lines, and whole.
uniform vec4 gridOrigin;

out vec4 fragment;

// Lines a pixel wide, which fade before they crowd.
float lines(vec2 at, vec2 footprint, float spacing) {
    vec2 size = footprint / spacing;
    vec2 near = clamp(1.0 - abs(fract(at / spacing + 0.5) - 0.5) / size, 0.0, 1.0);
    return max(near.x, near.y) * clamp(1.25 - 9.0 * max(size.x, size.y), 0.0, 1.0);
}

vec3 distant(vec3 direction) {
#ifdef SKY
    float toward = max(dot(direction, toSun.xyz), 0.0);
    vec3 light = mix(skyHorizon.rgb, skyAbove.rgb, sqrt(min(abs(direction.y) * 1.3, 1.0)) * (direction.y < 0.0 ? 0.75 : 1.0));
    light += sunLight.rgb * (0.004 / (1.012 - toward) + 4.0 * smoothstep(0.9994, 0.9996, toward));
    return srgbOf(min(light, 1.0));
#else
    vec2 place = tile.xy + screen * tile.zw - vec2(0.5, 0.4);
    return mix(vec3(0.235, 0.251, 0.286), vec3(0.133, 0.141, 0.165), min(dot(place, place) * 1.7, 1.0));
#endif
}

void main() {
    vec3 origin = rayOrigins * vec3(screen, 1.0);
    vec3 direction = normalize(rayDirections * vec3(screen, 1.0));
    vec3 color = distant(direction);

    float reach = (ground.x - origin.y) / (abs(direction.y) < 1e-5 ? 1e-5 : direction.y);
    vec3 point = origin + direction * reach;
    vec2 footprint = max(fwidth(point.xz), 1e-6);
    float shown = reach > 0.0 || eye.w == 0.0 ? clamp(1.0 - dot(point, point) / (ground.y * ground.y), 0.0, 1.0) : 0.0;
    shown *= shown * smoothstep(0.0, 0.06, abs(direction.y));
#ifdef SHADOWS
    color *= 1.0 - 0.3 * (1.0 - sunlit((toShadow * vec4(point, 1.0)).xyz)) * step(direction.y, 0.0) * min(shown * 4.0, 1.0);
#endif
#ifdef GRID
    vec2 at = point.xz + gridOrigin.xy;
    float ink = max(max(0.035 * lines(at, footprint, 1.0 / ground.z), 0.1 * lines(at, footprint, 1.0)), 0.17 * lines(at, footprint, 16.0));
    color = mix(color, vec3(0.85, 0.9, 1.0), ink * shown);
    vec2 axes = clamp(1.2 - abs(point.xz + gridOrigin.zw) / footprint, 0.0, 1.0) * 0.55 * shown;
    color = mix(mix(color, vec3(0.33, 0.56, 0.96), axes.x), vec3(0.93, 0.36, 0.38), axes.y);
#endif
    // A dither, or the dark gradient would show bands.
    fragment = vec4(color + (fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.56984))) - 0.5) / 255.0, 0.0);
}
