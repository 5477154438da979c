#include "importers/mesh/voxeliser.h"

#include "core/base/path_text.h"
#include "core/base/refusal.h"
#include "core/model/color_reduction.h"
#include "core/voxel/direction.h"
#include "importers/common/image_reader.h"
#include "importers/common/import_limits.h"
#include "importers/common/model_builder.h"
#include "importers/mesh/interior.h"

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

/// A triangle cut by up to six planes.
struct ClippedPolygon {
    std::array<glm::dvec3, 12> corners{};
    std::size_t count = 0;

    /// The part where `side` x (coordinate - `at`) is not negative.
    ClippedPolygon kept(int axis, double at, double side) const {
        ClippedPolygon result;
        for (std::size_t index = 0; index < count && result.count + 2 <= corners.size(); ++index) {
            const glm::dvec3 from = corners[index];
            const glm::dvec3 to = corners[(index + 1) % count];
            const bool inside = side * (from[axis] - at) >= 0;
            if (inside) {
                result.corners[result.count++] = from;
            }
            if (inside != (side * (to[axis] - at) >= 0)) {
                result.corners[result.count++] = glm::mix(from, to, (at - from[axis]) / (to[axis] - from[axis]));
            }
        }
        return result;
    }
};

/// Calls `visit(cell, centre, area)` for each piece of a polygon within one cell, until that returns false.
template <class Visit>
bool forEachPiece(const ClippedPolygon& polygon, const Visit& visit, int axis = 0, glm::ivec3 cell = {}) {
    if (polygon.count < 3) {
        return true;
    }
    const std::span corners(polygon.corners.data(), polygon.count);
    if (axis == 3) {
        glm::dvec3 sum = corners[0] + corners[1];
        glm::dvec3 area(0);
        for (std::size_t index = 2; index < corners.size(); ++index) {
            sum += corners[index];
            area += glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
        }
        return visit(cell, sum / static_cast<double>(corners.size()), glm::length(area) / 2);
    }
    const auto [low, high] = std::ranges::minmax(corners, {}, [axis](glm::dvec3 point) { return point[axis]; });
    for (cell[axis] = static_cast<int>(std::floor(low[axis])); cell[axis] <= high[axis]; ++cell[axis]) {
        if (!forEachPiece(polygon.kept(axis, cell[axis], 1).kept(axis, cell[axis] + 1, -1), visit, axis + 1, cell)) {
            return false;
        }
    }
    return true;
}

/// The largest piece of surface in a cell.
struct SurfaceSample {
    double weight = 0;
    Color color;
    /// The way that it faces most.
    Direction facing = Direction::Top;
};
using SurfaceSamples = std::unordered_map<glm::ivec3, SurfaceSample, PositionHash>;

class Voxeliser {
public:
    Voxeliser(const LooseMesh& mesh, const ImportSource& source, const ImportOptions& options)
        : mesh_(mesh), options_(options.arguments), model_(source, options) {
        gatherTriangles();
        scaleToCells();
        for (const LooseMesh::Material& material : mesh.materials) {
            textures_.push_back(loadTexture(material, source));
        }
    }

    Result<Imported> run(const Progress& progress) {
        findInteriors(progress.part(0, 0.1));
        sampleSurface(progress.part(0.1, 0.5));
        if (progress.cancelled()) {
            return failCancelled();
        }
        if (options_.isOn(surfaceOption)) {
            interiors_.clear();
        }
        pullSurfaceIn();
        reduceSampleColors();
        const Box filled = fill(progress.part(0.5, 1));
        if (progress.cancelled()) {
            return failCancelled();
        }
        if (const glm::ivec3 size = filled.size();
            std::max({size.x, size.y, size.z}) <= 2 && !options_.isOn(fitOption)) {
            model_.warn("the mesh is only a cell or two in size; give it more cells a metre, or a size to fit");
        }
        model_.placeDrawing("", filled);
        return model_.finish();
    }

private:
    struct Origin {
        const LooseMesh::Part* part = nullptr;
        glm::uvec3 corners{0};
    };

    void gatherTriangles() {
        for (const LooseMesh::Node& node : mesh_.nodes) {
            for (const std::uint32_t index : node.parts) {
                const LooseMesh::Part& part = mesh_.parts[index];
                if (triangles_.size() + part.triangles.size() > limits::meshTriangles) {
                    refuse("the mesh has more than the limit of " + counted(limits::meshTriangles, "triangle"));
                }
                for (const glm::uvec3 corners : part.triangles) {
                    const auto at = [&](int corner) {
                        return node.position + glm::dvec3(part.positions[corners[corner]]);
                    };
                    triangles_.push_back({at(0), at(1), at(2)});
                    origins_.push_back({&part, corners});
                }
            }
        }
        if (triangles_.empty()) {
            refuse("the mesh is empty: it has no faces");
        }
    }

