#ifdef SHADOWS
uniform sampler2DShadow shadowMap;

// How much of the sun reaches a point of the shadow map's space.
float sunlit(vec3 point) {
    vec2 at = point.xy + shadowSteps.zw * shadowSteps.y;
    float depth = min(point.z, 1.0);
#ifdef FINE
    float open = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        open += 0.25 * texture(shadowMap, vec3(at + (vec2(tap & 1, tap >> 1) - 0.5) * shadowSteps.y, depth));
    }
#else
    float open = texture(shadowMap, vec3(at, depth));
#endif
    vec2 edge = abs(point.xy - 0.5);
    return mix(open, 1.0, smoothstep(0.46, 0.5, max(edge.x, edge.y)));
}
#else
float sunlit(vec3 point) {
    return 1.0;
}
#endif
