#include "app/library/world_state.h"
#include "core/json/json_index.h"
#include "core/json/json_text.h"
#include "core/placement/instances.h"
#include "core/placement/markers.h"

namespace voxchisel {
namespace {

std::vector<World::Instance> instancesOf(const vx::Project& project, vx::AssetId holder) {
    const vx::InstanceTree tree(project, holder);
    std::vector<World::Instance> all;
    for (int place = 0; place < tree.size(); ++place) {
        const vx::Instance& own = tree[place];
        const auto [position, turn, scale] = tree.poseInAsset(place);
        World::Instance& instance = all.emplace_back(
            World::Instance{std::to_underlying(own.id),
                            tree.parentOf(place) >= 0 ? std::to_underlying(tree[tree.parentOf(place)].id) : 0,
                            own.name,
                            nameOfAsset(project, own.object),
                            own.marking->kind,
                            own.key,
                            tree.isMarker(place),
                            tree.isHidden(place),
                            {fromGlm(position), {turn.x, turn.y, turn.z, turn.w}, fromGlm(scale)},
                            propertiesOf(vx::propertiesWithDefaults(project, own))});
        if (const auto& volume = own.marking->volume) {
            instance.volume = fromGlm(volume->size);
            instance.isRound = volume->form == vx::Volume::Form::Sphere;
        }
        std::ranges::transform(own.marking->path, std::back_inserter(instance.path),
                               [](glm::dvec3 point) { return fromGlm(point); });
    }
    return all;
}

vx::Pose poseOf(const World::Pose& pose) {
    const auto [x, y, z, w] = pose.rotation;
    const glm::dquat turn(toGlm(Vec3{w}).x, toGlm(Vec3{x, y, z}));
    return {toGlm(pose.position), glm::normalize(turn), toGlm(pose.scale)};
}

vx::InstanceIds knownInstance(const vx::Project& project, vx::AssetId level, std::uint32_t id) {
    if (vx::findInstances(project, level, {vx::AssetId{id}}).empty()) {
        throw Error("the level has no instance " + std::to_string(id));
    }
    return {vx::AssetId{id}};
}

} // namespace

std::optional<double> World::Properties::number(const std::string& name) const {
    return contains(name) ? vx::parseNumber(at(name)) : std::nullopt;
}

std::optional<std::string> World::Properties::text(const std::string& name) const {
    const std::optional<std::string> json = contains(name) ? vx::asJsonValue(at(name), 0) : std::nullopt;
    return json && json->starts_with('"') ? std::optional(vx::decodeJsonString(*json)) : std::nullopt;
}

void World::addInstance(const std::string& object, Vec3 position, double yaw, double scale) {
    vx::Project project = state_->project;
    const glm::dvec3 checked = toGlm(Vec3{yaw, scale});
    const vx::Instance instance{.object = idOfName(project.objects, object),
                                .position = toGlm(position),
                                .rotation = glm::angleAxis(glm::radians(checked.x), glm::dvec3(0, 1, 0)),
                                .scale = glm::dvec3(checked.y)};
    vx::addInstance(project, state_->level, instance);
    state_->commit(std::move(project));
}

std::vector<World::Instance> World::instances(const std::string& object) const {
    return instancesOf(state_->project, state_->holderNamed(object));
}

std::optional<World::Instance> World::findMarker(const std::string& name) const {
    const std::vector<Instance> all = instances();
    for (const auto field : {&Instance::name, &Instance::markerKind}) {
        const auto found =
            std::ranges::find_if(all, [&](const Instance& each) { return each.isMarker && each.*field == name; });
        if (found != all.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

std::map<std::string, double> World::clips(const std::string& object) const {
    std::map<std::string, double> lengths;
    for (const vx::Animation& clip : *state_->project.findGridAsset(state_->holderNamed(object))->animations) {
        lengths[clip.name] = clip.duration();
    }
    return lengths;
}

std::vector<World::Instance> World::instancesAt(const std::string& clip, double seconds,
                                                const std::string& object) const {
    if (!clips(object).contains(clip)) {
        throw Error("there is no clip named " + vx::inQuotes(clip));
    }
    const vx::AssetId holder = state_->holderNamed(object);
    return instancesOf(vx::posed(state_->project, holder, clip, toGlm(Vec3{seconds}).x), holder);
}

std::uint32_t World::addMarker(const Instance& marker) {
    vx::Marking marking{.kind = marker.markerKind};
    if (marker.volume) {
        marking.volume = {.form = marker.isRound ? vx::Volume::Form::Sphere : vx::Volume::Form::Box,
                          .size = toGlm(*marker.volume)};
    }
    vx::Instance instance{.name = marker.name, .properties = fieldsOf(marker.properties), .marking = marking};
    instance.setPose(poseOf(marker.pose));
    vx::Project project = state_->project;
    const vx::AssetId id = vx::addInstance(project, state_->level, instance);
    state_->commit(std::move(project));
    return std::to_underlying(id);
}

void World::moveInstance(std::uint32_t id, const Pose& pose) {
    const vx::Pose wanted = poseOf(pose);
    vx::Project project = state_->project;
    vx::moveInstances(project, state_->level, knownInstance(project, state_->level, id),
                      [&](vx::Pose& own) { own = wanted; });
    state_->commit(std::move(project));
}

void World::removeInstance(std::uint32_t id) {
    vx::Project project = state_->project;
    vx::removeInstances(project, state_->level, knownInstance(project, state_->level, id));
    state_->commit(std::move(project));
}

} // namespace voxchisel
