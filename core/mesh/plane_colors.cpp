#include "core/mesh/plane_colors.h"

namespace vx {

namespace {

std::int64_t tileKey(glm::ivec2 position) {
    return (std::int64_t{position.y} << 32) + position.x;
}

} // namespace

PlaneColors::PlaneColors(const Project& project, const LayerWeights& weights, const FacePlane& plane,
                         std::span<const FaceTile> tiles, int density)
    : project_(project), blend_(project, weights), direction_(plane.direction), depth_(plane.depth), tiles_(tiles),
      density_(density), shift_(project.settings.cellShift()), keys_(tiles.size()) {
    std::ranges::transform(tiles, keys_.begin(), tileKey, &FaceTile::position);
}

const FaceTile* PlaneColors::tileFrom(glm::ivec2 position) const {
    // A binary search without branches: those of std::lower_bound would be mispredicted half the time.
    const std::int64_t wanted = tileKey(position);
    std::size_t first = 0;
    for (std::size_t length = keys_.size(); length > 1; length -= length / 2) {
        first += keys_[first + length / 2 - 1] < wanted ? length / 2 : 0;
    }
    return tiles_.data() + first + (keys_[first] < wanted ? 1 : 0);
}

const Texel& PlaneColors::plainTexel(const ResolvedBlock& block, int slot) {
    const CellValue value = block.shape->values()[slot];
    KnownTexel& known = known_[value % known_.size()];
    if (known.value != value || known.palette != block.palette || known.definition != block.definition) {
        const FaceLook look = faceLook(block, value, 0, direction_);
        known = {block.palette, block.definition, value, Texel::of(look, look.tint)};
    }
    return known.texel;
}

const Texel* PlaneColors::quickTexel(const PlaneRect& cells) {
    if ((cells.low >> shift_) != ((cells.high - 1) >> shift_)) {
        return nullptr;
    }
    const FaceTile& tile = *tileFrom(cells.low >> shift_);
    const Shape& shape = *tile.block->shape;
    if (!tile.block->looksAlikeAllOver()) {
        return nullptr;
    }
    if (shape.values().size() == 1) {
        return &plainTexel(*tile.block, 0);
    }
    const glm::ivec2 low = cells.low & (shape.resolution() - 1);
    const auto slotAt = [&](int u, int v) {
        return shape.slot(shape.indexOf(pointInPlane(axisOf(direction_), tile.layer, low.x + u, low.y + v)));
    };
    const int first = slotAt(0, 0);
    for (int v = 0; v < cells.size().y; ++v) {
        for (int u = 0; u < cells.size().x; ++u) {
            if (slotAt(u, v) != first) {
                return nullptr;
            }
        }
    }
    return &plainTexel(*tile.block, first);
}

void PlaneColors::read(const PlaneRect& cells, Texel* texels, std::size_t relief) {
    const glm::ivec2 first = cells.low >> shift_;
    const glm::ivec2 last = (cells.high - 1) >> shift_;
    const int stride = cells.size().x * density_;
    for (int row = first.y; row <= last.y; ++row) {
        const FaceTile* end = tiles_.data() + tiles_.size();
        for (const FaceTile* tile = tileFrom({first.x, row});
             tile != end && tile->position.y == row && tile->position.x <= last.x; ++tile) {
            const glm::ivec2 origin = tile->position * (1 << shift_);
            const PlaneRect part{glm::max(cells.low - origin, 0), glm::min(cells.high - origin, 1 << shift_)};
            const glm::ivec2 offset = (origin + part.low - cells.low) * density_;
            Texel* corner = texels + offset.y * stride + offset.x;
            if (density_ == 1 && tile->block->looksAlikeAllOver()) {
                readPlain(*tile, part, corner, stride);
            } else {
                readTextured(*tile, part, corner, stride, relief);
            }
        }
    }
}

void PlaneColors::readPlain(const FaceTile& tile, const PlaneRect& cells, Texel* texels, int stride) {
    const Shape& shape = *tile.block->shape;
    const int axis = axisOf(direction_);
    const int step = axis == 0 ? shape.resolution() : 1;
    int lastSlot = -1;
    Texel texel;
    for (int v = cells.low.y; v < cells.high.y; ++v, texels += stride) {
        const int rowStart = shape.indexOf(pointInPlane(axis, tile.layer, 0, v));
        for (int u = cells.low.x; u < cells.high.x; ++u) {
            if ((tile.rows[v] >> u & 1) == 0) {
                continue;
            }
            if (const int slot = shape.slot(rowStart + u * step); slot != lastSlot) {
                texel = plainTexel(*tile.block, slot);
                lastSlot = slot;
            }
            texels[u - cells.low.x] = texel;
        }
    }
}

Color PlaneColors::inChart(Color relief) const {
    // Green points up an image, and so against its second axis.
    const glm::dvec2 tilt(relief.r - flatRelief.r, flatRelief.g - relief.g);
    const auto along = [&](double u, double v) {
        return glm::dot(tilt, imagePoint({}, direction_, pointInPlane(axisOf(direction_), 0.0, u, v)));
    };
    relief.r = static_cast<std::uint8_t>(std::min(flatRelief.r + along(1, 0), 255.0));
    relief.g = static_cast<std::uint8_t>(std::min(flatRelief.g - along(0, 1), 255.0));
    return relief;
}

void PlaneColors::readTextured(const FaceTile& tile, const PlaneRect& cells, Texel* texels, int stride,
                               std::size_t relief) {
    const int axis = axisOf(direction_);
    const double texelsPerBlock = density_ << shift_;
    const ProfileFace* lastFace = nullptr;
    Texture texture;
    for (int y = 0; y < cells.size().y * density_; ++y) {
        for (int x = 0; x < cells.size().x * density_; ++x) {
            const glm::ivec2 inPlane = cells.low + glm::ivec2(x, y) / density_;
            if ((tile.rows[inPlane.y] >> inPlane.x & 1) == 0) {
                continue;
            }
            const glm::ivec3 cell = pointInPlane(axis, tile.layer, inPlane.x, inPlane.y);
            const FaceLook look = faceLook(*tile.block, tile.block->shape->value(cell), cell.y, direction_);
            if (look.face != lastFace) {
                texture = colorTexture(project_, look);
                lastFace = look.face;
            }
            const glm::dvec2 centre = (glm::dvec2(cells.low * density_ + glm::ivec2(x, y)) + 0.5) / texelsPerBlock;
            if (look.layered != nullptr) {
                const glm::dvec2 inGrid = centre + glm::dvec2(tile.position);
                const FaceLook baked =
                    blend_.at(look, direction_, pointInPlane(axis, std::ldexp(depth_, -shift_), inGrid.x, inGrid.y));
                texels[y * stride + x] = Texel::of(baked, baked.tint);
                if (relief != 0) {
                    texels[relief + y * stride + x] = Texel::of({}, inChart(baked.relief));
                }
                continue;
            }
            texels[y * stride + x] = Texel::of(
                look,
                surfaceColor(look, texture, imagePoint(look, direction_, pointInPlane(axis, 0.0, centre.x, centre.y))));
        }
    }
}

void fillUnusedTexels(std::span<Texel> texels, glm::ivec2 size) {
    constexpr std::array<glm::ivec2, 8> nearestFirst{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    Texel latest = *std::ranges::find_if(texels, [](const Texel& texel) { return texel.used; });
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            Texel& texel = texels[y * size.x + x];
            if (texel.used) {
                continue;
            }
            for (const glm::ivec2 offset : nearestFirst) {
                const glm::ivec2 at = glm::clamp(glm::ivec2(x, y) + offset, glm::ivec2(0), size - 1);
                if (texels[at.y * size.x + at.x].used) {
                    latest = texels[at.y * size.x + at.x];
                    break;
                }
            }
            texel = latest;
            texel.used = 0;
        }
    }
}

} // namespace vx
