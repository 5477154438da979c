#include "importers/import_formats.h"

#include "core/base/listed.h"
#include "core/base/path_text.h"

namespace vx {

std::span<const ImportFormat> importFormats() {
    static const std::array all{
        VX_LISTED(ImportFormat, projectImport),   VX_LISTED(ImportFormat, levelImport),
        VX_LISTED(ImportFormat, littleJsImport),  VX_LISTED(ImportFormat, voxImport),
        VX_LISTED(ImportFormat, qbImport),        VX_LISTED(ImportFormat, qbtImport),
        VX_LISTED(ImportFormat, qbclImport),      VX_LISTED(ImportFormat, goxImport),
        VX_LISTED(ImportFormat, vxmImport),       VX_LISTED(ImportFormat, kv6Import),
        VX_LISTED(ImportFormat, kvxImport),       VX_LISTED(ImportFormat, blockbenchImport),
        VX_LISTED(ImportFormat, spongeImport),    VX_LISTED(ImportFormat, litematicImport),
        VX_LISTED(ImportFormat, structureImport), VX_LISTED(ImportFormat, mtsImport),
        VX_LISTED(ImportFormat, objImport),       VX_LISTED(ImportFormat, gltfImport),
        VX_LISTED(ImportFormat, fbxImport),       VX_LISTED(ImportFormat, stlImport),
        VX_LISTED(ImportFormat, plyImport),       VX_LISTED(ImportFormat, spriteImport),
        VX_LISTED(ImportFormat, layersImport),    VX_LISTED(ImportFormat, gimpImport),
        VX_LISTED(ImportFormat, jascImport),      VX_LISTED(ImportFormat, hexImport),
        VX_LISTED(ImportFormat, stripImport),
    };
    return all;
}

const ImportFormat* findImportFormat(std::string_view path, std::string_view id) {
    const std::string extension = extensionOf(path);
    for (const ImportFormat& format : importFormats()) {
        if (id.empty() ? std::ranges::count(format.extensions, extension) > 0 : format.id == id) {
            return &format;
        }
    }
    return nullptr;
}

const ImportFormat* recogniseImportFormat(std::string_view path, Bytes bytes, std::string_view id) {
    const ImportFormat* named = findImportFormat(path, id);
    const auto fits = [bytes](const ImportFormat& format) {
        return format.recognises != nullptr && format.recognises(bytes);
    };
    if (!id.empty() || (named != nullptr && fits(*named))) {
        return named;
    }
    const auto marked = std::ranges::find_if(importFormats(), fits);
    return marked != importFormats().end() ? &*marked : named;
}

} // namespace vx
