#pragma once

#include "core/animation/posing.h"
#include "views/level/instance_selection.h"

#include <QElapsedTimer>
#include <QTimer>

namespace vx {

/// What the Animate workspace can do to the clip at the session's playhead: playing it, and editing its keys, poses and
/// frames.
class Animator : public QObject {
    Q_OBJECT

public:
    Animator(InstanceSelection& selection, QObject* parent);

    EditorSession& session() const { return session_; }
    InstanceSelection& selection() const { return selection_; }
    const Playhead& playhead() const { return session_.stage().playhead; }
    /// Null until it has been made or got its first key.
    const Animation* clip() const;
    double length() const { return clip() != nullptr ? clip()->duration() : usualClipLength; }
    void openClip(const std::string& name);
    /// Empty, or a copy of the open one.
    void addClip(const QString& name, bool copy);
    /// An empty name deletes it.
    void renameClip(const QString& name);
    void setLength(double seconds);

    void seek(double time);
    /// To the next (1) or the previous (-1) key.
    void stepKey(int step);
    bool playing() const { return ticker_.isActive(); }
    /// Stopping goes back to where it began, so that keys stay on round times.
    void setPlaying(bool on);

    /// Only keys that exist.
    const KeyMarks& keys() const { return keys_; }
    void selectKeys(KeyMarks keys);
    /// The project with the selected keys, or copies of them, moved; and where they are then.
    std::pair<Project, KeyMarks> movedKeys(const Project& base, const KeyMarks& keys, double shift, bool copies) const;
    void copyKeys();
    bool hasCopiedKeys() const { return !copiedKeys_.empty(); }
    void pasteKeys();
    void removeKeys();
    void easeKeys(Easing easing);

    /// Of the selected parts, or else of all.
    void keyPose();
    void copyPose();
    bool hasCopiedPose() const { return !copiedPose_.empty() && poseOwner_ == session_.holder(); }
    void pastePose(bool mirrored);
    void closeLoop();

    /// Whether there is a part, or an object's own cells, to give a frame.
    bool canAddFrame() const;
    int frameCount() const;
    void addFrame(bool copy);
    void removeFrame();
    void moveFrame(int step);

signals:
    /// The selected keys, or whether it plays.
    void changed();

private:
    void changeClip(const QString& step, const std::function<void(Animation&)>& change);
    /// The selected part, or else the only one with frames, or the only one at all.
    AssetId framedPart() const;
    void tick();
    void dropLostKeys();

    InstanceSelection& selection_;
    EditorSession& session_;
    QTimer ticker_;
    QElapsedTimer clock_;
    double playedFrom_ = 0;
    KeyMarks keys_;
    std::vector<Track> copiedKeys_;
    PoseCopy copiedPose_;
    AssetId poseOwner_ = AssetId::None;
};

} // namespace vx
