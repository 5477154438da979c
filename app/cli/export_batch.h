#pragma once

#include "app/cli/file_arguments.h"
#include "app/files/file_stamp.h"
#include "app/files/folder_export.h"

namespace vx {

struct BatchArguments : FileArguments {
    /// Files, and folders that stand for the models in them.
    std::vector<std::string> inputs;
    std::string folder;
    std::vector<std::string> formats;
};

/// Exports many files into one folder, and again when they change.
class ExportBatch {
public:
    ExportBatch(const BatchArguments& arguments, Terminal& terminal) : arguments_(arguments), terminal_(terminal) {}

    /// The inputs that are new, or that changed since they were exported, or whose images did.
    std::vector<std::string> staleInputs() const;
    /// Carries on past a bad file, and lists the failures at the end.
    Status run(const std::vector<std::string>& inputs);

private:
    struct Input {
        /// As they were when they were read.
        std::map<std::filesystem::path, FileStamp> files;
        std::vector<std::string> warnings;
    };

    std::vector<std::string> listInputs() const;
    Result<OpenedInput> openInput(const std::string& path, Input& input, const Progress& progress) const;
    Status report(const std::vector<std::string>& inputs, const std::vector<Result<ExportReport>>& outcomes);

    const BatchArguments& arguments_;
    Terminal& terminal_;
    std::map<std::string, Input> inputs_;
};

} // namespace vx
