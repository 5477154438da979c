#pragma once

#include "views/session/workspace.h"

#include <QAction>
#include <QKeyEvent>
#include <QPointer>

#include <functional>
#include <list>
#include <map>

class QMenu;

namespace vx {

enum class Menu : std::uint8_t {
    None,
    File,
    Edit,
    Tools,
    Shape,
    Assets,
    Objects,
    Animate,
    Level,
    Scripts,
    View,
    Window,
    Help
};

/// The scope of the 3D view and the layer view.
inline const QString canvasScope = QStringLiteral("canvas");

/// The scope of walking, which takes every key for itself.
inline const QString walkScope = QStringLiteral("walk");

/// All there is to know about one command. Write it with designated initialisers, in this order.
struct ActionRecord {
    /// Such as "edit.undo". Also the QAction's object name.
    QString id;
    QString text;
    /// What it does, for the tooltip. The text stands in when it is empty.
    QString tip;
    /// A name for icon().
    QString icon;
    /// Such as "Ctrl+Shift+Z; Ctrl+Y": alternatives, the one that menus show first. Presets and users may change it.
    QString shortcut;
    /// It does without those keys that an action before it has.
    bool yieldsKeys = false;
    /// When set, the shortcut works only while the focus is in a widget given to ActionRegistry::addToScope.
    QString scope;
    Menu menu = Menu::None;
    /// Sections of a menu are in ascending order, with a line between them.
    int section = 0;
    /// The title of a menu within that section.
    QString submenu;
    /// If there are any, its button beside the 3D view shows only there.
    std::vector<Workspace> workspaces;
    /// Always enabled when empty.
    std::function<bool()> enabledWhen;
    /// Makes it checkable. `run` must change what this returns.
    std::function<bool()> checkedWhen;
    std::function<void()> run;

    /// The text, after its submenu's where it needs that to be understood.
    QString title() const;
    /// Whether one key could reach both.
    bool sharesKeysWith(const ActionRecord& other) const;
};

/// Every command of the editor. Menus, toolbars and the list of shortcuts are made from it.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    QAction* add(ActionRecord record);
    /// Nothing may still hold its record.
    void remove(const QString& id);
    /// Null when there is none.
    QAction* find(const QString& id) const;
    const ActionRecord* record(const QString& id) const;
    std::vector<const ActionRecord*> records() const;
    std::vector<const ActionRecord*> recordsInMenuOrder() const;
    /// Removes every action, before the things that their records refer to are destroyed.
    void clear();

    /// Makes a scope's shortcuts work in this widget and its children. The empty scope is the whole window's.
    void addToScope(const QString& scope, QWidget* widget);
    /// Runs the action that has this key of the numpad, and says whether there was one. On X11, Qt takes such a key for
    /// its twin on the main keyboard.
    bool runNumpadShortcut(const QKeyEvent& event, const QWidget* focus);
    /// With an ampersand before its letter.
    static QString titleOf(Menu menu);
    /// Replaces the menu's entries with the actions that belong in it.
    void fillMenu(QMenu& menu, Menu which) const;

    /// Asks every record again whether it is enabled and checked. The session calls this whenever it changes, and so
    /// does running an action; call it when state of your own changes.
    void refresh();

    /// Replaces the keys of the actions with these ids.
    void setKeys(const std::map<QString, QList<QKeySequence>>& keys);
    /// An action's keys as users read them, and the first of them or nothing.
    QStringList keyTexts(const QString& id) const;
    QString keyText(const QString& id) const { return keyTexts(id).value(0); }
    /// Keeps the present keys of these actions at the end of a control's tooltip.
    void showKeysInTip(QWidget* control, const QStringList& ids) const;

    /// A line for each id that comes twice, and for each pair of actions that one key could reach at once.
    QStringList clashes() const;

signals:
    void keysChanged();

private:
    struct Entry {
        ActionRecord record;
        QAction* action = nullptr;
    };

    static void writeToolTip(const Entry& entry);
    static void refreshEntry(const Entry& entry);

    std::list<Entry> entries_;
    std::vector<std::pair<QString, QPointer<QWidget>>> scopes_;
};

} // namespace vx
