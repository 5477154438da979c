#include "app/gui/features/workspace_feature.h"

#include "app/gui/frame/main_window.h"
#include "core/edit/asset_edits.h"

#include <QHBoxLayout>
#include <QMenuBar>
#include <QToolButton>

namespace vx {
namespace {

class WorkspaceTabs : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(vx::WorkspaceTabs)

public:
    explicit WorkspaceTabs(EditorSession& session) : session_(session) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 6, 0);
        row->setSpacing(2);
        addTab(Workspace::Model, tr("Model"),
               {.id = "workspace.model",
                .text = tr("Model Workspace"),
                .tip = tr("Carve and paint an object, a block or a shape"),
                .run = [this] { enterModel(); }});
        addTab(Workspace::Animate, tr("Animate"),
               {.id = "workspace.animate",
                .text = tr("Animate Workspace"),
                .tip = tr("Pose the parts of an object over time, or draw frames"),
                .run = [this] { enterAnimate(); }});
        addTab(Workspace::Level, tr("Level"),
               {.id = "workspace.level",
                .text = tr("Level Workspace"),
                .tip = tr("Build with blocks, terrain and placed objects"),
                .run = [this] { enter(session_.level(), AssetKind::Level, tr("level"), tr("New level")); }});
        addTab(Workspace::Render, tr("Render"),
               {.id = "workspace.render",
                .text = tr("Render Workspace"),
                .tip = tr("Light what is in the view, and save a picture of it"),
                .run = [this] { session_.changeStage([](Stage& stage) { stage.rendering = true; }); }});
        connect(&session, &EditorSession::opened, this, [this] { lastModel_ = AssetId::None; });
        connect(&session, &EditorSession::editedAssetChanged, this, [this] {
            lastModel_ = session_.project().kindOf(session_.stage().asset) != AssetKind::Level ? session_.stage().asset
                                                                                               : lastModel_;
        });
    }

private:
    void addTab(Workspace workspace, const QString& title, ActionRecord record) {
        record.menu = Menu::Window;
        record.section = -1;
        record.checkedWhen = [this, workspace] { return session_.workspace() == workspace; };
        QAction* action = session_.actions().add(std::move(record));
        action->setIconText(title);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(action->objectName());
        button->setFocusPolicy(Qt::NoFocus);
        button->setMinimumWidth(72);
        button->setStyleSheet("padding: 1px 8px");
        layout()->addWidget(button);
    }

    void enterAnimate() {
        // In a level, the object that is selected is more likely meant than the level itself.
        const bool objectChosen = session_.editedKind() == AssetKind::Level &&
                                  session_.project().kindOf(session_.selectedAsset()) == AssetKind::Object &&
                                  session_.project().levels.find(session_.editedAsset())->animations->empty();
        if (objectChosen || session_.holder() == AssetId::None) {
            const AssetTable<Object>& objects = session_.project().objects;
            enter(objectChosen ? session_.selectedAsset() : (objects.empty() ? AssetId::None : objects[0].id),
                  AssetKind::Object, tr("model"), tr("New object"));
        }
        session_.changeStage([&](Stage& stage) {
            stage.path = session_.view().holderPath;
            stage.animating = true;
            stage.rendering = false;
        });
    }

    void enterModel() {
        session_.changeStage([](Stage& stage) { stage.animating = stage.rendering = false; });
        if (session_.editedKind() && session_.editedKind() != AssetKind::Level) {
            return;
        }
        const Project& project = session_.project();
        const auto first = [](const auto& table) { return table.empty() ? AssetId::None : table[0].id; };
        const std::array likely{session_.selectedAsset(), lastModel_, first(project.objects)};
        const auto found = std::ranges::find_if(likely, [&](AssetId asset) {
            const auto kind = project.kindOf(asset);
            return kind == AssetKind::Object || kind == AssetKind::Definition || kind == AssetKind::Shape;
        });
        enter(found != likely.end() ? *found : AssetId::None, AssetKind::Object, tr("model"), tr("New object"));
    }

    /// With no asset to show, it makes one.
    void enter(AssetId asset, AssetKind kind, const QString& name, const QString& step) {
        if (asset == AssetId::None) {
            session_.edit(step, [&](Project& project) { asset = createAsset(project, kind, name.toStdString()); });
        }
        session_.changeStage([](Stage& stage) { stage.animating = stage.rendering = false; });
        session_.setEditedAsset(asset);
        if (kind != AssetKind::Level) {
            session_.setSelectedAsset(asset);
        }
    }

    EditorSession& session_;
    AssetId lastModel_ = AssetId::None;
};

} // namespace

void addWorkspaceFeature(MainWindow& window) {
    window.menuBar()->setCornerWidget(new WorkspaceTabs(window.session()));
}

} // namespace vx
