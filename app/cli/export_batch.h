#pragma once

#include "cli/file_arguments.h"
#include "file_names.h"

namespace vx {

struct BatchArguments : FileArguments {
    /// Files, and folders that stand for the models in them.
    std::vector<std::string> inputs;
    std::string folder;
    std::vector<std::string> formats = ExportRequest{}.formats;
};

/// Exports many files into one folder, and again when they change. A level keeps its file name from run to run.
class ExportBatch {
public:
    ExportBatch(const BatchArguments& arguments, Terminal& terminal) : arguments_(arguments), terminal_(terminal) {}

    /// The inputs that are new, or that changed since they were exported, or whose images did.
    std::vector<std::string> staleInputs() const;
    /// Carries on past a bad file, and lists the failures at the end.
    Status run(const std::vector<std::string>& inputs);

private:
    /// Differs whenever a file was written, replaced or removed.
    using Stamp = std::array<std::int64_t, 3>;
    struct Input {
        /// As they were when they were read.
        std::map<std::filesystem::path, Stamp> files;
        /// By level name.
        std::map<std::string, std::string> stems;
        std::vector<std::string> warnings;
        Result<std::size_t> written;
    };

    static Stamp stampOf(const std::filesystem::path& path);
    std::vector<std::string> listInputs() const;
    Result<std::size_t> exportInput(const std::string& path, Input& input, const Progress& progress);
    const std::string& stemFor(Input& input, const std::string& level);
    Status report(const std::vector<std::string>& inputs);

    const BatchArguments& arguments_;
    Terminal& terminal_;
    std::map<std::string, Input> inputs_;
    FileNames names_;
};

} // namespace vx
