#include "view.glsl"
#include "shadow.glsl"
#include "maps.glsl"
#include "layers.glsl"
#include "lighting.glsl"

centroid in vec3 point;
centroid in vec3 shadowPoint;
centroid in float crease;
in vec2 imagePoint;
#ifdef CELL_LINES
in vec2 cellPoint;
#endif
flat in vec4 imageBounds;
flat in vec3 normal;
flat in vec3 imageRight;
flat in vec3 imageDown;
flat in vec4 tint;
flat in vec4 finish;
flat in int surface;

// ViewMode, in core/view/view_settings.h.
uniform int mode;
// Shade, in core/model/scene.h.
uniform int shading;

// An opaque face gives sRGB, and in alpha how much it glows. A transparent one gives linear light times its opacity.
out vec4 fragment;

vec3 singleMap(Maps maps, vec3 color) {
    switch (mode) {
    case 2: return maps.relief.rgb;
    case 3: return vec3(maps.relief.a);
    case 4: return vec3(max(maps.surface.r, finish.y));
    case 5: return vec3(max(maps.surface.g, finish.z));
    case 6: return vec3(maps.surface.b);
    case 7: return max(maps.emission, color * min(finish.x, 1.0));
    }
    return color;
}

vec4 litColor(Maps maps, vec4 color, vec3 sight) {
    float shade = clamp(crease, 0.0, 1.0);
    Matter matter = Matter(linearOf(color.rgb), normal, max(maps.surface.r, finish.y), max(maps.surface.g, finish.z),
                           maps.surface.b * (1.0 - shade * (0.82 - 0.2 * shade)), finish.w);
    vec3 emitted = matter.albedo * sqrt(finish.x) * 1.2;
#ifdef RELIEF
    vec3 bump = (maps.relief.xyz * 255.0 - 128.0) / 127.0;
    matter.normal = normalize(imageRight * bump.x - imageDown * bump.y + normal * max(bump.z, 0.01));
#endif
#ifdef EMISSION
    emitted += linearOf(maps.emission) * 1.2;
#endif
#ifdef TRANSPARENT
    // A cloud has no surface: light comes to it from all sides.
    float cloud = step(finish.w, 1.0);
    matter.normal = normalize(mix(matter.normal, toSun.xyz, 0.8 * cloud));
    matter.smoothness *= 1.0 - cloud;
#endif
    float sun = sunlit(shadowPoint) * smoothstep(0.0, 0.08, dot(normal, toSun.xyz));
    Shine light = shine(matter, sight, sun, lightNear(point, normal));
    float haze = 1.0 - 1.0 / (1.0 + dot(point, point) * pixelSize.y);
#ifdef TRANSPARENT
    // Glass mirrors as much as stone would, however clear it is.
    float cover = min(color.a + dot(light.specular, vec3(0.33)) * min(color.a * 20.0, 1.0), 1.0);
    vec3 total = light.diffuse + emitted + light.specular / max(cover, 0.05);
    return vec4(toneMapped(mix(total, skyHorizon.rgb, haze)) * cover, cover);
#else
    vec3 total = mix(light.diffuse + light.specular + emitted, skyHorizon.rgb, haze);
    return vec4(srgbOf(toneMapped(total)), max(max(emitted.r, emitted.g), emitted.b) * 0.9);
#endif
}

void main() {
#ifdef GHOST
    // Every other pixel needs no sorting, and leaves what lies behind in sight.
    if ((int(gl_FragCoord.x) + int(gl_FragCoord.y) + shading) % 2 == 0) {
        discard;
    }
#endif
#ifdef CELL_LINES
    // A pixel wide, and gone before the cells are so small that the lines would darken them.
    vec2 cellsPerPixel = max(fwidth(cellPoint), 1e-6);
    vec2 onLine = clamp(1.0 - abs(fract(cellPoint + 0.5) - 0.5) / cellsPerPixel, 0.0, 1.0);
    float cellLine = max(onLine.x, onLine.y) * (1.0 - smoothstep(0.1, 0.2, max(cellsPerPixel.x, cellsPerPixel.y)));
#endif
    vec3 sight = toEye(point);
    Maps maps = neutralMaps;
#ifdef TEXTURED
    Spot spot = Spot(imagePoint, dFdx(imagePoint), dFdy(imagePoint), imageBounds);
#ifdef LAYERED
    maps = readLayers(spot, sight * mat3(imageRight, imageDown, normal));
#else
    maps = readMaps(surface, spot, sight * mat3(imageRight, imageDown, normal));
#endif
#ifdef CUTOUT
    // Mipmaps thin fine leaves out, so the test eases as a block shrinks to a few pixels.
    if (maps.color.a < 0.5 - 0.2 * smoothstep(0.06, 0.3, length(spot.across) + length(spot.down))) {
        discard;
    }
#endif
#endif
    vec4 color = maps.color * tint;
#ifdef GHOST
    color.rgb = mix(color.rgb, shading == 2 ? vec3(1.0, 0.45, 0.4) : vec3(0.4, 0.75, 1.0), 0.7);
#else
    if (shading == 1) {
        color.rgb = mix(color.rgb, vec3(0.5), 0.45) * 0.58;
    }
#endif
#ifdef CELL_LINES
    color.rgb = mix(color.rgb, vec3(dot(color.rgb, vec3(0.33)) < 0.18 ? 0.6 : 0.0), shading == 0 ? 0.16 * cellLine : 0.0);
#endif
#ifdef DROPPED_WEIGHT
    color.rgb = droppedWeightColor(color.rgb);
#endif
#if defined(DEPTH)
    fragment = vec4(0.0);
#elif defined(LIT)
    fragment = litColor(maps, color, sight);
#elif defined(TRANSPARENT)
    fragment = vec4(linearOf(singleMap(maps, color.rgb)) * color.a, color.a);
#else
    fragment = vec4(singleMap(maps, color.rgb), 0.0);
#endif
}
