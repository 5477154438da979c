#include "views/session/theme.h"

#include "views/session/editor_style.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace vx::theme {
namespace {

constexpr auto lookSetting = "window/theme";

constexpr Colors lightColors{.window{0xdc, 0xde, 0xe2},
                             .panel{0xee, 0xef, 0xf2},
                             .well{0xfb, 0xfb, 0xfc},
                             .button{0xdf, 0xe1, 0xe6},
                             .line{0xc2, 0xc5, 0xcc},
                             .text{0x22, 0x24, 0x29},
                             .mutedText{0x59, 0x5d, 0x66},
                             .disabledText{0x9a, 0x9e, 0xa7},
                             .accent{0xa8, 0x4e, 0x05},
                             .selection{0xbf, 0xe0, 0xea},
                             .warning{0x85, 0x61, 0x00},
                             .danger{0xbd, 0x2c, 0x24},
                             .banner{0xf8, 0xe7, 0xb4},
                             .axes{QColor{0xc0, 0x30, 0x30}, QColor{0x2e, 0x77, 0x14}, QColor{0x1c, 0x62, 0xc4}}};

Look presentLook = Look::Dark;

constexpr auto styleSheet = R"(
QMainWindow::separator { background: $window; width: 4px; height: 4px; }
QMainWindow::separator:hover { background: $accent; }
QMenuBar, QStatusBar { background: $window; }
QMenuBar::item { padding: 4px 9px; background: transparent; }
QMenuBar::item:selected { background: $button; border-radius: 4px; }
QStatusBar::item { border: none; }
QMenu { background: $panel; border: 1px solid $line; padding: 4px; }
QMenu::item { padding: 4px 22px 4px 10px; border-radius: 3px; }
QMenu::item:selected { background: $selection; }
QMenu::item:disabled { color: $disabled; }
QMenu::separator { height: 1px; background: $line; margin: 4px 6px; }
QToolBar { background: $panel; border: none; padding: 2px; spacing: 1px; }
QToolBar::separator { background: $line; width: 1px; height: 1px; margin: 5px; }
QToolButton { border: 1px solid transparent; border-radius: 4px; padding: 2px; }
QToolButton:focus { border-color: $accent; }
QToolButton:hover { background: $button; }
QToolButton:pressed, QToolButton:checked { background: $well; color: $accent; }
QToolButton::menu-indicator { image: none; }
QToolTip { background: $window; color: $text; border: 1px solid $line; padding: 4px; }
QDockWidget { color: $muted; titlebar-close-icon: url(:/icons/dock-close.$icons); }
QDockWidget::title { background: $panel; padding: 5px 8px; }
QDockWidget::close-button { border: none; background: transparent; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { color: $muted; padding: 5px 9px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QTabWidget::pane { border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::handle:hover { background: $disabled; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QCheckBox::indicator, QRadioButton::indicator { width: 13px; height: 13px; background: $well; border: 1px solid $disabled; }
QCheckBox::indicator { border-radius: 3px; }
QRadioButton::indicator { border-radius: 7px; }
QCheckBox::indicator:checked { image: url(:/icons/$tick.$icons); }
QCheckBox::indicator:checked, QRadioButton::indicator:checked { background: $accent; border-color: $accent; }
QCheckBox::indicator:focus, QRadioButton::indicator:focus { border-color: $text; }
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled { background: $button; border-color: $line; }
QProgressBar { background: $button; border: none; border-radius: 3px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
QLabel[role="hint"] { color: $muted; }
QLabel[role="heading"] { color: $muted; font-weight: bold; }
QLabel[role="error"] { color: $danger; }
QLabel[role="title"] { font-size: 22pt; font-weight: bold; }
QLabel[role="axis0"] { color: $axis0; }
QLabel[role="axis1"] { color: $axis1; }
QLabel[role="axis2"] { color: $axis2; }
QFrame[role="popup"] { background: $panel; border: 1px solid $disabled; }
QFrame[role="banner"] { background: $banner; border-radius: 4px; }
QFrame[role="card"] { background: $panel; border: 1px solid $line; border-radius: 8px; }
)";

QPalette paletteOf(const Colors& now) {
    QPalette palette(now.button, now.panel);
    for (const auto& [role, color] : {std::pair{QPalette::WindowText, now.text},
                                      {QPalette::Text, now.text},
                                      {QPalette::ButtonText, now.text},
                                      {QPalette::ToolTipText, now.text},
                                      {QPalette::ToolTipBase, now.window},
                                      {QPalette::Base, now.well},
                                      {QPalette::AlternateBase, now.panel},
                                      {QPalette::Mid, now.line},
                                      {QPalette::PlaceholderText, now.mutedText},
                                      {QPalette::Highlight, now.selection},
                                      {QPalette::HighlightedText, now.text},
                                      {QPalette::Link, now.accent},
                                      {QPalette::LinkVisited, now.accent}}) {
        palette.setColor(role, color);
    }
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, now.disabledText);
    }
    return palette;
}

void wear(Look wanted) {
    presentLook = wanted;
    const Colors& now = colors();
    QString sheet = styleSheet;
    for (const auto& [name, color] : {std::pair{"$window", now.window},
                                      {"$panel", now.panel},
                                      {"$well", now.well},
                                      {"$button", now.button},
                                      {"$line", now.line},
                                      {"$text", now.text},
                                      {"$muted", now.mutedText},
                                      {"$disabled", now.disabledText},
                                      {"$accent", now.accent},
                                      {"$selection", now.selection},
                                      {"$danger", now.danger},
                                      {"$banner", now.banner},
                                      {"$axis0", now.axes[0]},
                                      {"$axis1", now.axes[1]},
                                      {"$axis2", now.axes[2]}}) {
        sheet.replace(name, color.name());
    }
    sheet.replace("$icons", VX_ICON_FORMAT);
    sheet.replace("$tick", wanted == Look::Dark ? "dock-check" : "dock-check-light");
    QApplication::setPalette(paletteOf(now));
    qApp->setStyleSheet(sheet);
}

} // namespace

const Colors& colors() {
    return presentLook == Look::Dark ? canvas : lightColors;
}

Look look() {
    return presentLook;
}

void apply() {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new EditorStyle);
        wear(QSettings().value(lookSetting).toString() == "light" ? Look::Light : Look::Dark);
    }
}

void choose(Look look) {
    QSettings().setValue(lookSetting, look == Look::Light ? "light" : "dark");
    if (look != presentLook) {
        wear(look);
    }
}

} // namespace vx::theme
