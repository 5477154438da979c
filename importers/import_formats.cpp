#include "import_formats.h"

#include "base/path_text.h"
#include "project/project_reader.h"
#include "qb_reader.h"
#include "vox_reader.h"

namespace vx {

std::span<const ImportFormat> importFormats() {
    using enum ImportKind;
    static const std::vector<ImportFormat> formats{
        {"vxp", "Voxchisel project", {"vxp"}, Project, 0, readProject},
        {"json", "Voxchisel level", {"json"}, Project, 0, readProject},
        {"vox", "MagicaVoxel model", {"vox"}, Model, ImportMirror, readVox},
        {"qb", "Qubicle model", {"qb"}, Model, ImportMirror, readQb},
    };
    return formats;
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

} // namespace vx
