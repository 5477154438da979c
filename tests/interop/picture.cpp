// Draws a project's first level with its exact surface colours, and prints the camera as JSON, in metres.
// Usage: interop_picture PROJECT PICTURE.png [OBJECT CLIP SECONDS], the last three for a pose of an object instead

#include "app/files/export_files.h"
#include "app/files/open_file.h"
#include "app/files/save_png.h"
#include "core/model/instance_tree.h"
#include "core/raster/framing.h"
#include "core/raster/renderer.h"

#include <cstdio>

int main(int argc, char** argv) try {
    using namespace vx;
    if (argc != 3 && argc != 6) {
        return 2;
    }
    const Project rest = openFile(argv[1]).value().project;
    const AssetId asset = argc == 6 ? rest.objects.findByName(argv[3])->id : defaultAsset(rest);
    const double time = argc == 6 ? std::stod(argv[5]) : 0;
    const Project project = posed(rest, asset, argc == 6 ? argv[4] : "", time);
    const Scene scene = sceneOf(project, asset);
    const int width = argc == 6 ? 300 : 900;
    const RenderOptions options{.width = width, .height = argc == 6 ? width : 600, .samples = 3, .lit = false};
    const Camera camera = frameTightly(SceneTracer(project, scene), {}, options.width, options.height);
    savePng(renderScene(project, scene, camera, options).value(), argv[2]).value();
    const double metres = project.settings.blockSize;
    const glm::dvec3 target = (camera.target - scene.origin) * metres;
    const glm::dvec3 toward = camera.axes()[2];
    std::printf(R"({"target": [%f, %f, %f], "toEye": [%f, %f, %f], "halfHeight": %f, "size": [%d, %d], "time": %f})",
                target.x, target.y, target.z, toward.x, toward.y, toward.z, camera.halfHeight() * metres, options.width,
                options.height, time);
    return 0;
} catch (const std::exception& problem) {
    std::fputs(problem.what(), stderr);
    return 1;
}
