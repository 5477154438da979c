#pragma once

#include "exporters/mesh/gltf_tree.h"

namespace vx {

/// The lights and cameras of a glTF file's nodes, and what else their markers mean, in metres.
class GltfMarkings {
public:
    static constexpr std::string_view lightsExtension = "KHR_lights_punctual";

    GltfMarkings(const Project& project, double blockSize) : project_(project), blockSize_(blockSize) {}

    /// A node's "camera", "extensions" and "extras".
    void writeNode(JsonWriter& json, const Instance& instance);
    /// The file's "cameras" and "extensions", after all of its nodes.
    void writeLists(JsonWriter& json) const;
    bool hasLights() const { return !lamps_.empty(); }

private:
    void writeExtras(JsonWriter& json, const Instance& instance) const;

    const Project& project_;
    double blockSize_;
    std::vector<const Lamp*> lamps_;
    std::vector<const SceneCamera*> cameras_;
};

} // namespace vx
