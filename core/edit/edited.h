#pragma once

#include "core/model/project.h"

namespace vx {

/// What any edit that is worked out apart from the document gives. All but the project is optional.
struct Edited {
    struct Preview {
        /// What the result is like, such as its size.
        std::string description;
        /// What going ahead would replace.
        std::string caution;
        /// The cells to frame. Empty for all that is shown.
        Box focus;
    };

    Project project;
    std::vector<std::string> warnings;
    /// What was done, in a line with no full stop.
    std::string summary;
    /// The asset in which to see the result.
    AssetId shown = AssetId::None;
    /// The outermost instances that it placed in that level. A preview shows these alone.
    std::vector<AssetId> instances;
    /// The assets that it added, in the order of the tables.
    std::vector<AssetId> added;
    Preview preview;
};

} // namespace vx
