#include "core/engine/light_baking.h"

#include "core/base/parallel.h"
#include "core/engine/lightmap_layout.h"
#include "core/light/cameras.h"
#include "core/light/path_walker.h"
#include "core/light/presets.h"
#include "core/mesh/mesh_parts.h"

#include <set>

namespace vx {
namespace {

/// A polygon, between the lightmap's pixels and the scene's blocks.
struct LitFace {
    glm::dvec3 origin;
    glm::dmat2x3 sides;
    glm::vec2 firstPixel;
    /// To shares of its sides.
    glm::mat2 fromPixels;
    /// The share of each side that is too near its end to start a ray from.
    glm::vec2 rim;
    glm::vec3 normal;
    float clearance;
    bool isTriangle;
    bool isPlant;

    /// A pixel of its margin leads to its edge.
    glm::dvec3 pointAt(glm::vec2 pixel) const {
        glm::vec2 place = glm::clamp(fromPixels * (pixel - firstPixel), rim, 1.0F - rim);
        place /= isTriangle ? std::max(place.x + place.y + rim.x, 1.0F) : 1;
        return origin + sides * glm::dvec2(place);
    }
};

class LightBaker {
public:
    LightBaker(const LitScene& lit, BakedLight kind, int side)
        : lit_(lit), kind_(kind), side_(side), texels_(static_cast<std::size_t>(side) * side) {}

    void addFaces(const Mesh& mesh, const glm::dmat4& toScene) {
        for (const MeshPart& part : mesh.parts) {
            for (std::size_t first = 0; first < part.corners.size(); first += part.cornersPerPolygon) {
                addFace(MeshPolygon(mesh, part, first), part,
                        std::span(part.lightPoints).subspan(first, part.cornersPerPolygon), toScene);
            }
        }
    }

    void trace(const Progress& progress) {
        const auto traceRow = [&](std::size_t row) {
            PathWalker walker(lit_);
            RayCaster caster(*lit_.scene);
            for (int left = 0; left < side_ && !progress.cancelled(); left += tileSide) {
                traceTile({left, static_cast<int>(row) * tileSide}, walker, caster);
            }
        };
        parallelFor((side_ + tileSide - 1) / tileSide, traceRow, progress);
    }

    void developInto(SceneMesh& scene) const {
        scene.lightStrength = kind_ == BakedLight::Whole ? strength() : 0;
        Image image(side_, side_);
        parallelFor(side_, [&](std::size_t row) {
            for (int x = 0, y = static_cast<int>(row); x < side_; ++x) {
                const glm::vec3 light =
                    glm::min(smoothedAt(x, y) / std::max(static_cast<float>(scene.lightStrength), 1.0F), 1.0F);
                const auto open = static_cast<std::uint8_t>(std::lround(255 * light.r));
                image.at(x, y) = kind_ == BakedLight::Whole
                                     ? Color{srgbFromLinear(light.r), srgbFromLinear(light.g), srgbFromLinear(light.b)}
                                     : Color{open, open, open};
            }
        });
        scene.lightmap = std::make_shared<const Image>(std::move(image));
    }

private:
    static constexpr int tileSide = 8;
    static constexpr int samples = 32;

    struct Texel {
        int face = -1;
        glm::vec3 light{0};
        /// Of the luminance of that mean.
        float variance = 0;
    };

    std::size_t placeOf(int x, int y) const { return static_cast<std::size_t>(y) * side_ + x; }

