#include "mapping_reader.h"

#include "model/spelling.h"
#include "project/choices_reader.h"
#include "refusal.h"
#include "text_file.h"

namespace vx {

Result<ColorMapping> readMappingFile(Bytes bytes) {
    std::string converted;
    VX_TRY_ASSIGN(const std::string_view text, decodeText(bytes, converted));
    return unlessRefused([&]() -> Result<ColorMapping> {
        const JsonIndex index = indexJson(text);
        JsonObject fields{JsonValue(index)};
        if (const JsonValue format = fields.require("format"); format.text() != "voxchisel-mapping") {
            format.refuse("this is not a colour mapping");
        }
        fields.require("version").integer(1, spelling::formatVersion);
        return readColorMapping(fields);
    });
}

} // namespace vx
