#include "views/commands/command_matches.h"

#include "core/edit/project_walk.h"
#include "views/assets/asset_list_model.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_text.h"

namespace vx {
namespace {

QString searchable(const QString& text) {
    return text.toCaseFolded().replace("colour", "color").replace("centre", "center").remove(u'…');
}

/// Lower is better. Nullopt when a word is missing.
std::optional<int> distanceFrom(const QStringList& words, const QString& title, const QString& description) {
    const QString name = ' ' + searchable(title);
    const QString rest = ' ' + searchable(description);
    int distance = name == ' ' + words.join(' ') ? -1 : 0;
    for (const QString& word : words) {
        if (name.contains(' ' + word)) {
            distance += name.startsWith(' ' + word) ? 0 : 1;
        } else if (name.contains(word)) {
            distance += 4;
        } else if (rest.contains(' ' + word)) {
            distance += 8;
        } else {
            return std::nullopt;
        }
    }
    return distance;
}

} // namespace

std::vector<CommandMatch> findCommands(EditorSession& session, const QString& query, const QStringList& recent) {
    const QStringList words = searchable(query).split(' ', Qt::SkipEmptyParts);
    // What cannot run now goes last. Then come the nearer, the more recent, the shorter, and the menus' order.
    std::multimap<std::tuple<bool, int, qsizetype, qsizetype>, CommandMatch> ranked;
    for (const ActionRecord* record : session.actions().recordsInMenuOrder()) {
        const QString menu = ActionRegistry::titleOf(record->menu).remove('&');
        if (const auto distance = distanceFrom(words, record->title(), menu + ' ' + record->tip)) {
            const bool enabled = session.actions().find(record->id)->isEnabled();
            const qsizetype age = recent.contains(record->id) ? recent.indexOf(record->id) : recent.size();
            const qsizetype length = words.isEmpty() ? 0 : record->title().size();
            ranked.insert(
                {{!enabled, *distance, age, length}, {record->title(), menu, record->id, AssetId::None, enabled}});
        }
    }
    for (const AssetKind kind : words.isEmpty() ? QList<AssetKind>() : AssetListModel::listedKinds()) {
        withTable(session.project(), kind, [&](const auto& table) {
            for (const Asset& asset : table.all()) {
                const auto distance = distanceFrom(words, toQt(asset.name), AssetText::kind(kind));
                if (distance && !asset.name.empty()) {
                    ranked.insert({{false, *distance + 1, recent.size(), 0},
                                   {toQt(asset.name), AssetText::kindTitle(kind), {}, asset.id}});
                }
            }
        });
    }
    std::vector<CommandMatch> matches;
    matches.reserve(ranked.size());
    for (auto& [rank, match] : ranked) {
        matches.push_back(std::move(match));
    }
    return matches;
}

} // namespace vx
