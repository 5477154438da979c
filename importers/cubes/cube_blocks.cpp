#include "importers/cubes/cube_blocks.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/material/painted_images.h"
#include "core/model/bounds.h"
#include "core/model/surface.h"

namespace vx {
namespace {

constexpr int cubeSheetWidth = 1024;
constexpr int largestCubeTile = 64;
constexpr Color clearTexel{0, 0, 0, 0};

/// From 0 to 1 for a point of the block.
glm::dvec2 pointInFaceImage(Direction face, glm::dvec3 point) {
    return imagePoint({}, face, point) - glm::min(imagePoint({}, face, glm::dvec3(1)), 0.0);
}

Color texelOfFace(const CubeFace& face, glm::dvec2 point) {
    if (!face.image) {
        return clearTexel;
    }
    const glm::dvec2 size(face.image->width, face.image->height);
    const glm::ivec2 pixel = glm::clamp(point * size, glm::dvec2(0), size - 1.0);
    const Color color = face.image->at(pixel.x, pixel.y) * face.tint;
    return color.a > 0 ? color : clearTexel;
}

/// A cube as the cells of one block meet it.
class SampledCube {
public:
    SampledCube(const TexturedCube& cube, int resolution)
        : cube_(cube), fromBlock_(glm::inverse(cube.toBlock)), body_{cube.low, cube.high} {
        const double cell = 1.0 / resolution;
        for (int axis = 0; axis < 3; ++axis) {
            if (const double middle = (cube.low[axis] + cube.high[axis]) / 2; cube.high[axis] - cube.low[axis] < cell) {
                body_.low[axis] =
                    (middle >= 0 && middle <= 1 ? std::clamp(middle, cell / 2, 1 - cell / 2) : middle) - cell / 2;
                body_.high[axis] = body_.low[axis] + cell;
                thinAxis_ = axis;
            }
        }
        for (const Direction face : allDirections) {
            const glm::dvec3 way = glm::dmat3(fromBlock_) * glm::dvec3(normalOf(face));
            const auto own = std::ranges::max(allDirections, {}, [&](Direction each) {
                const bool shows = cube.faces[indexOf(each)] &&
                                   (thinAxis_ < 0 || axisOf(each) == thinAxis_ || !cube.faces[2 * thinAxis_]);
                return glm::dot(way, glm::dvec3(normalOf(each))) + (shows ? 4 : 0);
            });
            facing_[indexOf(face)] = own;
        }
    }

    Box cells(int resolution) const {
        const Bounds reach = body_.transformed(cube_.toBlock);
        const auto inCells = [&](glm::dvec3 point) {
            return glm::clamp(point, 0.0, 1.0) * static_cast<double>(resolution);
        };
        return {glm::floor(inCells(reach.low)), glm::ceil(inCells(reach.high))};
    }
    bool contains(glm::dvec3 point) const {
        const glm::dvec3 own = fromBlock_ * glm::dvec4(point, 1) + 1e-6;
        return glm::all(glm::greaterThanEqual(own, body_.low)) && glm::all(glm::lessThan(own, body_.high));
    }
    /// A sheet of clear texels is no matter.
    bool fills(glm::dvec3 point) const {
        return contains(point) &&
               (thinAxis_ < 0 || colorAt(point, Direction::Top).a > 0 || colorAt(point, Direction::Bottom).a > 0);
    }

    Color colorAt(glm::dvec3 point, Direction toward) const {
        const Direction own = facing_[indexOf(toward)];
        const std::optional<CubeFace>& face = cube_.faces[indexOf(own)];
        if (!face || cube_.locksImages) {
            return face ? texelOfFace(*face, pointInFaceImage(toward, point)) : clearTexel;
        }
        const glm::dvec4 under = cube_.areaUnder(own);
        const glm::dvec2 corner(under);
        glm::dvec2 share = (pointInFaceImage(own, fromBlock_ * glm::dvec4(point, 1)) - corner) /
                           glm::max(glm::dvec2(under.z, under.w) - corner, 1e-9);
        share = glm::clamp(share, 1e-4, 1 - 1e-4);
        for (int turn = 0; turn < face->turns; ++turn) {
            share = {share.y, 1 - share.x};
        }
        return texelOfFace(*face, glm::mix(glm::dvec2(face->area), glm::dvec2(face->area.z, face->area.w), share));
    }