    void scaleToCells() {
        glm::dvec3 low = triangles_[0][0];
        glm::dvec3 high = low;
        for (const Triangle& triangle : triangles_) {
            low = glm::min(glm::min(low, triangle[0]), glm::min(triangle[1], triangle[2]));
            high = glm::max(glm::max(high, triangle[0]), glm::max(triangle[1], triangle[2]));
        }
        const double longest = std::max({high.x - low.x, high.y - low.y, high.z - low.z, 1e-30});
        const int fit = options_.whole(fitOption);
        const double scale = fit > 0 ? fit / longest : options_.number(densityOption);
        const glm::dvec3 start = fit > 0 ? low : glm::dvec3(0);
        const std::string advice = "; give it fewer cells a metre, or a size to fit";
        if (longest * scale > limits::meshSide + 0.5) {
            refuse("the mesh would be " + numberText(std::round(longest * scale)) + " cells long, past the limit of " +
                   std::to_string(limits::meshSide) + advice);
        }
        low = (low - start) * scale;
        high = (high - start) * scale;
        if (glm::length(low) > limits::blockCoordinate * model_.resolution() - 2 * limits::meshSide) {
            refuse("the mesh lies too far from the origin" + advice);
        }
        bounds_ = Box::between(glm::floor(low), glm::floor(high)).grown(1);
        double area = 0;
        for (Triangle& triangle : triangles_) {
            for (glm::dvec3& corner : triangle) {
                // Files round their numbers, and a face just off the grid would graze the cells beside it.
                corner = (corner - start) * scale;
                const glm::dvec3 whole = glm::round(corner);
                corner = glm::mix(corner, whole, glm::lessThan(glm::abs(corner - whole), glm::dvec3(2e-3)));
            }
            area += glm::length(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0])) / 2;
        }
        if (area > limits::meshSurfaceCells) {
            refuse("the mesh's surface would be past the limit of " + counted(limits::meshSurfaceCells, "cell") +
                   advice);
        }
    }

    ImagePtr loadTexture(const LooseMesh::Material& material, const ImportSource& source) {
        const std::string& link = material.texturePath;
        const auto [known, isNew] = texturesByLink_.try_emplace(link);
        if (!material.textureBytes.empty() || (isNew && !link.empty())) {
            // An absolute link from the author's machine usually means a file that now lies beside the mesh.
            const std::string path = resolvePath(folderOf(source.path), link);
            Result<std::string> bytes = material.textureBytes.empty() ? source.readFile(path) : material.textureBytes;
            if (!bytes) {
                bytes = source.readFile(resolvePath(folderOf(source.path), fileNameOf(path)));
            }
            Result<Image> image = bytes ? decodeImage(*bytes) : std::unexpected(bytes.error());
            if (!image) {
                model_.warn("the texture " + inQuotes(link.empty() ? material.name : link) +
                            " is left out: " + image.error().cause);
                return nullptr;
            }
            const auto texture = std::make_shared<const Image>(*std::move(image));
            return link.empty() ? texture : known->second = texture;
        }
        return known->second;
    }

    void findInteriors(const Progress& progress) {
        interiors_.emplace_back(triangles_, bounds_, progress);
        if (interiors_[0].isInsideOut()) {
            for (std::size_t index = 0; index < triangles_.size(); ++index) {
                std::swap(triangles_[index][1], triangles_[index][2]);
                std::swap(origins_[index].corners[1], origins_[index].corners[2]);
            }
            interiors_[0] = Interior(triangles_, bounds_, progress.part(1, 1));
        }
        // Glass has no face where it touches an opaque part, so only that part is closed by itself.
        std::vector<Triangle> opaque;
        for (std::size_t index = 0; index < triangles_.size(); ++index) {
            if (!mesh_.materials[origins_[index].part->material].blended) {
                opaque.push_back(triangles_[index]);
            }
        }
        if (!opaque.empty() && opaque.size() < triangles_.size()) {
            interiors_.emplace_back(opaque, bounds_, progress.part(1, 1));
        }
    }

    Color colorAt(const Origin& origin, glm::dvec3 weights) const {
        const LooseMesh::Part& part = *origin.part;
        const LooseMesh::Material& material = mesh_.materials[part.material];
        const Image* image = textures_[part.material].get();
        glm::dvec2 point(0);
        glm::dvec4 tint(0.5);
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = origin.corners[corner];
            const Color own = part.colors.empty() ? Color{} : part.colors[vertex];
            tint += weights[corner] * glm::dvec4(own.r, own.g, own.b, own.a);
            point +=
                part.texturePoints.empty() ? glm::dvec2(0) : weights[corner] * glm::dvec2(part.texturePoints[vertex]);
        }
        const glm::vec<4, std::uint8_t> bytes(glm::clamp(tint, 0.0, 255.0));
        Color color = material.color * Color{bytes.r, bytes.g, bytes.b, bytes.a};
        if (image != nullptr) {
            color = color * Texture{image, {0, 0, image->width, image->height}}.sample(point);
        }
        color.a = material.blended ? color.a : (material.cutout && color.a < 128 ? 0 : 255);
        return color;
    }

    void sampleSurface(const Progress& progress) {
        std::size_t pieces = 0;
        for (std::size_t index = 0; index < triangles_.size() && !progress.cancelled(); ++index) {
            // One triangle may cover millions of cells.
            sampleTriangle(index, [&] {
                if (++pieces % 4096 == 0) {
                    progress.report(static_cast<double>(index) / static_cast<double>(triangles_.size()));
                }
                return !progress.cancelled();
            });
        }
    }

    template <class GoOn>
    void sampleTriangle(std::size_t index, const GoOn& goOn) {
        const Triangle& triangle = triangles_[index];
        const glm::dvec3 first = triangle[1] - triangle[0];
        const glm::dvec3 second = triangle[2] - triangle[0];
        const glm::dvec3 normal = glm::cross(first, second);
        const double squared = glm::dot(normal, normal);
        if (squared < 1e-24) {
            return;
        }
        const glm::dvec3 lean = glm::abs(normal);
        const int axis = lean.x >= lean.y && lean.x >= lean.z ? 0 : (lean.y >= lean.z ? 1 : 2);
        // A face on the border between two cells belongs to the one behind it.
        const glm::dvec3 inward = normal * (-1e-4 / std::sqrt(squared));
        const ClippedPolygon polygon{{triangle[0] + inward, triangle[1] + inward, triangle[2] + inward}, 3};
        forEachPiece(polygon, [&](glm::ivec3 cell, glm::dvec3 centre, double area) {
            const auto known = samples_.find(cell);
            if (area < std::min(1e-3, std::sqrt(squared) / 100) ||
                (known != samples_.end() && known->second.weight >= area)) {
                return goOn();
            }
            const double u = glm::dot(glm::cross(centre - triangle[0], second), normal) / squared;
            const double v = glm::dot(glm::cross(first, centre - triangle[0]), normal) / squared;
            if (const Color color = colorAt(origins_[index], {1 - u - v, u, v}); color.a != 0) {
                samples_[cell] = {area, color, directionAlong(axis, normal[axis] > 0)};
            }
            return goOn();
        });
    }

    bool isInside(glm::ivec3 cell) const {
        return std::ranges::any_of(interiors_, [cell](const Interior& interior) { return interior.contains(cell); });
    }

    /// Keeping every cell that the surface grazes would swell a solid. Those with solid behind them pass their colour
    /// in; the others stay, since they are all that there is of a thin part.
    void pullSurfaceIn() {
        SurfaceSamples passed;
        std::erase_if(samples_, [&](const auto& entry) {
            const auto& [cell, sample] = entry;
            if (isInside(cell) || !isInside(cell - normalOf(sample.facing))) {
                return false;
            }
            for (const Direction direction : allDirections) {
                const glm::ivec3 next = cell - normalOf(direction);
                const double weight = sample.weight * (direction == sample.facing ? 4 : 1);
                if (isInside(next) && passed[next].weight < weight) {
                    passed[next] = {weight, sample.color};
                }
            }
            return true;
        });
        samples_.merge(passed);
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
        const std::vector<int> standIn = reduceColors(swatches, uses, limits::colorsPerShape);
        for (auto& [cell, sample] : samples_) {
            sample.color = all[standIn[std::ranges::lower_bound(all, sample.color) - all.begin()]];
        }
        model_.warn("the mesh's " + counted(std::ssize(all), "colour") + " were reduced to 255");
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

    const LooseMesh& mesh_;
    const Arguments& options_;
    ModelBuilder model_;
    std::vector<Triangle> triangles_;
    std::vector<Origin> origins_;
    Box bounds_;
    std::map<std::string, ImagePtr> texturesByLink_;
    /// By material.
    std::vector<ImagePtr> textures_;
    std::vector<Interior> interiors_;
    SurfaceSamples samples_;
};

} // namespace

Result<Imported> voxelise(const LooseMesh& mesh, const ImportSource& source, const ImportOptions& options,
                          const Progress& progress) {
    return unlessRefused([&] { return Voxeliser(mesh, source, options).run(progress); });
}

Parameters voxelisingOptions() {
    return {&fitOption, &densityOption, &surfaceOption};
}

} // namespace vx
