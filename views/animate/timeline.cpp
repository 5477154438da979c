#include "views/animate/timeline.h"

#include "core/base/limits.h"
#include "views/session/icons.h"
#include "views/session/qt_convert.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace vx {

Timeline::Timeline(Animator& animator)
    : animator_(animator), clips_(described(new ChoiceBox, "clips", tr("Clip"), tr("The clip that is open"))),
      length_(described(new NumberField(0.05, limits::animationLength, 2), "clipLength", tr("Length"),
                        tr("How long the clip lasts before it loops"))),
      sheet_(new KeySheet(animator)) {
    ActionRegistry& actions = animator.session().actions();
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    const auto addButtons = [&](const QStringList& ids, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
        bar->addSeparator();
        for (const QString& id : ids) {
            bar->addAction(actions.find(id));
            auto* button = static_cast<QToolButton*>(bar->widgetForAction(actions.find(id)));
            button->setObjectName(id);
            button->setToolButtonStyle(style);
        }
    };
    const auto fill = [&](QMenu* menu, const QStringList& ids) {
        for (const QString& id : ids) {
            id.isEmpty() ? static_cast<void>(menu->addSeparator()) : menu->addAction(actions.find(id));
        }
        return menu;
    };
    QToolButton* more = iconButton("asset-more", "clipMenu", tr("Add, rename, duplicate or delete a clip"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(fill(new QMenu(more), {"clip.new", "clip.rename", "clip.duplicate", "clip.delete"}));
    clips_->setMinimumContentsLength(10);
    length_->setSuffix(tr(" s"));
    length_->setSingleStep(0.1);
    length_->setFixedWidth(64);
    bar->addWidget(clips_);
    bar->addWidget(more);
    bar->addWidget(length_);
    addButtons({"time.previous", "time.play", "time.next"});
    addButtons({"pose.key", "pose.closeLoop", "time.onionSkin"});
    addButtons({"pose.copy", "pose.paste", "pose.pasteMirrored"}, Qt::ToolButtonTextOnly);
    addButtons({"frame.duplicate", "frame.add", "frame.remove", "frame.earlier", "frame.later"});
    addButtons({"ease.step", "ease.linear", "ease.smooth"}, Qt::ToolButtonTextOnly);
    actions.find("pose.pasteMirrored")->setIconText(tr("Mirrored"));
    actions.find("pose.paste")->setIconText(tr("Paste"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(sheet_, 1);
    setFocusProxy(sheet_);
    actions.addToScope(timelineScope, sheet_);

    QMenu* keyMenu = fill(new QMenu(this),
                          {"keys.copy", "keys.paste", "keys.delete", "", "ease.step", "ease.linear", "ease.smooth"});
    sheet_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(sheet_, &QWidget::customContextMenuRequested, keyMenu,
            [=, this](QPoint at) { keyMenu->popup(sheet_->viewport()->mapToGlobal(at)); });
    connect(clips_, &QComboBox::activated, this,
            [this](int index) { animator_.openClip(names_[index].toStdString()); });
    connect(length_, &NumberField::valueChanged, this, [this](double seconds) {
        animator_.setLength(seconds);
        showClips();
    });
    connect(&animator.session(), &EditorSession::changed, this, &Timeline::showClips);
    connect(&animator.session(), &EditorSession::poseChanged, this, &Timeline::showClips);
    connect(&animator.session(), &EditorSession::editedAssetChanged, this, &Timeline::showClips);
}

void Timeline::showClips() {
    const GridAsset* holder = animator_.session().project().findGridAsset(animator_.session().holder());
    const QString open = toQt(animator_.playhead().animation);
    QStringList names;
    for (const Animation& animation :
         holder != nullptr ? std::span(*holder->animations) : std::span<const Animation>()) {
        names << toQt(animation.name);
    }
    if (names.empty()) {
        names << open;
    }
    if (std::exchange(names_, names) != names) {
        clips_->clear();
        clips_->addItems(names);
    }
    clips_->setCurrentIndex(static_cast<int>(names.indexOf(open)));
    if (length_->value() != animator_.length()) {
        length_->showValue(animator_.length());
    }
}

} // namespace vx