    /// The texels that its finest image has along a block.
    double density() const {
        double most = 0;
        for (const Direction side : allDirections) {
            const std::optional<CubeFace>& face = cube_.faces[indexOf(side)];
            const glm::dvec4 under = cube_.areaUnder(side);
            if (const double area = (under.z - under.x) * (under.w - under.y); face && face->image && area > 1e-6) {
                most =
                    std::max(most, std::sqrt(std::abs((face->area.z - face->area.x) * (face->area.w - face->area.y)) *
                                             static_cast<double>(face->image->pixels.size()) / area));
            }
        }
        return most;
    }

private:
    const TexturedCube& cube_;
    glm::dmat4 fromBlock_;
    /// At least a cell thick.
    Bounds body_;
    int thinAxis_ = -1;
    std::array<Direction, 6> facing_{};
};

/// A block shows an image from each side, however deep a cell lies. So each cell gets the first of two sets of images
/// in which its texels are still free or already right, and failing that, a colour of its own.
class CubeProjection {
public:
    CubeProjection(std::span<const TexturedCube> cubes, int resolution)
        : resolution_(resolution), block_{{}, glm::ivec3(resolution)}, owners_(block_.volume(), -1), side_(resolution) {
        for (const TexturedCube& each : cubes) {
            const SampledCube& cube = cubes_.emplace_back(each, resolution);
            cube.cells(resolution).forEach([&](glm::ivec3 cell) {
                ownerOf(cell) = cube.fills(middleOf(cell)) ? static_cast<int>(cubes_.size()) - 1 : ownerOf(cell);
            });
            while (side_ < largestCubeTile && side_ * 1.3 < cube.density()) {
                side_ *= 2;
            }
        }
        for (auto& layer : layers_) {
            layer.resize(std::size_t{6} * side_ * side_);
        }
    }

    std::vector<CellValue> cells(CubeBlocks& blocks) {
        std::vector<CellValue> values;
        std::vector<Texel> texels;
        block_.forEach([&](glm::ivec3 cell) {
            texelsOf(cell, texels);
            if (ownerOf(cell) < 0 || claim(layers_[0], texels)) {
                values.push_back(ownerOf(cell) < 0 ? emptyCell : ownMaterial);
            } else if (const bool isPlain =
                           std::ranges::count(texels, texels[0].color, &Texel::color) == std::ssize(texels) &&
                           texels[0].color.a == 255;
                       !isPlain && claim(layers_[1], texels)) {
                hasSecond = true;
                values.push_back(blocks.valueOf({.route = Route::Secondary}));
            } else {
                const Color color =
                    std::ranges::max(texels, {}, [](const Texel& texel) { return texel.color.a; }).color;
                values.push_back(color.a == 0
                                     ? emptyCell
                                     : blocks.valueOf({.color = {color.r, color.g, color.b}, .route = Route::Flat}));
            }
        });
        return values;
    }

    RenderMode render() const {
        RenderMode mode = RenderMode::Opaque;
        for (const auto& layer : layers_) {
            for (const std::optional<Color>& texel : layer) {
                mode = texel && texel->a < 250
                           ? std::max(mode, texel->a > 5 ? RenderMode::Transparent : RenderMode::Cutout)
                           : mode;
            }
        }
        return mode;
    }

    /// What no face shows yet, the chisel may lay bare: it repeats what lies near.
    std::vector<Image> images(int layer) const {
        std::vector<Image> all(6, Image(side_, side_));
        for (int face = 0; face < 6; ++face) {
            const std::span texels =
                std::span(layers_[layer]).subspan(face * all[face].pixels.size(), all[face].pixels.size());
            const auto first = std::ranges::find_if(texels, [](const auto& texel) { return texel.has_value(); });
            Color last = first != texels.end() ? **first : Color{128, 128, 128};
            const std::size_t start = first - texels.begin();
            for (std::size_t step = 0; step < texels.size(); ++step) {
                const std::size_t place = (start + step) % texels.size();
                const bool hasRowAbove = step >= 4U * side_ && !texels[place];
                last = texels[place].value_or(
                    hasRowAbove ? all[face].pixels[(place + texels.size() - 4U * side_) % texels.size()] : last);
                all[face].pixels[place] = last;
            }
        }
        return all;
    }

