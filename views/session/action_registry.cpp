#include "views/session/action_registry.h"

#include "views/session/icons.h"
#include "views/session/literal_text.h"
#include "views/session/typing.h"

#include <QMenu>

namespace vx {

QString ActionRecord::title() const {
    return submenu.isEmpty() || text.contains(submenu) ? text : submenu + ": " + text;
}

bool ActionRecord::sharesKeysWith(const ActionRecord& other) const {
    return scope == other.scope ||
           (scope != walkScope && other.scope != walkScope && (scope.isEmpty() || other.scope.isEmpty()));
}

QAction* ActionRegistry::add(ActionRecord record) {
    auto* action = new QAction(withoutMnemonic(record.text), this);
    action->setObjectName(record.id);
    if (!record.icon.isEmpty()) {
        action->setIcon(icon(record.icon));
    }
    if (!record.shortcut.isEmpty()) {
        action->setShortcuts(QKeySequence::listFromString(record.shortcut));
    }
    action->setShortcutContext(record.scope.isEmpty() ? Qt::WindowShortcut : Qt::WidgetWithChildrenShortcut);
    action->setCheckable(record.checkedWhen != nullptr);
    for (const auto& [scope, widget] : scopes_) {
        if (widget && scope == record.scope) {
            widget->addAction(action);
        }
    }
    const Entry& entry = entries_.emplace_back(std::move(record), action);
    connect(action, &QAction::triggered, this, [this, &entry] {
        finishTyping();
        if (entry.action->isEnabled()) { // What was typed may have changed that.
            entry.record.run();
        }
        refresh();
    });
    writeToolTip(entry);
    refreshEntry(entry);
    return action;
}

void ActionRegistry::remove(const QString& id) {
    delete find(id);
    entries_.remove_if([&](const Entry& entry) { return entry.record.id == id; });
}

QAction* ActionRegistry::find(const QString& id) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.record.id == id; });
    return found != entries_.end() ? found->action : nullptr;
}

const ActionRecord* ActionRegistry::record(const QString& id) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.record.id == id; });
    return found != entries_.end() ? &found->record : nullptr;
}

std::vector<const ActionRecord*> ActionRegistry::recordsInMenuOrder() const {
    std::vector<const ActionRecord*> all = records();
    std::ranges::stable_sort(all, {}, [](const ActionRecord* each) { return std::pair(each->menu, each->section); });
    return all;
}

std::vector<const ActionRecord*> ActionRegistry::records() const {
    std::vector<const ActionRecord*> all;
    all.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        all.push_back(&entry.record);
    }
    return all;
}

void ActionRegistry::clear() {
    for (const Entry& entry : std::exchange(entries_, {})) {
        delete entry.action;
    }
}

void ActionRegistry::addToScope(const QString& scope, QWidget* widget) {
    scopes_.emplace_back(scope, widget);
    for (const Entry& entry : entries_) {
        if (entry.record.scope == scope) {
            widget->addAction(entry.action);
        }
    }
}

bool ActionRegistry::runNumpadShortcut(const QKeyEvent& event, const QWidget* focus) {
    const auto takes = [&](const Entry& entry) {
        const auto hasFocus = [&](const auto& scope) {
            return scope.first == entry.record.scope && scope.second &&
                   (scope.second == focus || scope.second->isAncestorOf(focus));
        };
        return entry.action->isEnabled() && entry.action->shortcuts().contains(QKeySequence(event.keyCombination())) &&
               (entry.record.scope.isEmpty() || std::ranges::any_of(scopes_, hasFocus));
    };
    const auto found =
        event.modifiers().testFlag(Qt::KeypadModifier) ? std::ranges::find_if(entries_, takes) : entries_.end();
    if (found != entries_.end()) {
        found->action->trigger();
    }
    return found != entries_.end();
}

QString ActionRegistry::titleOf(Menu menu) {
    return std::array{QString(),     tr("&File"),    tr("&Edit"),    tr("&Tools"), tr("&Shape"),
                      tr("&Assets"), tr("&Objects"), tr("A&nimate"), tr("&Level"), tr("Sc&ripts"),
                      tr("&View"),   tr("&Window"),  tr("&Help")}[static_cast<int>(menu)];
}

void ActionRegistry::fillMenu(QMenu& menu, Menu which) const {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.setToolTipsVisible(true);
    std::map<int, std::vector<const Entry*>> sections;
    for (const Entry& entry : entries_) {
        if (entry.record.menu == which) {
            sections[entry.record.section].push_back(&entry);
        }
    }
    std::map<QString, QMenu*> submenus{{QString(), &menu}};
    for (const auto& [section, entries] : sections) {
        if (!menu.isEmpty()) {
            menu.addSeparator();
        }
        for (const Entry* entry : entries) {
            QMenu*& parent = submenus[entry->record.submenu];
            if (parent == nullptr) {
                parent = menu.addMenu(entry->record.submenu);
                parent->setToolTipsVisible(true);
            }
            parent->addAction(entry->action);
        }
    }
}

void ActionRegistry::refresh() {
    for (const Entry& entry : entries_) {
        refreshEntry(entry);
    }
}

void ActionRegistry::refreshEntry(const Entry& entry) {
    if (entry.record.enabledWhen) {
        entry.action->setEnabled(entry.record.enabledWhen());
    }
    if (entry.record.checkedWhen) {
        entry.action->setChecked(entry.record.checkedWhen());
    }
}

void ActionRegistry::writeToolTip(const Entry& entry) {
    const QString keys = entry.action->shortcut().toString(QKeySequence::NativeText);
    entry.action->setToolTip(literalTip(entry.action->iconText() + (keys.isEmpty() ? QString() : " (" + keys + ')') +
                                        (entry.record.tip.isEmpty() ? QString() : '\n' + entry.record.tip)));
}

void ActionRegistry::setKeys(const std::map<QString, QList<QKeySequence>>& keys) {
    for (const Entry& entry : entries_) {
        if (const auto found = keys.find(entry.record.id); found != keys.end()) {
            entry.action->setShortcuts(found->second);
            writeToolTip(entry);
        }
    }
    emit keysChanged();
}

QStringList ActionRegistry::keyTexts(const QString& id) const {
    QStringList texts;
    if (const QAction* action = find(id)) {
        for (const QKeySequence& keys : action->shortcuts()) {
            texts << keys.toString(QKeySequence::NativeText);
        }
    }
    return texts;
}

void ActionRegistry::showKeysInTip(QWidget* control, const QStringList& ids) const {
    const auto write = [=, this, tip = control->toolTip()] {
        QStringList keys;
        for (const QString& id : ids) {
            keys << keyTexts(id).mid(0, 1);
        }
        control->setToolTip(keys.isEmpty() ? tip : tip + " (" + keys.join(", ") + ')');
    };
    write();
    connect(this, &ActionRegistry::keysChanged, control, write);
}

QStringList ActionRegistry::clashes() const {
    QStringList found;
    for (auto first = entries_.begin(); first != entries_.end(); ++first) {
        for (auto second = std::next(first); second != entries_.end(); ++second) {
            const ActionRecord& a = first->record;
            const ActionRecord& b = second->record;
            if (a.id == b.id) {
                found << QString("%1 is registered twice").arg(a.id);
            }
            for (const QKeySequence& keys : first->action->shortcuts()) {
                if (a.sharesKeysWith(b) && second->action->shortcuts().contains(keys)) {
                    found << QString("%1 and %2 share %3").arg(a.id, b.id, keys.toString());
                }
            }
        }
    }
    return found;
}

} // namespace vx
