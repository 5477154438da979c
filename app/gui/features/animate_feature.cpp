#include "app/gui/features/animate_feature.h"

#include "app/gui/frame/main_window.h"
#include "views/animate/timeline.h"
#include "views/session/qt_convert.h"
#include "views/tools/tool_controller.h"
#include "views/viewport/viewport.h"
#include "views/widgets/questions.h"

#include <QAction>

namespace vx {

namespace {

class AnimateActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::AnimateActions)

public:
    AnimateActions(MainWindow& window, const EditingParts& parts, InstanceSelection& selection)
        : QObject(&window), window_(window), session_(window.session()), animator_(*new Animator(selection, this)) {
        addClips();
        addTime();
        addPoses();
        addKeys();
        addFrames();
        auto* timeline = new Timeline(animator_);
        window.addPanel("timeline", tr("Timeline"), timeline, PanelPlace::Bottom, Workspace::Animate);
        connect(&timeline->sheet(), &KeySheet::picked, this, [this, &tools = parts.tools] {
            if (tools.activeTool() == nullptr) {
                window_.actions().find("tool.objects")->trigger();
            }
        });
        // An edit at a moment that is still moving would land anywhere.
        connect(&parts.viewport, &Viewport::aboutToPress, this, [this] { animator_.setPlaying(false); });
        connect(&session_, &EditorSession::editedAssetChanged, this, [this, was = false]() mutable {
            if (!std::exchange(was, session_.stage().animating) && session_.stage().animating) {
                window_.actions().refresh();
                window_.actions().find("gizmo.rotate")->trigger();
            }
        });
    }

private:
    void add(int section, ActionRecord record) {
        record.menu = Menu::Animate;
        record.section = section;
        record.enabledWhen = [this, own = record.enabledWhen] { return session_.stage().animating && (!own || own()); };
        window_.actions().add(std::move(record));
    }

    bool hasTracks() const { return animator_.clip() != nullptr && !animator_.clip()->tracks.empty(); }

    void addClips() {
        const auto exists = [this] { return animator_.clip() != nullptr; };
        const auto ask = [this](const QString& title, const std::function<void(const QString&)>& chosen) {
            askForName(&window_, title, toQt(animator_.playhead().animation), chosen);
        };
        add(0, {.id = "clip.new", .text = tr("New Clip…"), .run = [=, this] {
                    ask(tr("New Clip"), [this](const QString& name) { animator_.addClip(name, false); });
                }});
        add(0, {.id = "clip.rename", .text = tr("Rename Clip…"), .run = [=, this] {
                    ask(tr("Rename Clip"), [this](const QString& name) { animator_.renameClip(name); });
                }});
        add(0, {.id = "clip.duplicate", .text = tr("Duplicate Clip…"), .enabledWhen = exists, .run = [=, this] {
                    ask(tr("Duplicate Clip"), [this](const QString& name) { animator_.addClip(name, true); });
                }});
        add(0, {.id = "clip.delete", .text = tr("Delete Clip"), .enabledWhen = exists, .run = [this] {
                    animator_.renameClip({});
                }});
    }

    void addTime() {
        add(1, {.id = "time.play",
                .text = tr("Play"),
                .tip = tr("Loop the clip, or stop"),
                .icon = "time-play",
                .shortcut = "Shift+Space",
                .checkedWhen = [this] { return animator_.playing(); },
                .run = [this] { animator_.setPlaying(!animator_.playing()); }});
        add(1, {.id = "time.previous",
                .text = tr("Previous Key"),
                .icon = "time-previous",
                .shortcut = ",",
                .run = [this] { animator_.stepKey(-1); }});
        add(1, {.id = "time.next", .text = tr("Next Key"), .icon = "time-next", .shortcut = ".", .run = [this] {
                    animator_.stepKey(1);
                }});
        add(1, {.id = "time.onionSkin",
                .text = tr("Onion Skins"),
                .tip = tr("Also show the key before, in red, and the key after, in blue"),
                .icon = "time-onion",
                .shortcut = "Shift+O",
                .checkedWhen = [this] { return session_.stage().onionSkin; },
                .run = [this] { session_.changeStage([](Stage& stage) { stage.onionSkin = !stage.onionSkin; }); }});
    }