    bool hasSecond = false;

private:
    struct Texel {
        std::size_t place = 0;
        Color color;
    };
    using Texels = std::vector<std::optional<Color>>;

    int& ownerOf(glm::ivec3 cell) { return owners_[cell.x + resolution_ * (cell.z + resolution_ * cell.y)]; }
    glm::dvec3 middleOf(glm::ivec3 cell) const { return (glm::dvec3(cell) + 0.5) / static_cast<double>(resolution_); }

    /// Of its faces that can be seen.
    void texelsOf(glm::ivec3 cell, std::vector<Texel>& texels) {
        texels.clear();
        const int owner = ownerOf(cell);
        for (const Direction face : allDirections) {
            const glm::ivec3 next = cell + normalOf(face);
            if (owner < 0 || (block_.contains(next) ? ownerOf(next) >= 0
                                                    : cubes_.size() == 1 && cubes_[0].contains(middleOf(next)))) {
                continue;
            }
            Box fine = Box::around(cell).scaled(side_ / resolution_);
            fine.high[axisOf(face)] = fine.low[axisOf(face)] + 1;
            fine.forEach([&](glm::ivec3 at) {
                const glm::dvec3 point = (glm::dvec3(at) + 0.5) / static_cast<double>(side_);
                Color color = cubes_[owner].colorAt(point, face);
                for (int under = owner - 1; color.a == 0 && under >= 0; --under) { // As below an overlay.
                    color = cubes_[under].contains(middleOf(cell)) ? cubes_[under].colorAt(point, face) : color;
                }
                const glm::ivec2 pixel = pointInFaceImage(face, point) * static_cast<double>(side_);
                texels.push_back(
                    {static_cast<std::size_t>((indexOf(face) * side_ + pixel.y) * side_ + pixel.x), color});
            });
        }
    }

    static bool claim(Texels& layer, std::span<const Texel> texels) {
        if (std::ranges::any_of(
                texels, [&](const Texel& texel) { return layer[texel.place].value_or(texel.color) != texel.color; })) {
            return false;
        }
        std::ranges::for_each(texels, [&](const Texel& texel) { layer[texel.place] = texel.color; });
        return true;
    }

