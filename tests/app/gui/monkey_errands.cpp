#include "tests/app/gui/monkey.h"
#include "tests/support/box_model.h"

#include <QApplication>

// What the monkey does with a purpose: things of several steps, and things from outside the window.

namespace vx::test {

void Monkey::run(const QString& actionId) {
    if (QAction* action = user_.window.actions().find(actionId); action->isEnabled()) {
        note("run " + actionId);
        action->trigger();
    }
}

void Monkey::planErrand() {
    note("plan to copy and paste across an undo");
    const auto mayDo = [this](const std::function<void()>& step) {
        if (!oneIn(5)) {
            errand_.push_back(step);
        }
    };
    const auto mayRun = [&](const QString& id) { mayDo([=, this] { run(id); }); };
    const auto makeSomething = [this] {
        importing_ = oneIn(2);
        run(importing_ ? "file.import"
                       : oneOf(QStringList{"assets.new.object", "assets.new.palette", "assets.new.level"}));
    };
    errand_.clear();
    mayDo(makeSomething);
    mayDo([this] { enterRecentAsset(); });
    mayRun("edit.selectAll");
    mayRun(oneIn(4) ? "edit.cut" : "edit.copy");
    for (int steps = below(2); steps >= 0; --steps) {
        mayRun("edit.undo");
    }
    if (oneIn(3)) {
        mayDo(makeSomething);
    }
    mayRun("edit.paste");
    mayDo(makeSomething);
}

void Monkey::enterRecentAsset() {
    const AssetTable<Object>& objects = user_.project().objects;
    const bool object = !objects.empty() && !oneIn(3);
    note(object ? "enter the newest object" : "go back to the level");
    user_.session.setEditedAsset(object ? objects[objects.size() - 1].id : user_.session.level());
    user_.viewport.setFocus();
}

void Monkey::writePair(int lowHeight, int top) const {
    std::vector<ColoredBox> boxes{{"high", {{1, 3, 1}, {3, top, 3}}, {0, 255, 0}}};
    if (lowHeight > 0) {
        boxes.insert(boxes.begin(), {"low", {{0, 0, 0}, {6, lowHeight, 5}}, {255, 0, 0}});
    }
    writeBoxModel(user_.path("pair.qb"), boxes);
}

void Monkey::changeSourceFile() {
    note("change pair.qb");
    const int lowHeight = below(4);
    writePair(lowHeight, 4 + below(8));
    run("file.reimport"); // At once, since waiting for the watcher would spoil a replay.
}

void Monkey::pauseOrRelease() {
    JobRunner& jobs = user_.session.jobs();
    if (const QStringList held = jobs.held(); paused_ && !held.isEmpty() && !oneIn(4)) {
        const int index = below(held.size());
        note("release the job " + held[index]);
        jobs.release(index);
        return;
    }
    paused_ = !paused_;
    note(paused_ ? "pause the jobs" : "let the jobs run");
    jobs.setPaused(paused_);
    jobs.releaseAll();
}

void Monkey::saveWhileTyping(QWidget& field) {
    if (!field.hasFocus() || QApplication::activeModalWidget() != nullptr || field.window() != &user_.window) {
        return;
    }
    const QPointer<QWidget> alive = &field;
    run("file.save");
    const std::uint64_t saved = user_.session.document().revision();
    if (alive) {
        alive->clearFocus();
    }
    if (user_.session.document().revision() != saved) {
        complaint_ = "What was being typed was left out of a save.";
    }
}

} // namespace vx::test
