#include "session/theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>

namespace vx::theme {
namespace {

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
QToolButton { border: none; border-radius: 4px; padding: 3px; }
QToolButton:hover { background: $button; }
QToolButton:pressed, QToolButton:checked { background: $well; color: $accent; }
QToolButton::menu-indicator { image: none; }
QToolTip { background: $window; color: $text; border: 1px solid $line; padding: 4px; }
QDockWidget { color: $muted; titlebar-close-icon: url(:/icons/dock-close.svg); }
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
QCheckBox::indicator:checked { image: url(:/icons/dock-check.svg); }
QCheckBox::indicator:checked, QRadioButton::indicator:checked { background: $accent; border-color: $accent; }
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled { background: $button; border-color: $line; }
QProgressBar { background: $button; border: none; border-radius: 3px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
QLabel[role="hint"] { color: $muted; }
QLabel[role="heading"] { color: $muted; font-weight: bold; }
QLabel[role="error"] { color: $danger; }
QFrame[role="banner"] { background: #4a3d1e; border-radius: 4px; }
)";

QPalette darkPalette() {
    QPalette palette(button, panel);
    for (const auto& [role, color] : {std::pair{QPalette::WindowText, text},
                                      {QPalette::Text, text},
                                      {QPalette::ButtonText, text},
                                      {QPalette::ToolTipText, text},
                                      {QPalette::ToolTipBase, window},
                                      {QPalette::Base, well},
                                      {QPalette::AlternateBase, panel},
                                      {QPalette::Mid, line},
                                      {QPalette::PlaceholderText, mutedText},
                                      {QPalette::Highlight, selection},
                                      {QPalette::HighlightedText, QColor(Qt::white)},
                                      {QPalette::Link, accent}}) {
        palette.setColor(role, color);
    }
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, disabledText);
    }
    return palette;
}

} // namespace

void apply() {
    if (!qApp->styleSheet().isEmpty()) {
        return;
    }
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QString sheet = styleSheet;
    for (const auto& [name, color] : {std::pair{"$window", window},
                                      {"$panel", panel},
                                      {"$well", well},
                                      {"$button", button},
                                      {"$line", line},
                                      {"$text", text},
                                      {"$muted", mutedText},
                                      {"$disabled", disabledText},
                                      {"$accent", accent},
                                      {"$selection", selection},
                                      {"$danger", danger}}) {
        sheet.replace(name, color.name());
    }
    qApp->setStyleSheet(sheet);
}

} // namespace vx::theme
