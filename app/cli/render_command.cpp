#include "app/cli/commands.h"
#include "app/cli/file_arguments.h"
#include "app/files/image_files.h"
#include "app/files/utf8_path.h"
#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/light/presets.h"
#include "core/model/spelling.h"
#include "exporters/pictures/render_writer.h"

namespace vx {
namespace {

struct RenderArguments : FileArguments {
    std::string input;
    std::string target;
    RenderRequest request;
    std::optional<glm::ivec2> size;
    std::optional<Projection> projection;
    std::optional<RenderMotion> motion;
    const LightingPreset* preset = nullptr;
    std::string sky;
    bool noisy = false;
    /// Flags that change the lighting, which is known only once the file is open.
    std::vector<std::function<void(Lighting&)>> changes;

    void addPictureOptions(Command& command);
    void addLightingOptions(Command& command);
    Result<RenderRequest> requestFor(OpenedFile& opened) const;
};

void RenderArguments::addPictureOptions(Command& command) {
    const auto readSize = [this](const std::string& text) -> Result<> {
        VX_TRY_ASSIGN(size, parsePictureSize(text, limits::imageSide));
        return checkPhotoSize(*size);
    };
    command.arguments.insert(
        command.arguments.end(),
        {{"--size", "N|WxH", "Pixels of the picture. Default: 1280x960, or 640x480 for one that moves.", readSize},
         integerArgument("--samples", "N", "The most paths for a pixel. Default: 64.", request.photo.plan.samples, 1,
                         PhotoOptions::mostSamples),
         integerArgument("--seed", "N", "Another one gives other noise.", request.photo.plan.seed, 0, 1 << 30),
         flagArgument("--no-denoise", "Leave the noise in.", noisy),
         textArgument("--camera", "NAME", "One of its cameras. Default: the first, or a view of the whole.",
                      request.camera),
         choiceArgument("--projection", "Without --camera: view the whole in this way, whatever cameras it has.",
                        spelling::words("perspective", "orthographic", "isometric"),
                        [this](int index) { projection = static_cast<Projection>(index); }),
         choiceArgument("--motion", "Write frames: of the model spinning, or of --animation playing.",
                        spelling::words("still", "turntable", "clip"),
                        [this](int index) { motion = static_cast<RenderMotion>(index); }),
         integerArgument("--frames", "N", "Frames of a turntable. Default: 48.", request.frames, 2,
                         RenderRequest::mostFrames),
         integerArgument("--fps", "N", "Frames a second. Default: 24.", request.framesPerSecond, 1, 50)});
}

void RenderArguments::addLightingOptions(Command& command) {
    std::vector<std::string_view> presets;
    std::ranges::transform(lightingPresets(), std::back_inserter(presets), &LightingPreset::id);
    const auto choose = [this](auto member) {
        return [=, this](int index) {
            changes.emplace_back([=](Lighting& lighting) {
                lighting.*member = static_cast<std::remove_reference_t<decltype(lighting.*member)>>(index);
            });
        };
    };
    command.arguments.insert(
        command.arguments.end(),
        {choiceArgument("--lighting", "A preset, in place of the lighting that it has.", presets,
                        [this](int index) { preset = &lightingPresets()[index]; }),
         textArgument("--sky", "FILE", "Light it with this panorama, such as an .hdr file, and no sun.", sky),
         choiceArgument("--background",
                        "What is around it. Against a colour or nothing, the ground shows only shadows.",
                        spelling::backgrounds, choose(&Lighting::background)),
         choiceArgument("--tone", "How light becomes pixels. none: its radiance, with no exposure or bloom.",
                        spelling::tones, choose(&Lighting::tone))});
    for (const auto& [name, value, help] : {std::tuple("exposure", "STOPS", "Brighter above 0, darker below."),
                                            {"glow", "N", "Multiplies the light of glowing cells."},
                                            {"haze", "SHARE", "How thick the air is, from 0 to 1."},
                                            {"bloom", "SHARE", "How much bright light spills, from 0 to 1."},
                                            {"bevel", "CELLS", "Round the edges by this much, up to 0.5."},
                                            {"outline", "CELLS", "Draw lines this wide along the edges, up to 0.5."}}) {
        const LightingNumber& number = *std::ranges::find(lightingNumbers, name, &LightingNumber::name);
        const auto accept = [this, &number](const std::string& text) -> Result<> {
            VX_TRY_ASSIGN(const double given, parseNumberWithin(text, number.low, number.high));
            changes.emplace_back([&number, given](Lighting& lighting) { lighting.*number.value = given; });
            return {};
        };
        command.arguments.push_back({std::string("--") + name, value, help, accept});
    }
}

Result<RenderRequest> RenderArguments::requestFor(OpenedFile& opened) const {
    Project& project = opened.project;
    RenderRequest all = request;
    VX_TRY_ASSIGN(all.asset, chosenAsset(project));
    all.asset = all.asset != AssetId::None ? all.asset : defaultAsset(project);
    all.animation = output.animation;
    all.time = output.time.value_or(0);
    const RenderMotion ofGif = all.animation.empty() || output.time ? RenderMotion::Turntable : RenderMotion::Clip;
    all.motion = motion.value_or(extensionOf(target) == "gif" ? ofGif : RenderMotion::Still);
    all.photo.plan.size = size.value_or(all.photo.plan.size / (all.motion == RenderMotion::Still ? 1 : 2));
    all.photo.denoise = !noisy;
    const bool whole = projection && all.camera.empty();
    for (const NamedCamera& camera : whole ? std::vector<NamedCamera>() : camerasOf(project, all.asset)) {
        all.camera = all.camera.empty() ? camera.name : all.camera;
        all.view = all.camera == camera.name ? camera.vantage.orbit() : all.view;
    }
    if (all.camera.empty()) {
        all.view = usualCamera(Projection::Perspective, frontYawOf(project, all.asset));
    }
    all.lighting = lightingOf(project, all.asset, all.view.yaw);
    all.view = projected(all.view, projection.value_or(Projection::Perspective));
    if (preset != nullptr) {
        all.lighting = withPreset(all.lighting, *preset, all.view.yaw);
    }
    if (!sky.empty()) {
        const std::string path = toUtf8(realPath(opened.inputs.emplace_back(pathFromUtf8(sky))));
        project.images.put(path, loadImageFile(path));
        all.lighting = withPanorama(all.lighting, path);
    }
    for (const auto& change : changes) {
        change(all.lighting);
    }
    return all;
}

Result<> renderAsAsked(const RenderArguments& arguments, Terminal& terminal) {
    VX_TRY_ASSIGN(OpenedFile opened, arguments.open(arguments.input, terminal.progress().part(0, 0.01)));
    terminal.warnings(arguments.input, opened.warnings);
    VX_TRY_ASSIGN(const RenderRequest request, arguments.requestFor(opened));
    VX_TRY_ASSIGN(const ExportReport report, renderFile(opened.project, pathFromUtf8(arguments.target), request,
                                                        opened.inputs, terminal.progress().part(0.01, 1)));
    terminal.warnings(arguments.input, report.warnings);
    return {};
}

} // namespace

Command renderCommand() {
    const auto arguments = std::make_shared<RenderArguments>();
    Command command{"render", "Trace the light of a model or a level, for a picture or a clip.", R"(Examples:
  voxchisel-cli render castle.vox castle.png
  voxchisel-cli render world.vxp night.png --lighting night --size 1920x1080 --samples 256
  voxchisel-cli render castle.vox castle.gif --background color --projection isometric)"};
    command.arguments = {textArgument("INPUT", "", "The file to read.", arguments->input),
                         textArgument("OUTPUT", "", "A .png file, or a .gif for one that moves.", arguments->target)};
    arguments->addPictureOptions(command);
    arguments->addLightingOptions(command);
    arguments->addImportOptions(command);
    command.run = [arguments](Terminal& terminal) {
        if (const std::string extension = extensionOf(arguments->target); extension != "png" && extension != "gif") {
            terminal.error(arguments->target + ": a render is written as .png or .gif");
            return Status::WrongUsage;
        }
        const Result<> done = renderAsAsked(*arguments, terminal);
        return done ? Status::Done : reportFailure(terminal, done.error(), arguments->input);
    };
    return command;
}

} // namespace vx
