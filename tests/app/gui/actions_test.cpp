#include "app/gui/editor_window.h"
#include "tests/support/test_registry.h"
#include "views/session/icons.h"

using namespace vx;

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void noShortcutsClash() {
        EditorWindow window;
        QCOMPARE(window.actions().clashes(), QStringList());
    }

    void aClashIsFoundUnlessTheScopesDiffer() {
        ActionRegistry actions;
        actions.add({.id = "a", .shortcut = "Ctrl+K; Del", .scope = "list"});
        actions.add({.id = "b", .shortcut = "Del", .scope = canvasScope});
        QCOMPARE(actions.clashes(), QStringList());
        actions.add({.id = "c", .shortcut = "Ctrl+K"});
        QCOMPARE(actions.clashes(), QStringList("a and c share Ctrl+K"));
    }

    void everyActionIsComplete() {
        EditorWindow window;
        for (const ActionRecord* record : window.actions().records()) {
            QVERIFY2(!record->text.isEmpty() && record->run, qPrintable(record->id));
            QVERIFY2(record->icon.isEmpty() || !iconPicture(record->icon, 16).isNull(), qPrintable(record->id));
        }
    }
};

VX_TEST(ActionsTest)
#include "actions_test.moc"
