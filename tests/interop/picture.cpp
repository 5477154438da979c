// Draws a project's first level with its exact surface colours, and prints the camera as JSON, in metres.
// Usage: interop_picture PROJECT PICTURE.png

#include "app/files/export_files.h"
#include "app/files/open_file.h"
#include "app/files/save_png.h"
#include "core/raster/framing.h"
#include "core/raster/renderer.h"

#include <cstdio>

int main(int argc, char** argv) try {
    using namespace vx;
    if (argc != 3) {
        return 2;
    }
    const Project project = openFile(argv[1]).value().project;
    const Scene scene = sceneOf(project, defaultAsset(project));
    const RenderOptions options{.width = 900, .height = 600, .samples = 3, .lit = false};
    const Camera camera = frameTightly(SceneTracer(project, scene), {}, options.width, options.height);
    savePng(renderScene(project, scene, camera, options).value(), argv[2]).value();
    const double metres = project.settings.blockSize;
    const glm::dvec3 target = camera.target * metres;
    const glm::dvec3 toward = camera.axes()[2];
    std::printf(R"({"target": [%f, %f, %f], "toEye": [%f, %f, %f], "halfHeight": %f, "size": [%d, %d]})", target.x,
                target.y, target.z, toward.x, toward.y, toward.z, camera.halfHeight() * metres, options.width,
                options.height);
    return 0;
} catch (const std::exception& problem) {
    std::fputs(problem.what(), stderr);
    return 1;
}
