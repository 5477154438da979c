#include "core/engine/far_meshes.h"

#include "core/base/parallel.h"
#include "core/material/resample.h"
#include "core/mesh/mesh_parts.h"
#include "core/model/surface.h"
#include "core/voxel/grid_builder.h"

namespace vx {
namespace {

constexpr int farLevels = 3;

/// Sums of linear colours, each times the area that shows it.
struct SeenColor {
    glm::vec3 color{0};
    float glow = 0;
    float area = 0;

    void add(const SeenColor& other, float share = 1) {
        color += other.color * share;
        glow += other.glow * share;
        area += other.area * share;
    }
    /// Its mean in few enough steps for a palette, with the glow in place of the alpha.
    Color rounded() const {
        const auto channel = [&](float sum) {
            return static_cast<std::uint8_t>(std::min((srgbFromLinear(sum / area) + 3) / 6 * 6, 255));
        };
        const float brightest = std::max({color.r, color.g, color.b, 1e-6F});
        return {channel(color.r), channel(color.g), channel(color.b),
                static_cast<std::uint8_t>(std::lround(std::min(glow / brightest, 4.0F) * 4))};
    }
};

/// A box of cells that are 2^shift times as wide as a grid's.
struct WideCells {
    struct Cell {
        SeenColor seen;
        SeenColor plants;
        bool filled = false;
    };

    WideCells(const Box& fine, int by) : shift(by), box(fine.coarsened(by)), cells(box.volume()) {}

    Cell& at(glm::ivec3 wide) {
        wide = glm::clamp(wide, box.low, box.high - 1) - box.low;
        return cells[wide.x + box.size().x * (wide.z + box.size().z * wide.y)];
    }
    WideCells halved() {
        WideCells wider(box, 1);
        wider.shift += shift;
        box.forEach([&](glm::ivec3 wide) {
            Cell& sum = wider.at(wide >> 1);
            sum.seen.add(at(wide).seen);
            sum.plants.add(at(wide).plants);
            sum.filled |= at(wide).filled;
        });
        return wider;
    }

