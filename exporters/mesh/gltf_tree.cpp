#include "exporters/mesh/gltf_tree.h"

#include "core/engine/engine_options.h"
#include "core/model/spelling.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>
#include <ranges>

namespace vx {
namespace {

/// A sampler has one interpolation for all of its keys, and none that eases. So those parts get keys in between.
std::vector<Keyframe> straightened(const Track& track) {
    constexpr int samplesOfAnEase = 12;
    constexpr double jump = 1e-3;
    std::vector<Keyframe> keys;
    for (const Keyframe& key : track.keys) {
        keys.push_back(key);
        const double span = &key != &track.keys.back() ? (&key)[1].time - key.time : 0;
        if (key.easing == Easing::Step && span > 0) {
            keys.emplace_back(key).time += span - std::min(jump, span / 2);
        }
        for (int sample = 1; key.easing == Easing::Eased && span > 0 && sample < samplesOfAnEase; ++sample) {
            keys.push_back(track.at(key.time + span * sample / samplesOfAnEase));
        }
    }
    return keys;
}

} // namespace

GltfTree::GltfTree(const ExportJob& job, const SceneMesh& scene, const MeshPlacement& placement, const Rig& rig,
                   bool skinned)
    : placement_(placement) {
    const Asset& asset = *job.project.findAsset(job.asset);
    if (skinned) {
        addNode({"root", {}, -1, &asset.properties}, -1);
    } else {
        addMeshes(job, scene, rig, true);
    }
    const bool gathers =
        !skinned && !scene.lightmap && job.options.arguments.choice<Engine>(engineOption) == Engine::Three;
    const std::vector<bool> scenery = gathers ? rig.findScenery() : std::vector<bool>(rig.joints.size());
    for (const Rig::Joint& joint : rig.joints) {
        const int parent = joint.parent >= 0 ? nodeOfJoint_[joint.parent] : (skinned ? 0 : -1);
        const bool isLeaf = &joint == &rig.joints.back() || (&joint)[1].parent != std::ssize(nodeOfJoint_);
        const Node node{.name = joint.name,
                        .pose = inFile(joint.pose, joint.parent < 0),
                        .instance = joint.instance,
                        .isMarker = joint.instance != nullptr && joint.instance->object == AssetId::None && isLeaf,
                        .isFrame = joint.instance == nullptr || (parent >= 0 && nodes[parent].isFrame)};
        nodeOfJoint_.push_back(scenery[nodeOfJoint_.size()] ? -1 : addNode(node, parent));
    }
    skinned ? addSkin(asset.name, rig) : addMeshes(job, scene, rig, false);
    addCopies(scene);
    for (const Rig::Clip& clip : rig.clips) {
        addClip(clip, rig);
    }
}

int GltfTree::addNode(Node node, int parent) {
    const int number = static_cast<int>(nodes.size());
    (parent >= 0 ? nodes[parent].children : roots).push_back(number);
    nodes.push_back(std::move(node));
    return number;
}

Pose GltfTree::inFile(Pose pose, bool isOutermost) const {
    pose.position *= placement_.blockSize;
    pose.rotation = glm::normalize(pose.rotation);
    if (isOutermost) {
        pose.position = placement_.turnAndShift * glm::dvec4(pose.position, 1);
        pose.rotation = glm::normalize(glm::quat_cast(placement_.turnAndShift) * pose.rotation);
    }
    return pose.tidied();
}

void GltfTree::addMeshes(const ExportJob& job, const SceneMesh& scene, const Rig& rig, bool ownGrid) {
    std::vector<int> counts(rig.joints.size() + 1);
    for (const MeshNode& node : scene.nodes) {
        ++counts[node.instance + 1];
    }
    for (const MeshNode& node : scene.nodes) {
        if (ownGrid && node.instance < 0) {
            addNode({node.name, Pose::of(placement_.nodes[&node - scene.nodes.data()].transform).tidied(), node.mesh,
                     &job.project.findAsset(job.asset)->properties},
                    -1);
        } else if (ownGrid || node.instance < 0 || jointOf(node) < 0) {
            continue;
        } else if (counts[node.instance + 1] == 1) {
            nodes[jointOf(node)].mesh = node.mesh;
            nodes[jointOf(node)].name =
                rig.joints[node.instance].instance != nullptr ? node.name : nodes[jointOf(node)].name;
        } else {
            addNode({node.name, {}, node.mesh}, jointOf(node));
        }
    }
}

void GltfTree::addCopies(const SceneMesh& scene) {
    std::map<int, std::vector<const PlacedMesh*>> byMesh;
    for (const MeshNode& node : scene.nodes) {
        if (node.instance >= 0 && jointOf(node) < 0) {
            byMesh[node.mesh].push_back(&placement_.nodes[&node - scene.nodes.data()]);
        }
    }
    for (const auto& [mesh, copies] : byMesh) {
        std::array<std::vector<float>, 3> values;
        for (const PlacedMesh* copy : copies) {
            const auto [at, turn, size] = Pose::of(copy->transform);
            std::ranges::copy(std::array{at.x, at.y, at.z}, std::back_inserter(values[0]));
            std::ranges::copy(std::array{turn.x, turn.y, turn.z, turn.w}, std::back_inserter(values[1]));
            std::ranges::copy(std::array{size.x, size.y, size.z}, std::back_inserter(values[2]));
        }
        const std::array lists{accessorOf("VEC3", copies.size(), values[0]),
                               accessorOf("VEC4", copies.size(), values[1]),
                               accessorOf("VEC3", copies.size(), values[2])};
        addNode({.name = copies[0]->name, .mesh = mesh, .copies = lists}, -1);
    }
}

void GltfTree::addSkin(const std::string& name, const Rig& rig) {
    std::vector<float> values;
    const auto add = [&](const glm::mat4& matrix) {
        values.insert(values.end(), glm::value_ptr(matrix), glm::value_ptr(matrix) + 16);
    };
    add(glm::mat4(1));
    for (const Rig::Joint& joint : rig.joints) {
        glm::dmat4 inMetres = joint.bind;
        inMetres[3] *= glm::dvec4(glm::dvec3(placement_.blockSize), 1);
        glm::mat4 inverse = glm::inverse(placement_.turnAndShift * inMetres);
        inverse[0][3] = inverse[1][3] = inverse[2][3] = 0;
        inverse[3][3] = 1;
        add(inverse);
    }
    inverseBinds_ = accessorOf("MAT4", nodes.size(), std::move(values));
    addNode({name, {}, 0}, -1);
}

void GltfTree::addClip(const Rig::Clip& clip, const Rig& rig) {
    std::vector<Sampler>& samplers = clips_.emplace_back(clip.name, std::vector<Sampler>()).second;
    for (const auto& [joint, track] : clip.motions) {
        const bool steps = std::ranges::count(track.keys, Easing::Step, &Keyframe::easing) == std::ssize(track.keys);
        std::vector<Keyframe> keys = steps ? track.keys : straightened(track);
        // Players take the clip to reach from its first key to its last.
        if (keys.front().time > 0) {
            keys.insert(keys.begin(), keys.front())->time = 0;
        }
        if (keys.back().time < clip.length) {
            keys.emplace_back(Keyframe(keys.back())).time = clip.length;
        }
        const int width = track.channel == Channel::Rotation ? 4 : 3;
        std::vector<float> times;
        std::vector<float> values;
        glm::dvec4 last(0);
        for (const Keyframe& key : keys) {
            if (!times.empty() && static_cast<float>(key.time) <= times.back()) {
                continue;
            }
            Instance moved;
            moved.set(track.channel, key);
            moved.setPose(inFile(moved.pose(), rig.joints[joint].parent < 0));
            const glm::dvec4 value = moved.valueOf(track.channel).value;
            last = width == 4 && glm::dot(value, last) < 0 ? -value : value;
            times.push_back(static_cast<float>(key.time));
            values.insert(values.end(), glm::value_ptr(last), glm::value_ptr(last) + width);
        }
        const std::size_t count = times.size();
        samplers.push_back({nodeOfJoint_[joint], track.channel, steps, accessorOf("SCALAR", count, std::move(times)),
                            accessorOf(width == 4 ? "VEC4" : "VEC3", count, std::move(values))});
    }
}

std::size_t GltfTree::accessorOf(std::string_view type, std::size_t count, std::vector<float> values) {
    const auto [known, isNew] = known_.try_emplace({type, values}, accessors.size());
    if (isNew) {
        accessors.push_back({type, count, std::move(values)});
    }
    return known->second;
}

void GltfTree::writeMotion(JsonWriter& json, std::size_t first) const {
    if (inverseBinds_) {
        json.key("skins").list(JsonWriter::OneLine, std::array{first + *inverseBinds_}, [&](std::size_t matrices) {
            json.object(JsonWriter::OneLine, [&] {
                json.field("inverseBindMatrices", matrices);
                json.field("skeleton", 0);
                json.key("joints").values(std::views::iota(0UZ, nodes.size() - 1));
            });
        });
    }
    if (clips_.empty()) {
        return;
    }
    const auto writeSampler = [&](const Sampler& sampler) {
        json.object(JsonWriter::OneLine, [&] {
            json.field("input", first + sampler.times);
            json.field("output", first + sampler.values);
            json.field("interpolation", sampler.steps ? "STEP" : "LINEAR");
        });
    };
    json.key("animations").list(JsonWriter::Lines, clips_, [&](const auto& clip) {
        json.object(JsonWriter::Lines, [&] {
            json.field("name", clip.first);
            json.key("samplers").list(JsonWriter::Lines, clip.second, writeSampler);
            json.key("channels").list(JsonWriter::Lines, clip.second, [&](const Sampler& sampler) {
                json.object(JsonWriter::OneLine, [&] {
                    json.field("sampler", &sampler - clip.second.data());
                    json.key("target").object(JsonWriter::OneLine, [&] {
                        json.field("node", sampler.node);
                        json.field("path", sampler.channel == Channel::Position
                                               ? "translation"
                                               : spelling::channels[static_cast<int>(sampler.channel)]);
                    });
                });
            });
        });
    });
}

} // namespace vx
