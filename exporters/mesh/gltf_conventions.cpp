#include "exporters/mesh/gltf_conventions.h"

#include "core/base/path_text.h"
#include "core/engine/far_meshes.h"
#include "core/engine/light_baking.h"
#include "core/engine/live_blends.h"
#include "core/light/daylight.h"
#include "core/light/sampling.h"
#include "core/mesh/materials.h"
#include "core/placement/markers.h"
#include "exporters/engines/godot_text.h"
#include "exporters/mesh/gltf_markings.h"

#include <ranges>

namespace vx {

GltfConventions::GltfConventions(const ExportJob& job, const SceneMesh& scene, const MeshPlacement& placement,
                                 GltfTree& tree)
    : job_(job), scene_(scene), placement_(placement), tree_(tree),
      engine_(job.options.arguments.choice<Engine>(engineOption)), meshNames_(scene.meshes.size()),
      meshAssets_(scene.meshes.size()) {
    nameMeshes();
    for (int node = 0, count = static_cast<int>(tree.nodes.size()); node < count; ++node) {
        const Instance* instance = tree.nodes[node].instance;
        if (instance != nullptr &&
            (!instance->properties.empty() || *instance->marking != Marking{} || tree.nodes[node].isMarker)) {
            markers_.push_back(node);
        }
        if (const int plants = aidesOf(node).plants; plants >= 0) {
            plants_.push_back(addAide(node, plants, engine_ == Engine::Unity ? "VX_plants" : meshNames_[plants]));
        }
        if (engine_ == Engine::Unity) {
            addForUnity(node);
        } else if (engine_ == Engine::Unreal) {
            addForUnreal(node);
        } else if (scene.isCollision && tree.nodes[node].mesh >= 0) {
            tree.nodes[node].name += "-colonly"; // Which makes it a body in Godot, and does no harm elsewhere.
        }
    }
    if (engine_ == Engine::Godot) {
        addForGodot();
    }
}

const MeshAides& GltfConventions::aidesOf(int node) const {
    static const MeshAides none;
    return tree_.nodes[node].mesh >= 0 ? scene_.meshes[tree_.nodes[node].mesh].aides : none;
}

void GltfConventions::nameMeshes() {
    GodotNames godot;
    UniqueNames unreal('_');
    for (const MeshNode& node : scene_.nodes) {
        std::string& name = meshNames_[node.mesh];
        if (!name.empty()) {
            continue;
        }
        const Asset* object = meshAssets_[node.mesh] = job_.project.findAsset(node.object);
        name = object != nullptr ? object->name : node.name;
        if (engine_ == Engine::Godot) {
            name = godot.claim(name);
        } else if (engine_ == Engine::Unreal) {
            name = unreal.claim("SM_" + plainName(name));
        }
        const MeshAides& aides = scene_.meshes[node.mesh].aides;
        aides.forEach([&](int aide) { meshNames_[aide] = name + (aide == aides.plants ? "_plants" : "_collision"); });
        for (int level = 0; const MeshAides::Far& far : aides.far) {
            meshNames_[far.mesh] = name + "_LOD" + std::to_string(++level);
        }
    }
}

int GltfConventions::addAide(int node, int mesh, std::string name) {
    return tree_.addNode({.name = std::move(name), .mesh = mesh}, node);
}

void GltfConventions::addTrigger(int node) {
    const Instance* instance = tree_.nodes[node].instance;
    if (instance != nullptr && instance->marking->volume) {
        const Volume& volume = *instance->marking->volume;
        tree_.addNode({volume.form == Volume::Form::Box ? "VX_box_trigger" : "VX_sphere_trigger",
                       {.scale = volume.size * placement_.blockSize}},
                      node);
    }
}

void GltfConventions::addForGodot() {
    GodotNames names;
    // Godot gives these to nodes of its own.
    for (const std::string& taken : std::set<std::string>{job_.project.findAsset(job_.asset)->name,
                                                          std::string(stemOf(job_.name)), "AnimationPlayer"}) {
        names.claim(taken);
    }
    for (GltfTree::Node& node : tree_.nodes) {
        node.name = names.claim(node.name);
    }
    for (int node = 0, count = static_cast<int>(tree_.nodes.size()); node < count; ++node) {
        if (!tree_.nodes[node].isFrame && !aidesOf(node).collision.empty()) {
            addAide(node, aidesOf(node).collision[0], names.claim(tree_.nodes[node].name + " body") + "-colonly");
        }
    }
}

void GltfConventions::addForUnity(int node) {
    addTrigger(node);
    const MeshAides& aides = aidesOf(node);
    if (!tree_.nodes[node].isFrame && !aides.collision.empty()) {
        addAide(node, aides.collision[0], "VX_collider");
    }
    if (!aides.far.empty()) {
        const int near = std::exchange(tree_.nodes[node].mesh, -1);
        addAide(node, near, meshNames_[near] + "_LOD0");
        std::ranges::for_each(aides.far,
                              [&](const MeshAides::Far& far) { addAide(node, far.mesh, meshNames_[far.mesh]); });
    }
}

void GltfConventions::addForUnreal(int node) {
    addTrigger(node);
    const MeshAides& aides = aidesOf(node);
    const int owner = tree_.nodes[node].mesh;
    // Boxes go to the asset that they name, so one copy of them serves every instance.
    if (aides.collidesByBoxes && !meshesWithBoxes_.insert(owner).second) {
        return;
    }
    for (int number = 0; const int mesh : aides.collision) {
        if (aides.collidesByBoxes) {
            meshNames_[mesh] = "UBX_" + meshNames_[owner] + (number < 10 ? "_0" : "_") + std::to_string(number);
        }
        addAide(node, mesh, meshNames_[mesh]);
        ++number;
    }
}

void GltfConventions::describeMarker(JsonWriter& json, int node) const {
    const Instance& instance = *tree_.nodes[node].instance;
    json.field("name", instance.name);
    json.field("kind", instance.marking->kind);
    json.field("id", instance.key);
    json.field("isSpawn", tree_.nodes[node].isMarker && isSpawn(instance));
    json.key("properties").object(JsonWriter::OneLine, [&] {
        json.fields(propertiesWithDefaults(job_.project, instance));
    });
    writeExtent(json, *instance.marking, placement_.blockSize);
    if (instance.marking->light && engine_ == Engine::Godot) {
        json.key("light").object(JsonWriter::OneLine,
                                 [&] { writeGltfLight(json, *instance.marking->light, placement_.blockSize); });
    }
}

void GltfConventions::describe(JsonWriter& json) const {
    const auto writeNode = [&](int node) {
        const std::string& name = tree_.nodes[node].name;
        engine_ == Engine::Godot ? json.value({name, asGodot3Has(name)}) : json.value(node);
    };
    json.key("markers").list(JsonWriter::Lines, markers_, [&](int node) {
        json.object(JsonWriter::OneLine, [&] {
            json.key("node");
            writeNode(node);
            describeMarker(json, node);
        });
    });
    json.key("plants").list(JsonWriter::OneLine, plants_, writeNode);
    json.field("hasLightmap", scene_.lightmap != nullptr);
    json.field("bakedLight", scene_.lightStrength);
    const Lighting lighting = lightingForEngine(job_.project, job_.asset);
    const Daylight daylight(lighting, job_.project.images);
    const glm::vec3 toSun = glm::normalize(lighting.sun.direction);
    const float strength = brightestOf(daylight.sunlight());
    const glm::vec3 tint = strength > 0 ? daylight.sunlight() / strength : glm::vec3(1);
    // To four places, since the last digits may differ from one processor to another.
    const auto rounded = [](auto value) { return glm::round(value * 1e4) / 1e4; };
    const glm::dvec3 direction = rounded(glm::dvec3(toSun));
    const glm::dvec3 sky = rounded(
        glm::dvec3(glm::max(daylight.irradiance() - daylight.sunlight() * std::max(toSun.y, 0.0F), 0.0F) / halfTurn));
    json.key("sun").object(JsonWriter::OneLine, [&] {
        json.key("direction").value({direction.x, direction.y, direction.z});
        json.field("color", hexColor({srgbFromLinear(tint.r), srgbFromLinear(tint.g), srgbFromLinear(tint.b)}));
        json.field("strength", rounded(static_cast<double>(strength)));
    });
    json.key("sky").value({sky.r, sky.g, sky.b});
}

void GltfConventions::describeForThree(JsonWriter& json, const std::function<int(int)>& numberOf,
                                       GltfMaterials& materials) const {
    describe(json);
    json.field("plantDetail", plantsVanishAt * placement_.blockSize);
    auto aided = std::views::iota(0, static_cast<int>(tree_.nodes.size())) | std::views::filter([&](int node) {
                     return !aidesOf(node).collision.empty() || !aidesOf(node).far.empty();
                 });
    json.key("aides").list(JsonWriter::Lines, aided, [&](int node) {
        json.object(JsonWriter::OneLine, [&] {
            json.field("node", node);
            if (!aidesOf(node).collision.empty() && !tree_.nodes[node].isFrame) {
                json.field("collision", numberOf(aidesOf(node).collision[0]));
            }
            json.key("far").list(JsonWriter::OneLine, aidesOf(node).far, [&](const MeshAides::Far& far) {
                json.object(JsonWriter::OneLine, [&] {
                    json.field("mesh", numberOf(far.mesh));
                    json.field("detail", far.coarseness * placement_.cellSize);
                });
            });
        });
    });
    auto blended =
        scene_.materials | std::views::filter([](const MeshMaterial& each) { return each.blend != nullptr; });
    json.key("blends").list(JsonWriter::Lines, blended, [&](const MeshMaterial& material) {
        const LiveBlend& blend = *material.blend;
        json.object(JsonWriter::OneLine, [&] {
            json.field("material", &material - scene_.materials.data());
            for (const auto& [name, image] :
                 {std::pair("layers", blend.layers), {"shares", blend.shares}, {"slices", blend.slices}}) {
                json.field(name, materials.textureOf(image, GltfSampling::Atlas));
            }
            json.key("tilings").values(blend.tilings);
            json.field("overlayStrength", blend.overlayStrength);
            json.key("area").value({blend.area.low.x, blend.area.low.z, blend.area.size().x, blend.area.size().z});
            json.key("toBlocks").value({blend.origin.x, blend.origin.z, 1 / placement_.blockSize});
        });
    });
}

} // namespace vx
