#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/edit/bake.h"
#include "exporters/builds/boxed_block.h"
#include "exporters/common/job_subject.h"
#include "exporters/common/json_writer.h"
#include "exporters/common/png_writer.h"

namespace vx {
namespace {

void writeModelElement(JsonWriter& json, const BoxedBlock::Piece& piece, int resolution) {
    constexpr std::array<std::string_view, 6> sides{"east", "west", "up", "down", "south", "north"};
    json.object(JsonWriter::OneLine, [&] {
        for (const auto& [name, cell] : {std::pair("from", piece.box.low), {"to", piece.box.high}}) {
            const glm::dvec3 corner = glm::dvec3(cell) * (16.0 / resolution);
            json.key(name).value({corner.x, corner.y, corner.z});
        }
        json.key("faces").object(JsonWriter::OneLine, [&] {
            for (const Direction face : allDirections) {
                if (const int image = piece.faces[indexOf(face)]; image >= 0) {
                    json.key(sides[indexOf(face)]).object(JsonWriter::OneLine, [&] {
                        json.field("texture", "#side" + std::to_string(image));
                        if (isPositive(face) ? piece.box.high[axisOf(face)] == resolution
                                             : piece.box.low[axisOf(face)] == 0) {
                            json.field("cullface", sides[indexOf(face)]);
                        }
                    });
                }
            }
        });
    });
}

Result<> exportBlockModel(const ExportJob& job) {
    VX_TRY_ASSIGN(const Scene scene, drawableScene(job));
    Project project = job.project;
    VX_TRY_ASSIGN(const Grid grid, bakeScene(project, scene, job.progress));
    if (grid.bounds().volume() != 1) {
        return fail(say("a block model is one block, and %1 is not: choose a definition or a shape",
                        inQuotes(project.findAsset(job.asset)->name)));
    }
    const BoxedBlock block(project, *grid.blockAt(grid.bounds().low));
    std::vector<std::string> textures;
    for (const Image& image : block.images) {
        textures.push_back(gameNameOf(stemOf(job.name)) + '_' + std::to_string(textures.size()));
        VX_TRY(writePngFile(job.output, job.name.substr(0, job.name.rfind('/') + 1) + textures.back() + ".png", image));
    }
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    JsonWriter json(*file);
    json.object(JsonWriter::Lines, [&] {
        json.field("parent", block.pieces.empty() ? "block/cross" : "block/block");
        json.key("textures").object(JsonWriter::Lines, [&] {
            json.field("particle", "block/" + textures[0]);
            for (int place = 0; const std::string& texture : textures) {
                json.field(block.pieces.empty() ? "cross" : "side" + std::to_string(place++), "block/" + texture);
            }
        });
        if (!block.pieces.empty()) {
            json.key("elements").list(JsonWriter::Lines, block.pieces, [&](const BoxedBlock::Piece& piece) {
                writeModelElement(json, piece, project.settings.resolution);
            });
        }
    });
    return json.finish();
}

} // namespace

ExportFormat blockModelExport() {
    return {"mcmodel", "Minecraft: block model", "json", ExportSubject::Scene, ExportOneBlock, exportBlockModel};
}

} // namespace vx
