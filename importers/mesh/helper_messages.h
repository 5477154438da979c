#pragma once

#include "importers/mesh/loose_mesh.h"

namespace vx {

// What the helper program and its callers say to each other. It is for two processes of one build: no file format.

/// The answer to "read PATH" is a LooseMesh. "draco" takes a list of compressed meshes, and answers with these.
struct DracoMesh {
    struct Attribute {
        std::uint32_t id = 0;
        /// Point by point. Whole numbers are as they were stored, not scaled to fractions.
        std::vector<float> values;
    };

    std::vector<std::uint32_t> indices;
    std::vector<Attribute> attributes;
};

template <class Message>
std::string packMessage(const Message& message);
template <class Message>
Result<Message> unpackMessage(std::string_view bytes);

} // namespace vx
