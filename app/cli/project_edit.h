#pragma once

#include "app/cli/command.h"
#include "core/model/project.h"

namespace vx {

/// What the commands that change a project share: PROJECT, --out, and the way from one to the other.
struct ProjectEdit {
    /// Changes the project, and returns a line that says what it did.
    using Change = std::function<Result<std::string>(Project&)>;

    std::string path;
    std::string target;
    /// A project that does not exist yet starts empty.
    bool mayCreate = false;

    void addTo(Command& command);
    /// Saves only if the change succeeds.
    Status run(Terminal& terminal, const Change& change) const;
};

/// "X,Y,Z" or "XxYxZ".
Argument tripleArgument(std::string name, std::string value, std::string help, glm::ivec3& target, int low, int high);

struct NamedNumber {
    std::string name;
    double number = 1;
};
/// "NAME:NUMBER,NAME,...", where each number is above 0 and is 1 if it is left out.
Argument namedNumbersArgument(std::string name, std::string value, std::string help, std::vector<NamedNumber>& target);

/// The error lists the names that there are. An empty name finds the first.
Result<AssetId> assetNamed(const Project& project, AssetKind kind, const std::string& name);

} // namespace vx
