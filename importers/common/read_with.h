#pragma once

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "importers/common/import.h"

namespace vx {

inline void stopIfCancelled(const Progress& progress) {
    if (progress.cancelled()) {
        throw Refusal{failCancelled().error()};
    }
}

/// ImportFormat::read, for a class that is made from its three arguments.
template <class Reader>
Result<Imported> readWith(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    return source.bytes.empty()
               ? fail("the file is empty")
               : unlessRefused([&]() -> Result<Imported> { return Reader(source, options, progress).read(); });
}

/// What a file calls the things that have no name of their own.
inline std::string levelNameOf(const ImportSource& source) {
    return source.name.empty() ? "model" : validUtf8(source.name);
}

} // namespace vx
