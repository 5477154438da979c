// Passes over a finished picture, in linear light. With no option it is a copy.
in vec2 screen;

uniform sampler2D picture;
uniform sampler2D glow;
// For GATHER and BLUR, one step in the source. For GLOW, the part of the whole picture that this tile is.
uniform vec4 area;

out vec4 fragment;

void main() {
#if defined(GATHER)
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        vec4 texel = texture(picture, screen + (vec2(tap & 1, tap >> 1) - 0.5) * 0.5 * area.xy);
        sum += texel.rgb * texel.rgb * texel.a;
    }
    fragment = vec4(sum / 4.0, 1.0);
#elif defined(BLUR)
    vec3 sum = vec3(0.0);
    for (int tap = -4; tap <= 4; ++tap) {
        sum += texture(picture, screen + float(tap) * area.xy).rgb * float(5 - abs(tap));
    }
    fragment = vec4(sum / 25.0, 1.0);
#else
    fragment = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
#ifdef GLOW
    vec3 halo = texture(glow, area.xy + screen * area.zw).rgb * 5.0;
    // The halo levels off, or a large glowing face would bleach itself.
    fragment.rgb += 0.5 * halo / (1.0 + max(max(halo.r, halo.g), halo.b)) * (1.0 - fragment.rgb);
#endif
#ifdef OPAQUE
    fragment.a = 1.0;
#endif
#endif
}