    void addPoses() {
        const auto hasParts = [this] { return animator_.selection().tree().size() > 0; };
        const auto copied = [this] { return animator_.hasCopiedPose(); };
        add(2, {.id = "pose.key",
                .text = tr("Key Pose"),
                .tip = tr("Hold the selected parts, or all, as they are here. Moving a part keys it by itself."),
                .icon = "time-key",
                .shortcut = "Shift+K",
                .enabledWhen = hasParts,
                .run = [this] { animator_.keyPose(); }});
        add(2,
            {.id = "pose.copy", .text = tr("Copy Pose"), .shortcut = "Shift+C", .enabledWhen = hasParts, .run = [this] {
                 animator_.copyPose();
             }});
        add(2,
            {.id = "pose.paste", .text = tr("Paste Pose"), .shortcut = "Shift+V", .enabledWhen = copied, .run = [this] {
                 animator_.pastePose(false);
             }});
        add(2, {.id = "pose.pasteMirrored",
                .text = tr("Paste Pose Mirrored"),
                .tip = tr("Paste the pose with left and right exchanged: the second step of a walk"),
                .shortcut = "Shift+M",
                .enabledWhen = copied,
                .run = [this] { animator_.pastePose(true); }});
        add(2, {.id = "pose.closeLoop",
                .text = tr("Close Loop"),
                .tip = tr("Repeat the first pose at the end, so that the clip loops without a jump"),
                .icon = "time-loop",
                .enabledWhen = [this] { return hasTracks(); },
                .run = [this] { animator_.closeLoop(); }});
    }

    void addKeys() {
        const auto any = [this] { return !animator_.keys().empty() && animator_.clip() != nullptr; };
        const auto addKeyed = [this](ActionRecord record) {
            record.scope = timelineScope;
            add(3, std::move(record));
        };
        addKeyed({.id = "keys.selectAll",
                  .text = tr("Select All Keys"),
                  .shortcut = "Ctrl+A",
                  .enabledWhen = [this] { return hasTracks(); },
                  .run = [this] { animator_.selectKeys(marksOf(*animator_.clip())); }});
        addKeyed({.id = "keys.copy", .text = tr("Copy Keys"), .shortcut = "Ctrl+C", .enabledWhen = any, .run = [this] {
                      animator_.copyKeys();
                  }});
        addKeyed({.id = "keys.paste",
                  .text = tr("Paste Keys"),
                  .tip = tr("The first one lands at the playhead"),
                  .shortcut = "Ctrl+V",
                  .enabledWhen = [this] { return animator_.hasCopiedKeys(); },
                  .run = [this] { animator_.pasteKeys(); }});
        addKeyed({.id = "keys.delete",
                  .text = tr("Delete Keys"),
                  .shortcut = "Del; Backspace",
                  .enabledWhen = any,
                  .run = [this] { animator_.removeKeys(); }});
        for (const auto& [easing, id, text, tip] :
             {std::tuple{Easing::Step, "ease.step", tr("Step"), tr("The selected keys hold until the next")},
              {Easing::Linear, "ease.linear", tr("Linear"), tr("The selected keys go on to the next at an even speed")},
              {Easing::Eased, "ease.smooth", tr("Eased"),
               tr("The selected keys start and end slowly on their way to the next")}}) {
            add(3, {.id = id,
                    .text = text,
                    .tip = tip,
                    .submenu = tr("Motion"),
                    .enabledWhen = any,
                    .run = [this, easing] { animator_.easeKeys(easing); }});
        }
    }

    void addFrames() {
        const auto possible = [this] { return animator_.canAddFrame(); };
        const auto several = [this] { return animator_.frameCount() > 1; };
        add(4, {.id = "frame.duplicate",
                .text = tr("Duplicate Frame"),
                .tip = tr("Add a copy of this frame after it, to draw the next step on"),
                .icon = "frame-copy",
                .shortcut = "Shift+F",
                .enabledWhen = possible,
                .run = [this] { animator_.addFrame(true); }});
        add(4, {.id = "frame.add",
                .text = tr("Add Empty Frame"),
                .icon = "frame-add",
                .enabledWhen = possible,
                .run = [this] { animator_.addFrame(false); }});
        add(4, {.id = "frame.remove",
                .text = tr("Remove Frame"),
                .icon = "frame-remove",
                .enabledWhen = several,
                .run = [this] { animator_.removeFrame(); }});
        add(4, {.id = "frame.earlier",
                .text = tr("Move Frame Earlier"),
                .icon = "frame-earlier",
                .enabledWhen = several,
                .run = [this] { animator_.moveFrame(-1); }});
        add(4, {.id = "frame.later",
                .text = tr("Move Frame Later"),
                .icon = "frame-later",
                .enabledWhen = several,
                .run = [this] { animator_.moveFrame(1); }});
    }

    MainWindow& window_;
    EditorSession& session_;
    Animator& animator_;
};

} // namespace

void addAnimateFeature(MainWindow& window, const EditingParts& parts, InstanceSelection& selection) {
    new AnimateActions(window, parts, selection);
}

} // namespace vx
