#include "core/base/refusal.h"
#include "core/base/text.h"
#include "importers/common/import_limits.h"
#include "importers/mesh/gltf_primitives.h"
#include "importers/mesh/voxeliser.h"

namespace vx {
namespace {

glm::dmat4 gltfTransform(glm::dvec3 translation, glm::dvec4 rotation, glm::dvec3 scale) {
    const glm::dmat3 turn = glm::mat3_cast(glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z)));
    return {glm::dvec4(turn[0] * scale.x, 0), glm::dvec4(turn[1] * scale.y, 0), glm::dvec4(turn[2] * scale.z, 0),
            glm::dvec4(translation, 1)};
}

glm::dmat4 ownTransformOf(JsonObject& node) {
    const auto matrix = node.take("matrix");
    if (!matrix) {
        return gltfTransform(numbersOf(node, "translation", glm::dvec4(0), 3),
                             numbersOf(node, "rotation", {0, 0, 0, 1}, 4), numbersOf(node, "scale", glm::dvec4(1), 3));
    }
    glm::dmat4 transform(1);
    for (int place = 0; const JsonValue& item : matrix->items(16)) {
        transform[place / 4][place % 4] = item.number(-gltfLargest, gltfLargest);
        ++place;
    }
    return transform;
}

/// The default scene of a glTF file, at rest.
class GltfScene {
public:
    explicit GltfScene(const ImportSource& source) : document_(source), primitives_(document_, source, mesh) {
        linkNodes();
        const auto chosen = document_.root().take("scene");
        if (!document_.list("scenes").empty()) {
            JsonObject scene = chosen ? document_.item("scenes", *chosen) : JsonObject(document_.list("scenes")[0]);
            for (const JsonValue& root : scene.list("nodes")) {
                show(document_.placeIn("nodes", root));
            }
        }
        for (int node = 0; document_.list("scenes").empty() && node < std::ssize(nodes_); ++node) {
            if (nodes_[node].parent < 0) {
                show(node);
            }
        }
    }

    LooseMesh mesh;

private:
    struct Node {
        int parent = -1;
        std::vector<int> children;
        /// To the scene.
        std::optional<glm::dmat4> transform;
        bool shown = false;
    };

