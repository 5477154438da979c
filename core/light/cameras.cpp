#include "core/light/cameras.h"

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/exchange/vox_scene_terms.h"
#include "core/model/instance_tree.h"
#include "core/model/scene.h"
#include "core/placement/instances.h"
#include "core/raster/framing.h"

namespace vx {
namespace {

/// In degrees: the arc tangent of 1 over the root of 2.
constexpr double isometricPitch = 35.264389682754654;

/// Without the scale or the mirror of that frame.
Vantage vantageInFrame(const glm::dmat4& frame, const SceneCamera& lens) {
    const glm::dvec3 back = glm::normalize(glm::dvec3(frame[2]));
    const glm::dvec3 right = glm::normalize(glm::cross(glm::dvec3(frame[1]), back));
    return {frame[3], {right, glm::cross(back, right), back}, lens};
}

glm::dmat4 frameOfVantage(const Vantage& vantage) {
    glm::dmat4 frame(vantage.axes);
    frame[3] = glm::dvec4(vantage.position, 1);
    return frame;
}

/// The level that may have an asset's .vox cameras, and the way from there to the asset. A file with one model is
/// opened inside that.
std::pair<const Level*, glm::dmat4> voxSceneOf(const Project& project, AssetId asset) {
    for (const Level& level : project.levels.all()) {
        if (level.id == asset) {
            return {&level, glm::dmat4(1)};
        }
        const Scene scene = level.voxChunks->empty() ? Scene{} : sceneOf(project, level.id);
        if (scene.placements.size() == 1 && scene.models[0].object == asset) {
            return {&level, glm::inverse(scene.placements[0].transform)};
        }
    }
    return {nullptr, glm::dmat4(1)};
}

/// An rCAM chunk has its number, then a dictionary. Empty where it is damaged.
VoxPairs attributesOfVoxCamera(std::string_view content) {
    const auto take = [&](std::size_t count) {
        const std::string_view taken = content.substr(0, count);
        content.remove_prefix(taken.size());
        return taken;
    };
    const auto takeNumber = [&] {
        std::uint32_t number = 0;
        take(4).copy(reinterpret_cast<char*>(&number), 4);
        return number;
    };
    takeNumber();
    VoxPairs pairs;
    for (std::uint32_t count = takeNumber(); count > 0 && !content.empty(); --count) {
        const std::string_view key = take(takeNumber());
        pairs.emplace_back(key, take(takeNumber()));
    }
    return pairs;
}

std::optional<Vantage> vantageOfVoxCamera(const VoxPairs& attributes, int resolution) {
    const auto numbers = [&](std::string_view key) {
        const std::string text = voxAttribute(attributes, key);
        const std::vector<std::string_view> words = wordsOf(text);
        glm::dvec3 values(0);
        for (int place = 0; place < std::min<int>(3, std::ssize(words)); ++place) {
            values[place] = std::clamp(parseNumber(words[place]).value_or(0), -1e6, 1e6);
        }
        return values;
    };
    // MagicaVoxel writes all ten of its cameras, and leaves those that were never set at no distance.
    if (numbers("_radius").x <= 1) {
        return std::nullopt;
    }
    const std::string mode = voxAttribute(attributes, "_mode");
    const glm::dvec3 angles = numbers("_angle");
    const double fov = numbers("_fov").x;
    const Camera camera{.target = voxToYUp * numbers("_focus") / static_cast<double>(resolution),
                        .yaw = angles.y,
                        .pitch = std::abs(std::remainder(angles.x, 360.0)),
                        .distance = numbers("_radius").x / resolution,
                        .fieldOfView = fov >= 1 ? std::min(fov, 179.0) : 45,
                        .orthographic = mode == "orth" || mode == "iso"};
    Vantage vantage = Vantage::of(camera, 4096.0 / resolution);
    vantage.axes *= glm::mat3_cast(glm::angleAxis(glm::radians(angles.z), glm::dvec3(0, 0, 1)));
    return vantage;
}

} // namespace

std::vector<NamedCamera> camerasOf(const Project& project, AssetId asset) {
    std::vector<NamedCamera> cameras;
    UniqueNames names;
    forEachPlaced(project, asset, [&](const PlacedNode& node) {
        const Instance& instance = node.instance();
        if (instance.marking->camera && !node.hidden && glm::determinant(glm::dmat3(node.frame)) != 0) {
            const std::string& name = instance.name.empty() ? instance.key : instance.name;
            cameras.push_back({names.claim(name.empty() ? "camera" : name),
                               vantageInFrame(node.frame, *instance.marking->camera),
                               node.path.size() == 1 ? instance.id : AssetId::None});
        }
    });
    if (const auto [level, toAsset] = voxSceneOf(project, asset); level != nullptr) {
        for (int number = 0; const VoxChunk& chunk : *level->voxChunks) {
            if (chunk.id != "rCAM") {
                continue;
            }
            if (const auto vantage =
                    vantageOfVoxCamera(attributesOfVoxCamera(chunk.content), project.settings.resolution)) {
                cameras.push_back({names.claim("vox " + std::to_string(number)),
                                   vantageInFrame(toAsset * frameOfVantage(*vantage), vantage->lens)});
            }
            ++number;
        }
    }
    return cameras;
}

void saveCamera(Project& project, AssetId asset, const std::string& name, const Vantage& vantage) {
    const std::vector<NamedCamera> cameras = camerasOf(project, asset);
    const auto same = std::ranges::find(cameras, name, &NamedCamera::name);
    const AssetId id = same != cameras.end() && same->instance != AssetId::None
                           ? same->instance
                           : addInstance(project, asset, {.name = name});
    const InstanceTree tree(project, asset);
    const int place = tree.find(id);
    project.updateGridAsset(asset, [&](GridAsset& owner) {
        Instance& instance = owner.instances.toChange()[place];
        instance.setPose(Pose::of(glm::inverse(tree.frameOf(tree.parentOf(place))) * frameOfVantage(vantage)).tidied());
        std::optional<SceneCamera>& lens = instance.marking.toChange().camera;
        const Fields unknown = lens ? lens->unknown : Fields();
        lens = vantage.lens;
        lens->unknown = unknown;
    });
}

void removeCamera(Project& project, AssetId asset, AssetId instance) {
    changeInstances(project, asset, {instance}, [](Instance& own) { own.marking.toChange().camera.reset(); });
    const InstanceTree tree(project, asset);
    if (const int place = tree.find(instance); place >= 0 && tree.isMarker(place) && !tree[place].marking->light) {
        removeInstances(project, asset, {instance});
    }
}

Camera withFieldOfView(Camera camera, double degrees) {
    const double halfHeight = camera.halfHeight();
    camera.fieldOfView = degrees;
    camera.distance *= halfHeight / camera.halfHeight();
    return camera;
}

Camera projected(Camera camera, Projection projection) {
    camera.orthographic = projection != Projection::Perspective;
    if (projection == Projection::Isometric) {
        camera.yaw = 45 + 90 * std::floor(camera.yaw / 90);
        camera.pitch = isometricPitch;
    } else if (projectionOf(camera) == Projection::Isometric) {
        camera.pitch = 30;
    }
    return camera;
}

Projection projectionOf(const Camera& camera) {
    const bool fromCorner =
        std::abs(camera.pitch - isometricPitch) < 1e-3 && std::abs(std::remainder(camera.yaw - 45, 90.0)) < 1e-3;
    return !camera.orthographic ? Projection::Perspective
                                : (fromCorner ? Projection::Isometric : Projection::Orthographic);
}

Camera usualCamera(Projection projection, double yaw) {
    return projected({.yaw = yaw, .fieldOfView = 26}, projection);
}

double frontYawOf(const Project& project, AssetId asset) {
    const SceneTracer tracer(project, sceneOf(project, asset));
    return tracer.bodies().empty() ? Camera{}.yaw : facingTheFront(tracer, {}).yaw;
}

} // namespace vx
