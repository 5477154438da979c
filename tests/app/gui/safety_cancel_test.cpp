#include "app/files/save_project.h"
#include "tests/app/gui/panel_driver.h"
#include "tests/support/box_model.h"
#include "tests/support/layered_sample.h"
#include "tests/support/test_registry.h"
#include "views/session/background_edit.h"

#include <QMessageBox>
#include <QPushButton>

#include <latch>

using namespace vx;

class SafetyCancelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::PanelDriver> user_;
    AssetId material_ = AssetId::None;

    /// Does what starts a job, with Cancel pressed as soon as it has begun.
    void expectNoTrace(const std::function<void()>& start) {
        JobRunner& jobs = user_->session.jobs();
        const Project before = user_->project();
        const std::uint64_t revision = user_->session.document().revision();
        int cancelled = 0;
        const QObject listener;
        connect(&jobs, &JobRunner::changed, &listener, [&] {
            if (jobs.busy()) {
                user_->window.findChild<QAbstractButton*>("cancelJob")->click();
                ++cancelled;
            }
        });
        start();
        test::PanelDriver::waitFor("a job to begin and end", [&] { return cancelled > 0 && !jobs.busy(); });
        QVERIFY(user_->project() == before);
        QCOMPARE(user_->session.document().revision(), revision);
        QVERIFY(user_->window.findChild<QMessageBox*>("errorBox") == nullptr);
    }
    void expectNoTraceOfFile(const QString& action, const QString& file) {
        user_->menu(action);
        expectNoTrace([&] { user_->answerFileDialog(file); });
    }

private slots:
    void init() {
        const test::LayeredSample sample({Image(1, 1), Image(1, 1)}, {{0, 0, 0}, {8, 1, 8}});
        user_ = std::make_unique<test::PanelDriver>();
        user_->open(sample.project, sample.level);
        material_ = sample.material;
    }
    void cleanup() { user_.reset(); }

    void aJobThatHadFinishedIsCancelledToo() {
        std::latch finished(1);
        const Project before = user_->project();
        editInBackground(user_->session, "Add", [&](Project project, const Progress&) -> Result<Edited> {
            project.add(namedAsset<Object>("late"));
            finished.count_down();
            return Edited{project};
        });
        finished.wait();
        user_->session.jobs().cancelNewest();
        user_->waitForJobs();
        QVERIFY(user_->project() == before);
    }

    void aWriteThatHadFinishedIsReportedAsDone() {
        Result<> heard = fail("nothing yet");
        user_->session.jobs()
            .runWrite(
                "Write", this, [](const Progress&) { return Result<>(); },
                [&](const Result<>& result) { heard = result; })
            .cancel();
        user_->waitForJobs();
        QVERIFY(heard);
    }

    void openingAndImporting() {
        QVERIFY(test::writeBoxModel(user_->path("box.qb"), {{"box", {{0, 0, 0}, {4, 4, 4}}, {255, 0, 0}}}));
        Project library;
        library.add(namedAsset<Object>("statue"));
        QVERIFY(saveProject(library, toPath(user_->path("library.vxp"))));
        expectNoTraceOfFile("file.open", user_->path("library.vxp"));
        expectNoTraceOfFile("file.import", user_->path("library.vxp"));
        expectNoTraceOfFile("file.import", user_->path("box.qb"));
        expectNoTraceOfFile("file.importPalette", user_->writeImage("colours.png", Qt::red));
    }

    void readingImages() {
        user_->menu("assets.new.profile");
        expectNoTrace([&] { user_->dropOnFace(FaceSlot::Side, {user_->writeImage("wall.png", Qt::red)}); });
    }

    void resampling() {
        user_->menu("file.settings");
        user_->choose("resolution", 3);
        expectNoTrace([&] { user_->find<QDialog>("projectSettings").accept(); });
    }

    void generatingTerrain() {
        expectNoTrace([&] {
            user_->window.actions().find("level.terrain")->trigger();
            user_->window.findChild<QDialog*>("terrainDialog")->accept();
        });
    }

    void applyingLayerRules() {
        user_->session.edit("Rule", [&](Project& project) {
            project.profiles.update(material_, [](Profile& profile) { profile.layering->layers[1].rule.emplace(); });
        });
        user_->session.setSelectedAsset(material_);
        user_->window.showPanel("inspector");
        expectNoTrace([&] { user_->click("applyLayerRules"); });
    }

    void restoringAVersion() {
        user_->menu("file.saveAs");
        user_->answerFileDialog(user_->path("town.vxp"));
        user_->menu("assets.new.object");
        user_->menu("file.save");
        user_->menu("file.versions");
        expectNoTrace([&] { user_->click("restoreVersion"); });
    }

    void aSlowBrushEdit() {
        Project changed = user_->project();
        changed.add(namedAsset<Object>("carved"));
        const auto work = [changed](const Progress&) { return EditOutcome{{changed}}; };
        expectNoTrace([&] { user_->tools.perform("Fill", {work, false}); });
    }
};

VX_TEST(SafetyCancelTest)
#include "safety_cancel_test.moc"
