// Reads the maps of a profile's face from the two texture arrays. See TexturePlan in core/view/texture_plan.h.
uniform sampler2DArray lowTier;
uniform sampler2DArray highTier;
uniform samplerBuffer sliceTable;

#ifdef ANISOTROPIC
#define ANISOTROPY 8.0
#else
#define ANISOTROPY 1.0
#endif

const int colorSlice = 0;
const int reliefSlice = 1;
const int surfaceSlice = 2;
const int emissionSlice = 3;
// Of a displacement map's black, in blocks.
const float reliefDepth = 0.0625;

struct Maps {
    vec4 color;
    vec4 relief;
    vec3 surface;
    vec3 emission;
};
const Maps neutralMaps = Maps(vec4(1.0), vec4(128.0 / 255.0, 128.0 / 255.0, 1.0, 1.0), vec3(0.0, 0.0, 1.0), vec3(0.0));

// A point of an image, how far it moves to the next pixel across and down, and the corners that it must keep within.
struct Spot {
    vec2 at;
    vec2 across;
    vec2 down;
    vec4 bounds;
};
const vec4 unbounded = vec4(-1e6, -1e6, 1e6, 1e6);

// Hard texels with an edge one pixel wide up close; plain mipmapping once they are smaller than a pixel.
vec4 readSlice(int face, int kind, Spot spot, vec4 neutral) {
    vec4 slice = face < 0 ? vec4(-1.0, -1.0, 1.0, 1.0) : texelFetch(sliceTable, 4 * face + kind);
    vec2 texel = spot.at * slice.zw;
    vec2 seam = floor(texel + 0.5);
    vec2 footprint = clamp((abs(spot.across) + abs(spot.down)) * slice.zw, 1e-4, 1.0);
    vec2 at = (seam + clamp((texel - seam) / footprint, -0.5, 0.5)) / slice.zw;
    // Filtering must not reach round to the image's far side where the face ends, or grass gets a rim of dirt.
    vec2 reach = abs(spot.across) + abs(spot.down);
    reach = max(reach, max(reach.x, reach.y) / ANISOTROPY);
    vec2 margin = min(max(0.5 / slice.zw, reach * smoothstep(0.5, 1.5, reach * slice.zw)), 0.5);
    at = clamp(at, spot.bounds.xy + margin, spot.bounds.zw - margin);
#ifdef HIGH_TIER
    if (slice.y >= 0.0) {
        return textureGrad(highTier, vec3(at, slice.y), spot.across, spot.down);
    }
#endif
    return slice.x < 0.0 ? neutral : textureGrad(lowTier, vec3(at, slice.x), spot.across, spot.down);
}

// Follows the line of sight, given in the image's axes, down to where it meets the displaced surface.
vec2 parallax(int face, Spot spot, vec3 sight) {
#ifdef FINE
    const int steps = 12;
#else
    const int steps = 3;
#endif
    vec2 start = spot.at;
    vec2 slant = -sight.xy / max(sight.z, 0.3) * reliefDepth;
    float depth = 0.0;
    for (int index = 0; index < steps; ++index) {
        float below = 1.0 - readSlice(face, reliefSlice, spot, neutralMaps.relief).a;
        depth += clamp(below - depth, 0.0, 1.0 / float(steps));
        spot.at = start + slant * depth;
    }
    return spot.at;
}

Maps readMaps(int face, Spot spot, vec3 sight) {
    Maps maps = neutralMaps;
#if defined(PARALLAX) && defined(LIT)
    vec2 onFace = spot.at;
    spot.at = parallax(face, spot, sight);
    spot.bounds += (spot.at - onFace).xyxy;
#endif
    maps.color = readSlice(face, colorSlice, spot, maps.color);
#ifdef RELIEF
    maps.relief = readSlice(face, reliefSlice, spot, maps.relief);
#endif
#ifdef SURFACE
    maps.surface = readSlice(face, surfaceSlice, spot, vec4(maps.surface, 1.0)).rgb;
#endif
#ifdef EMISSION
    maps.emission = readSlice(face, emissionSlice, spot, vec4(0.0)).rgb;
#endif
    return maps;
}
