// What every stage of the scene shares. Points count in blocks from the lens's origin.
// The layout mirrors ViewUniforms in views/viewport/gl/view_uniforms.h.
layout(std140) uniform View {
    mat4 toClip;
    mat4 toShadow;
    vec4 eye;          // A point, or with w = 0 the direction toward an orthographic eye.
    vec4 toSun;
    vec4 sunLight;     // Linear.
    vec4 skyAbove;
    vec4 skyHorizon;
    vec4 groundLight;
    vec4 shadowSteps;  // A texel in blocks, a texel in the map, and this pass's offset in texels.
    vec4 pixelSize;    // A pixel's length is x * clip.w. Then the haze's density, and the view's size.
    vec4 lightCorner;  // The blocks of the texture localLight.
    vec4 lightSize;
};

vec3 toEye(vec3 point) {
    return normalize(eye.xyz - point * eye.w);
}

vec3 linearOf(vec3 srgb) {
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec3 srgbOf(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(max(light, 1e-5), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

vec3 skyLight(vec3 direction) {
    vec3 sky = mix(skyHorizon.rgb, skyAbove.rgb, sqrt(max(direction.y, 0.0)));
    return mix(sky, groundLight.rgb, clamp(-direction.y * 2.5, 0.0, 1.0));
}
