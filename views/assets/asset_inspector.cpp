#include "views/assets/asset_inspector.h"

#include "core/edit/asset_links.h"
#include "core/edit/project_walk.h"
#include "views/assets/asset_commands.h"
#include "views/assets/asset_editor.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/banner.h"
#include "views/widgets/labels.h"
#include "views/widgets/properties_table.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>

namespace vx {

AssetInspector::AssetInspector(EditorSession& session, QWidget* parent)
    : QScrollArea(parent), session_(session), nothing_(hintLabel(tr("Select an asset to see and change it here."))),
      form_(new QWidget), kind_(hintLabel()),
      name_(described(new QLineEdit, "assetName", tr("Name"), tr("The asset's name, unique within its kind"))),
      refusal_(described(new Banner, "nameRefusal", {}, {})), editorColumn_(new QVBoxLayout),
      properties_(new PropertiesTable), users_(described(hintLabel(), "assetUsers", tr("Users"),
                                                         tr("The assets that use this one. Click one to select it."))) {
    kind_->setWordWrap(false);
    users_->setTextFormat(Qt::RichText);
    users_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    users_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    nothing_->setAlignment(Qt::AlignCenter);

    auto* heading = new QHBoxLayout;
    heading->addWidget(kind_);
    heading->addWidget(name_, 1);
    auto* column = new QVBoxLayout(form_);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(refusal_);
    column->addLayout(editorColumn_);
    column->addWidget(properties_);
    column->addWidget(users_);
    column->addStretch();
    auto* page = new QWidget;
    auto* pageColumn = new QVBoxLayout(page);
    pageColumn->setContentsMargins(8, 6, 8, 6);
    pageColumn->addWidget(nothing_);
    pageColumn->addWidget(form_);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);

    connect(name_, &QLineEdit::editingFinished, this, &AssetInspector::takeName);
    connect(users_, &QLabel::linkActivated, this,
            [this](const QString& link) { AssetCommands::choose(session_, static_cast<AssetId>(link.toUInt())); });
    connect(properties_, &PropertiesTable::edited, this, [this](const Fields& fields) {
        session_.edit(
            tr("Change the properties of %1").arg(AssetText::name(session_.project(), shown_)),
            [&](Project& project) { updateAsset(project, shown_, [&](Asset& asset) { asset.properties = fields; }); });
    });
    connect(&session, &EditorSession::selectedAssetChanged, this, &AssetInspector::showSelected);
    connect(&session, &EditorSession::changed, this, &AssetInspector::refresh);
    showSelected();
}

void AssetInspector::addEditor(AssetKind kind, AssetEditor* editor) {
    editors_.emplace(kind, editor);
    editorColumn_->addWidget(editor);
    editor->hide();
    refresh();
}

void AssetInspector::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void AssetInspector::showSelected() {
    if (QWidget* typing = QApplication::focusWidget(); form_->isAncestorOf(typing)) {
        typing->clearFocus();
    }
    shown_ = session_.selectedAsset();
    usersRevision_ = 0;
    name_->setModified(false);
    refusal_->setMessage({});
    refresh();
}

void AssetInspector::refresh() {
    const Asset* asset = session_.project().findAsset(shown_);
    nothing_->setVisible(asset == nullptr);
    form_->setVisible(asset != nullptr);
    if (asset == nullptr || !isVisible()) {
        return;
    }
    const AssetKind kind = *session_.project().kindOf(shown_);
    kind_->setText(AssetText::kindTitle(kind));
    if (const QString name = QString::fromStdString(asset->name); !name_->isModified() && name != name_->text()) {
        name_->setText(name);
    }
    properties_->setFields(asset->properties);
    for (const auto& [editedKind, editor] : editors_) {
        if (editedKind == kind) {
            editor->showAsset(shown_);
        }
        editor->setVisible(editedKind == kind && editor->suits(*asset));
    }
    users_->setVisible(kind != AssetKind::Level);
    if (kind != AssetKind::Level && usersRevision_ != session_.document().revision()) {
        refreshUsers();
    }
}

void AssetInspector::refreshUsers() {
    constexpr std::size_t mostLinks = 30;
    usersRevision_ = session_.document().revision();
    const std::vector<AssetId> users = usersOf(session_.project(), shown_);
    QStringList links;
    for (const AssetId user : users | std::views::take(mostLinks)) {
        links << QStringLiteral("<a href='%1' style='text-decoration:none'>%2</a>")
                     .arg(QString::number(static_cast<std::uint32_t>(user)),
                          AssetText::name(session_.project(), user).toHtmlEscaped());
    }
    if (users.size() > mostLinks) {
        links << tr("and %1 more").arg(users.size() - mostLinks);
    }
    users_->setText(links.isEmpty() ? tr("Nothing uses it yet.") : tr("Used by %1").arg(links.join(", ")));
}

void AssetInspector::takeName() {
    if (name_->isModified()) {
        name_->setModified(false);
        refusal_->setMessage(AssetCommands::rename(session_, shown_, name_->text()));
        refresh();
    }
}

} // namespace vx
