flat in vec4 color;
noperspective in float aside;
flat in float edge;
in vec2 picturePoint;

uniform sampler2D picture;

out vec4 fragment;

void main() {
#ifdef PICTURE
    vec4 texel = texture(picture, picturePoint);
    fragment = vec4(texel.rgb, 1.0) * texel.a * color.a;
#else
    fragment = vec4(color.rgb, 1.0) * color.a * clamp(edge - abs(aside), 0.0, 1.0);
#endif
}
