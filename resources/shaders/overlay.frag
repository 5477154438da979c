flat in vec4 color;
noperspective in float aside;
flat in float edge;

out vec4 fragment;

void main() {
    fragment = vec4(color.rgb, 1.0) * color.a * clamp(edge - abs(aside), 0.0, 1.0);
}
