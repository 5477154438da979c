#include "views/commands/keymap.h"

#include "views/commands/key_presets.h"

#include <QSettings>

namespace vx {
namespace {

const QStringList handsNames{"magicavoxel", "blender", "goxel"};
const QStringList scrollingNames{"automatic", "wheel", "trackpad"};

template <class Choice>
Choice storedChoice(const char* setting, const QStringList& names) {
    return static_cast<Choice>(std::max<qsizetype>(0, names.indexOf(QSettings().value(setting).toString())));
}

QString ownKeysGroup() {
    return "keys/" + handsNames[static_cast<int>(PointerHabits::current().hands)];
}

QString ownKeysSetting(const ActionRecord& record) {
    return ownKeysGroup() + '/' + record.id;
}

QList<QKeySequence> parsedKeys(const QString& text) {
    QList<QKeySequence> keys = QKeySequence::listFromString(text);
    keys.removeIf([](const QKeySequence& key) { return key.isEmpty() || key[0].key() == Qt::Key_unknown; });
    return keys;
}

QList<QKeySequence> keysInPreset(const ActionRecord& record) {
    const auto& preset = presetKeys(PointerHabits::current().hands);
    const auto found = preset.find(record.id);
    return parsedKeys(found != preset.end() ? found->second : record.shortcut);
}

} // namespace

void Keymap::apply() {
    PointerHabits::current() = {storedChoice<Hands>("input/hands", handsNames),
                                storedChoice<Scrolling>("input/scrolling", scrollingNames)};
    const QSettings stored;
    std::map<const ActionRecord*, QList<QKeySequence>> own;
    for (const ActionRecord* record : actions_.records()) {
        if (stored.contains(ownKeysSetting(*record))) {
            own[record] = parsedKeys(stored.value(ownKeysSetting(*record)).toString());
        }
    }
    std::map<QString, QList<QKeySequence>> all;
    for (const ActionRecord* record : actions_.records()) {
        QList<QKeySequence>& keys = all[record->id] = own.contains(record) ? own[record] : keysInPreset(*record);
        if (record->yieldsKeys && !own.contains(record)) {
            keys.removeIf([&](const QKeySequence& key) {
                return std::ranges::any_of(all, [&](const auto& other) {
                    return other.first != record->id && other.second.contains(key) &&
                           record->sharesKeysWith(*actions_.record(other.first));
                });
            });
        }
        // The user's keys win, also over those that a later release adds.
        for (const auto& [other, taken] : own) {
            if (!own.contains(record) && record->sharesKeysWith(*other)) {
                keys.removeIf([&taken](const QKeySequence& key) { return taken.contains(key); });
            }
        }
    }
    // Every hint promises that Esc cancels.
    if (QList<QKeySequence>& cancel = all["edit.cancel"]; !cancel.contains(QKeySequence(Qt::Key_Escape))) {
        cancel.prepend(Qt::Key_Escape);
    }
    actions_.setKeys(all);
    emit changed();
}

void Keymap::setHands(Hands hands) {
    QSettings().setValue("input/hands", handsNames[static_cast<int>(hands)]);
    apply();
}

void Keymap::setScrolling(Scrolling scrolling) {
    QSettings().setValue("input/scrolling", scrollingNames[static_cast<int>(scrolling)]);
    apply();
}

std::vector<const ActionRecord*> Keymap::rivalsOf(const ActionRecord& record, const QKeySequence& key) const {
    std::vector<const ActionRecord*> rivals = actions_.records();
    std::erase_if(rivals, [&](const ActionRecord* other) {
        return other == &record || !record.sharesKeysWith(*other) ||
               !actions_.find(other->id)->shortcuts().contains(key);
    });
    return rivals;
}

void Keymap::bind(const ActionRecord& record, const QList<QKeySequence>& keys) {
    QSettings store;
    for (const ActionRecord* other : actions_.records()) {
        if (record.sharesKeysWith(*other) && store.contains(ownKeysSetting(*other))) {
            QList<QKeySequence> kept = actions_.find(other->id)->shortcuts();
            kept.removeIf([&](const QKeySequence& key) { return keys.contains(key); });
            store.setValue(ownKeysSetting(*other), QKeySequence::listToString(kept));
        }
    }
    keys == keysInPreset(record) ? store.remove(ownKeysSetting(record))
                                 : store.setValue(ownKeysSetting(record), QKeySequence::listToString(keys));
    apply();
}

bool Keymap::isChanged(const ActionRecord& record) const {
    return actions_.find(record.id)->shortcuts() != keysInPreset(record);
}

void Keymap::reset(const ActionRecord& record) {
    bind(record, keysInPreset(record));
}

void Keymap::resetAll() {
    QSettings().remove(ownKeysGroup());
    apply();
}

} // namespace vx
