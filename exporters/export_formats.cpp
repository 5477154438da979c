#include "exporters/export_formats.h"

#include "core/base/listed.h"
#include "core/base/path_text.h"

namespace vx {

std::span<const ExportFormat> exportFormats() {
    static const std::array all{
        VX_LISTED(ExportFormat, glbExport),         VX_LISTED(ExportFormat, gltfExport),
        VX_LISTED(ExportFormat, objExport),         VX_LISTED(ExportFormat, fbxExport),
        VX_LISTED(ExportFormat, stlExport),         VX_LISTED(ExportFormat, plyExport),
        VX_LISTED(ExportFormat, voxExport),         VX_LISTED(ExportFormat, qbExport),
        VX_LISTED(ExportFormat, levelExport),       VX_LISTED(ExportFormat, littleJsExport),
        VX_LISTED(ExportFormat, projectExport),     VX_LISTED(ExportFormat, thumbnailExport),
        VX_LISTED(ExportFormat, spriteSheetExport), VX_LISTED(ExportFormat, gifExport),
        VX_LISTED(ExportFormat, layersExport),      VX_LISTED(ExportFormat, contactSheetExport),
        VX_LISTED(ExportFormat, gimpExport),        VX_LISTED(ExportFormat, jascExport),
        VX_LISTED(ExportFormat, hexExport),         VX_LISTED(ExportFormat, stripExport),
        VX_LISTED(ExportFormat, magicaExport),      VX_LISTED(ExportFormat, boxesExport),
        VX_LISTED(ExportFormat, gridMapExport),     VX_LISTED(ExportFormat, goxExport),
        VX_LISTED(ExportFormat, qbtExport),         VX_LISTED(ExportFormat, spongeExport),
        VX_LISTED(ExportFormat, litematicExport),   VX_LISTED(ExportFormat, structureExport),
        VX_LISTED(ExportFormat, mtsExport),         VX_LISTED(ExportFormat, blockModelExport),
        VX_LISTED(ExportFormat, luantiModExport),
    };
    return all;
}

const ExportFormat* findExportFormat(std::string_view path, std::string_view id) {
    const std::string extension = extensionOf(path);
    const auto found = std::ranges::find_if(exportFormats(), [&](const ExportFormat& format) {
        return id.empty() ? format.extension == extension : format.id == id;
    });
    return found != exportFormats().end() ? &*found : nullptr;
}

} // namespace vx