    int resolution_;
    Box block_;
    std::vector<SampledCube> cubes_;
    /// The last cube that fills each cell, or -1.
    std::vector<int> owners_;
    /// Of an image.
    int side_;
    std::array<Texels, 2> layers_;
};

} // namespace

glm::dvec4 TexturedCube::areaUnder(Direction face) const {
    const glm::dvec2 one = pointInFaceImage(face, low);
    const glm::dvec2 other = pointInFaceImage(face, high);
    return {glm::min(one, other), glm::max(one, other)};
}

CubeBlocks::CubeBlocks(Project& project, std::string name) : project_(project) {
    palette_.id = project.newId();
    palette_.name = std::move(name);
}

CellValue CubeBlocks::valueOf(const PaletteColor& color) {
    const auto [known, isNew] = values_.try_emplace({color.color, color.route, color.finish}, values_.size() + 1);
    if (isNew) {
        palette_.colors.push_back(color);
    }
    return known->second;
}

int CubeBlocks::tileOf(const Image& image) {
    const std::uint64_t hash = hashValues<Color>(image.pixels);
    for (auto [alike, end] = tilesByHash_.equal_range(hash); alike != end; ++alike) {
        if (tiles_[alike->second].image == image) {
            return alike->second;
        }
    }
    cursor_ = cursor_.x + image.width > cubeSheetWidth ? glm::ivec2(0, heights_.back()) : cursor_;
    if (cursor_.y + image.height > limits::atlasSide) {
        if (constexpr std::size_t mostSheets = 16; heights_.size() == mostSheets) {
            refuse("its textures need more than the limit of 67 million pixels");
        }
        heights_.push_back(0);
        cursor_ = {0, 0};
    }
    tiles_.push_back({image, static_cast<int>(heights_.size()) - 1, cursor_});
    heights_.back() = std::max(heights_.back(), cursor_.y + image.height);
    cursor_.x += image.width;
    return tilesByHash_.emplace(hash, tiles_.size() - 1)->second;
}

AssetId CubeBlocks::profileOf(const std::string& name, std::span<const Image> faces) {
    std::vector<int> tiles;
    std::ranges::transform(faces, std::back_inserter(tiles), [this](const Image& image) { return tileOf(image); });
    const auto [known, isNew] = profiles_.try_emplace(tiles);
    if (isNew) {
        known->second.id = project_.newId();
        known->second.name = profileNames_.claim(name);
    }
    return known->second.id;
}

std::optional<Definition> CubeBlocks::definitionOf(const std::string& name, std::span<const TexturedCube> cubes) {
    const int resolution = project_.settings.resolution;
    CubeProjection projection(cubes, resolution);
    const ShapePtr shape = Shape::fromCells(resolution, projection.cells(*this));
    if (shape->empty()) {
        return std::nullopt;
    }
    auto definition = namedAsset<Definition>(name);
    definition.shape = shape->painted() ? shape->withStyle(style()) : (shape->full() ? nullptr : shape);
    definition.render = projection.render();
    definition.profile = profileOf(name, projection.images(0));
    definition.secondaryProfile =
        projection.hasSecond ? profileOf(name + " within", projection.images(1)) : AssetId::None;
    return definition;
}

Definition CubeBlocks::plantOf(const std::string& name, const CubeFace& face) {
    const int side = std::min(face.image->width, largestCubeTile);
    Image image(side, side);
    Box{{}, {side, side, 1}}.forEach([&](glm::ivec3 at) {
        image.at(at.x, at.y) = texelOfFace(face, (glm::dvec2(at) + 0.5) / static_cast<double>(side));
    });
    auto definition = namedAsset<Definition>(name);
    definition.render = RenderMode::Billboard;
    definition.solid = false;
    definition.profile = profileOf(name, {&image, 1});
    return definition;
}

void CubeBlocks::finish() {
    if (!palette_.colors.empty()) {
        project_.palettes.put(palette_);
    }
    std::vector<Image> sheets;
    sheets.reserve(heights_.size());
    for (const int height : heights_) {
        sheets.emplace_back(heights_.size() == 1 && cursor_.y == 0 ? cursor_.x : cubeSheetWidth, height);
    }
    for (const Tile& tile : tiles_) {
        for (int y = 0; y < tile.image.height; ++y) {
            std::copy_n(&tile.image.at(0, y), tile.image.width,
                        &sheets[tile.sheet].at(tile.corner.x, tile.corner.y + y));
        }
    }
    std::vector<std::string> paths;
    for (Image& sheet : std::span(sheets).first(tiles_.empty() ? 0 : sheets.size())) {
        // Named by its content, so that those of two files stay apart in one project.
        paths.push_back(std::string(unsavedImageFolder) + "textures-" + hexText(hashValues<Color>(sheet.pixels) >> 16) +
                        ".png");
        project_.images.paint(paths.back(), std::make_shared<const Image>(std::move(sheet)));
    }
    std::vector<Profile> all;
    for (auto& [tiles, profile] : profiles_) {
        for (int slot = 0; slot <= std::ssize(tiles); ++slot) {
            const bool isSide = slot == std::ssize(tiles);
            if (const Tile& tile = tiles_[isSide ? tiles.back() : tiles[slot]]; isSide || tiles[slot] != tiles.back()) {
                profile.face(isSide ? FaceSlot::Side : static_cast<FaceSlot>(slot)).emplace().map(MapKind::Color) = {
                    paths[tile.sheet], PixelRect{tile.corner.x, tile.corner.y, tile.image.width, tile.image.height}};
            }
        }
        all.push_back(std::move(profile));
    }
    project_.profiles.addAll(std::move(all));
}

} // namespace vx
