#include "core/view/region_mesh.h"

namespace vx {
namespace {

DrawStyle styleOf(const FaceLook& look) {
    DrawStyle style;
    if (look.render != RenderMode::Opaque) {
        style.pass = look.render == RenderMode::Transparent ? DrawPass::Transparent : DrawPass::Cutout;
    }
    if (look.layered != nullptr) {
        style.layered = look.layered->id;
    } else if (look.face != nullptr) {
        style.maps = DrawStyle::mapsOf(*look.face) & ~(look.render == RenderMode::Billboard ? DrawStyle::Parallax : 0);
    }
    return style;
}

/// imagePoint() for one look and direction, as the affine map that it is, in cells.
struct ImageAxes {
    glm::ivec2 origin{0};
    glm::ivec3 right{0};
    glm::ivec3 down{0};
    int frame = 0;

    ImageAxes(const FaceLook& look, Direction direction, int resolution) : frame(indexOf(direction)) {
        const glm::dvec2 start = imagePoint(look, direction, glm::dvec3(0));
        origin = start * static_cast<double>(resolution);
        for (const Direction along : allDirections) {
            const glm::dvec2 step = imagePoint(look, direction, normalOf(along)) - start;
            if (step.x > 0) {
                right = normalOf(along);
                frame |= indexOf(along) << 3;
            } else if (step.y > 0) {
                down = normalOf(along);
                frame |= indexOf(along) << 6;
            }
        }
    }

    glm::ivec2 at(glm::ivec3 p) const {
        return origin +
               glm::ivec2(p.x * right.x + p.y * right.y + p.z * right.z, p.x * down.x + p.y * down.y + p.z * down.z);
    }
};

struct PackedLook {
    DrawVertex vertex;
    DrawStyle style;
    /// By direction, once they are needed.
    std::array<std::vector<DrawVertex>*, 6> targets{};
    std::array<std::optional<ImageAxes>, 6> axes;
};

/// 0 stands for too many to count.
std::uint32_t repeatsTouched(int from, int to, int resolution) {
    const int shift = std::countr_zero(static_cast<unsigned>(resolution));
    const int count = ((std::max(from, to) - 1) >> shift) - (std::min(from, to) >> shift) + 1;
    return count < 16 ? count : 0;
}

void addQuad(const ViewQuad& quad, glm::ivec3 offset, const PackedLook& look, int resolution, Box& bounds) {
    const ImageAxes& axes = *look.axes[indexOf(quad.direction)];
    // The diagonal joins the lighter pair of corners, or a dark corner would streak across the quad.
    const int first = quad.occlusionAt(0) + quad.occlusionAt(2) > quad.occlusionAt(1) + quad.occlusionAt(3) ? 1 : 0;
    for (int step = 0; step < 4; ++step) {
        const int corner = (first + step) & 3;
        const glm::ivec3 position = quad.corner(corner) + offset;
        const glm::ivec2 point = axes.at(position);
        const glm::ivec2 across = axes.at(quad.corner(corner ^ 2) + offset);
        DrawVertex& vertex = look.targets[indexOf(quad.direction)]->emplace_back(look.vertex);
        vertex.position = position;
        vertex.imagePoint = point;
        vertex.frame |= axes.frame | (point.x > across.x ? 1 << 9 : 0) | (point.y > across.y ? 1 << 10 : 0);
        vertex.surface |=
            repeatsTouched(point.x, across.x, resolution) << 24 | repeatsTouched(point.y, across.y, resolution) << 28;
        vertex.finish.w = quad.occlusionAt(corner) * 85;
        bounds = bounds.united(Box::around(position));
    }
}

void addBillboard(glm::ivec3 low, int resolution, const PackedLook& look, std::vector<DrawVertex>& target) {
    constexpr std::array<glm::ivec2, 4> feet{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    constexpr std::array<glm::ivec2, 4> points{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    for (int side = 0; side < 4; ++side) {
        for (const glm::ivec2 point : points) {
            const glm::ivec2 foot = feet[point.x == 0 ? side : side ^ 2];
            DrawVertex& vertex = target.emplace_back(look.vertex);
            vertex.position = low + glm::ivec3(foot.x, 1 - point.y, foot.y) * resolution;
            vertex.imagePoint = point * resolution;
            // Lit like the ground that it grows from, so that its two planes read as one plant.
            vertex.frame |= indexOf(Direction::Top) | indexOf(Direction::Right) << 3 |
                            indexOf(Direction::Forward) << 6 | point.x << 9 | point.y << 10;
            vertex.surface |= 1U << 24 | 1U << 28;
            vertex.finish.w = point.y * 85;
        }
    }
}

} // namespace

int DrawStyle::mapsOf(const ProfileFace& face) {
    constexpr std::array<int, mapKindCount> needs{Textured, Relief,  Relief | Parallax, Surface,
                                                  Surface,  Surface, Emission};
    int maps = Textured;
    for (int map = 0; map < mapKindCount; ++map) {
        maps |= face.maps[map].empty() ? 0 : needs[map];
    }
    return maps;
}

RegionMeshPtr packRegion(const ViewMesh& mesh, glm::ivec3 offset, int resolution, const SurfaceIds& ids) {
    if (mesh.quads.empty() && mesh.billboards.empty()) {
        return nullptr;
    }
    RegionMesh region;
    std::vector<PackedLook> looks;
    for (const FaceLook& look : mesh.looks) {
        PackedLook& packed = looks.emplace_back();
        const float glow = std::min(std::round(128 * std::sqrt(std::sqrt(glowStrength(look.glow)))), 255.0F);
        packed.vertex = {.frame =
                             static_cast<std::uint16_t>(std::min((look.refraction - airRefraction + 4) / 5, 31) << 11),
                         .tint = look.tint,
                         .finish = {glow, look.metallic, look.smoothness, 0}};
        packed.style = styleOf(look);
        region.glows |= look.glow > 0;
        if (look.face != nullptr && look.layered == nullptr) {
            packed.vertex.surface = ids.of(*look.face);
            region.surfaces.push_back(packed.vertex.surface);
            region.glows |= !look.face->map(MapKind::Emission).empty();
        }
    }
    for (const ViewQuad& quad : mesh.quads) {
        PackedLook& look = looks[quad.look];
        if (const int side = indexOf(quad.direction); !look.axes[side]) {
            look.axes[side].emplace(mesh.looks[quad.look], quad.direction, resolution);
            DrawStyle style = look.style;
            style.sides = style.pass == DrawPass::Transparent ? allSides : 1 << side;
            look.targets[side] = &region.quads[style];
        }
        addQuad(quad, offset * resolution, look, resolution, region.bounds);
    }
    for (const ViewBillboard& billboard : mesh.billboards) {
        const Box cells = Box::around(billboard.block + offset).scaled(resolution).moved({0, -billboard.drop, 0});
        addBillboard(cells.low, resolution, looks[billboard.look], region.quads[looks[billboard.look].style]);
        region.bounds = region.bounds.united({cells.low, cells.high + 1});
    }
    for (auto& [style, vertices] : region.quads) {
        vertices.shrink_to_fit();
    }
    std::ranges::sort(region.surfaces);
    region.surfaces.erase(std::unique(region.surfaces.begin(), region.surfaces.end()), region.surfaces.end());
    return std::make_shared<const RegionMesh>(std::move(region));
}

} // namespace vx
