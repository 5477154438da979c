#include "edit/document.h"
#include "support/test_registry.h"

using namespace vx;

class DocumentTest : public QObject {
    Q_OBJECT

    static void resize(Document& document, double size, const std::string& mergeKey = {}) {
        document.edit("Resize", [size](Project& project) { project.settings.blockSize = size; }, mergeKey);
    }

private slots:
    void undoingToTheSavedStepIsUnmodified() {
        Document document;
        resize(document, 2);
        document.markSaved(document.revision());
        resize(document, 3);
        QVERIFY(document.modified());
        document.undo();
        QCOMPARE(document.project().settings.blockSize, 2.0);
        QVERIFY(!document.modified());
        document.undo();
        resize(document, 4);
        QVERIFY(document.modified());
        QVERIFY(!document.canRedo());
    }

    void oneDragIsOneStepAndNoChangeIsNone() {
        Document document;
        resize(document, 1);
        QVERIFY(!document.canUndo());
        resize(document, 2, "slider");
        resize(document, 3, "slider");
        document.closeStep();
        resize(document, 4, "slider");
        QCOMPARE(document.steps().size(), 3U);
        QCOMPARE(document.steps()[1].project.settings.blockSize, 3.0);
    }

    void aPreviewIsShownButNotKept() {
        Document document;
        std::vector<ChangeSet> heard;
        document.setListener([&](const ChangeSet& changes) { heard.push_back(changes); });
        Project draft = document.project();
        const AssetId level = draft.add(namedAsset<Level>("draft"));
        document.preview(draft);
        QVERIFY(document.committed().levels.empty() && !document.modified());
        document.cancelPreview();
        QVERIFY(document.project().levels.empty());
        QCOMPARE(heard.size(), 2U);
        QVERIFY(heard[0].touches(level) && heard[1].touches(level) && !heard[1].touches(AssetKind::Definition));
    }

    void undoKeepsReloadedImages() {
        Document document;
        resize(document, 2);
        ImageLibrary images;
        images.put("/a.png", {std::make_shared<const Image>(1, 1)});
        document.setImages(images);
        document.undo();
        QVERIFY(document.project().images.find("/a.png") != nullptr);
        QVERIFY(!document.modified());
    }
};

VX_TEST(DocumentTest)
#include "document_test.moc"
