#pragma once

#include "core/tools/canvas.h"

namespace vx {

/// A number for each position of a box, for work that looks at many neighbours. 0 is empty, and so is all outside.
class UnitField {
public:
    explicit UnitField(const Box& box) : box_(box), size_(box.size()), values_(box.volume()) {}
    /// Part of a canvas, with a number for each kind of piece. With a layer, that one repeats all along its axis, so
    /// that what is meant for three dimensions works in two.
    UnitField(const Canvas& canvas, const Box& box, std::optional<Layer> layer);

    static bool canHold(const Box& box) {
        const glm::dvec3 size = box.size();
        return size.x * size.y * size.z <= 1 << 26;
    }

    const Box& box() const { return box_; }
    std::uint32_t operator[](glm::ivec3 at) const { return box_.contains(at) ? values_[indexOf(at)] : 0; }
    void fill(const Box& box, std::uint32_t value) {
        box.intersected(box_).forEach([&](glm::ivec3 at) { values_[indexOf(at)] = value; });
    }
    /// Null where it is empty.
    const Piece* pieceAt(glm::ivec3 at) const { return (*this)[at] != 0 ? &pieces_[(*this)[at] - 1] : nullptr; }
    /// Of its six neighbours.
    int filledBeside(glm::ivec3 at) const;
    /// The share that is filled of the cube that reaches this far on each side.
    double density(glm::ivec3 at, int reach) const;

private:
    std::size_t indexOf(glm::ivec3 at) const {
        at -= box_.low;
        return at.x + static_cast<std::size_t>(size_.x) * (at.z + static_cast<std::size_t>(size_.z) * at.y);
    }

    Box box_;
    glm::ivec3 size_;
    std::vector<std::uint32_t> values_;
    std::vector<Piece> pieces_;
};

} // namespace vx
