#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/bounds.h"
#include "core/model/instance_tree.h"
#include "core/model/measure.h"
#include "core/raster/renderer.h"
#include "exporters/common/job_subject.h"
#include "exporters/pictures/gif_writer.h"
#include "exporters/pictures/sheet.h"

namespace vx {
namespace {
namespace sprites {

constexpr auto directionCounts = std::to_array<Parameter::Choice>({{"4", "4"}, {"8", "8"}});
constexpr Parameter directions{.id = "directions",
                               .type = Parameter::Type::Choice,
                               .title = "Directions",
                               .help = "Views in a sprite sheet.",
                               .standard = {1},
                               .choices = directionCounts};
constexpr Parameter yaw{.id = "yaw",
                        .type = Parameter::Type::Number,
                        .title = "Seen from",
                        .help = "The side that a GIF is seen from. 0 is the front.",
                        .standard = {35},
                        .low = -360,
                        .high = 360,
                        .unit = "degrees"};
constexpr Parameter pitch{.id = "pitch",
                          .type = Parameter::Type::Number,
                          .title = "From above",
                          .help = "How steeply sprites are seen from above.",
                          .standard = {30},
                          .low = 0,
                          .high = 90,
                          .unit = "degrees"};
constexpr Parameter cellPixels{.id = "cell-pixels",
                               .type = Parameter::Type::Whole,
                               .title = "Pixels a cell",
                               .help = "Draw sprites at exactly this scale, in pictures as large as they need.",
                               .low = 1,
                               .high = 64,
                               .none = "To fit"};
constexpr Parameter rate{.id = "fps",
                         .type = Parameter::Type::Whole,
                         .title = "Frames a second",
                         .help = "Pictures for each second of an animation.",
                         .standard = {10},
                         .low = 1,
                         .high = 50,
                         .forMotion = true};

constexpr int mostFrames = 1000;

/// The moments of the job's animation, seen from some sides at one scale and around one point.
class Shoot {
public:
    static Result<Shoot> of(const ExportJob& job, std::vector<double> yaws, bool hardEdges) {
        VX_TRY(drawableScene(job));
        Shoot shoot(job, std::move(yaws));
        const GridAsset* asset = job.project.findGridAsset(job.asset);
        const Animation* animation = asset != nullptr ? asset->findAnimation(job.options.animation) : nullptr;
        const int perSecond = job.options.arguments.whole(rate);
        const double count =
            animation != nullptr ? std::max(1.0, std::ceil(animation->duration() * perSecond - 1e-6)) : 1;
        if (count > mostFrames) {
            return fail(say("the animation has more than the limit of %1 at this rate", counted(mostFrames, "frame")));
        }
        for (int frame = 0; frame < count; ++frame) {
            shoot.times.push_back(static_cast<double>(frame) / perSecond);
        }
        shoot.frame(hardEdges || animation != nullptr || job.options.arguments.whole(cellPixels) > 0);
        return shoot;
    }

    Result<Image> draw(int side, int frame, const Progress& progress) const {
        const Project project = at(frame);
        return renderScene(project, sceneOf(project, job_.asset), cameraFor(side), {size.x, size.y, anchor ? 1 : 0},
                           progress);
    }

    std::vector<double> yaws;
    std::vector<double> times;
    glm::ivec2 size{0};
    /// These two are set when pixels are exact: where the pivot lies in each picture, and the scale.
    std::optional<glm::ivec2> anchor;
    double pixelsPerCell = 0;

private:
    Shoot(const ExportJob& job, std::vector<double> sides)
        : yaws(std::move(sides)), size(job.options.width, job.options.height), job_(job),
          resolution_(job.project.settings.resolution) {}

    Project at(int frame) const { return posed(job_.project, job_.asset, job_.options.animation, times[frame]); }
    Camera facing(int side) const {
        return {.yaw = yaws[side], .pitch = job_.options.arguments.number(pitch), .orthographic = true};
    }

    Camera cameraFor(int side) const {
        Camera camera = facing(side);
        const double pixel = 1 / (pixelsPerCell * resolution_);
        const glm::dvec2 offset = anchor ? (glm::dvec2(size) / 2.0 - glm::dvec2(*anchor)) * pixel : glm::dvec2(0);
        camera.target = centre_ + camera.axes()[0] * offset.x - camera.axes()[1] * offset.y;
        camera.distance *= size.y * pixel / 2 / camera.halfHeight();
        return camera;
    }

    /// How far it reaches from the centre, in cells: to the right and up.
    Bounds reach(const Box& cells) const {
        Bounds all;
        for (int side = 0; side < std::ssize(yaws); ++side) {
            all = all.united(Bounds{cells.low, cells.high}
                                 .moved(-centre_ * resolution_)
                                 .transformed(glm::dmat4(glm::transpose(facing(side).axes()))));
        }
        return all;
    }