    int shift;
    Box box;
    std::vector<Cell> cells;
};

void fillWideCells(WideCells& wide, const BlockResolver& resolver, const Grid& grid, const Box& blocks) {
    const Settings& settings = resolver.project().settings;
    for (const PlacedChunk& placed : grid.chunks()) {
        const Box own = placed.chunk->bounds().moved(placed.position * chunkSide).intersected(blocks);
        std::vector<ResolvedBlock> key;
        for (const Block& block : own.empty() ? std::span<const Block>() : placed.chunk->key()) {
            key.push_back(resolver.resolve(block));
        }
        own.forEach([&](glm::ivec3 at) {
            const int entry = placed.chunk->entry(Chunk::indexOf(at));
            if (entry == 0 || key[entry - 1].render == RenderMode::Transparent ||
                key[entry - 1].render == RenderMode::Billboard) {
                return;
            }
            const ResolvedBlock& block = key[entry - 1];
            const glm::ivec3 corner = at * settings.resolution;
            const Box cells = block.shape->bounds().moved(corner);
            if (!block.hasGlass && (block.shape->full() || wide.shift >= settings.cellShift())) {
                cells.coarsened(wide.shift).intersected(wide.box).forEach([&](glm::ivec3 place) {
                    wide.at(place).filled = true;
                });
                return;
            }
            cells.intersected(wide.box.scaled(1 << wide.shift)).forEach([&](glm::ivec3 cell) {
                const CellValue value = block.shape->value(cell - corner);
                wide.at(cell >> wide.shift).filled |= value != emptyCell && !block.isGlass(value);
            });
        });
    }
}

/// The materials, with the mean of each repeating image in its place.
std::vector<MeshMaterial> seenFromAfar(std::vector<MeshMaterial> materials) {
    for (MeshMaterial& material : materials) {
        for (const MapKind kind : {MapKind::Color, MapKind::Emission}) {
            if (ImagePtr& map = material.maps[static_cast<int>(kind)]; map && material.repeats) {
                map = std::make_shared<const Image>(resampled(wholeTexture(*map), 1, 1, TexelKind::Light));
            }
        }
    }
    return materials;
}

void colorWideCells(WideCells& wide, const Mesh& mesh, std::span<const MeshMaterial> materials) {
    const auto linear = [](Color color) {
        return glm::vec3(linearFromSrgb(color.r), linearFromSrgb(color.g), linearFromSrgb(color.b));
    };
    for (const MeshPart& part : mesh.parts) {
        const MeshMaterial& material = materials[part.material];
        const glm::dvec3 normal = meshNormal(part.normal);
        const double prominence = part.isBillboard() ? 0.5 : std::pow(1.5, normal.y); // What is far is seen from above.
        for (std::size_t first = 0; material.alpha != AlphaMode::Blend && first < part.corners.size();
             first += part.cornersPerPolygon) {
            const MeshPolygon polygon(mesh, part, first);
            polygon.forEachPlace(std::max((1 << wide.shift) / 2, 1), [&](glm::dvec2 place, double area) {
                const Color texel = polygon.texelAt(*material.map(MapKind::Color), place);
                const ImagePtr& emission = material.map(MapKind::Emission);
                const glm::vec3 glow = emission ? linear(polygon.texelAt(*emission, place)) : glm::vec3(0);
                const glm::dvec3 behind = part.isBillboard() ? polygon.positionAt({0.5, 0}) - glm::dvec3(0, 0.5, 0)
                                                             : polygon.positionAt(place) - normal / 2.0;
                WideCells::Cell& cell = wide.at(glm::ivec3(glm::floor(behind)) >> wide.shift);
                (part.isBillboard() ? cell.plants : cell.seen)
                    .add({linear(texel),
                          std::max({glow.r, glow.g, glow.b}) * static_cast<float>(material.emissionPower), 1},
                         static_cast<float>(prominence * area * texel.a / 255));
            });
        }
    }
}

/// A colour for each wide cell; nullopt where it is empty.
struct FarCells {
    int shift = 0;
    Box box;
    std::vector<std::optional<Color>> colors;
};

FarCells farCellsOf(const WideCells& wide, bool withPlants) {
    SeenColor all{glm::vec3(1e-3F), 0, 1e-3F};
    std::ranges::for_each(wide.cells, [&](const WideCells::Cell& cell) { all.add(cell.seen); });
    const Color buried = all.rounded();
    FarCells far{wide.shift, wide.box};
    for (WideCells::Cell cell : wide.cells) {
        cell.seen.add(cell.plants, withPlants ? 1 : 0);
        far.colors.push_back(cell.filled ? std::optional(cell.seen.area > 0 ? cell.seen.rounded() : buried)
                                         : std::nullopt);
    }
    return far;
}

std::vector<FarCells> farCellsOf(const BlockResolver& resolver, const Grid& grid, const Box& blocks, const Mesh& mesh,
                                 std::span<const MeshMaterial> materials, int leastSide) {
    constexpr int mostAlongASide = 64;
    const int cellShift = resolver.project().settings.cellShift();
    Box cells;
    std::ranges::for_each(mesh.positions, [&](glm::ivec3 at) { cells = cells.united(Box::around(at)); });
    const glm::ivec3 size = cells.size() - 1;
    const unsigned longest = std::max({size.x, size.y, size.z, leastSide});
    WideCells wide(cells.grown(1), std::max(static_cast<int>(std::bit_width((longest - 1) / mostAlongASide)), 1));
    fillWideCells(wide, resolver, grid, blocks);
    colorWideCells(wide, mesh, materials);
    std::vector<FarCells> levels;
    for (int level = 0; level < farLevels; ++level, wide = wide.halved()) {
        levels.push_back(farCellsOf(wide, 1 << wide.shift >= plantsVanishAt << cellShift));
    }
    return levels;
}

/// Wide cells as the cells of grids, so that the one mesher serves them too.
class FarProject {
public:
    explicit FarProject(const Settings& settings) {
        project_.settings = settings;
        palette_.id = project_.newId();
    }

