// Metallic-roughness shading under the sun and the sky, in linear light.

struct Matter {
    vec3 albedo;
    vec3 normal;
    float metallic;
    float smoothness;
    float occlusion;
    float refraction;
};

// Light scattered by the body of a material, and light mirrored by its surface.
struct Shine {
    vec3 diffuse;
    vec3 specular;
};

#ifdef LOCAL_LIGHT
// LightVolume, in core/view/light_volume.h.
uniform sampler3D localLight;
#endif

// The light of lamps, and in alpha the share of the daylight, in the open block before a face.
vec4 lightNear(vec3 point, vec3 normal) {
#ifdef LOCAL_LIGHT
    vec3 inside = (point + normal * 0.5 - lightCorner.xyz).xzy;
    vec3 size = lightSize.xzy;
    vec3 at = clamp(inside, vec3(0.5), size - 0.5) / (size * vec3(2.0, 1.0, 1.0));
    vec4 lamps = texture(localLight, at);
    // Closed blocks hold nothing and count for nothing, so light neither leaks through a wall nor dims beside it.
    vec4 found = vec4(lamps.rgb, texture(localLight, at + vec3(0.5, 0.0, 0.0)).r) / max(lamps.a, 0.004);
    vec3 margin = min(inside, size - inside);
    found *= clamp(min(min(margin.x, margin.y), margin.z) + 0.5, 0.0, 1.0);
    float day = 1.0 - min(found.a, 1.0);
    // A cave keeps just enough light to work in.
    return vec4(found.rgb * found.rgb * 4.0, mix(0.07, 1.0, day * day));
#else
    return vec4(0.0, 0.0, 0.0, 1.0);
#endif
}

Shine shine(Matter matter, vec3 sight, float sun, vec4 near) {
    vec3 n = matter.normal;
    float facing = max(dot(n, toSun.xyz), 0.0);
    float seen = clamp(dot(n, sight), 0.02, 1.0);
    float roughness = max(1.0 - matter.smoothness, 0.12);
    float alpha = roughness * roughness;
    // A wholly rough colour gets no sheen, so that a plain palette keeps its saturation.
    float bend = (matter.refraction - 1.0) / (matter.refraction + 1.0);
    vec3 mirror = mix(vec3(bend * bend * min(matter.smoothness * 4.0, 1.0)), matter.albedo, matter.metallic);

    vec3 halfway = normalize(sight + toSun.xyz);
    float aligned = max(dot(n, halfway), 0.0);
    float spread = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float visible = 0.5 / mix(2.0 * facing * seen + 1e-4, facing + seen, alpha);
    float grazing = (1.0 - seen) * (1.0 - seen);
    vec3 fresnel = mirror + max(matter.smoothness - mirror, 0.0) * grazing * grazing * (1.0 - seen);

    vec3 direct = sunLight.rgb * facing * sun * smoothstep(0.07, 0.3, near.a);
    // The faint lean keeps the two shaded sides of a cube apart.
    vec3 dome = mix(groundLight.rgb, mix(skyHorizon.rgb, skyAbove.rgb, 0.3), 0.5 + 0.5 * n.y) * (1.0 + 0.14 * n.z + 0.04 * n.x);
    vec3 reflected = mix(skyLight(reflect(-sight, n)), dome, roughness) * near.a + near.rgb;
    dome = dome * near.a + near.rgb;
    // Some of a metal's colour is left to scatter: there is no scene in its reflection to brighten it.
    return Shine(matter.albedo * (1.0 - 0.8 * matter.metallic) * (dome * matter.occlusion + direct * (0.5 + 0.5 * matter.occlusion)),
                 mirror * spread * spread * visible * direct + fresnel * reflected * matter.occlusion * (1.0 + 0.6 * matter.metallic));
}

// Leaves colours alone until they near white, then rolls them off without changing their hue.
vec3 toneMapped(vec3 light) {
    const float knee = 0.8;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float rolled = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(rolled), light * rolled / peak, 1.0 / (1.0 + 0.2 * (peak - rolled)));
}
