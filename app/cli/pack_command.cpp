#include "app/cli/commands.h"
#include "app/files/image_files.h"
#include "app/files/open_file.h"
#include "app/files/read_file.h"
#include "app/files/save_png.h"
#include "app/files/utf8_path.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/material/packed_map.h"
#include "core/model/spelling.h"

namespace vx {
namespace {

struct PackArguments {
    std::string target;
    std::string project;
    std::string profile;
    FaceSlot face = FaceSlot::Side;
    PackLayout layout = packPresets[0];
    /// Image files, by MapKind. They replace the profile's.
    std::array<std::string, mapKindCount> files;
};

Result<PackLayout> parseChannels(const std::string& text) {
    std::vector<PackSource> sources;
    for (const std::string_view word : wordsOf(text, ",")) {
        const auto place = std::ranges::find(packSourceNames, word) - packSourceNames.begin();
        if (place == std::ssize(packSourceNames)) {
            return fail("no channel can hold " + inQuotes(word));
        }
        sources.push_back(static_cast<PackSource>(place));
    }
    if (sources.size() != 3 && sources.size() != 4) {
        return fail("name three or four channels, with commas between them");
    }
    return PackLayout{sources[0], sources[1], sources[2], sources.size() == 4 ? sources[3] : PackSource::One};
}

Result<ProfileFace> chosenFace(const Project& project, const PackArguments& arguments) {
    const Profile* profile = project.profiles.findByName(arguments.profile);
    if (profile == nullptr) {
        return fail("there is no profile named " + inQuotes(arguments.profile));
    }
    const auto& face = profile->face(profile->face(arguments.face) ? arguments.face : FaceSlot::Side);
    if (!face) {
        return fail(inQuotes(profile->name) + " has no images on that face");
    }
    return *face;
}

Result<> pack(const PackArguments& arguments) {
    OpenedFile opened;
    ProfileFace face;
    if (!arguments.project.empty()) {
        VX_TRY_ASSIGN(opened, openFile(pathFromUtf8(arguments.project)));
        VX_TRY_ASSIGN(face, chosenFace(opened.project, arguments));
    }
    for (int map = 0; map < mapKindCount; ++map) {
        if (!arguments.files[map].empty()) {
            opened.inputs.push_back(realPath(pathFromUtf8(arguments.files[map])));
            face.maps[map] = {toUtf8(opened.inputs.back())};
            opened.project.images.put(face.maps[map].path, loadImageFile(face.maps[map].path));
        }
    }
    VX_TRY_ASSIGN(const Image image, packMaps(opened.project.images, face, arguments.layout));
    return savePng(image, pathFromUtf8(arguments.target), {opened.project, opened.inputs});
}

} // namespace

Command packCommand() {
    const auto arguments = std::make_shared<PackArguments>();
    Command command{"pack", "Pack Surface Maps into the channels of one PNG.", R"(Presets (red, green, blue, alpha):
  all     metallic, smoothness, occlusion, emission (the default)
  gltf    occlusion, roughness, metallic, one
  unity   metallic, occlusion, one, smoothness

A channel holds metallic, smoothness, roughness, occlusion, emission, displacement, zero or one.

Examples:
  voxchisel-cli pack iron_orm.png --project world.vxp --profile iron --preset gltf
  voxchisel-cli pack mask.png --metallic m.png --smoothness s.png --channels metallic,roughness,zero)"};
    command.arguments = {
        textArgument("OUTPUT", "", "The PNG file to write.", arguments->target),
        textArgument("--project", "FILE", "A project to take the maps from.", arguments->project),
        textArgument("--profile", "NAME", "The profile of that project.", arguments->profile),
        choiceArgument("--face", "The face of that profile. Default: side.", spelling::faceSlots, arguments->face),
        choiceArgument("--preset", "What the channels hold.", packPresetNames,
                       [=](int index) { arguments->layout = packPresets[index]; }),
        {"--channels", "R,G,B[,A]", "A free choice of what they hold.", [=](const std::string& text) -> Result<> {
             VX_TRY_ASSIGN(arguments->layout, parseChannels(text));
             return {};
         }}};
    for (int map = static_cast<int>(MapKind::Displacement); map < mapKindCount; ++map) {
        const std::string name(spelling::mapKinds[map]);
        command.arguments.push_back(
            textArgument("--" + name, "FILE", "An image to use as the " + name + " map.", arguments->files[map]));
    }
    command.run = [arguments](Terminal& terminal) {
        const bool noImages = std::ranges::all_of(arguments->files, &std::string::empty);
        if (arguments->project.empty() != arguments->profile.empty() || (arguments->project.empty() && noImages)) {
            terminal.error("name a project and one of its profiles, or at least one image");
            return Status::WrongUsage;
        }
        if (extensionOf(arguments->target) != "png") {
            terminal.error(arguments->target + ": a packed map is a .png file");
            return Status::WrongUsage;
        }
        const Result<> done = pack(*arguments);
        return done ? Status::Done
                    : reportFailure(terminal, done.error(),
                                    arguments->project.empty() ? arguments->target : arguments->project);
    };
    return command;
}

} // namespace vx
