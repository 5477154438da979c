// Blends a layered material by its detail texture, as an engine would. See core/view/blend_view.h.
#ifdef LAYERED
uniform usampler2D detail;
uniform samplerBuffer layerTable;
uniform int layerCount;

// From 0 to 1 across the detail texture.
centroid in vec2 detailPoint;
flat in int direction;

#ifdef SLICED
// SliceImage, in core/view/blend_view.h: its lowest sample, its height and its width, in blocks.
uniform sampler3D slices;
uniform vec3 sliceArea;
uniform int sliceLayers[8];
centroid in vec3 chunkPoint;

// The three heaviest layers, as ColumnWeights::at() in core/material/blend.cpp finds them.
uvec4 slicedTexel(float up) {
    vec3 size = vec3(textureSize(slices, 0));
    vec3 at = (vec3(chunkPoint.xz / sliceArea.z * 32.0, up * (size.z - 1.0)) + 0.5) / size;
    vec4 weights[2] = vec4[](textureLod(slices, at, 0.0), size.x > 33.5 ? textureLod(slices, at + vec3(0.5, 0.0, 0.0), 0.0) : vec4(0.0));
    float total = dot(weights[0] + weights[1], vec4(1.0));
    vec3 heaviest = vec3(max(1.0 - total, 0.0), 0.0, 0.0);
    uvec3 layers = uvec3(0u);
    for (int slot = 0; slot < 8; ++slot) {
        float weight = weights[slot / 4][slot % 4];
        uint layer = uint(sliceLayers[slot]);
        if (weight > heaviest.x) {
            heaviest = vec3(weight, heaviest.xy);
            layers = uvec3(layer, layers.xy);
        } else if (weight > heaviest.y) {
            heaviest.yz = vec2(weight, heaviest.y);
            layers.yz = uvec2(layer, layers.y);
        } else if (weight > heaviest.z) {
            heaviest.z = weight;
            layers.z = layer;
        }
    }
    float kept = heaviest.x + heaviest.y + heaviest.z;
#ifdef DROPPED_WEIGHT
    return uvec4(layers, uint(255.0 * (1.0 - kept / max(total, 1.0)) + 0.5));
#else
    uvec2 alphas = uvec2(255.0 * heaviest.yz / vec2(heaviest.x + heaviest.y, kept) + 0.5);
    return uvec4(layers, alphas.x | alphas.y << 8);
#endif
}
#endif

uvec4 detailTexel() {
    uvec4 fromAbove = texture(detail, detailPoint);
#ifdef SLICED
    float up = (chunkPoint.y - sliceArea.x) / sliceArea.y;
    if (up > -0.001 && up < 1.001) {
        return slicedTexel(up);
    }
#endif
    return fromAbove;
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
