#include "exporters/voxels/colored_cells.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/bake.h"
#include "core/model/color_reduction.h"
#include "core/model/measure.h"
#include "core/model/surface.h"
#include "core/placement/instances.h"
#include "exporters/common/job_subject.h"

#include <unordered_map>

namespace vx {
namespace {

class CellSampler {
public:
    CellSampler(const Project& project, ColoredCells& result) : resolver_(project), result_(result) {}

    ColoredCells::Model sample(const Grid& grid, const Progress& progress) {
        ColoredCells::Model model{.bounds = cellBounds(resolver_.project(), grid)};
        grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
            if (progress.cancelled()) {
                return;
            }
            unsigned open = 0;
            for (const Direction direction : allDirections) {
                const Block* next =
                    block.definition != AssetId::None ? grid.blockAt(at + normalOf(direction)) : nullptr;
                open |= next == nullptr || !resolver_.resolve(*next).isSolidCube() ? 1U << indexOf(direction) : 0;
            }
            ColoredCells::BlockColors& colors = known_[open][block];
            colors = colors ? colors : sampleBlock(resolver_.resolve(block), open);
            model.blocks.emplace_back(at, colors);
            for (const std::uint32_t color : *colors) {
                if (color != 0) {
                    ++result_.uses[color - 1];
                }
            }
        });
        return model;
    }

private:
    /// The top wins, so that grass stays green; a buried cell shows a side.
    static Direction visibleFace(const Shape& shape, glm::ivec3 cell, unsigned open) {
        using enum Direction;
        for (const Direction direction : {Top, Forward, Right, Back, Left, Bottom}) {
            const glm::ivec3 next = cell + normalOf(direction);
            const bool inside = Box{{}, glm::ivec3(shape.resolution())}.contains(next);
            if (inside ? !shape.filled(next) : (open >> indexOf(direction) & 1) != 0) {
                return direction;
            }
        }
        return Forward;
    }

    ColoredCells::BlockColors sampleBlock(const ResolvedBlock& block, unsigned open) {
        const Shape& shape = *block.shape;
        const int side = shape.resolution();
        const bool billboard = block.render == RenderMode::Billboard;
        std::vector<std::uint32_t> colors(shape.cellCount());
        Box{{}, glm::ivec3(side)}.forEach([&](glm::ivec3 cell) {
            if (billboard ? cell.x != cell.z && cell.x != side - 1 - cell.z : !shape.filled(cell)) {
                return;
            }
            const bool plain = billboard || block.definition == nullptr;
            const Direction face = plain ? Direction::Forward : visibleFace(shape, cell, open);
            const FaceLook look = billboard ? billboardLook(block) : faceLook(block, shape.value(cell), cell.y, face);
            const glm::dvec2 point = imagePoint(look, face, (glm::dvec3(cell) + 0.5) / static_cast<double>(side));
            const Color color = surfaceColor(look, colorTexture(resolver_.project(), look), point);
            if (color.a != 0) {
                colors[shape.indexOf(cell)] = numberOf(color, block, billboard ? ownMaterial : shape.value(cell));
            }
        });
        return std::make_shared<const std::vector<std::uint32_t>>(std::move(colors));
    }

    std::uint32_t numberOf(Color color, const ResolvedBlock& block, CellValue value) {
        const PaletteColor* paint = block.paintOf(value);
        PaletteColor swatch{.color = {color.r, color.g, color.b},
                            .finish = paint != nullptr ? paint->finish : Finish{}};
        if (std::abs(swatch.finish.opacity * 255 - color.a) > 1) {
            swatch.finish.opacity = paletteColorOf(color).finish.opacity;
        }
        const bool asItStands = paint != nullptr && paint->color == swatch.color && paint->finish == swatch.finish;
        const auto origin = asItStands ? ColoredCells::Swatch{block.palette->id, value} : ColoredCells::Swatch{};
        const auto [known, isNew] =
            numbers_.try_emplace({swatch.color.packed(), origin, swatch.finish}, numbers_.size() + 1);
        if (isNew) {
            swatch.vox = asItStands ? paint->vox : VoxOrigin{};
            result_.colors.push_back(std::move(swatch));
            result_.swatches.push_back(origin);
            result_.uses.push_back(0);
        }
        return known->second;
    }

    BlockResolver resolver_;
    ColoredCells& result_;
    /// By the sides that are open.
    std::array<std::unordered_map<Block, ColoredCells::BlockColors, BlockHash>, 64> known_;
    std::map<std::tuple<std::uint32_t, ColoredCells::Swatch, Finish>, std::uint32_t> numbers_;
};

