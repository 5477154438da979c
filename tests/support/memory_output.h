#pragma once

#include "exporters/common/output.h"

#include <map>

namespace vx::test {

/// Keeps an exporter's files in memory.
class MemoryOutput : public Output {
public:
    std::map<std::string, std::string> files;

    Result<std::unique_ptr<OutputFile>> create(const std::string& name) override {
        return std::make_unique<File>(files[name] = {});
    }

private:
    struct File : OutputFile {
        explicit File(std::string& target) : content(target) {}
        Result<> write(std::string_view bytes) override {
            content += bytes;
            return {};
        }
        std::string& content;
    };
};

} // namespace vx::test
