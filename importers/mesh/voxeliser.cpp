#include "importers/mesh/voxeliser.h"

#include "core/base/refusal.h"
#include "core/model/color_reduction.h"
#include "importers/common/import_limits.h"
#include "importers/common/model_builder.h"
#include "importers/mesh/surface_cells.h"

namespace vx {
namespace {

constexpr Parameter fitOption{.id = "fit",
                              .type = Parameter::Type::Whole,
                              .title = "Longest side",
                              .help = "Scale a mesh so that its longest side has this many cells.",
                              .low = 1,
                              .high = limits::meshSide,
                              .unit = "cells",
                              .none = "Keep its scale"};
constexpr Parameter densityOption{.id = "cells-per-metre",
                                  .type = Parameter::Type::Number,
                                  .title = "Cells a metre",
                                  .help = "Cells for each unit of a mesh.",
                                  .standard = {16},
                                  .low = 1e-6,
                                  .high = 1e6,
                                  .decimals = 3,
                                  .appliesWhen = [](const Arguments& arguments) { return !arguments.isOn(fitOption); }};
constexpr Parameter surfaceOption{.id = "surface", .title = "Surface only", .help = "Leave a closed mesh hollow."};

class Voxeliser {
public:
    Voxeliser(VisibleSurface surface, const MeshColors& colors, const Arguments& options, ModelBuilder& model)
        : surface_(std::move(surface)), colors_(colors), options_(options), model_(model) {
        scaleToCells();
    }

    Result<Imported> run(const Progress& progress) {
        findInteriors(progress.part(0, 0.1));
        samples_ = cellsOnSurface(surface_, colors_, allowed_, progress.part(0.1, 0.5));
        if (progress.cancelled()) {
            return failCancelled();
        }
        if (options_.isOn(surfaceOption)) {
            interiors_.clear();
        }
        pullSurfaceIn();
        if (options_.isOn(fitOption)) {
            keepEnds();
        }
        reduceSampleColors();
        const Box filled = fill(progress.part(0.5, 1));
        if (progress.cancelled()) {
            return failCancelled();
        }
        if (const glm::ivec3 size = filled.size();
            std::max({size.x, size.y, size.z}) <= 2 && !options_.isOn(fitOption)) {
            model_.warn(say("the mesh is only a cell or two in size; give it more cells a metre, or a size to fit"));
        }
        model_.placeDrawing("", filled);
        return model_.finish();
    }

private:
    template <class Visit>
    void forEachPosition(const Visit& visit) {
        for (Triangle& triangle : surface_.triangles) {
            std::ranges::for_each(triangle, visit);
        }
        std::ranges::for_each(surface_.points, visit, &SurfaceSpot::at);
        for (auto& ends : surface_.ends) {
            std::ranges::for_each(ends, visit, &SurfaceSpot::at);
        }
    }

    glm::dvec3 visibleCorner(int end) const {
        return {surface_.ends[0][end].at.x, surface_.ends[1][end].at.y, surface_.ends[2][end].at.z};
    }

    void scaleToCells() {
        const glm::dvec3 visible = visibleCorner(1) - visibleCorner(0);
        longestAxis_ = visible.x >= visible.y && visible.x >= visible.z ? 0 : (visible.y >= visible.z ? 1 : 2);
        const int fit = options_.whole(fitOption);
        const double scale = fit > 0 ? fit / std::max(visible[longestAxis_], 1e-30) : options_.number(densityOption);
        const glm::dvec3 start = fit > 0 ? visibleCorner(0) : glm::dvec3(0);
        glm::dvec3 low(std::numeric_limits<double>::max());
        glm::dvec3 high = -low;
        forEachPosition([&](glm::dvec3& at) {
            // Files round their numbers, and a face just off the grid would graze the cells beside it.
            at = (at - start) * scale;
            const glm::dvec3 whole = glm::round(at);
            at = glm::mix(at, whole, glm::lessThan(glm::abs(at - whole), glm::dvec3(2e-3)));
            low = glm::min(low, at);
            high = glm::max(high, at);
        });
        const std::string advice = say("; give it fewer cells a metre, or a size to fit");
        if (const double longest = std::max({high.x - low.x, high.y - low.y, high.z - low.z});
            longest > limits::meshSide + 0.5) {
            refuse(say("the mesh would be %1 cells long, past the limit of %2%3", numberText(std::round(longest)),
                       limits::meshSide, advice));
        }
        if (glm::length(low) > limits::blockCoordinate * model_.resolution() - 2 * limits::meshSide) {
            refuse(say("the mesh lies too far from the origin%1", advice));
        }
        double area = 0;
        for (const Triangle& triangle : surface_.triangles) {
            area += areaOf(triangle);
        }
        if (area > limits::meshSurfaceCells) {
            refuse(say("the mesh's surface would be past the limit of %1%2", counted(limits::meshSurfaceCells, "cell"),
                       advice));
        }
        bounds_ = Box::between(glm::floor(low), glm::floor(high)).grown(1);
        allowed_ = fit > 0 ? Box{{}, glm::max(glm::ivec3(glm::ceil(visibleCorner(1))), 1)} : bounds_;
    }

