#include "exporters/pictures/sheet.h"

#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "exporters/common/png_writer.h"

#include <ranges>

namespace vx {

Result<> writeSheet(const ExportJob& job, glm::ivec2 size, int count, int columns,
                    const std::function<Result<Image>(int, const Progress&)>& draw,
                    const std::function<void(int, JsonWriter&)>& describe) {
    const int rows = (count + columns - 1) / columns;
    if (std::int64_t{columns} * size.x > limits::imageSide || std::int64_t{rows} * size.y > limits::imageSide) {
        return fail(say("a sheet of %1 of this size would be past the limit of %2 pixels a side",
                        counted(count, "picture"), limits::imageSide));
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
        describe(-1, json);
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

} // namespace vx
