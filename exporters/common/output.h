#pragma once

#include "core/base/result.h"

#include <memory>
#include <string_view>

namespace vx {

/// One file being written.
class OutputFile {
public:
    virtual ~OutputFile() = default;
    virtual Result<> write(std::string_view bytes) = 0;
};

/// Where an exporter puts its files. Nothing becomes visible until the caller commits them all.
class Output {
public:
    virtual ~Output() = default;
    /// `name` is relative to the output folder, in UTF-8 with "/". The file is complete once the object is destroyed.
    virtual Result<std::unique_ptr<OutputFile>> create(const std::string& name) = 0;

    Result<> writeFile(const std::string& name, std::string_view bytes) {
        VX_TRY_ASSIGN(const auto file, create(name));
        return file->write(bytes);
    }
};

} // namespace vx
