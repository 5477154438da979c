#include "importers/mesh/helper_messages.h"

#include <cstring>

namespace vx {
namespace {

template <class T>
concept PlainBytes = std::is_trivially_copyable_v<T>;

/// Hands each field to `transfer`, so that packing and unpacking cannot disagree.
template <class T, class Transfer>
void transferFields(T& value, Transfer& transfer) {
    const auto all = [&](auto&... fields) { (transfer(fields), ...); };
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Plain, LooseMesh::Picture>) {
        all(value.link, value.bytes);
    } else if constexpr (std::is_same_v<Plain, LooseMesh::Part>) {
        all(value.material, value.positions, value.texturePoints, value.colors, value.triangles);
    } else if constexpr (std::is_same_v<Plain, LooseMesh>) {
        all(value.pictures, value.materials, value.parts, value.nodes, value.warnings);
    } else if constexpr (std::is_same_v<Plain, DracoMesh>) {
        all(value.indices, value.attributes);
    } else {
        all(value.id, value.values);
    }
}

struct MessagePacker {
    std::string bytes;

    template <class T>
    void operator()(const T& value) {
        if constexpr (PlainBytes<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
        } else if constexpr (std::ranges::range<T>) {
            (*this)(value.size());
            for (const auto& item : value) {
                (*this)(item);
            }
        } else {
            transferFields(value, *this);
        }
    }
};

struct MessageUnpacker {
    std::string_view left;
    bool whole = true;

    template <class T>
    void operator()(T& value) {
        if constexpr (PlainBytes<T>) {
            whole = whole && left.size() >= sizeof(T);
            if (whole) {
                std::memcpy(static_cast<void*>(&value), left.data(), sizeof(T));
                left.remove_prefix(sizeof(T));
            }
        } else if constexpr (std::ranges::range<T>) {
            std::size_t count = 0;
            (*this)(count);
            whole = whole && count <= left.size();
            for (std::size_t index = 0; whole && index < count; ++index) {
                value.push_back({});
                (*this)(value.back());
            }
        } else {
            transferFields(value, *this);
        }
    }
};

} // namespace

template <class Message>
std::string packMessage(const Message& message) {
    MessagePacker packer;
    packer(message);
    return std::move(packer.bytes);
}

template <class Message>
Result<Message> unpackMessage(std::string_view bytes) {
    Message message;
    MessageUnpacker unpacker{bytes};
    unpacker(message);
    if (!unpacker.whole || !unpacker.left.empty()) {
        return fail("the mesh helper and this program do not understand each other; build them together");
    }
    return message;
}

template std::string packMessage(const LooseMesh&);
template std::string packMessage(const std::vector<std::string>&);
template std::string packMessage(const std::vector<DracoMesh>&);
template Result<LooseMesh> unpackMessage(std::string_view);
template Result<std::vector<std::string>> unpackMessage(std::string_view);
template Result<std::vector<DracoMesh>> unpackMessage(std::string_view);

} // namespace vx