    void linkNodes() {
        nodes_.resize(document_.list("nodes").size());
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            for (const JsonValue& reference : fieldsOf(node).list("children")) {
                const int child = nodes_[node].children.emplace_back(document_.placeIn("nodes", reference));
                if (std::exchange(nodes_[child].parent, node) >= 0) {
                    reference.refuse("this node has two parents");
                }
            }
        }
    }

    JsonObject fieldsOf(int node) { return JsonObject(document_.list("nodes")[node]); }

    static void checkNesting(int depth) {
        if (depth > limits::sceneDepth) {
            refuse(
                say("a node contains itself, or the scene is nested deeper than the limit of %1", limits::sceneDepth));
        }
    }

    const glm::dmat4& transformOf(int place, int depth = 0) {
        checkNesting(depth);
        Node& node = nodes_[place];
        if (!node.transform) {
            JsonObject fields = fieldsOf(place);
            node.transform =
                (node.parent >= 0 ? transformOf(node.parent, depth + 1) : glm::dmat4(1)) * ownTransformOf(fields);
        }
        return *node.transform;
    }

    void show(int node, int depth = 0) {
        checkNesting(depth);
        JsonObject fields = fieldsOf(node);
        bool visible = !std::exchange(nodes_[node].shown, true);
        if (auto visibility = extensionOf(fields, "KHR_node_visibility"); visibility && visible) {
            visibility->read("visible", visible);
        }
        if (!visible) {
            return;
        }
        if (const auto shape = fields.take("mesh")) {
            // A skin's joints alone place its mesh.
            place(partsOf(fields, *shape), copiesOf(fields), fields.take("skin") ? glm::dmat4(1) : transformOf(node));
        }
        for (const int child : nodes_[node].children) {
            show(child, depth + 1);
        }
    }

    void place(std::span<const std::uint32_t> parts, std::span<const glm::dmat4> copies, const glm::dmat4& transform) {
        placed_ += std::max<std::size_t>(parts.size(), 1) * copies.size();
        if (placed_ > limits::sceneNodes) {
            refuse(say("the scene has more than the limit of %1", counted(limits::sceneNodes, "node")));
        }
        for (const glm::dmat4& copy : copies) {
            for (const std::uint32_t part : parts) {
                mesh.nodes.push_back({transform * copy, part});
            }
        }
    }

    std::vector<glm::dmat4> copiesOf(JsonObject& node) {
        auto instancing = extensionOf(node, "EXT_mesh_gpu_instancing");
        if (!instancing) {
            return {glm::dmat4(1)};
        }
        JsonObject attributes(instancing->require("attributes"));
        std::array<const GltfAccessor*, 3> given{};
        std::size_t count = limits::sceneNodes + 1;
        for (std::size_t slot = 0; const char* name : {"TRANSLATION", "ROTATION", "SCALE"}) {
            if (const auto reference = attributes.take(name)) {
                given[slot] = &document_.accessor(*reference);
                count = std::min(count, given[slot]->count);
            }
            ++slot;
        }
        std::vector<glm::dmat4> copies(given == decltype(given){} ? 1 : count);
        for (std::size_t copy = 0; copy < copies.size(); ++copy) {
            const auto value = [&](int slot, glm::dvec4 absent) {
                return given[slot] != nullptr ? given[slot]->vector(copy) : absent;
            };
            copies[copy] = gltfTransform(value(0, glm::dvec4(0)), value(1, {0, 0, 0, 1}), value(2, glm::dvec4(1)));
        }
        return copies;
    }

    const std::vector<glm::dmat4>& jointsOf(const JsonValue& reference) {
        std::vector<glm::dmat4>& joints = skins_[document_.placeIn("skins", reference)];
        if (!joints.empty()) {
            return joints;
        }
        JsonObject skin = document_.item("skins", reference);
        const auto matrices = skin.take("inverseBindMatrices");
        for (const JsonValue& joint : skin.list("joints")) {
            glm::dmat4 unbind(1);
            for (int column = 0; matrices && column < 4; ++column) {
                unbind[column] = document_.accessor(*matrices).vector(joints.size(), 4 * column);
            }
            joints.push_back(transformOf(document_.placeIn("nodes", joint)) * unbind);
        }
        if (joints.empty()) {
            reference.refuse("the skin has no joints");
        }
        return joints;
    }

    /// Nodes that show one mesh in one pose share its parts.
    const std::vector<std::uint32_t>& partsOf(JsonObject& node, const JsonValue& reference) {
        const auto weightsOf = [](JsonObject& owner) {
            std::vector<double> weights;
            for (const JsonValue& weight : owner.list("weights")) {
                weights.push_back(weight.number(-gltfLargest, gltfLargest));
            }
            return weights;
        };
        const auto skin = node.take("skin");
        GltfPose pose{weightsOf(node), skin ? &jointsOf(*skin) : nullptr};
        const auto [known, isNew] =
            parts_.try_emplace({document_.placeIn("meshes", reference), pose.joints, pose.weights});
        if (isNew) {
            JsonObject shape = document_.item("meshes", reference);
            pose.weights = pose.weights.empty() ? weightsOf(shape) : pose.weights;
            for (const JsonValue& primitive : shape.list("primitives")) {
                if (LooseMesh::Part part = primitives_.partOf(primitive, pose); !part.positions.empty()) {
                    known->second.push_back(static_cast<std::uint32_t>(mesh.parts.size()));
                    mesh.parts.push_back(std::move(part));
                }
            }
        }
        return known->second;
    }

    GltfDocument document_;
    GltfPrimitives primitives_;
    std::vector<Node> nodes_;
    std::map<int, std::vector<glm::dmat4>> skins_;
    std::map<std::tuple<int, const void*, std::vector<double>>, std::vector<std::uint32_t>> parts_;
    std::size_t placed_ = 0;
};

Result<Imported> readGltf(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    return unlessRefused([&] {
        const LooseMesh mesh = GltfScene(source).mesh;
        return voxelise(mesh, source, options, progress);
    });
}

} // namespace

ImportFormat gltfImport() {
    return {.id = "gltf",
            .title = "glTF mesh",
            .extensions = {"glb", "gltf"},
            .read = readGltf,
            .recognises = [](Bytes bytes) { return bytes.starts_with("glTF"); },
            .options = voxelisingOptions()};
}

} // namespace vx
