#include "importers/builds/nbt_reader.h"

#include "core/base/text.h"
#include "importers/common/byte_reader.h"
#include "importers/common/import_limits.h"

#include <algorithm>

namespace vx {
namespace {

/// Of a number, or of one item of an array. 0 for anything else.
std::size_t nbtWidthOf(NbtTag tag) {
    constexpr std::array<std::size_t, 13> widths{0, 1, 2, 4, 8, 4, 8, 1, 0, 0, 0, 4, 8};
    return widths[static_cast<int>(tag)];
}

class NbtCursor {
public:
    explicit NbtCursor(Bytes bytes) : bytes_(bytes, "its NBT ends inside a value") {}

    NbtTag tag() {
        const std::uint8_t number = bytes_.byte();
        if (number > static_cast<int>(NbtTag::LongArray)) {
            refuse(say("it is not NBT, or is damaged: there is no tag %1", number));
        }
        return static_cast<NbtTag>(number);
    }
    Bytes text() { return bytes_.take(bytes_.bigEndian<std::uint16_t>()); }
    /// A negative one counts as none.
    std::uint32_t count() { return std::max(bytes_.bigEndian<std::int32_t>(), 0); }

    Bytes payload(NbtTag kind) {
        const Bytes start = bytes_.rest();
        skip(kind, 0);
        return start.substr(0, start.size() - bytes_.left());
    }

private:
    void skip(NbtTag kind, int depth) {
        if (depth > limits::nbtDepth) {
            refuse(say("its NBT is nested past the limit of %1", limits::nbtDepth));
        }
        if (kind == NbtTag::Compound) {
            for (NbtTag inner = tag(); inner != NbtTag::End; inner = tag()) {
                text();
                skip(inner, depth + 1);
            }
        } else if (kind == NbtTag::List) {
            const NbtTag inner = tag();
            for (std::uint32_t left = count(); left > 0; --left) {
                skip(inner, depth + 1);
            }
        } else if (kind == NbtTag::String) {
            text();
        } else if (kind == NbtTag::End) {
            refuse("a list in its NBT has items of no type");
        } else {
            bytes_.take(kind < NbtTag::ByteArray ? 1 : count(), nbtWidthOf(kind));
        }
    }

    ByteReader bytes_;
};

} // namespace

NbtValue NbtValue::root(Bytes bytes) {
    NbtCursor cursor(bytes);
    if (cursor.tag() != NbtTag::Compound) {
        vx::refuse("it is not NBT");
    }
    const Bytes name = cursor.text();
    return {NbtTag::Compound, name, cursor.payload(NbtTag::Compound)};
}

void NbtValue::refuse(const std::string& cause) const {
    vx::refuse((name.empty() ? say("its NBT") : inQuotes(validUtf8(name))) + ' ' + say(cause));
}

int NbtValue::integer() const {
    if (tag < NbtTag::Byte || tag > NbtTag::Long) {
        refuse("must be a whole number");
    }
    std::int64_t value = static_cast<unsigned char>(payload[0]) >= 128 ? -1 : 0;
    for (const unsigned char byte : payload) {
        value = value << 8 | byte;
    }
    if (value != static_cast<int>(value)) {
        refuse("is too large");
    }
    return static_cast<int>(value);
}

Bytes NbtValue::text() const {
    if (tag != NbtTag::String) {
        refuse("must be text");
    }
    return payload.substr(2);
}

Bytes NbtValue::array(NbtTag wanted) const {
    if (tag != wanted) {
        refuse(say("must be an array of %1-bit numbers", 8 * nbtWidthOf(wanted)));
    }
    return payload.substr(4);
}

int NbtValue::itemCount() const {
    if (tag != NbtTag::List && tag != NbtTag::IntArray) {
        refuse("must be a list");
    }
    return static_cast<int>(NbtCursor(payload.substr(tag == NbtTag::List ? 1 : 0)).count());
}

void NbtValue::forEachItem(const std::function<void(const NbtValue&)>& visit) const {
    const int count = itemCount();
    NbtCursor cursor(payload);
    const NbtTag inner = tag == NbtTag::List ? cursor.tag() : NbtTag::Int;
    cursor.count();
    for (int item = 0; item < count; ++item) {
        visit({inner, name, cursor.payload(inner)});
    }
}

std::array<int, 3> NbtValue::triple() const {
    if (itemCount() != 3) {
        refuse("must have three numbers");
    }
    std::array<int, 3> numbers{};
    forEachItem([&, place = 0](const NbtValue& item) mutable { numbers[place++] = item.integer(); });
    return numbers;
}

NbtCompound::NbtCompound(const NbtValue& value) : whole_(value) {
    constexpr std::size_t mostMembers = 1 << 20;
    if (value.tag != NbtTag::Compound) {
        value.refuse("must be a compound");
    }
    NbtCursor cursor(value.payload);
    for (NbtTag tag = cursor.tag(); tag != NbtTag::End; tag = cursor.tag()) {
        const Bytes name = cursor.text();
        members_.push_back({tag, name, cursor.payload(tag)});
        if (members_.size() > mostMembers) {
            value.refuse(say("has more than the limit of %1", counted(mostMembers, "field")));
        }
    }
}

std::optional<NbtValue> NbtCompound::find(Bytes name) const {
    const auto found = std::ranges::find(members_, name, &NbtValue::name);
    return found != members_.end() ? std::optional(*found) : std::nullopt;
}

NbtValue NbtCompound::at(Bytes name) const {
    const std::optional<NbtValue> found = find(name);
    if (!found) {
        whole_.refuse(say("has no %1", inQuotes(name)));
    }
    return *found;
}

void NbtCompound::forEachIn(Bytes list, const std::function<void(const NbtValue&)>& visit) const {
    if (const std::optional<NbtValue> found = find(list)) {
        found->forEachItem(visit);
    }
}

std::string NbtCompound::bytesWithout(std::initializer_list<Bytes> names) const {
    std::string bytes;
    for (const NbtValue& member : members_) {
        if (std::ranges::count(names, member.name) == 0) {
            bytes.append(member.name.data() - 3, member.payload.data() + member.payload.size());
        }
    }
    return bytes;
}

} // namespace vx