    void addFace(const MeshPolygon& polygon, const MeshPart& part, std::span<const glm::vec2> points,
                 const glm::dmat4& toScene) {
        constexpr double rimCells = 1.0 / 32;
        const glm::dmat3 turn(toScene);
        const auto scale = static_cast<float>(side_);
        const glm::vec3 normal = glm::normalize(meshNormal(part.normal) * glm::inverse(turn));
        faces_.push_back({toScene * glm::dvec4(polygon.origin, 1), turn * polygon.sides, points[0] * scale,
                          glm::inverse(glm::mat2(points[1] - points[0], points.back() - points[0]) * scale),
                          rimCells / glm::dvec2(glm::length(polygon.sides[0]), glm::length(polygon.sides[1])), normal,
                          CellHit::clearance * glm::dot(normal, glm::vec3(turn * meshNormal(part.normal))),
                          polygon.isTriangle, part.isBillboard()});
        glm::vec2 low(scale);
        glm::vec2 high(0);
        for (const glm::vec2 point : points) {
            low = glm::min(low, point * scale);
            high = glm::max(high, point * scale);
        }
        const glm::ivec2 first = glm::ivec2(glm::round(low)) - lightmapMargin;
        const glm::ivec2 end = glm::min(glm::ivec2(glm::ceil(high - 0.01F)) + lightmapMargin, side_);
        Box{{first.x, 0, first.y}, {end.x, 1, end.y}}.forEach(
            [&](glm::ivec3 at) { texels_[placeOf(at.x, at.z)].face = static_cast<int>(faces_.size()) - 1; });
    }

    /// 1 where nothing is near, and less the nearer a ray ends.
    static float opennessAt(const LitFace& face, const glm::dvec3& point, glm::vec2 luck, RayCaster& caster) {
        constexpr float reachInBlocks = 2;
        const glm::vec3 direction =
            Scattering(glm::vec3(1), face.isPlant ? glm::vec3(0, 1, 0) : face.normal).turn({luck, 0}).direction;
        const CellHit hit = caster.nearest(
            point + glm::dvec3(face.normal * std::copysign(face.clearance, glm::dot(direction, face.normal))),
            direction, reachInBlocks, 0);
        return hit.body != nullptr && hit.stuff != Stuff::Clear
                   ? hit.distance * hit.distance / (reachInBlocks * reachInBlocks)
                   : 1;
    }

    void traceTile(glm::ivec2 corner, PathWalker& walker, RayCaster& caster) {
        const Box tile{{corner.x, 0, corner.y},
                       {std::min(corner.x + tileSide, side_), 1, std::min(corner.y + tileSide, side_)}};
        SamplePoints points(placeOf(corner.x, corner.y));
        for (int sample = 0; sample < samples; ++sample) {
            points.startSample(sample);
            tile.forEach([&](glm::ivec3 at) {
                Texel& texel = texels_[placeOf(at.x, at.z)];
                if (texel.face < 0) {
                    return;
                }
                const LitFace& face = faces_[texel.face];
                points.startPixel(at.x % tileSide + at.z % tileSide * tileSide);
                const glm::vec4 luck = points.at(0);
                const glm::dvec3 point = face.pointAt(glm::vec2(at.x, at.z) + glm::vec2(luck));
                const glm::vec3 light = kind_ == BakedLight::Whole
                                            ? walker.gather(point, face.normal, face.clearance, face.isPlant, points)
                                            : glm::vec3(opennessAt(face, point, {luck.z, luck.w}, caster));
                texel.light += light / static_cast<float>(samples);
                texel.variance += luminanceOf(light) * luminanceOf(light) / samples;
            });
        }
        tile.forEach([&](glm::ivec3 at) {
            Texel& texel = texels_[placeOf(at.x, at.z)];
            texel.variance =
                std::max(texel.variance - luminanceOf(texel.light) * luminanceOf(texel.light), 0.0F) / samples;
        });
    }