Result<> bakeLooseInstances(const ExportJob& job, Project& project, Scene& scene) {
    Scene loose = scene;
    const auto liesOnCells = [&](const Placement& placement) {
        return asCellTransform(placement.transform, project.settings.resolution).has_value();
    };
    std::erase_if(loose.placements, liesOnCells);
    if (!loose.placements.empty()) {
        VX_TRY_ASSIGN(scene.grid, bakeScene(project, loose, job.progress.part(0, 0.3)));
        std::erase_if(scene.placements, std::not_fn(liesOnCells));
        job.warnings.push_back(say("baked %1 with a scale, an angle or a position off the cell grid",
                                   counted(std::ssize(loose.placements), "instance")));
    }
    return {};
}

} // namespace

std::optional<CellTransform> asCellTransform(const glm::dmat4& inBlocks, int resolution) {
    CellTransform whole{glm::dmat3(inBlocks), glm::round(glm::dvec3(inBlocks[3]) * static_cast<double>(resolution))};
    double error = glm::length(whole.move - glm::dvec3(inBlocks[3]) * static_cast<double>(resolution));
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 rounded = glm::round(whole.turn[axis]);
        error += glm::length(rounded - whole.turn[axis]) + std::abs(glm::length(rounded) - 1);
        whole.turn[axis] = rounded;
    }
    return error < 1e-5 ? std::optional(whole) : std::nullopt;
}

std::vector<CellTile> ColoredCells::tilesOf(int model, const CellTransform& transform) const {
    constexpr int tileShift = 8;
    const Box& own = models[model].bounds;
    const Box bounds = Box::between(transform(own.low), transform(own.high - 1));
    std::map<glm::ivec3, CellTile, PositionLess> tiles;
    CellTile* tile = nullptr;
    for (const auto& [position, blockColors] : models[model].blocks) {
        const std::uint32_t* color = blockColors->data();
        Box::around(position).scaled(resolution).forEach([&](glm::ivec3 source) {
            if (*color++ == 0) {
                return;
            }
            const glm::ivec3 cell = transform(source);
            if (tile == nullptr || !tile->box.contains(cell)) {
                const glm::ivec3 place = (cell - bounds.low) >> tileShift;
                tile = &tiles[place];
                tile->box = Box::around(place).scaled(1 << tileShift).moved(bounds.low).intersected(bounds);
            }
            tile->cells.push_back({cell - tile->box.low, color[-1] - 1});
        });
    }
    std::vector<CellTile> all;
    std::ranges::move(std::views::values(tiles), std::back_inserter(all));
    return all;
}

void warnOfLostFinishes(const ExportJob& job, const ColoredCells& cells, const std::string& file) {
    if (std::ranges::any_of(cells.colors, [](const PaletteColor& color) { return color.finish != Finish{}; })) {
        job.warnings.push_back(say("%1 holds plain colours, so glass, metal and emission are lost", file));
    }
}

Result<> requireStorableCells(const Project& project, const Scene& scene, bool baked) {
    // Without baking, overlapping copies are all stored, and only those off the cell grid are resampled.
    const double count =
        std::max(estimateBakedCells(project, scene), baked ? 0 : static_cast<double>(countFilledCells(project, scene)));
    if (count > limits::storedCells) {
        return fail(say("it has %1 voxels, past the limit of %2 for a format that stores each one",
                        numberText(std::round(count)), limits::storedCells));
    }
    return {};
}

Result<ColoredCells> coloredCellsOf(const ExportJob& job, const std::set<AssetId>& also) {
    VX_TRY_ASSIGN(Scene scene, drawableScene(job));
    VX_TRY(requireStorableCells(job.project, scene, false));
    Project project = job.project;
    VX_TRY(bakeLooseInstances(job, project, scene));
    ColoredCells result{project.settings.resolution};
    CellSampler sampler(project, result);
    const auto modelOf = [&](AssetId object, const Grid& grid) {
        const auto [known, isNew] = result.modelOf.try_emplace(object, result.models.size());
        if (isNew) {
            result.models.push_back(sampler.sample(grid, job.progress));
        }
        return known->second;
    };
    for (const Placement& placement : scene.placements) {
        const SceneModel& model = scene.models[placement.model];
        result.copies.push_back({displayName(project, *placement.part), modelOf(model.object, model.grid),
                                 *asCellTransform(placement.transform, result.resolution),
                                 project.objects.find(model.object)->pivot * static_cast<double>(result.resolution),
                                 placement.instance});
    }
    if (!scene.grid.empty()) {
        result.copies.insert(result.copies.begin(),
                             {project.findAsset(job.asset)->name, modelOf(AssetId::None, scene.grid)});
    }
    for (ColoredCells::Copy& copy : result.copies) {
        copy.transform.move -= glm::floor(scene.origin * static_cast<double>(result.resolution));
        copy.pivot = copy.transform.turn * copy.pivot + copy.transform.move;
    }
    for (const AssetId object : also) {
        modelOf(object, gridOf(project, object));
    }
    if (job.progress.cancelled()) {
        return failCancelled();
    }
    if (result.colors.empty()) {
        return fail("it is empty: none of its voxels can be seen");
    }
    return result;
}

} // namespace vx
