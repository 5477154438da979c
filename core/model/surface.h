#pragma once

#include "core/model/project.h"

#include <mutex>

// The one place that decides what a face looks like. The viewport, the thumbnails and every exporter ask here.

namespace vx {

/// A block with its references looked up. It points into the project, which must outlive it.
struct ResolvedBlock {
    /// After the block's turn, so in the grid's own axes. Never null: a plain block has a full one.
    const Shape* shape = nullptr;
    const Palette* palette = nullptr;
    const Definition* definition = nullptr;
    const Definition* secondary = nullptr;
    const Profile* primaryProfile = nullptr;
    const Profile* secondaryProfile = nullptr;
    /// The primary and the secondary profile where they are layered materials. Those above are then their first layers.
    std::array<const Profile*, 2> layered{};
    RenderMode render = RenderMode::Opaque;
    std::uint8_t turn = 0;
    /// 0 unless it is a billboard.
    std::uint8_t drop = 0;
    /// False when it shows only its flat palette colours.
    bool tinted = true;
    /// Some cell has a see-through palette colour.
    bool hasGlass = false;
    /// One of those has another index of refraction than the usual.
    bool hasOddGlass = false;
    /// A bit for each of the shape's first 64 values that is such a colour.
    std::uint64_t glassSlots = 0;

    /// Sets the three above, for `shape`.
    void findGlass();
    /// The palette colour that a cell of this value shows, if any.
    const PaletteColor* paintOf(CellValue value) const {
        const PaletteColor* paint = palette != nullptr ? palette->colorOf(value) : nullptr;
        return paint != nullptr && (tinted || paint->route == Route::Flat) ? paint : nullptr;
    }
    bool isGlass(CellValue value) const {
        const PaletteColor* paint = hasGlass ? paintOf(value) : nullptr;
        return paint != nullptr && paint->finish.opacity < 1;
    }
    /// A cell's look depends on its value alone, not on its height or the direction of the face.
    bool looksAlikeAllOver() const {
        return primaryProfile == nullptr && secondaryProfile == nullptr && secondary == nullptr;
    }
    /// It hides every face that touches it.
    bool isSolidCube() const { return render == RenderMode::Opaque && !hasGlass && shape->full(); }
};

/// Resolves blocks against one snapshot of a project, which it keeps alive. Any thread may use it.
class BlockResolver {
public:
    explicit BlockResolver(Project project);

    const Project& project() const { return project_; }
    /// The result is valid while both this and the block's own shape live.
    ResolvedBlock resolve(const Block& block) const;

private:
    Project project_;
    ShapePtr fullShape_;
    mutable std::mutex mutex_;
    /// The key holds the original, so that its address is not reused.
    mutable std::map<std::pair<ShapePtr, int>, ShapePtr> turnedShapes_;
};

/// How far the black of a displacement map lies below the face, in blocks. resources/shaders/maps.glsl has it too.
inline constexpr double reliefDepth = 1.0 / 16;

inline constexpr Color flatRelief{128, 128, 255, 255};

inline constexpr std::uint16_t usualRefraction = 150;
inline constexpr std::uint16_t airRefraction = 100;

/// How many times its own colour a face gives off, in 15 bits that are finest where it is dim.
inline std::uint16_t glowCode(double strength) {
    return strength > 0 ? static_cast<std::uint16_t>(std::lround(std::sqrt(std::min(strength, 1000.0)) * 1024)) : 0;
}
inline float glowStrength(std::uint16_t code) {
    return static_cast<float>(code * code) / (1024 * 1024);
}

/// All that decides how a face is drawn, apart from where it is.
struct FaceLook {
    /// Its images; null for a plain colour.
    const ProfileFace* face = nullptr;
    /// Multiplies the colour image. Its alpha is the palette colour's opacity.
    Color tint;
    /// The palette colour's emission with its power: see glowCode().
    std::uint16_t glow = 0;
    /// The palette colour's, from 0 to 255.
    std::uint8_t metallic = 0;
    std::uint8_t smoothness = 0;
    /// The block's, or Transparent for a see-through palette colour.
    RenderMode render = RenderMode::Opaque;
    /// Quarter turns of a top or bottom image.
    std::uint8_t turn = 0;
    /// It shows the image from half a block higher: the sides of a top cap.
    bool raised = false;
    /// A layered material, whose look depends on the place: see BlendSampler. `face` is then that of its first layer.
    const Profile* layered = nullptr;

    /// The index of refraction of a see-through palette colour, in hundredths. A cloud's is that of air.
    std::uint16_t refraction = usualRefraction;

    /// A texel of the normal map in red, green and blue, and of the occlusion map in alpha, where a layered look has
    /// been baked into a plain colour.
    Color relief = flatRelief;

    auto operator<=>(const FaceLook&) const = default;
};

/// The look of one face of a filled cell with this value, `y` cells above the floor of its block.
FaceLook faceLook(const ResolvedBlock& block, CellValue value, int y, Direction direction);
/// The look of a billboard's planes. Its image stands upright on each.
FaceLook billboardLook(const ResolvedBlock& block);

/// Whether a cell's top face takes the secondary profile, and so its tint and physical material.
bool usesSecondary(const ResolvedBlock& block, CellValue value, int y);
/// The palette colour's physical material, or else that of the definition that the cell shows.
AssetId materialOf(const ResolvedBlock& block, CellValue value, int y);

/// Where a point of a face lies in its image, which covers 0 to 1 from its top left and repeats with every block.
/// The point is in blocks. The result is affine in it, so it can be interpolated across merged faces.
glm::dvec2 imagePoint(const FaceLook& look, Direction direction, glm::dvec3 point);

/// The colour at one point of an image, with its tint. Alpha follows the render mode.
/// `texture` is the look's colour map, from colorTexture().
Color surfaceColor(const FaceLook& look, const Texture& texture, glm::dvec2 point);
/// The same for one texel.
Color tintedTexel(const FaceLook& look, Color texel);
Texture colorTexture(const Project& project, const FaceLook& look);

/// Which cells of `neighbour` hide the faces of another block that touch them. See-through palette colours also hide
/// each other, whatever this says.
enum class Hiding : std::uint8_t { None, AllButGlass, All };
Hiding hidingBetween(const ResolvedBlock& block, const ResolvedBlock& neighbour);
/// The same among the cells of one block.
Hiding hidingWithin(const ResolvedBlock& block);
/// Whether a filled cell hides the face of the one beside it.
inline bool hidesFace(Hiding hiding, bool hiderIsGlass, bool faceIsGlass) {
    return hiding == Hiding::All || (hiderIsGlass ? faceIsGlass : hiding == Hiding::AllButGlass);
}

} // namespace vx