    /// With those neighbours on its face that differ by no more than noise, so that shadows keep their edges.
    glm::vec3 smoothedAt(int x, int y) const {
        constexpr int reach = 2;
        const Texel& own = texels_[placeOf(x, y)];
        glm::vec4 sum(0);
        Box{{std::max(x - reach, 0), 0, std::max(y - reach, 0)},
            {std::min(x + reach + 1, side_), 1, std::min(y + reach + 1, side_)}}
            .forEach([&](glm::ivec3 at) {
                if (const Texel& other = texels_[placeOf(at.x, at.z)]; other.face == own.face) {
                    const float change = luminanceOf(other.light - own.light);
                    const auto away = static_cast<float>((at.x - x) * (at.x - x) + (at.z - y) * (at.z - y));
                    sum += glm::vec4(other.light, 1) *
                           std::exp(-away / 4 - change * change / (2 * (own.variance + other.variance) + 1e-8F));
                }
            });
        return glm::vec3(sum) / sum.w;
    }

    /// What white stands for. The few pixels right by a lamp are clipped, or they would leave the rest few levels.
    double strength() const {
        std::vector<float> levels{1};
        for (const Texel& texel : texels_) {
            if (texel.face >= 0) {
                levels.push_back(brightestOf(texel.light));
            }
        }
        const auto nearTop = levels.end() - 1 - std::ssize(levels) / 200;
        std::ranges::nth_element(levels, nearTop);
        return std::max(*nearTop, 1.0F);
    }

    const LitScene& lit_;
    BakedLight kind_;
    int side_;
    std::vector<LitFace> faces_;
    std::vector<Texel> texels_;
};

void unshareMeshes(SceneMesh& scene) {
    std::set<int> used;
    for (MeshNode& node : scene.nodes) {
        if (!used.insert(node.mesh).second) {
            scene.meshes.push_back(Mesh(scene.meshes[node.mesh]));
            node.mesh = static_cast<int>(scene.meshes.size()) - 1;
        }
    }
}

} // namespace

Lighting lightingForEngine(const Project& project, AssetId asset) {
    const std::vector<NamedCamera> cameras = camerasOf(project, asset);
    Lighting lighting =
        lightingOf(project, asset, cameras.empty() ? frontYawOf(project, asset) : cameras[0].vantage.orbit().yaw);
    lighting.haze = 0;
    lighting.ground &= project.levels.find(asset) != nullptr; // An object may come to stand anywhere.
    return lighting;
}

Result<> bakeLight(const Project& project, AssetId asset, BakedLight kind, int largest, SceneMesh& scene,
                   const Progress& progress) {
    VX_TRY(checkLightmapFaces(scene.triangleCount() / 2));
    unshareMeshes(scene);
    const glm::dmat4 toScene = glm::inverse(scene.fromScene);
    std::vector<LightmapMesh> meshes;
    meshes.reserve(scene.nodes.size());
    for (const MeshNode& node : scene.nodes) {
        meshes.push_back({&scene.meshes[node.mesh], std::cbrt(std::abs(glm::determinant(toScene * node.transform))) *
                                                        project.settings.resolution});
    }
    VX_TRY_ASSIGN(const int side, layOutLightmap(meshes, largest));
    const auto traced = std::make_shared<const TracedScene>(project, asset, nullptr, progress.part(0, 0.02));
    if (progress.cancelled()) {
        return failCancelled();
    }
    const LitScene lit(traced, lightingForEngine(project, asset));
    LightBaker baker(lit, kind, side);
    std::set<int> materials;
    for (const MeshNode& node : scene.nodes) {
        baker.addFaces(scene.meshes[node.mesh], toScene * node.transform);
        std::ranges::transform(scene.meshes[node.mesh].parts, std::inserter(materials, materials.end()),
                               &MeshPart::material);
    }
    baker.trace(progress.part(0.02, 1));
    if (progress.cancelled()) {
        return failCancelled();
    }
    baker.developInto(scene);
    const std::uint64_t hash =
        hashValues(std::span(scene.lightmap->pixels), std::bit_cast<std::uint64_t>(scene.lightStrength)) | 1;
    for (const int material : materials) {
        scene.materials[material].lightHash = hash;
        scene.materials[material].emissionPower *= kind == BakedLight::Whole ? lit.lighting.glow : 1;
    }
    return {};
}

} // namespace vx
