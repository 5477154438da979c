#pragma once

#include "views/session/editor_session.h"

namespace vx {

/// A command to run, or an asset to go to.
struct CommandMatch {
    QString title;
    /// The command's menu, or the asset's kind.
    QString place;
    /// Empty for an asset.
    QString actionId;
    AssetId asset = AssetId::None;
    bool enabled = true;
};

/// The commands and assets that have every word of the query, the likeliest first. `recent` holds action ids, newest
/// first, and decides between equals.
std::vector<CommandMatch> findCommands(EditorSession& session, const QString& query, const QStringList& recent);

} // namespace vx
