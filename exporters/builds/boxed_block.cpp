#include "exporters/builds/boxed_block.h"

#include "core/base/text.h"
#include "core/engine/solid_boxes.h"
#include "core/model/surface.h"
#include "core/voxel/grid_builder.h"

namespace vx {
namespace {

using SideTexels = std::vector<std::optional<Color>>;

class SidePainter {
public:
    SidePainter(const Project& project, const Block& block)
        : resolver_(project), block_(resolver_.resolve(block)), resolution_(project.settings.resolution),
          side_(resolution_) {
        constexpr int largest = 64;
        for (const Profile* profile : {block_.primaryProfile, block_.secondaryProfile}) {
            for (const Direction face : allDirections) {
                const ProfileFace* maps = profile != nullptr ? profile->faceToward(face) : nullptr;
                while (maps != nullptr &&
                       side_ < std::min(project.images.texture(maps->map(MapKind::Color)).rect.width, largest)) {
                    side_ *= 2;
                }
            }
        }
    }

    bool isPlant() const { return block_.render == RenderMode::Billboard; }

    /// Those of a box's face that can be seen.
    SideTexels texelsOf(Box box, Direction face) const {
        SideTexels texels(static_cast<std::size_t>(side_) * side_);
        const int axis = axisOf(face);
        box = box.scaled(side_ / resolution_);
        box.low[axis] = isPositive(face) ? box.high[axis] - 1 : box.low[axis];
        box.high[axis] = box.low[axis] + 1;
        box.forEach([&](glm::ivec3 fine) {
            const glm::ivec3 cell = fine / (side_ / resolution_);
            const glm::ivec3 next = cell + normalOf(face);
            if (!Box{{}, glm::ivec3(resolution_)}.contains(next) || !block_.shape->filled(next)) {
                const glm::dvec3 point = (glm::dvec3(fine) + 0.5) / static_cast<double>(side_);
                const FaceLook look =
                    isPlant() ? billboardLook(block_) : faceLook(block_, block_.shape->value(cell), cell.y, face);
                const glm::ivec2 pixel = glm::fract(imagePoint({}, face, point)) * static_cast<double>(side_);
                texels[pixel.y * side_ + pixel.x] =
                    surfaceColor(look, colorTexture(resolver_.project(), look), imagePoint(look, face, point));
            }
        });
        return texels;
    }

    /// What no face shows gets a colour of the others, or smaller copies of the image would have dark rims.
    Image imageOf(const SideTexels& texels) const {
        const auto first = std::ranges::find_if(texels, [](const auto& texel) { return texel.has_value(); });
        Color last = first != texels.end() ? **first : Color{};
        Image image(side_, side_);
        std::ranges::transform(texels, image.pixels.begin(),
                               [&](const auto& texel) { return last = texel.value_or(last); });
        return image;
    }

private:
    BlockResolver resolver_;
    ResolvedBlock block_;
    int resolution_;
    int side_;
};

/// Adds them to the first layer in which they are free or already right, and returns its place. -1 where there are
/// none.
int layerFor(std::vector<SideTexels>& layers, const SideTexels& texels) {
    if (std::ranges::none_of(texels, [](const auto& texel) { return texel.has_value(); })) {
        return -1;
    }
    const auto agrees = [](const auto& one, const auto& other) { return !one || !other || one == other; };
    auto found = std::ranges::find_if(
        layers, [&](const SideTexels& layer) { return std::ranges::equal(layer, texels, agrees); });
    found = found != layers.end() ? found : layers.insert(found, texels);
    std::ranges::transform(*found, texels, found->begin(),
                           [](const auto& own, const auto& added) { return own ? own : added; });
    return static_cast<int>(found - layers.begin());
}

} // namespace

BoxedBlock::BoxedBlock(const Project& project, const Block& block) {
    const SidePainter painter(project, block);
    const auto placeOf = [this](const Image& image) {
        const auto place = std::ranges::find(images, image) - images.begin();
        images.insert(images.end(), place == std::ssize(images) ? 1 : 0, image);
        return static_cast<int>(place);
    };
    if (painter.isPlant()) {
        placeOf(painter.imageOf(painter.texelsOf({{}, glm::ivec3(project.settings.resolution)}, Direction::Forward)));
    } else {
        Project solid = project;
        solid.definitions.update(block.definition, [](Definition& definition) { definition.solid = true; });
        solid.definitions.update(block.secondary, [](Definition& definition) { definition.solid = true; });
        GridBuilder grid;
        grid.set({0, 0, 0}, block);
        std::ranges::transform(solidBoxes(solid, grid.build()), std::back_inserter(pieces),
                               [](const Box& box) { return Piece{box}; });
    }
    for (const Direction face :
         pieces.empty() ? std::span<const Direction>() : std::span<const Direction>(allDirections)) {
        std::vector<Piece*> order;
        std::ranges::transform(pieces, std::back_inserter(order), [](Piece& piece) { return &piece; });
        std::ranges::stable_sort(order, {}, [&](const Piece* piece) {
            return isPositive(face) ? -piece->box.high[axisOf(face)] : piece->box.low[axisOf(face)];
        });
        std::vector<SideTexels> layers;
        for (Piece* piece : order) {
            piece->faces[indexOf(face)] = layerFor(layers, painter.texelsOf(piece->box, face));
        }
        for (const SideTexels& later : layers) { // For a game that has one image a side.
            std::ranges::transform(layers[0], later, layers[0].begin(),
                                   [](const auto& own, const auto& added) { return own ? own : added; });
        }
        std::vector<int> places;
        std::ranges::transform(layers, std::back_inserter(places),
                               [&](const SideTexels& layer) { return placeOf(painter.imageOf(layer)); });
        for (Piece& piece : pieces) {
            int& own = piece.faces[indexOf(face)];
            own = own >= 0 ? places[own] : -1;
        }
        outermost[indexOf(face)] = places[0];
    }
    for (const Image& image : images) {
        for (const Color pixel : image.pixels) {
            leastAlpha = std::min<int>(leastAlpha, pixel.a);
            hasPartialAlpha |= pixel.a > 0 && pixel.a < 255;
        }
    }
}

std::string gameNameOf(std::string_view name) {
    std::string plain;
    for (const char letter : lowerCase(name.substr(0, 48))) {
        const bool isKept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        plain.append(isKept || (!plain.empty() && plain.back() != '_') ? 1 : 0, isKept ? letter : '_');
    }
    plain.erase(plain.find_last_not_of('_') + 1);
    return plain.empty() ? "block" : plain;
}

} // namespace vx
