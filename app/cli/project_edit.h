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

} // namespace vx