    void add(const FarCells& far) {
        const int side = project_.settings.resolution;
        GridBuilder grid;
        far.box.coarsened(project_.settings.cellShift()).forEach([&](glm::ivec3 block) {
            std::vector<CellValue> cells;
            Box::around(block).scaled(side).forEach([&](glm::ivec3 cell) {
                const glm::ivec3 at = cell - far.box.low;
                cells.push_back(far.box.contains(cell)
                                    ? valueOf(far.colors[at.x + far.box.size().x * (at.z + far.box.size().z * at.y)])
                                    : emptyCell);
            });
            if (ShapePtr shape = Shape::fromCells(side, cells, {.palette = palette_.id}); !shape->empty()) {
                grid.set(block, {.shape = std::move(shape)});
                isEmpty_ = false;
            }
        });
        const int number = static_cast<int>(scene_.models.size());
        scene_.models.push_back({AssetId::None, grid.build()});
        scene_.placements.push_back({number, glm::dmat4(1), number});
    }

    /// MeshNode::instance counts the calls of add().
    Result<SceneMesh> mesh(const Progress& progress) {
        project_.palettes.put(palette_);
        return isEmpty_ ? SceneMesh{} : meshForExport(project_, scene_, {.weldQuads = false}, progress);
    }

private:
    CellValue valueOf(const std::optional<Color>& color) {
        if (!color) {
            return emptyCell;
        }
        const auto [known, isNew] = values_.try_emplace(color->packed(), palette_.colors.size() + 1);
        if (isNew) {
            palette_.colors.push_back(
                {.color = {color->r, color->g, color->b}, .finish = {.emission = color->a / 16.0, .emissionPower = 4}});
        }
        return known->second;
    }

    Project project_;
    Palette palette_;
    Scene scene_;
    std::unordered_map<std::uint32_t, CellValue> values_;
    bool isEmpty_ = true;
};

} // namespace

Result<> addFarMeshes(const Project& project, const Scene& scene, int chunkSize, SceneMesh& meshes,
                      const Progress& progress) {
    constexpr std::size_t fewTriangles = 100;
    std::map<int, const MeshNode*> firstUse;
    for (const MeshNode& node : meshes.nodes) {
        if (meshes.meshes[node.mesh].triangleCount() > fewTriangles) {
            firstUse.try_emplace(node.mesh, &node);
        }
    }
    const std::vector<std::pair<int, const MeshNode*>> sources(firstUse.begin(), firstUse.end());
    const BlockResolver resolver(project);
    const std::vector<MeshMaterial> materials = seenFromAfar(meshes.materials);
    std::vector<std::vector<FarCells>> cells(sources.size());
    const auto coarsen = [&](std::size_t index) {
        const MeshNode& node = *sources[index].second;
        const Grid& grid = node.instance < 0 ? scene.grid : project.objects.find(node.object)->grid;
        const int side = node.instance < 0 ? chunkSize : 0;
        cells[index] = farCellsOf(resolver, grid, side > 0 ? Box::around(node.chunk).scaled(side) : grid.bounds(),
                                  meshes.meshes[node.mesh], materials, side * project.settings.resolution);
    };
    parallelFor(sources.size(), coarsen, progress.part(0, 0.5));
    FarProject wide(project.settings);
    for (const std::vector<FarCells>& levels : cells) {
        std::ranges::for_each(levels, std::bind_front(&FarProject::add, &wide));
    }
    VX_TRY_ASSIGN(SceneMesh far, progress.cancelled() ? failCancelled() : wide.mesh(progress.part(0.5, 1)));
    std::ranges::for_each(far.materials, [](MeshMaterial& material) { material.name = "far"; });
    const std::vector<MeshNode> nodes = std::move(far.nodes);
    const int first = appendMeshes(meshes, std::move(far));
    for (const MeshNode& node : nodes) {
        Mesh& near = meshes.meshes[sources[node.instance / farLevels].first];
        Mesh& mesh = meshes.meshes[first + node.mesh];
        const int coarseness = 1 << cells[node.instance / farLevels][node.instance % farLevels].shift;
        std::ranges::for_each(mesh.positions, [&](glm::ivec3& position) { position *= coarseness; });
        copyParts(near, mesh, [&](const MeshPart& part) {
            return meshes.materials[part.material].alpha == AlphaMode::Blend && !part.isBillboard();
        });
        const Mesh& finer = near.aides.far.empty() ? near : meshes.meshes[near.aides.far.back().mesh];
        if (3 * mesh.triangleCount() < 2 * finer.triangleCount()) {
            near.aides.far.push_back({first + node.mesh, coarseness});
        } else {
            mesh = {};
        }
    }
    return {};
}

} // namespace vx
