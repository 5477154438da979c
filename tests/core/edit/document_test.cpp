#include "core/edit/document.h"
#include "tests/support/test_registry.h"

#include <set>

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
        {
            Transaction drag = document.begin();
            drag.preview(draft);
            QVERIFY(document.committed().levels.empty() && !document.modified());
            document.begin(); // The end of another leaves the preview alone.
            QCOMPARE(document.project().levels.size(), 1U);
        }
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

    void aStaleTransactionIsNeitherShownNorCommitted() {
        const std::vector<std::function<void(Document&)>> interruptions{
            [](Document& document) { resize(document, 3); }, [](Document& document) { document.undo(); },
            [](Document& document) { document.reset({}); }, [](Document& document) { document.replace("Restore", {}); },
            [](Document& document) { document.rewriteSteps([](Project& step) { step.settings.tinting = false; }); }};
        for (const auto& interrupt : interruptions) {
            Document document;
            resize(document, 2);
            Transaction slow = document.begin();
            Project result = slow.base();
            result.add(namedAsset<Level>("late"));
            slow.preview(result);
            interrupt(document);
            const Project now = document.committed();
            slow.preview(result);
            QVERIFY(slow.stale() && !slow.commit("Add", result));
            QVERIFY(document.project() == now && document.committed() == now);
        }
    }

    void aTransactionMayOutliveItsDocument() {
        std::optional<Document> document(std::in_place);
        Transaction late = document->begin();
        late.preview({.settings = {.blockSize = 2}});
        document.reset();
        QVERIFY(!late.commit("Add", {}));
    }

    void anEditThatBeganEarlierBringsNoOldImageBack() {
        const auto library = [](int side) {
            ImageLibrary images;
            images.put("/a.png", {std::make_shared<const Image>(side, side)});
            return images;
        };
        Document document({.images = library(1)});
        Transaction drag = document.begin();
        document.setImages(library(2));
        Project result = drag.base();
        result.settings.blockSize = 2;
        result.images.put("/new.png", {});
        drag.preview(result);
        QCOMPARE(document.project().images.find("/a.png")->pixels->width, 2);
        QVERIFY(drag.commit("Drag", result));
        QCOMPARE(document.project().images.find("/a.png")->pixels->width, 2);
        QVERIFY(document.project().images.find("/new.png") != nullptr);
    }

    void noIdIsGivenOutTwice() {
        Document document;
        std::set<AssetId> ids;
        const auto add = [&](Project& project) { ids.insert(project.add(namedAsset<Object>("rock"))); };
        Project job = document.committed();
        document.edit("Add", add);
        document.undo();
        document.edit("Add", add);
        add(job);
        Project foreign;
        foreign.add(namedAsset<Level>("other"));
        document.replace("Restore", foreign);
        ids.insert(document.project().levels[0].id);
        QCOMPARE(ids.size(), 4U);
    }

    void aReplacementKeepsTheIdsOfNamesakesAndItsOwnOrder() {
        const auto withObjects = [](std::initializer_list<const char*> names) {
            Project project;
            auto level = namedAsset<Level>("yard");
            for (const char* name : names) {
                level.instances.toChange().push_back(
                    {.id = project.newId(), .object = project.add(namedAsset<Object>(name))});
            }
            project.add(level);
            return project;
        };
        Document document(withObjects({"a", "b"}));
        const Project before = document.project();
        document.replace("Reload", withObjects({"a", "b"}));
        QVERIFY(!document.canUndo());
        document.replace("Reload", withObjects({"a", "new", "b"}));
        const Project& after = document.project();
        QVERIFY(after.levels[0].id == before.levels[0].id && after.objects[0].id == before.objects[0].id);
        for (const auto& [place, name] : {std::pair(0, "a"), {1, "new"}, {2, "b"}}) {
            QCOMPARE(after.objects[place].name, name);
            QVERIFY((*after.levels[0].instances)[place].object == after.objects[place].id);
        }
    }
};

VX_TEST(DocumentTest)
#include "document_test.moc"
