#include "app/assimp/draco_decoder.h"

#include <draco/compression/decode.h>

namespace vx {

Result<DracoMesh> decodeDraco(std::string_view bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        return fail("a mesh that was compressed with Draco cannot be read: " + decoded.status().error_msg_string());
    }
    const draco::Mesh& source = *decoded.value();
    DracoMesh mesh;
    for (draco::FaceIndex face(0); face < source.num_faces(); ++face) {
        for (const draco::PointIndex& corner : source.face(face)) {
            mesh.indices.push_back(corner.value());
        }
    }
    for (int index = 0; index < source.num_attributes(); ++index) {
        const draco::PointAttribute& attribute = *source.attribute(index);
        // Draco would scale these to fractions, which is for the glTF accessor to say.
        decoded.value()->attribute(index)->set_normalized(false);
        const std::size_t width = attribute.num_components();
        std::vector<float> values(width * source.num_points());
        for (draco::PointIndex point(0); point < source.num_points(); ++point) {
            attribute.ConvertValue(attribute.mapped_index(point), &values[point.value() * width]);
        }
        mesh.attributes.push_back({attribute.unique_id(), std::move(values)});
    }
    return mesh;
}

} // namespace vx
