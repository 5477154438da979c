#include "views/animate/animator.h"

#include "core/animation/frames.h"
#include "core/base/limits.h"

namespace vx {

Animator::Animator(InstanceSelection& selection, QObject* parent)
    : QObject(parent), selection_(selection), session_(selection.session()) {
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, &Animator::tick);
    connect(&session_, &EditorSession::changed, this, &Animator::dropLostKeys);
    connect(&session_, &EditorSession::editedAssetChanged, this, [this] {
        if (!session_.stage().animating) {
            setPlaying(false);
        }
        dropLostKeys();
    });
    connect(&session_, &EditorSession::opened, this, [this] {
        copiedKeys_.clear();
        copiedPose_.clear();
    });
    connect(this, &Animator::changed, &session_.actions(), &ActionRegistry::refresh);
}

const Animation* Animator::clip() const {
    const GridAsset* holder = session_.project().findGridAsset(session_.holder());
    return holder != nullptr ? holder->findAnimation(playhead().animation) : nullptr;
}

void Animator::openClip(const std::string& name) {
    playedFrom_ = 0;
    session_.changeStage([&](Stage& stage) { stage.playhead = {stage.playhead.asset, name}; });
    selectKeys({});
}

void Animator::addClip(const QString& name, bool copy) {
    std::string given;
    session_.edit(copy ? tr("Duplicate clip") : tr("New clip"), [&](Project& project) {
        given = addAnimation(project, session_.holder(), name.toStdString(), copy ? playhead().animation : "");
    });
    openClip(given);
}

void Animator::renameClip(const QString& name) {
    if (clip() == nullptr) {
        addClip(name, false);
        return;
    }
    Playhead at = playhead();
    session_.edit(name.isEmpty() ? tr("Delete clip") : tr("Rename clip"), [&](Project& project) {
        at.animation = renameAnimation(project, at.asset, at.animation, name.toStdString());
    });
    session_.changeStage([&](Stage& stage) { stage.playhead = at; });
}

void Animator::changeClip(const QString& step, const std::function<void(Animation&)>& change) {
    session_.edit(step, [&](Project& project) { changeAnimation(project, playhead(), change); });
}

void Animator::setLength(double seconds) {
    changeClip(tr("Clip length"), [&](Animation& animation) { animation.length = tidyTime(seconds); });
    if (length() > seconds + 1e-6) {
        session_.showStatus(tr("A clip lasts at least until its last key."));
    }
}

void Animator::seek(double time) {
    setPlaying(false);
    session_.changeStage(
        [&](Stage& stage) { stage.playhead.time = std::clamp(tidyTime(time), 0.0, limits::animationLength); });
}

void Animator::stepKey(int step) {
    setPlaying(false);
    std::set<double> times{0};
    for (const KeyMark& mark : clip() != nullptr ? marksOf(*clip()) : KeyMarks()) {
        times.insert(mark.time);
    }
    const auto found = step > 0 ? times.upper_bound(playhead().time) : times.lower_bound(playhead().time);
    if (step > 0) {
        seek(found != times.end() ? *found : 0);
    } else {
        seek(*std::prev(found != times.begin() ? found : times.end()));
    }
}

void Animator::setPlaying(bool on) {
    if (on == playing()) {
        return;
    }
    if (on) {
        playedFrom_ = playhead().time;
        clock_.start();
        ticker_.start();
    } else {
        ticker_.stop();
        seek(playedFrom_);
    }
    emit changed();
}

void Animator::tick() {
    const double time = playedFrom_ + static_cast<double>(clock_.elapsed()) / 1000;
    session_.changeStage(
        [&](Stage& stage) { stage.playhead.time = length() > 0 ? tidyTime(std::fmod(time, length())) : 0; });
}

void Animator::selectKeys(KeyMarks keys) {
    if (keys != keys_) {
        keys_ = std::move(keys);
        emit changed();
    }
}

void Animator::dropLostKeys() {
    if (!keys_.empty()) {
        KeyMarks kept;
        std::ranges::set_intersection(keys_, clip() != nullptr ? marksOf(*clip()) : KeyMarks(),
                                      std::inserter(kept, kept.end()));
        selectKeys(std::move(kept));
    }
}

std::pair<Project, KeyMarks> Animator::movedKeys(const Project& base, const KeyMarks& keys, double shift,
                                                 bool copies) const {
    std::pair<Project, KeyMarks> moved{base, {}};
    // The first one stops at 0, or they would pile up there.
    shift = std::max(shift, -std::ranges::min(keys, {}, &KeyMark::time).time);
    changeAnimation(moved.first, playhead(), [&](Animation& animation) {
        const std::vector<Track> lifted = vx::copyKeys(animation, keys);
        vx::removeKeys(animation, copies ? KeyMarks() : keys);
        moved.second = vx::pasteKeys(animation, lifted, shift);
    });
    return moved;
}

