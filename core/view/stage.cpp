#include "core/view/stage.h"

#include "core/model/instance_tree.h"

namespace vx {

namespace {

void cutToWhatLeadsSomewhere(const Project& project, Stage& stage) {
    while (!stage.path.empty() && followPath(project, stage.asset, stage.path).asset == AssetId::None) {
        stage.path.pop_back();
    }
}

InstancePath holderPathOf(const Project& project, const Stage& stage) {
    InstancePath path = stage.path;
    if (!path.empty() && project.findGridAsset(followPath(project, stage.asset, path).asset)->instances->empty() &&
        (path.size() > 1 || stage.animating || project.kindOf(stage.asset) == AssetKind::Object)) {
        path.pop_back();
    }
    return path;
}

void mendPlayhead(Stage& stage, const GridAsset* holder) {
    Playhead& at = stage.playhead;
    if (const AssetId id = holder != nullptr ? holder->id : AssetId::None; std::exchange(at.asset, id) != id) {
        stage.solo.clear();
        at.time = 0;
    }
    stage.animating = stage.animating && holder != nullptr;
    if (holder != nullptr && holder->findAnimation(at.animation) == nullptr) {
        at.animation = holder->animations->empty() ? "clip" : holder->animations->front().name;
    }
}

void keepSolo(GridAsset& holder, const InstanceIds& solo) {
    const InstanceTree tree(&holder);
    std::vector<Instance>& instances = holder.instances.toChange();
    holder.grid = {};
    std::vector<bool> kept(instances.size());
    for (int place = 0; place < tree.size(); ++place) {
        kept[place] = solo.contains(tree[place].id) || (tree.parentOf(place) >= 0 && kept[tree.parentOf(place)]);
        instances[place].hidden = instances[place].hidden || !kept[place];
    }
    // Those above a solo one still carry it, but show nothing themselves.
    for (const int place : tree.outermostOf(solo)) {
        for (int above = tree.parentOf(place); above >= 0; above = tree.parentOf(above)) {
            instances[above].object = AssetId::None;
            instances[above].hidden = false;
        }
    }
}

/// The keys before and after the playhead.
std::vector<Playhead> ghostsOf(const Animation& animation, const Playhead& at) {
    std::set<double> times;
    for (const KeyMark& mark : marksOf(animation)) {
        times.insert(mark.time);
    }
    std::vector<Playhead> ghosts;
    if (const auto here = times.lower_bound(at.time); here != times.begin()) {
        ghosts.push_back({at.asset, at.animation, *std::prev(here)});
    }
    if (const auto next = times.upper_bound(at.time); next != times.end()) {
        ghosts.push_back({at.asset, at.animation, *next});
    }
    return ghosts;
}

} // namespace

StageView viewOf(const Project& project, Stage& stage) {
    cutToWhatLeadsSomewhere(project, stage);
    StageView view{.holderPath = holderPathOf(project, stage)};
    const GridAsset* holder = project.findGridAsset(followPath(project, stage.asset, view.holderPath).asset);
    mendPlayhead(stage, holder);
    const Playhead& at = stage.playhead;
    view.shown = view.posed = stage.animating ? posed(project, at.asset, at.animation, at.time) : project;
    cutToWhatLeadsSomewhere(view.posed, stage); // An animation may show nothing there for a while.
    const PathEnd end = followPath(view.posed, stage.asset, stage.path);
    view.edited = end.asset;
    view.frame = end.transform;
    view.staging.focus = stage.path;
    if (!stage.solo.empty()) {
        const InstanceTree tree(holder);
        int above = stage.path.size() > view.holderPath.size() ? tree.find(stage.path.back()) : -1;
        const bool inPart = above >= 0;
        while (above >= 0 && !stage.solo.contains(tree[above].id)) {
            above = tree.parentOf(above);
        }
        if (tree.placesOf(stage.solo).empty() || (inPart && above < 0)) {
            stage.solo.clear();
        } else {
            view.shown.updateGridAsset(at.asset, [&](GridAsset& asset) { keepSolo(asset, stage.solo); });
        }
    }
    if (const Animation* animation =
            stage.animating && stage.onionSkin ? holder->findAnimation(at.animation) : nullptr) {
        view.staging.ghosts = ghostsOf(*animation, at);
        view.staging.ghostPath = view.holderPath;
        view.staging.now = at.time;
    }
    return view;
}

} // namespace vx
