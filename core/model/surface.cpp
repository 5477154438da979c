#include "core/model/surface.h"

namespace vx {
namespace {

std::uint8_t toByte(double fraction) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and std::lround is a slow call.
    return static_cast<std::uint8_t>(std::clamp(fraction, 0.0, 1.0) * 255 + 0.5);
}

std::uint16_t refractionCode(const Finish& finish) {
    return finish.cloud > 0 ? airRefraction : static_cast<std::uint16_t>(std::lround(finish.refraction * 100));
}

Route routeOf(const ResolvedBlock& block, CellValue value) {
    // A route holds even where tinting is off.
    const PaletteColor* paint = block.palette != nullptr ? block.palette->colorOf(value) : nullptr;
    return paint != nullptr ? paint->route : Route::Inherit;
}

} // namespace

BlockResolver::BlockResolver(Project project)
    : project_(std::move(project)), fullShape_(Shape::filledWith(project_.settings.resolution, ownMaterial)) {}

ResolvedBlock BlockResolver::resolve(const Block& block) const {
    ResolvedBlock resolved;
    const ShapePtr& shape = project_.shapeOf(block);
    resolved.shape = shape ? shape.get() : fullShape_.get();
    resolved.turn = block.turn;
    if (shape && block.turn != 0) {
        const std::scoped_lock lock(mutex_);
        ShapePtr& turned = turnedShapes_[{shape, block.turn}];
        if (!turned) {
            turned = shape->turned(block.turn);
        }
        resolved.shape = turned.get();
    }
    resolved.palette = project_.palettes.find(resolved.shape->style().palette);
    resolved.definition = project_.definitions.find(block.definition);
    resolved.secondary = project_.definitions.find(block.secondary);
    if (const Definition* definition = resolved.definition) {
        resolved.render = definition->render;
        resolved.drop = definition->render == RenderMode::Billboard ? block.drop : 0;
        resolved.tinted = project_.settings.tinting;
        resolved.primaryProfile = project_.profiles.find(definition->profile);
        const Profile* second = project_.profiles.find(definition->secondaryProfile);
        resolved.secondaryProfile = second != nullptr ? second : resolved.primaryProfile;
    }
    if (resolved.secondary != nullptr) {
        resolved.secondaryProfile = project_.profiles.find(resolved.secondary->profile);
    }
    for (const auto& [shown, layered] : {std::pair(&resolved.primaryProfile, &resolved.layered[0]),
                                         std::pair(&resolved.secondaryProfile, &resolved.layered[1])}) {
        if (*shown != nullptr && (*shown)->layering) {
            *layered = *shown;
            const Profile* first = project_.profiles.find((*shown)->layering->layers.front().profile);
            *shown = first != nullptr ? first : *shown;
        }
    }
    resolved.findGlass();
    return resolved;
}

void ResolvedBlock::findGlass() {
    hasGlass = hasOddGlass = false;
    glassSlots = 0;
    for (std::uint64_t bit = 1; const CellValue value : shape->values()) {
        if (const PaletteColor* paint = paintOf(value); paint != nullptr && paint->finish.opacity < 1) {
            hasGlass = true;
            hasOddGlass |= refractionCode(paint->finish) != usualRefraction;
            glassSlots |= bit;
        }
        bit <<= 1;
    }
}

bool usesSecondary(const ResolvedBlock& block, CellValue value, int y) {
    const Route route = routeOf(block, value);
    return route == Route::Secondary || (route == Route::Inherit && block.shape->style().layout == Layout::Slabs &&
                                         y >= block.shape->secondaryHeight());
}

AssetId materialOf(const ResolvedBlock& block, CellValue value, int y) {
    const PaletteColor* paint = block.palette != nullptr ? block.palette->colorOf(value) : nullptr;
    if (paint != nullptr && paint->material != AssetId::None) {
        return paint->material;
    }
    const Definition* shown =
        block.secondary != nullptr && usesSecondary(block, value, y) ? block.secondary : block.definition;
    return shown != nullptr ? shown->material : AssetId::None;
}