    /// Those that may enclose something, up to this kind.
    std::vector<Triangle> wallsUpTo(VisibleSurface::Wall kind) const {
        std::vector<Triangle> walls;
        for (std::size_t index = 0; index < surface_.triangles.size(); ++index) {
            if (surface_.walls[index] <= kind) {
                walls.push_back(surface_.triangles[index]);
            }
        }
        return walls;
    }

    void findInteriors(const Progress& progress) {
        using enum VisibleSurface::Wall;
        interiors_.emplace_back(wallsUpTo(Glass), bounds_, progress);
        if (interiors_[0].isInsideOut()) {
            for (std::size_t index = 0; index < surface_.triangles.size(); ++index) {
                std::swap(surface_.triangles[index][1], surface_.triangles[index][2]);
                std::swap(surface_.faces[index].corners[1], surface_.faces[index].corners[2]);
            }
            interiors_[0] = Interior(wallsUpTo(Glass), bounds_, progress.part(1, 1));
        }
        // Glass has no face where it touches an opaque part, so only that part is closed by itself.
        if (std::ranges::count(surface_.walls, Glass) > 0 && std::ranges::count(surface_.walls, Opaque) > 0) {
            interiors_.emplace_back(wallsUpTo(Opaque), bounds_, progress.part(1, 1));
        }
    }

    bool isInside(glm::ivec3 cell) const {
        return std::ranges::any_of(interiors_, [cell](const Interior& interior) { return interior.contains(cell); });
    }

    /// Behind a cell on an edge or a corner, the solid lies round one or two bends.
    bool hasSolidBehind(glm::ivec3 cell, const SurfaceCell& sample, int bends = 2) const {
        const glm::ivec3 behind = cell - normalOf(sample.facing);
        if (sample.sheet || isInside(behind)) {
            return !sample.sheet;
        }
        const auto next = bends > 0 ? samples_.find(behind) : samples_.end();
        return next != samples_.end() && axisOf(next->second.facing) != axisOf(sample.facing) &&
               hasSolidBehind(behind, next->second, bends - 1);
    }

    /// Keeping every cell that the surface grazes would swell a solid. Those with solid behind them pass their colour
    /// in; the others stay, since they are all that there is of a thin part.
    void pullSurfaceIn() {
        SurfaceCells passed;
        std::vector<glm::ivec3> grazed;
        for (const auto& [cell, sample] : samples_) {
            if (isInside(cell) || !hasSolidBehind(cell, sample)) {
                continue;
            }
            for (const Direction direction : allDirections) {
                if (const glm::ivec3 next = cell - normalOf(direction); isInside(next)) {
                    SurfaceCell offer = sample;
                    offer.area *= direction == sample.facing ? 4 : 1;
                    SurfaceCell& taken = passed.try_emplace(next, offer).first->second;
                    taken = offer.outweighs(taken) ? offer : taken;
                }
            }
            grazed.push_back(cell);
        }
        for (const glm::ivec3 cell : grazed) {
            samples_.erase(cell);
        }
        samples_.merge(passed);
    }

