// Blends a layered material by its detail texture, as an engine would. See core/view/blend_view.h.
#ifdef LAYERED
uniform usampler2D detail;
uniform samplerBuffer layerTable;
uniform int layerCount;

// From 0 to 1 across the detail texture.
centroid in vec2 detailPoint;
flat in int direction;

uvec4 detailTexel() {
    return texture(detail, detailPoint);
}

Spot tiled(Spot spot, float tiling) {
    return Spot(spot.at * tiling, spot.across * tiling, spot.down * tiling, unbounded);
}

Maps readLayer(uint layer, Spot spot, vec3 sight) {
    vec4 row = texelFetch(layerTable, 6 * int(layer) + direction);
    return readMaps(int(row.x), tiled(spot, row.y), sight * vec3(row.yy, 1.0));
}

Maps mixMaps(Maps a, Maps b, float share) {
    return Maps(mix(a.color, b.color, share), mix(a.relief, b.relief, share), mix(a.surface, b.surface, share),
                mix(a.emission, b.emission, share));
}

Maps readLayers(Spot spot, vec3 sight) {
    uvec4 texel = detailTexel();
    Maps maps = readLayer(texel.x, spot, sight);
#ifndef DROPPED_WEIGHT
    // A loop, because software OpenGL leaves one early when no pixel of a group needs the rest.
    uint alphas = texel.w;
    for (uvec2 rest = texel.yz; alphas != 0u; alphas >>= 8, rest = rest.yy) {
        maps = mixMaps(maps, readLayer(rest.x, spot, sight), float(alphas & 255u) / 255.0);
    }
#endif
    vec4 overlay = texelFetch(layerTable, 6 * layerCount + direction);
    vec3 shade = readSlice(int(overlay.x), colorSlice, tiled(spot, overlay.y), vec4(128.0 / 255.0)).rgb * 255.0 / 128.0;
    maps.color.rgb = min(maps.color.rgb * mix(vec3(1.0), shade, overlay.z), 1.0);
    return maps;
}
#endif

// Grey where three layers say it all; yellow where a fourth begins, and red where a quarter of the weight is dropped.
vec3 droppedWeightColor(vec3 color) {
#ifdef LAYERED
    if (detailTexel().w > 0u) {
        return mix(vec3(1.0, 0.9, 0.2), vec3(0.95, 0.1, 0.1), min(float(detailTexel().w) / 64.0, 1.0));
    }
#endif
    return vec3(0.25 + 0.5 * dot(color, vec3(0.3, 0.55, 0.15)));
}
