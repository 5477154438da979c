#pragma once

#include "core/base/bytes.h"
#include "core/games/nbt_tag.h"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace vx {

class NbtCompound;

/// One value, as a view of its bytes. Reading it as what it is not refuses the file (see refusal.h), with its name.
struct NbtValue {
    NbtTag tag = NbtTag::End;
    Bytes name;
    Bytes payload;

    /// Of the whole of some NBT, which it checks first.
    static NbtValue root(Bytes bytes);

    /// Of any whole type. It must fit 32 bits.
    int integer() const;
    Bytes text() const;
    /// The bytes of an array of this type.
    Bytes array(NbtTag wanted) const;
    /// From a list or an array.
    std::array<int, 3> triple() const;
    void forEachItem(const std::function<void(const NbtValue&)>& visit) const;
    int itemCount() const;
    [[noreturn]] void refuse(const std::string& cause) const;
};

class NbtCompound {
public:
    explicit NbtCompound(const NbtValue& value);

    const std::vector<NbtValue>& members() const { return members_; }
    std::optional<NbtValue> find(Bytes name) const;
    NbtValue at(Bytes name) const;
    /// Nothing happens where there is no such list.
    void forEachIn(Bytes list, const std::function<void(const NbtValue&)>& visit) const;
    /// The bytes of its other members, with no end tag.
    std::string bytesWithout(std::initializer_list<Bytes> names) const;

private:
    NbtValue whole_;
    std::vector<NbtValue> members_;
};

} // namespace vx