    /// A tip may be too fine to fill a cell, and the model would then fall short of its size.
    void keepEnds() {
        for (const SurfaceSpot& end : surface_.ends[longestAxis_]) {
            const glm::ivec3 tip = glm::clamp(glm::ivec3(glm::floor(end.at)), allowed_.low, allowed_.high - 1);
            if (std::ranges::none_of(
                    samples_, [&](const auto& entry) { return entry.first[longestAxis_] == tip[longestAxis_]; })) {
                const Color color = colors_.at(end.face, end.weights);
                samples_[tip].color = color.a != 0 ? color : Color{color.r, color.g, color.b};
            }
        }
    }

    /// A photograph's thousands of colours would make a palette that nobody can work with.
    void reduceSampleColors() {
        std::map<Color, std::int64_t> counts;
        for (const auto& [cell, sample] : samples_) {
            ++counts[sample.color];
        }
        if (counts.size() <= 1024) {
            return;
        }
        std::vector<Color> all;
        std::vector<PaletteColor> swatches;
        std::vector<std::int64_t> uses;
        for (const auto& [color, count] : counts) {
            all.push_back(color);
            swatches.push_back(paletteColorOf(color));
            uses.push_back(count);
        }
        const std::vector<int> standIn = reduceColors(swatches, uses, 255);
        for (auto& [cell, sample] : samples_) {
            sample.color = all[standIn[std::ranges::lower_bound(all, sample.color) - all.begin()]];
        }
        model_.warn(say("the mesh's %1 were reduced to 255", counted(std::ssize(all), "colour")));
    }

    Box fill(const Progress& progress) {
        std::vector<std::vector<glm::ivec3>> slices(bounds_.size().z);
        for (const auto& [cell, sample] : samples_) {
            slices[cell.z - bounds_.low.z].push_back(cell);
        }
        Box filled;
        CellValue carried = ownMaterial;
        // A buried cell takes the colour of the last surface cell in its row.
        const std::function put = [&](glm::ivec3 cell) {
            if (!allowed_.contains(cell)) {
                return;
            }
            if (const auto sample = samples_.find(cell); sample != samples_.end()) {
                carried = model_.valueOf(sample->second.color);
            }
            model_.set(cell, carried);
            filled = filled.united(Box::around(cell));
        };
        for (int z = bounds_.low.z; z < bounds_.high.z && !progress.cancelled(); ++z) {
            std::vector<glm::ivec3>& surface = slices[z - bounds_.low.z];
            std::ranges::sort(surface, PositionLess());
            std::ranges::for_each(surface, put);
            for (const Interior& interior : interiors_) {
                interior.forEachInSlice(z, put);
            }
            if ((z + 1) % model_.resolution() == 0) {
                model_.closeBlocks();
            }
            progress.report(static_cast<double>(z - bounds_.low.z) / bounds_.size().z);
        }
        return filled;
    }

    VisibleSurface surface_;
    const MeshColors& colors_;
    const Arguments& options_;
    ModelBuilder& model_;
    int longestAxis_ = 0;
    /// Around the whole mesh, and around the cells that it may fill.
    Box bounds_;
    Box allowed_;
    std::vector<Interior> interiors_;
    SurfaceCells samples_;
};

} // namespace

Result<Imported> voxelise(const LooseMesh& mesh, const ImportSource& source, const ImportOptions& options,
                          const Progress& progress) {
    VX_TRY(mesh.check());
    return unlessRefused([&]() -> Result<Imported> {
        const Arguments& arguments = options.arguments;
        std::vector<std::string> warnings = mesh.warnings;
        const MeshColors colors(mesh, source, warnings);
        const auto cellsAcross = [&](double longest) {
            return arguments.isOn(fitOption) ? arguments.number(fitOption) : longest * arguments.number(densityOption);
        };
        VisibleSurface surface(mesh, colors, cellsAcross, progress);
        if (progress.cancelled()) {
            return failCancelled();
        }
        ModelBuilder model(source, options);
        for (std::string& warning : warnings) {
            model.warn(std::move(warning));
        }
        return Voxeliser(std::move(surface), colors, arguments, model).run(progress);
    });
}

Parameters voxelisingOptions() {
    return {&fitOption, &densityOption, &surfaceOption};
}

} // namespace vx