FaceLook faceLook(const ResolvedBlock& block, CellValue value, int y, Direction direction) {
    FaceLook look{.render = block.render};
    if (const PaletteColor* paint = block.paintOf(value)) {
        look.tint = paint->color;
        look.glow = glowCode(paint->finish.emission * paint->finish.emissionPower);
        look.metallic = toByte(paint->finish.metallic);
        look.smoothness = toByte(paint->finish.smoothness);
        if (paint->finish.opacity < 1) {
            look.tint.a = std::min<std::uint8_t>(toByte(paint->finish.opacity), 254);
            look.render = RenderMode::Transparent;
            look.refraction = refractionCode(paint->finish);
        }
    }
    const Route route = routeOf(block, value);
    if (route == Route::Flat) {
        return look;
    }
    const bool sideways = axisOf(direction) != 1;
    const bool capped = block.shape->style().layout == Layout::TopCap && sideways && route != Route::Primary &&
                        y < block.shape->resolution() / 2;
    const bool second = capped || usesSecondary(block, value, y);
    if (const Definition* shown = second && block.secondary != nullptr ? block.secondary : block.definition) {
        look.tint = look.tint * shown->tint;
    }
    // Layers lie along the level's own axes, so that they join up from block to block.
    look.layered = block.layered[second ? 1 : 0];
    if (const Profile* profile = second ? block.secondaryProfile : block.primaryProfile) {
        look.face = profile->faceToward(turnedDirection(direction, look.layered != nullptr ? 0 : -block.turn));
    }
    if (look.face != nullptr && look.layered == nullptr) {
        look.turn = sideways ? 0 : block.turn;
        look.raised = capped;
    }
    return look;
}

FaceLook billboardLook(const ResolvedBlock& block) {
    FaceLook look{.render = RenderMode::Billboard};
    if (block.definition != nullptr) {
        look.tint = block.definition->tint;
    }
    if (block.primaryProfile != nullptr) {
        look.face = block.primaryProfile->faceToward(Direction::Forward);
    }
    return look;
}

glm::dvec2 imagePoint(const FaceLook& look, Direction direction, glm::dvec3 point) {
    // The image repeats with every block, so turning about the origin is the same as turning about the block's centre.
    const glm::dvec3 p = turnedVector(point, -look.turn);
    const double down = look.raised ? -0.5 - p.y : -p.y;
    switch (direction) {
    case Direction::Right: return {-p.z, down};
    case Direction::Left: return {p.z, down};
    case Direction::Top: return {p.x, p.z};
    case Direction::Bottom: return {p.x, -p.z};
    case Direction::Forward: return {p.x, down};
    case Direction::Back: break;
    }
    return {-p.x, down};
}

Color tintedTexel(const FaceLook& look, Color texel) {
    if (look.render == RenderMode::Opaque) {
        texel.a = 255;
    } else if (look.render != RenderMode::Transparent) {
        texel.a = texel.a >= 128 ? 255 : 0;
    }
    return texel * look.tint;
}

Color surfaceColor(const FaceLook& look, const Texture& texture, glm::dvec2 point) {
    return texture ? tintedTexel(look, texture.sample(point)) : look.tint;
}

Texture colorTexture(const Project& project, const FaceLook& look) {
    return look.face != nullptr ? project.images.texture(look.face->map(MapKind::Color)) : Texture{};
}

Hiding hidingBetween(const ResolvedBlock& block, const ResolvedBlock& neighbour) {
    if (neighbour.render == RenderMode::Opaque) {
        return Hiding::AllButGlass;
    }
    return neighbour.render == RenderMode::Transparent && neighbour.definition == block.definition ? Hiding::All
                                                                                                   : Hiding::None;
}

Hiding hidingWithin(const ResolvedBlock& block) {
    return block.render == RenderMode::Transparent ? Hiding::All : Hiding::AllButGlass;
}

} // namespace vx
