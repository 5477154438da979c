#pragma once

#include "exporters/mesh/gltf_tree.h"

namespace vx {

/// These add the fields of a light, and those that give a marker's volume and path, to the object being written.
void writeGltfLight(JsonWriter& json, const Lamp& lamp, double blockSize);
void writeExtent(JsonWriter& json, const Marking& marking, double blockSize, const Fields& taken = {});

/// The lights and cameras of a glTF file's nodes, and what else their markers mean, in metres.
class GltfMarkings {
public:
    static constexpr std::string_view lightsExtension = "KHR_lights_punctual";

    GltfMarkings(const Project& project, double blockSize) : project_(project), blockSize_(blockSize) {}

    /// A node's "camera", "extensions" and "extras".
    void writeNode(JsonWriter& json, const Instance& instance);
    /// These two come after all of the nodes: the file's "cameras", and the field for its "extensions".
    void writeCameras(JsonWriter& json) const;
    void writeLights(JsonWriter& json) const;
    bool hasLights() const { return !lamps_.empty(); }

private:
    void writeExtras(JsonWriter& json, const Instance& instance) const;

    const Project& project_;
    double blockSize_;
    std::vector<const Lamp*> lamps_;
    std::vector<const SceneCamera*> cameras_;
};

} // namespace vx