    void frame(bool exact) {
        Box cells;
        for (int index = 0; index < std::ssize(times); ++index) {
            const Project project = at(index);
            cells = cells.united(cellBounds(project, sceneOf(project, job_.asset)));
        }
        centre_ = glm::dvec3(cells.low + cells.high) / (2 * resolution_);
        if (!exact) {
            const glm::dvec2 fit = glm::dvec2(size) / (2.0 * glm::dvec2(reach(cells).high));
            pixelsPerCell = std::min(fit.x, fit.y) / (1 + 3.0 / std::min(size.x, size.y));
            return;
        }
        // An object turns about its pivot, unless that lies off by itself.
        const Object* object = job_.project.objects.find(job_.asset);
        centre_.y = cells.low.y / resolution_;
        centre_ = object != nullptr && cells.grown(2).contains(glm::floor(object->pivot * resolution_)) ? object->pivot
                                                                                                        : centre_;
        centre_ = glm::floor(centre_ * resolution_) / resolution_;
        const Bounds around = reach(cells);
        const glm::dvec2 fit = glm::dvec2(size - 4) / glm::dvec2(around.high - around.low);
        const int given = job_.options.arguments.whole(cellPixels);
        const double largest = std::min(fit.x, fit.y);
        pixelsPerCell = given > 0 ? given : (largest >= 1 ? std::floor(largest) : std::max(largest, 1e-6));
        const glm::ivec2 low = glm::floor(glm::dvec2(around.low) * pixelsPerCell + 1e-6);
        const glm::ivec2 high = glm::ceil(glm::dvec2(around.high) * pixelsPerCell - 1e-6);
        size = given > 0 ? high - low + 2 : size;
        anchor = (size - (high - low)) / 2 + glm::ivec2(-low.x, high.y);
    }

    const ExportJob& job_;
    double resolution_;
    glm::dvec3 centre_{0};
};

/// A row of directions, or for an animation, a row of frames for each direction.
Result<> exportSheet(const ExportJob& job) {
    const int sides = 4 << job.options.arguments.whole(directions);
    std::vector<double> yaws;
    yaws.reserve(sides);
    for (int side = 0; side < sides; ++side) {
        yaws.push_back(360.0 * side / sides);
    }
    VX_TRY_ASSIGN(const Shoot shoot, Shoot::of(job, yaws, false));
    const int frames = static_cast<int>(shoot.times.size());
    const bool moves = !job.options.animation.empty() && !job.options.time;
    const auto describe = [&](int index, JsonWriter& json) {
        if (index >= 0) {
            json.field("yaw", yaws[index / frames]);
            if (moves) {
                json.field("time", shoot.times[index % frames]);
            }
            return;
        }
        if (moves) {
            json.field("animation", job.options.animation);
            json.field("fps", job.options.arguments.whole(rate));
        }
        if (shoot.anchor) {
            json.field("pixelsPerCell", shoot.pixelsPerCell);
            json.key("anchor").value({shoot.anchor->x, shoot.anchor->y});
        }
    };
    return writeSheet(
        job, shoot.size, sides * frames, moves ? frames : sides,
        [&](int index, const Progress& progress) { return shoot.draw(index / frames, index % frames, progress); },
        describe);
}

/// With no animation named, the first.
Result<> exportGif(const ExportJob& job) {
    ExportOptions options = job.options;
    if (const GridAsset* asset = job.project.findGridAsset(job.asset);
        options.animation.empty() && asset != nullptr && !asset->animations->empty()) {
        options.animation = asset->animations->front().name;
    }
    const ExportJob chosen = job.with(job.project, options);
    VX_TRY_ASSIGN(const Shoot shoot, Shoot::of(chosen, {options.arguments.number(yaw)}, true));
    const auto count = static_cast<double>(shoot.times.size());
    if (std::max(shoot.size.x, shoot.size.y) > limits::imageSide ||
        count * shoot.size.x * shoot.size.y > 1.0 * limits::imageSide * limits::imageSide) {
        return fail(say("its frames together are past the limit of %1 pixels a side", limits::imageSide));
    }
    std::vector<Image> frames;
    for (int frame = 0; frame < count; ++frame) {
        VX_TRY_ASSIGN(frames.emplace_back(),
                      shoot.draw(0, frame, job.progress.part(frame / count, (frame + 1) / count)));
    }
    VX_TRY_ASSIGN(const std::string bytes, encodeGif(frames, options.arguments.number(rate)));
    return job.output.writeFile(job.name, bytes);
}

} // namespace sprites
} // namespace

ExportFormat spriteSheetExport() {
    using namespace sprites;
    return {"sprites",
            "Sprite sheet from several directions",
            "png",
            ExportSubject::Scene,
            ExportBake | ExportPictureSize | ExportMotion,
            exportSheet,
            {&directions, &pitch, &cellPixels, &rate}};
}

ExportFormat gifExport() {
    using namespace sprites;
    return {"gif",
            "Animated GIF",
            "gif",
            ExportSubject::Scene,
            ExportPictureSize | ExportMotion,
            exportGif,
            {&yaw, &pitch, &cellPixels, &rate}};
}

} // namespace vx
