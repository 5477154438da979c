#include "core/animation/posing.h"

#include "core/base/text.h"
#include "core/placement/instances.h"

#include <glm/gtc/constants.hpp>

namespace vx {
namespace {

/// The shortest turn from one direction to another.
glm::dquat swing(glm::dvec3 from, glm::dvec3 to) {
    return glm::length(from) < 1e-9 || glm::length(to) < 1e-9 ? glm::dquat(1, 0, 0, 0)
                                                              : glm::dquat(glm::normalize(from), glm::normalize(to));
}

void turnAboutJoint(Project& project, AssetId holder, AssetId part, const glm::dquat& turn) {
    moveInstances(project, holder, {part}, [&](Pose& pose) { pose.rotation = glm::normalize(turn * pose.rotation); });
}

glm::dvec3 squareTo(glm::dvec3 direction, glm::dvec3 vector) {
    return vector - direction * glm::dot(vector, direction);
}

/// Where the middle joint must be for the tip to come nearest the target. `lean` is where it goes from a straight limb.
glm::dvec3 kneeFor(glm::dvec3 hip, glm::dvec3 knee, glm::dvec3 tip, glm::dvec3 target, glm::dvec3 lean) {
    const double upper = glm::distance(hip, knee);
    const double lower = glm::distance(knee, tip);
    const double wanted = glm::distance(hip, target);
    if (std::min({upper, lower, wanted, glm::distance(hip, tip)}) < 1e-9) {
        return knee;
    }
    // The lower part is held at its surface, so a straight limb still looks a little bent.
    if (const glm::dvec3 bend = squareTo(glm::normalize(tip - hip), knee - hip); glm::length(bend) > 0.35 * upper) {
        lean = bend;
    }
    const glm::dvec3 along = (target - hip) / wanted;
    const glm::dvec3 across = swing(tip - hip, along) * squareTo(glm::normalize(tip - hip), lean);
    const double reach = std::clamp(wanted, std::abs(upper - lower) + 1e-9, upper + lower);
    const double forward = (reach * reach + upper * upper - lower * lower) / (2 * reach);
    const double aside = std::sqrt(std::max(upper * upper - forward * forward, 0.0));
    return hip + along * forward + (glm::length(across) > 1e-9 ? glm::normalize(across) * aside : glm::dvec3(0));
}

std::string withSidesExchanged(std::string name) {
    name = lowerCase(name);
    if (const std::size_t at = name.find("left"); at != std::string::npos) {
        return name.replace(at, 4, "right");
    }
    if (const std::size_t at = name.find("right"); at != std::string::npos) {
        return name.replace(at, 5, "left");
    }
    if (name.size() > 2 && std::string_view("._ ").contains(name[name.size() - 2]) &&
        (name.back() == 'l' || name.back() == 'r')) {
        name.back() = name.back() == 'l' ? 'r' : 'l';
        return name;
    }
    return {};
}

std::vector<int> oppositesOf(const Project& project, const InstanceTree& tree) {
    InstanceMeasurer measurer(project);
    const double middle = measurer.boundsOf(tree, tree.childrenOf(-1)).center().x;
    std::map<std::string, int> named;
    std::vector<glm::dvec3> centres;
    for (int place = 0; place < tree.size(); ++place) {
        named.emplace(lowerCase(displayName(project, tree[place])), place);
        centres.push_back(measurer.boundsOf(tree, place).center());
    }
    named.erase("");
    std::vector<int> opposites;
    for (int place = 0; place < tree.size(); ++place) {
        const auto namesake = named.find(withSidesExchanged(displayName(project, tree[place])));
        const glm::dvec3 across(2 * middle - centres[place].x, centres[place].y, centres[place].z);
        const std::vector<int> peers = tree.childrenOf(tree.parentOf(place) < 0 ? -1 : opposites[tree.parentOf(place)]);
        const int nearest =
            peers.empty() ? place
                          : std::ranges::min(peers, {}, [&](int peer) { return glm::distance(centres[peer], across); });
        const bool fits = glm::distance(centres[nearest], across) < glm::distance(centres[place], across) / 2;
        opposites.push_back(namesake != named.end() ? namesake->second : (fits ? nearest : place));
    }
    return opposites;
}

} // namespace

void pullPart(Project& project, AssetId holder, AssetId part, glm::dvec3 grabbed, glm::dvec3 target) {
    const InstanceTree tree(project, holder);
    const int place = tree.find(part);
    if (place < 0) {
        return;
    }
    if (tree.parentOf(place) < 0 && (tree.hasChildren(place) || project.findGridAsset(holder)->grid.empty())) {
        moveInstances(project, holder, {part},
                      [&](Pose& pose) { pose.position = Pose{pose.position + target - grabbed}.tidied().position; });
        return;
    }
    int root = place;
    int second = -1;
    for (int above = tree.parentOf(root); above >= 0 && tree.childrenOf(above).size() == 1 && !tree.isLocked(above) &&
                                          (tree.parentOf(above) >= 0 || !project.findGridAsset(holder)->grid.empty());
         above = tree.parentOf(root)) {
        second = std::exchange(root, above);
    }
    const glm::dvec3 hip = tree.frameOf(root)[3];
    if (second < 0) {
        turnAboutJoint(project, holder, part, swing(grabbed - hip, target - hip));
        return;
    }
    const glm::dvec3 knee = tree.frameOf(second)[3];
    // A figure faces +z: its knees bend forward, and its elbows back.
    const bool isArm = lowerCase(displayName(project, tree[root])).contains("arm");
    const glm::dvec3 bent = kneeFor(hip, knee, grabbed, target, {0, 0, isArm ? -1 : 1});
    const glm::dquat upper = swing(knee - hip, bent - hip);
    turnAboutJoint(project, holder, tree[root].id, upper);
    turnAboutJoint(project, holder, tree[second].id,
                   swing(upper * (grabbed - knee), target - (hip + upper * (knee - hip))));
}

PoseCopy copyPose(const GridAsset& posed) {
    PoseCopy pose;
    for (const Instance& instance : *posed.instances) {
        pose[instance.id] = instance.pose();
    }
    return pose;
}

void pastePose(Project& project, AssetId holder, const PoseCopy& pose) {
    const auto ids = std::views::keys(pose);
    changeInstances(project, holder, {ids.begin(), ids.end()},
                    [&](Instance& instance) { instance.setPose(pose.at(instance.id)); });
}

PoseCopy mirroredPose(const Project& project, const GridAsset& rest, const PoseCopy& pose) {
    const InstanceTree tree(&rest);
    const std::vector<int> opposites = oppositesOf(project, tree);
    const glm::dmat3 flip(-1, 0, 0, 0, 1, 0, 0, 0, 1);
    PoseCopy mirrored;
    for (int place = 0; place < tree.size(); ++place) {
        const Instance& own = tree[place];
        const Instance& other = tree[opposites[place]];
        const glm::dmat3 parent(tree.frameOf(tree.parentOf(place)));
        // From the other's parent, through the mirror, to this one's.
        const glm::dmat3 across =
            glm::inverse(parent) * flip * glm::dmat3(tree.frameOf(tree.parentOf(opposites[place])));
        const auto given = pose.find(other.id);
        if (given == pose.end() || !std::isnormal(glm::determinant(across))) {
            continue;
        }
        const glm::dmat3 turn =
            glm::mat3_cast(glm::normalize(given->second.rotation) * glm::inverse(glm::normalize(other.rotation)));
        const glm::dvec3 grown =
            glm::mix(given->second.scale / other.scale, glm::dvec3(1), glm::equal(other.scale, glm::dvec3(0)));
        mirrored[own.id] =
            Pose{own.position + across * (given->second.position - other.position),
                 glm::normalize(glm::quat_cast(across * turn * glm::inverse(across)) * own.rotation), own.scale * grown}
                .tidied();
    }
    return mirrored;
}

} // namespace vx
