#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/model/measure.h"
#include "core/model/spelling.h"
#include "core/raster/renderer.h"
#include "exporters/common/export.h"
#include "exporters/common/job_subject.h"
#include "exporters/common/json_writer.h"
#include "exporters/common/png_writer.h"

namespace vx {
namespace {

constexpr auto directionCounts = std::to_array<Parameter::Choice>({{"4", "4"}, {"8", "8"}});
constexpr Parameter directionsOption{.id = "directions",
                                     .type = Parameter::Type::Choice,
                                     .title = "Directions",
                                     .help = "Views in a sprite sheet.",
                                     .standard = {1},
                                     .choices = directionCounts};

/// Pictures of one size in rows. `draw` makes one; `describe` adds its fields to the index.
Result<> writeSheet(const ExportJob& job, int count, int columns,
                    const std::function<Result<Image>(int, const Progress&)>& draw,
                    const std::function<void(int, JsonWriter&)>& describe) {
    const glm::ivec2 size(job.options.width, job.options.height);
    const int rows = (count + columns - 1) / columns;
    if (std::int64_t{columns} * size.x > limits::imageSide || std::int64_t{rows} * size.y > limits::imageSide) {
        return fail("a sheet of " + counted(count, "picture") + " of this size would be past the limit of " +
                    std::to_string(limits::imageSide) + " pixels a side");
    }
    const auto corner = [&](int index) { return glm::ivec2(index % columns, index / columns) * size; };
    Image sheet(columns * size.x, rows * size.y);
    for (int index = 0; index < count; ++index) {
        VX_TRY_ASSIGN(const Image image, draw(index, job.progress.part(1.0 * index / count, (index + 1.0) / count)));
        for (int y = 0; y < size.y; ++y) {
            std::copy_n(&image.at(0, y), size.x, &sheet.at(corner(index).x, corner(index).y + y));
        }
    }
    JsonWriter json;
    json.object(JsonWriter::Lines, [&] {
        json.field("image", fileNameOf(job.name));
        json.key("pictures").list(JsonWriter::Lines, std::views::iota(0, count), [&](int index) {
            json.object(JsonWriter::OneLine, [&] {
                describe(index, json);
                json.key("rect").value({corner(index).x, corner(index).y, size.x, size.y});
            });
        });
    });
    VX_TRY(writePngFile(job.output, job.name, sheet));
    return job.output.writeFile(withoutExtension(job.name) + ".index.json", json.text() + '\n');
}

} // namespace

/// The framed three-quarter view.
Result<> exportThumbnail(const ExportJob& job) {
    VX_TRY_ASSIGN(const Scene scene, drawableScene(job));
    VX_TRY_ASSIGN(const Image image,
                  renderThumbnail(job.project, scene, job.options.width, job.options.height, job.progress));
    return writePngFile(job.output, job.name, image);
}

/// A thumbnail of every level, object, definition and shape, or of the job's asset and those that it uses.
Result<> exportContactSheet(const ExportJob& job) {
    const Project project = job.asset == AssetId::None ? job.project : cutDownTo(job.project, job.asset);
    VX_TRY(requireImages(project));
    std::vector<const Asset*> assets;
    const auto add = [&](const auto& table) {
        for (const Asset& asset : table.all()) {
            if (countFilledCells(project, sceneOf(project, asset.id)) > 0) {
                assets.push_back(&asset);
            } else {
                job.warnings.push_back(inQuotes(asset.name) + " is empty, so it is not on the sheet");
            }
        }
    };
    add(project.levels);
    add(project.objects);
    add(project.definitions);
    add(project.shapes);
    if (assets.empty()) {
        return fail("the project is empty: it has nothing to draw");
    }
    const auto draw = [&](int index, const Progress& progress) {
        return renderThumbnail(project, sceneOf(project, assets[index]->id), job.options.width, job.options.height,
                               progress);
    };
    const int count = static_cast<int>(assets.size());
    return writeSheet(
        job, count, static_cast<int>(std::ceil(std::sqrt(count))), draw, [&](int index, JsonWriter& json) {
            json.field("name", assets[index]->name);
            json.field("kind", spelling::assetKinds[static_cast<int>(*project.kindOf(assets[index]->id))]);
        });
}

/// One asset from 4 or 8 directions, in a row, at one scale and around one point.
Result<> exportSpriteSheet(const ExportJob& job) {
    VX_TRY_ASSIGN(const Scene scene, drawableScene(job));
    const ExportOptions& options = job.options;
    const Box bounds = cellBounds(job.project, scene);
    const double cell = 1.0 / job.project.settings.resolution;
    Camera camera{.target = glm::dvec3(bounds.low + bounds.high) * (cell / 2), .pitch = 30, .orthographic = true};
    const int directions = 4 << options.arguments.whole(directionsOption);
    const auto yawOf = [&](int index) { return 360.0 * index / directions; };
    double needed = 0;
    for (int index = 0; index < directions; ++index) {
        camera.yaw = yawOf(index);
        const auto reach = [&](int axis) {
            return glm::dot(glm::abs(camera.axes()[axis]), glm::dvec3(bounds.size()) * (cell / 2));
        };
        needed = std::max({needed, reach(0) * options.height / options.width, reach(1)});
    }
    camera.distance *= needed * (1 + 3.0 / std::min(options.width, options.height)) / camera.halfHeight();
    const auto draw = [&](int index, const Progress& progress) {
        camera.yaw = yawOf(index);
        return renderScene(job.project, scene, camera, {options.width, options.height}, progress);
    };
    return writeSheet(job, directions, directions, draw,
                      [&](int index, JsonWriter& json) { json.field("yaw", yawOf(index)); });
}

ExportFormat thumbnailExport() {
    return {"png", "Thumbnail", "png", ExportSubject::Scene, ExportBake | ExportPictureSize, exportThumbnail};
}

ExportFormat spriteSheetExport() {
    return {"sprites",
            "Sprite sheet from several directions",
            "png",
            ExportSubject::Scene,
            ExportBake | ExportPictureSize,
            exportSpriteSheet,
            {&directionsOption}};
}

ExportFormat contactSheetExport() {
    return {"sheet",           "Contact sheet of all assets", "png", ExportSubject::Project, ExportPictureSize,
            exportContactSheet};
}

} // namespace vx
