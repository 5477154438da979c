#include "app/gui/features/render_feature.h"

#include "app/gui/features/render_saving.h"
#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "views/render/render_panel.h"
#include "views/render/render_view.h"
#include "views/session/qt_convert.h"
#include "views/tools/tool_controller.h"
#include "views/viewport/viewport.h"
#include "views/widgets/questions.h"

namespace vx {
namespace {

class RenderWorkspace : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::RenderWorkspace)

public:
    RenderWorkspace(MainWindow& window, const EditingParts& parts, const ProjectFile& file, ImageSource& images)
        : QObject(&window), window_(window), session_(window.session()), parts_(parts),
          studio_(*new Studio(session_, this)), view_(new RenderView(studio_)) {
        addSaving(file);
        addCameraActions();
        parts.bench.setRenderView(view_);
        parts.bench.addButtons(Workbench::Bar::Render,
                               {"file.new", "file.open", "file.save", "", "edit.undo", "edit.redo", ""});
        parts.bench.addButtons(Workbench::Bar::Render,
                               {"render.savePicture", "render.saveTurntable", "render.saveClip"},
                               Qt::ToolButtonTextBesideIcon);
        window.addPanel("render", tr("Render"), new RenderPanel(studio_, *view_, images), PanelPlace::RightTop,
                        Workspace::Render);
        connect(window.actions().find("panel.render"), &QAction::triggered, this, [this] { setOpen(true); });
        connect(&session_, &EditorSession::editedAssetChanged, this, &RenderWorkspace::followWorkspace);
        connect(&window.panels(), &PanelLayout::aboutToBeStored, this, [this] { setOpen(false); });
        connect(&studio_, &Studio::cameraChanged, this, [this] {
            lendCamera();
            session_.actions().refresh();
        });
        followOtherActions();
    }

    /// The view refers to the studio.
    ~RenderWorkspace() override { delete view_; }

private:
    bool isOpen() const { return session_.workspace() == Workspace::Render; }
    void setOpen(bool open) {
        session_.changeStage([open](Stage& stage) { stage.rendering = open; });
    }

    void add(ActionRecord record) {
        record.menu = record.menu == Menu::None ? Menu::View : record.menu;
        record.submenu = tr("Render");
        window_.actions().add(std::move(record));
    }

    void addSaving(const ProjectFile& file) {
        const auto save = [this, &file](RenderMotion motion) {
            return [=, this, &file] { askToSaveRender(window_, file, studio_, motion); };
        };
        const auto hasSubject = [this] { return isOpen() && studio_.isReady() && studio_.asset() != AssetId::None; };
        const int section = window_.actions().record("file.exportAs")->section;
        add({.id = "render.savePicture",
             .text = tr("Save Picture…"),
             .tip = tr("Trace the picture at its full size, into a PNG file"),
             .icon = "render-picture",
             .shortcut = "Shift+F12",
             .menu = Menu::File,
             .section = section,
             .enabledWhen = hasSubject,
             .run = save(RenderMotion::Still)});
        add({.id = "render.saveTurntable",
             .text = tr("Save Turntable…"),
             .tip = tr("Trace it spinning once, into a GIF or numbered PNG files"),
             .icon = "render-turntable",
             .menu = Menu::File,
             .section = section,
             .enabledWhen = hasSubject,
             .run = save(RenderMotion::Turntable)});
        add({.id = "render.saveClip",
             .text = tr("Save Clip…"),
             .tip = tr("Trace one of its animations, into a GIF or numbered PNG files"),
             .icon = "render-clip",
             .menu = Menu::File,
             .section = section,
             .enabledWhen =
                 [=, this] {
                     return hasSubject() && studio_.canKeep() &&
                            !studio_.project().findGridAsset(studio_.asset())->animations->empty();
                 },
             .run = save(RenderMotion::Clip)});
    }

    void addCameraActions() {
        add({.id = "render.saveCamera",
             .text = tr("Save Camera…"),
             .tip = tr("Keep this view in the project. A camera of the same name is moved here."),
             .enabledWhen = [this] { return isOpen() && studio_.isReady() && studio_.canKeep(); },
             .run =
                 [this] {
                     const QString fresh = tr("camera %1").arg(studio_.cameras().size() + 1);
                     askForName(&window_, tr("Save Camera"), fresh,
                                [this](const QString& name) { studio_.saveCameraAs(name.toStdString()); });
                 }});
        add({.id = "render.deleteCamera",
             .text = tr("Delete Camera"),
             .tip = tr("Take the chosen camera out of the project"),
             .enabledWhen =
                 [this] {
                     return isOpen() && studio_.savedCamera() != nullptr &&
                            studio_.savedCamera()->instance != AssetId::None;
                 },
             .run = [this] { studio_.deleteCamera(); }});
    }

    /// The View menu moves the camera of the 3D view, so that stands in for the studio's while it is out of sight.
    /// A tool, or a setting of the 3D view, goes back there.
    void followOtherActions() {
        for (const ActionRecord* record : window_.actions().records()) {
            const QAction* action = window_.actions().find(record->id);
            if (record->id == "view.frameAll") {
                connect(action, &QAction::triggered, this,
                        [this] { isOpen() ? studio_.frameAutomatically() : void(); });
            } else if (record->menu == Menu::View && record->id != "view.screenshot") {
                connect(action, &QAction::triggered, this, [this] {
                    if (isOpen() && parts_.viewport.settings() != settings_) {
                        setOpen(false);
                    } else if (isOpen() && parts_.viewport.camera() != lent_) {
                        studio_.setCamera(withFieldOfView(parts_.viewport.camera(), studio_.camera().fieldOfView));
                    }
                });
            } else if (record->menu == Menu::View || record->menu == Menu::Tools || !record->workspaces.empty()) {
                connect(action, &QAction::triggered, this, [this] { setOpen(false); });
            }
        }
    }

    void lendCamera() {
        if (isOpen() && openedOn_) {
            lent_ = withFieldOfView(studio_.camera(), studio_.editingCamera().fieldOfView);
            parts_.viewport.setCamera(lent_);
        }
    }

    void followWorkspace() {
        if (isOpen() && openedOn_ != studio_.asset()) {
            if (!openedOn_) {
                parts_.tools.setActiveTool(nullptr);
                view_->setFocus();
            }
            openedOn_ = studio_.asset();
            settings_ = parts_.viewport.settings();
            studio_.setEditingCamera(parts_.viewport.camera());
        } else if (!isOpen() && openedOn_) {
            if (*std::exchange(openedOn_, std::nullopt) == studio_.asset()) {
                parts_.viewport.setCamera(studio_.editingCamera());
            }
            parts_.viewport.setFocus();
        }
    }

    MainWindow& window_;
    EditorSession& session_;
    EditingParts parts_;
    Studio& studio_;
    RenderView* view_;
    /// While the workspace is open: the asset that the editing camera belongs to.
    std::optional<AssetId> openedOn_;
    Camera lent_;
    ViewSettings settings_;
};

} // namespace

void addRenderFeature(MainWindow& window, const EditingParts& parts, const ProjectFile& file, ImageSource& images) {
    new RenderWorkspace(window, parts, file, images);
}

} // namespace vx