void Animator::copyKeys() {
    copiedKeys_ = vx::copyKeys(*clip(), keys_);
    const double first = std::ranges::min(keys_, {}, &KeyMark::time).time;
    for (Track& track : copiedKeys_) {
        for (Keyframe& key : track.keys) {
            key.time -= first;
        }
    }
}

void Animator::pasteKeys() {
    setPlaying(false);
    std::vector<Track> usable = copiedKeys_;
    for (Track& track : usable) {
        std::erase_if(track.keys, [&](const Keyframe& key) {
            return key.object != AssetId::None && session_.project().objects.find(key.object) == nullptr;
        });
    }
    KeyMarks pasted;
    changeClip(tr("Paste keys"),
               [&](Animation& animation) { pasted = vx::pasteKeys(animation, usable, playhead().time); });
    selectKeys(pasted);
    dropLostKeys();
}

void Animator::removeKeys() {
    changeClip(tr("Delete keys"), [&](Animation& animation) { vx::removeKeys(animation, keys_); });
}

void Animator::easeKeys(Easing easing) {
    changeClip(tr("Ease keys"), [&](Animation& animation) { vx::easeKeys(animation, keys_, easing); });
}

void Animator::keyPose() {
    setPlaying(false);
    InstanceIds ids = selection_.ids();
    for (int place = 0; place < selection_.tree().size() && selection_.ids().empty(); ++place) {
        ids.insert(selection_.tree()[place].id);
    }
    session_.edit(tr("Key pose"), [&](Project& project) { vx::keyPose(project, playhead(), ids); });
}

void Animator::copyPose() {
    poseOwner_ = session_.holder();
    copiedPose_ = vx::copyPose(*session_.view().posed.findGridAsset(poseOwner_));
    session_.showStatus(tr("Copied the pose. Move the playhead, and paste it as it is or mirrored."));
}

void Animator::pastePose(bool mirrored) {
    setPlaying(false);
    session_.edit(mirrored ? tr("Paste mirrored pose") : tr("Paste pose"), [&](Project& project) {
        const PoseCopy pose =
            mirrored ? mirroredPose(project, *project.findGridAsset(poseOwner_), copiedPose_) : copiedPose_;
        keyChanges(project, playhead(), [&](Project& seen) { vx::pastePose(seen, poseOwner_, pose); });
    });
}

void Animator::closeLoop() {
    session_.edit(tr("Close loop"), [&](Project& project) { vx::closeLoop(project, playhead()); });
}

AssetId Animator::framedPart() const {
    const InstanceTree& tree = selection_.tree();
    std::vector<int> likely = selection_.places();
    for (int place = 0; place < tree.size() && selection_.ids().empty(); ++place) {
        if (tree.size() == 1 || (clip() != nullptr && clip()->find(tree[place].key, Channel::Object) != nullptr)) {
            likely.push_back(place);
        }
    }
    return likely.size() == 1 && tree[likely[0]].object != AssetId::None ? tree[likely[0]].id : AssetId::None;
}

bool Animator::canAddFrame() const {
    const Object* object = session_.project().objects.find(session_.holder());
    return framedPart() != AssetId::None || (object != nullptr && selection_.ids().empty() && !object->grid.empty());
}

int Animator::frameCount() const {
    const int place = selection_.tree().find(framedPart());
    const Track* frames =
        place >= 0 && clip() != nullptr ? clip()->find(selection_.tree()[place].key, Channel::Object) : nullptr;
    return frames != nullptr ? static_cast<int>(frames->keys.size()) : 0;
}

void Animator::addFrame(bool copy) {
    setPlaying(false);
    AssetId part = framedPart();
    double time = 0;
    session_.edit(copy ? tr("Duplicate frame") : tr("Add frame"), [&](Project& project) {
        part = part != AssetId::None ? part : ownCellsAsPart(project, session_.holder());
        time = vx::addFrame(project, playhead(), part, copy);
    });
    // A new frame is there to be drawn on.
    session_.changeStage([&](Stage& stage) {
        stage.playhead.time = time;
        stage.path = session_.view().holderPath;
        stage.path.push_back(part);
    });
}

void Animator::removeFrame() {
    setPlaying(false);
    double time = 0;
    session_.edit(tr("Remove frame"),
                  [&](Project& project) { time = vx::removeFrame(project, playhead(), framedPart()); });
    seek(time);
}

void Animator::moveFrame(int step) {
    setPlaying(false);
    double time = 0;
    session_.edit(tr("Move frame"),
                  [&](Project& project) { time = vx::moveFrame(project, playhead(), framedPart(), step); });
    seek(time);
}

} // namespace vx
