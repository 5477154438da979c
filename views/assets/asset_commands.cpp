#include "views/assets/asset_commands.h"

#include "core/edit/asset_links.h"
#include "views/widgets/asset_text.h"

#include <QMessageBox>
#include <QPushButton>

namespace vx {

void AssetCommands::create(EditorSession& session, AssetKind kind) {
    AssetId asset = AssetId::None;
    const QString word = AssetText::kind(kind);
    session.edit(tr("New %1").arg(word), [&](Project& project) {
        asset = createAsset(project, kind, word.section(' ', -1).toStdString(), session.palette());
        if (kind == AssetKind::Object) { // Under the middle of the layer view, where drawing starts.
            project.objects.update(asset, [](Object& object) { object.pivot = {0.5, 0, 0.5}; });
        }
    });
    if (const QString key = session.actions().keyText("assets.selected.rename"); !key.isEmpty()) {
        session.showStatus(tr("Made “%1”. %2 renames it.").arg(AssetText::name(session.project(), asset), key));
    }
    if (kind != AssetKind::Definition) { // That begins in the inspector, with its profile.
        session.setEditedAsset(asset);
    }
    choose(session, asset);
}

void AssetCommands::duplicate(EditorSession& session, AssetId asset) {
    AssetId copy = AssetId::None;
    session.edit(tr("Duplicate %1").arg(AssetText::name(session.project(), asset)),
                 [&](Project& project) { copy = duplicateAsset(project, asset); });
    if (asset == session.editedAsset()) { // They look alike, and the next stroke is meant for the copy.
        session.setEditedAsset(copy);
    }
    choose(session, copy);
}

QString AssetCommands::rename(EditorSession& session, AssetId asset, const QString& name) {
    const QString wanted = name.trimmed();
    Transaction transaction = session.begin();
    Project project = transaction.base();
    if (const auto problem = renameAsset(project, asset, wanted.toStdString())) {
        return AssetText::refusal(*problem, *project.kindOf(asset), wanted);
    }
    session.commit(transaction, tr("Rename %1 to %2").arg(AssetText::name(session.project(), asset), wanted),
                   std::move(project));
    return {};
}

void AssetCommands::remove(EditorSession& session, AssetId asset, QWidget* dialogParent) {
    const Project& project = session.project();
    const auto kind = project.kindOf(asset);
    if (!kind) {
        return;
    }
    const QString name = AssetText::name(project, asset);
    const auto erase = [&session, asset, name] {
        session.edit(tr("Delete %1").arg(name), [&](Project& changed) { deleteAsset(changed, asset); });
        session.showStatus(tr("Deleted “%1”. Undo brings it back.").arg(name));
    };
    QStringList users;
    for (const AssetId user : usersOf(project, asset)) {
        users << QStringLiteral("• ") + AssetText::nameAndKind(project, user);
    }
    if (users.isEmpty()) {
        erase();
        return;
    }
    constexpr int mostListed = 12;
    auto* question = new QMessageBox(QMessageBox::Warning, tr("Delete %1").arg(AssetText::kind(*kind)), {},
                                     QMessageBox::Cancel, dialogParent);
    question->setObjectName("deleteAssetQuestion");
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    if (users.size() > mostListed) {
        question->setDetailedText(users.join('\n'));
        users = users.first(mostListed) << tr("and %1 more").arg(users.size() - mostListed);
    }
    question->setText(tr("“%1” is used by:\n\n%2\n\n%3").arg(name, users.join('\n'), consequenceOfDeleting(*kind)));
    QPushButton* confirm = question->addButton(tr("Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName("confirmDelete");
    QObject::connect(confirm, &QPushButton::clicked, &session, erase);
    question->open();
}

void AssetCommands::choose(EditorSession& session, AssetId asset) {
    session.setSelectedAsset(asset);
    const auto kind = session.project().kindOf(asset);
    if (kind == AssetKind::Definition) {
        session.setDefinition(asset);
    } else if (kind == AssetKind::Palette && asset != session.palette()) {
        session.setColor(asset, 1);
    }
}

void AssetCommands::turnTintingOn(EditorSession& session) {
    session.edit(tr("Turn tinting on"), [](Project& project) { project.settings.tinting = true; });
}

QString AssetCommands::consequenceOfDeleting(AssetKind kind) {
    switch (kind) {
    case AssetKind::Palette: return tr("Their cells will lose their colours.");
    case AssetKind::Shape: return tr("Each will keep a copy of its own, and look the same.");
    case AssetKind::Definition: return tr("Its blocks will be removed from them.");
    case AssetKind::Object: return tr("Its instances will be removed from them.");
    default: return tr("They will be left without one.");
    }
}

} // namespace vx
