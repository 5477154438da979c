#include "importers/project/mapping_reader.h"

#include "core/base/text_file.h"
#include "core/model/spelling.h"
#include "importers/project/choices_reader.h"

namespace vx {

Result<ColorMapping> readMappingFile(Bytes bytes) {
    return parseText(bytes, [](std::string_view text) {
        const JsonIndex index = indexJson(text);
        JsonObject fields{JsonValue(index)};
        if (const JsonValue format = fields.require("format"); format.text() != "voxchisel-mapping") {
            format.refuse("this is not a colour mapping");
        }
        fields.requireVersion(spelling::mappingVersion);
        return readColorMapping(fields);
    });
}

} // namespace vx
