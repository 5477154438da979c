#include "tests/importers/samples.h"

#include "app/files/read_file.h"
#include "core/model/surface.h"
#include "exporters/common/byte_writer.h"
#include "importers/common/model_builder.h"
#include "tests/support/property.h"
#include "tests/support/test_paths.h"

#include <fstream>

namespace vx::test {

CellColors cellColors(const Project& project) {
    const Scene scene = sceneOf(project, defaultAsset(project));
    const BlockResolver resolver(project);
    const int side = project.settings.resolution;
    CellColors cells;
    const auto add = [&](const Grid& grid, const glm::dmat4& transform) {
        grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
            const ResolvedBlock resolved = resolver.resolve(block);
            resolved.shape->bounds().forEach([&](glm::ivec3 cell) {
                if (resolved.shape->filled(cell)) {
                    const glm::dvec3 centre = (glm::dvec3(at * side + cell) + 0.5) / static_cast<double>(side);
                    const glm::ivec3 placed(glm::floor(transform * glm::dvec4(centre, 1) * static_cast<double>(side)));
                    const PaletteColor* paint = resolved.paintOf(resolved.shape->value(cell));
                    cells[{placed.x, placed.y, placed.z}] = paint != nullptr ? paint->color : Color{};
                    cells[{placed.x, placed.y, placed.z}].a =
                        paint != nullptr ? std::lround(255 * paint->finish.opacity) : 255;
                }
            });
        });
    };
    add(scene.grid, glm::dmat4(1));
    for (const Placement& placement : scene.placements) {
        add(scene.models[placement.model].grid, placement.transform);
    }
    return cells;
}

Project projectOfCells(const CellColors& cells) {
    ModelBuilder model({.name = "sample"}, {});
    for (const auto& [at, color] : cells) {
        model.set({at[0], at[1], at[2]}, model.valueOf(color));
    }
    model.placeDrawing("lump", {});
    return model.finish().project;
}

CellColors lumpOfCells(int seed, glm::ivec3 size, int colors) {
    Random random(seed);
    CellColors cells;
    Box{{}, size}.forEach([&](glm::ivec3 at) {
        const int color = random.between(1, colors);
        if (random.chance(0.7) || at == glm::ivec3(0) || at == size - 1) {
            cells[{at.x, at.y, at.z}] = {static_cast<std::uint8_t>(color * 37), static_cast<std::uint8_t>(color / 4),
                                         90};
        }
    });
    return cells;
}

std::string words(std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        appendBytes(bytes, static_cast<std::uint32_t>(value));
    }
    return bytes;
}

std::filesystem::path Scratch::path(const std::string& name) const {
    return std::filesystem::canonical(folder_.path().toStdString()) / name;
}

std::filesystem::path Scratch::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::string Scratch::read(const std::string& name) const {
    return readFile(path(name)).value_or("");
}

std::vector<std::string> Scratch::files() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path())) {
        if (!entry.is_directory()) {
            names.push_back(entry.path().lexically_relative(path()).generic_string());
        }
    }
    std::ranges::sort(names);
    return names;
}

std::filesystem::path frozenFile(const std::string& name, int version) {
    const std::filesystem::path folder = sourceFolder() / "tests/frozen" / ("v" + std::to_string(version));
    return name.empty() ? folder : folder / name; // MinGW cannot copy a folder whose name ends in a slash.
}

} // namespace vx::test
