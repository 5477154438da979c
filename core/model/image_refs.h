#pragma once

#include "core/model/project.h"

namespace vx {

/// Every map that has an image, profile by profile. They point into the project.
inline std::vector<const ImageRef*> imageRefsOf(const Project& project) {
    std::vector<const ImageRef*> references;
    for (const Profile& profile : project.profiles.all()) {
        for (const auto& face : profile.faces) {
            for (int kind = 0; face && kind < mapKindCount; ++kind) {
                if (!face->maps[kind].empty()) {
                    references.push_back(&face->maps[kind]);
                }
            }
        }
    }
    return references;
}

/// The panorama that an asset's lighting names, whether its sky shows it or not. Empty when there is none.
inline std::string skyImageOf(const GridAsset& asset) {
    return asset.lighting ? (*asset.lighting)->sky.image : std::string();
}

} // namespace vx
