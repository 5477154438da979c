#include "views/welcome/welcome_screen.h"

#include "views/commands/input_choices.h"
#include "views/session/icons.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

namespace vx {
namespace {

class Logo : public QWidget {
public:
    Logo() { setFixedSize(52, 52); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.drawPixmap(rect(), iconPicture("voxchisel", qRound(width() * devicePixelRatio())));
    }
};

QComboBox* lookChoice(ActionRegistry& actions) {
    auto* box = described(new QComboBox, "look", WelcomeScreen::tr("Theme"), WelcomeScreen::tr("The window's colours"));
    for (const char* id : {"theme.dark", "theme.light"}) {
        box->addItem(actions.record(id)->text, id);
    }
    box->setCurrentIndex(static_cast<int>(theme::look()));
    QObject::connect(actions.find("theme.light"), &QAction::toggled, box, &QComboBox::setCurrentIndex);
    QObject::connect(box, &QComboBox::activated, box,
                     [box, &actions] { actions.find(box->currentData().toString())->trigger(); });
    return box;
}

} // namespace

WelcomeScreen::WelcomeScreen(Keymap& keymap, QWidget& window, int top, const QStringList& actionIds)
    : QWidget(&window), top_(top), card_(new QFrame),
      recent_(described(new ProjectShelf(2, tr("Projects that you save or open will appear here.\nStart a new one, "
                                               "try a sample, or drop a .vox file on the window.")),
                        "recentProjects", tr("Recent projects"), {})),
      samples_(described(new ProjectShelf(1, tr("The samples are not installed.")), "samples", tr("Samples"), {})),
      atStart_(described(new QCheckBox(tr("Show this at the start")), "welcomeAtStart", tr("Show this at the start"),
                         tr("File > Recent and Samples shows it at any time"))) {
    setObjectName("welcomeScreen");
    setAccessibleName(tr("Welcome"));
    setAttribute(Qt::WA_DeleteOnClose);
    card_->setProperty("role", "card");
    auto* halves = new QHBoxLayout(card_);
    halves->setContentsMargins(24, 20, 16, 18);
    halves->setSpacing(28);
    halves->addLayout(makeSide(keymap, actionIds));
    halves->addLayout(makeShelves());
    (new QGridLayout(this))->addWidget(card_, 0, 0, Qt::AlignCenter);
    window.installEventFilter(this);
    cover();
    show();
    takeFocus();
}

void WelcomeScreen::takeFocus() {
    findChild<QToolButton*>()->setFocus();
}

QLayout* WelcomeScreen::makeSide(Keymap& keymap, const QStringList& actionIds) {
    auto* name = new QLabel(QStringLiteral("Voxchisel"));
    name->setProperty("role", "title");
    auto* heading = new QHBoxLayout;
    heading->addWidget(new Logo);
    heading->addSpacing(6);
    heading->addWidget(name, 1);
    auto* side = new QVBoxLayout;
    side->setSpacing(2);
    side->addLayout(heading);
    side->addSpacing(16);
    for (const QString& id : actionIds) {
        if (id.isEmpty()) {
            side->addSpacing(14);
            continue;
        }
        QAction* action = keymap.actions().find(id);
        auto* button = described(new QToolButton, qPrintable("welcome." + id), action->iconText(), action->toolTip());
        button->setIcon(action->icon());
        button->setText("  " + action->text());
        button->setEnabled(action->isEnabled());
        button->setIconSize({22, 22});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumHeight(34);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        side->addWidget(button);
    }
    side->addStretch();
    auto* choices = new QFormLayout;
    choices->setSpacing(6);
    for (QComboBox* box : {handsChoice(keymap), scrollingChoice(keymap), lookChoice(keymap.actions())}) {
        choices->addRow(box->accessibleName(), box);
    }
    choices->addRow(atStart_);
    side->addLayout(choices);
    return side;
}

QLayout* WelcomeScreen::makeShelves() {
    QToolButton* away = iconButton("close", "closeWelcome", tr("Close (Esc)"));
    connect(away, &QToolButton::clicked, this, &QWidget::close);
    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(tr("Recent")), 1);
    top->addWidget(away);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(top);
    column->addWidget(recent_);
    column->addSpacing(6);
    column->addWidget(headingLabel(tr("Samples")));
    column->addWidget(samples_);
    return column;
}

void WelcomeScreen::cover() {
    setGeometry(parentWidget()->rect().adjusted(0, top_, 0, 0));
    raise();
}

bool WelcomeScreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The window raises its tab bars whenever it lays its panels out.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        QMetaObject::invokeMethod(this, &WelcomeScreen::cover, Qt::QueuedConnection);
    }
    return false;
}

bool WelcomeScreen::event(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        if (!card_->geometry().contains(static_cast<QMouseEvent*>(event)->position().toPoint())) {
            close();
        }
        return true;
    }
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape) {
            close();
        } else if (auto* button = qobject_cast<QAbstractButton*>(focusWidget());
                   button != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
            button->click();
        }
    }
    return QWidget::event(event);
}

bool WelcomeScreen::focusNextPrevChild(bool next) {
    // The controls beneath it cannot be seen, so the focus goes round within it.
    QWidget* start = focusWidget() != nullptr ? focusWidget() : this;
    const auto step = [next](QWidget* from) { return next ? from->nextInFocusChain() : from->previousInFocusChain(); };
    for (QWidget* widget = step(start); widget != start; widget = step(widget)) {
        if (isAncestorOf(widget) && widget->isVisible() && widget->isEnabled() && widget->focusProxy() == nullptr &&
            (widget->focusPolicy() & Qt::TabFocus) != 0) {
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            break;
        }
    }
    return true;
}

void WelcomeScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), QColor(12, 13, 16, 165));
}

} // namespace vx
