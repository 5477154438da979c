#include "app/gui/bundled/bundled_files.h"
#include "tests/app/gui/editor_tour.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"
#include "views/session/theme.h"

#include <QAccessible>
#include <QProcess>
#include <QTranslator>
#include <QXmlStreamReader>

#include <set>

using namespace vx;

namespace {

constexpr QChar translatedMark(0x200b); // It has no width, so the layout stays as users get it.

/// It knows only what a translator is given. Qt's own texts have contexts that start with a Q.
class MarkingTranslator : public QTranslator {
public:
    MarkingTranslator() {
        const QTemporaryDir folder;
        QFile catalog(folder.filePath("voxchisel_de.ts"));
        QProcess::execute("python3",
                          {"-B", (test::sourceFolder() / "cmake/translation.py").c_str(), catalog.fileName()});
        catalog.open(QIODevice::ReadOnly);
        QString context;
        for (QXmlStreamReader xml(&catalog); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"source") {
                known_.insert({context, xml.readElementText()});
            }
        }
    }

    QString translate(const char* context, const char* source, const char*, int) const override {
        const bool isKnown =
            known_.contains({context, source}) || (context[0] == 'Q' && qstrcmp(context, "QShortcut") != 0);
        return isKnown ? QString::fromUtf8(source) + translatedMark : QString();
    }
    bool isEmpty() const override { return false; }

private:
    std::set<std::pair<QString, QString>> known_;
};

/// Lists what a user with a small screen, a keyboard alone, a screen reader or another language would stumble on.
class Inspection {
public:
    QStringList faults;
    int controls = 0;

    void inspect(const QString& name, QWidget& sight) {
        place_ = name;
        if (sight.isWindow()) {
            expect(sight.width() <= 1366 && sight.height() <= 768, sight, "does not fit 1366x768");
        }
        if (qobject_cast<QFileDialog*>(&sight) != nullptr) {
            return; // Qt's own, or the system's.
        }
        for (const QAction* action : sight.actions()) {
            expect(action->isSeparator() || isTranslated(action->text()), sight, "has fixed text: " + action->text());
        }
        for (QWidget* widget : sight.findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->window() == sight.window() && !isPartOfAControl(*widget)) {
                if (!widget->visibleRegion().isEmpty()) {
                    inspectSize(*widget);
                }
                inspectControl(*widget);
            }
        }
    }

private:
    static bool isTranslated(const QString& text) {
        static const QRegularExpression word("[a-z]{3}");
        return text.contains(translatedMark) || !text.contains(word);
    }

    static bool isPartOfAControl(const QWidget& widget) {
        for (const QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
            if (outer->inherits("QAbstractSpinBox") || outer->inherits("QComboBox") || outer->inherits("QLineEdit")) {
                return true;
            }
        }
        return widget.inherits("QScrollBar") || widget.inherits("QHeaderView") ||
               widget.inherits("QDockWidgetTitleButton");
    }

    void expect(bool holds, const QWidget& widget, const QString& fault) {
        const QString line = QString("%1 %2 %3").arg(widget.metaObject()->className(), widget.objectName(), fault);
        if (!holds && faults.filter(line).isEmpty()) {
            faults << line + " (in " + place_ + ')';
        }
    }

    void inspectSize(const QWidget& widget) {
        const bool overflow = widget.objectName() == "qt_toolbar_ext_button" ||
                              (widget.inherits("QToolButton") && widget.parentWidget()->inherits("QTabBar"));
        expect(!overflow, widget, "shows, so a bar is too short");
        const auto* label = qobject_cast<const QLabel*>(&widget);
        const bool yields = widget.sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        if (label != nullptr && label->wordWrap()) {
            expect(label->heightForWidth(label->width()) <= label->height(), widget, "is cut: " + label->text());
        } else if ((label != nullptr || widget.inherits("QAbstractButton")) && !yields) {
            expect(widget.width() >= std::min(widget.minimumSizeHint().width(), widget.maximumWidth()), widget,
                   "is cut: " + widget.property("text").toString());
        }
        for (const QWidget* outer = widget.parentWidget(); outer != nullptr && widget.focusPolicy() != Qt::NoFocus;
             outer = outer->parentWidget()) {
            const int right = widget.mapTo(outer, widget.rect().topRight()).x();
            expect(right < outer->width() || widget.inherits("QTabBar") || widget.x() < 0, widget,
                   "sticks out sideways");
            if (outer->isWindow()) {
                break;
            }
        }
    }

    void inspectControl(QWidget& widget) {
        const auto* button = qobject_cast<QAbstractButton*>(&widget);
        const bool field = widget.inherits("QComboBox") || widget.inherits("QAbstractSpinBox") ||
                           widget.inherits("QLineEdit") || widget.inherits("QAbstractSlider");
        const bool view = widget.focusPolicy() != Qt::NoFocus && !widget.inherits("QScrollArea") &&
                          !widget.inherits("QLabel") && !widget.inherits("QTabBar") && widget.focusProxy() == nullptr;
        if (button == nullptr && !field && !view) {
            return;
        }
        ++controls;
        const QString name =
            field ? widget.accessibleName() : QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
        expect(!name.isEmpty(), widget, "has no accessible name");
        // The text of OK, Cancel or Discard says it all.
        const bool answer = widget.parentWidget()->inherits("QDialogButtonBox");
        expect(answer || (button == nullptr && !field) || !widget.toolTip().isEmpty(), widget, "has no tooltip");
        expect(isTranslated(widget.toolTip()), widget, "has a fixed tooltip: " + widget.toolTip());
        expect(button == nullptr || !widget.inherits("QPushButton") || isTranslated(button->text()) ||
                   button->text().startsWith('#'),
               widget, "has fixed text: " + name);
        const auto* tool = qobject_cast<QToolButton*>(&widget);
        const QAction* action = tool != nullptr ? tool->defaultAction() : nullptr;
        expect(action != nullptr || (widget.focusPolicy() & Qt::TabFocus) != 0, widget,
               "is out of the keyboard's reach");
        expect(action == nullptr || widget.toolTip().contains(action->shortcut().toString(QKeySequence::NativeText)),
               widget, "hides its shortcut");
    }

    QString place_;
};

/// As the Web Content Accessibility Guidelines count it.
double contrastOf(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

} // namespace

class UsabilityTest : public QObject {
    Q_OBJECT

private slots:
    void everyPanelAndDialogFitsAndIsNamedExplainedAndTranslatable() {
        MarkingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        test::EditorDriver editor;
        Inspection inspection;
        test::tourEditor(editor, [&](const QString& name, QWidget& sight) { inspection.inspect(name, sight); });
        for (const QString& fault : inspection.faults) {
            qInfo().noquote() << fault;
        }
        QCOMPARE(inspection.faults.size(), 0);
        QVERIFY(inspection.controls > 500);
    }

    void theInspectionFindsFaults() {
        QWidget window;
        auto* button = new QPushButton("A long fixed text", &window);
        button->setFocusPolicy(Qt::NoFocus);
        button->resize(20, 20);
        new QLineEdit(&window);
        window.show();
        Inspection inspection;
        inspection.inspect("test", window);
        for (const char* fault : {"is cut", "no tooltip", "fixed text", "keyboard's reach", "no accessible name"}) {
            QVERIFY2(!inspection.faults.filter(fault).isEmpty(), fault);
        }
    }

    void namesStayTextInLabelsAndTooltips() {
        const QString markup = "<b>bold</b>";
        test::EditorDriver editor;
        Project project = openFile(toPath(starterProject()))->project;
        std::vector<AssetId> assets;
        Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
            const std::size_t first = assets.size();
            for (std::size_t index = 0; index < (project.*table).size(); ++index) {
                const AssetId id = (project.*table)[index].id;
                (project.*table).update(id, [&](T& asset) { asset.name = markup.toStdString() + asset.name; });
                assets.resize(first + 1, id);
            }
        });
        editor.open(project);
        int shown = 0;
        const auto readsAsText = [&](const QString& text, Qt::TextFormat format) {
            shown += text.contains("bold") ? 1 : 0;
            return format == Qt::PlainText || !text.contains(markup);
        };
        for (const AssetId asset : assets) {
            editor.session.setEditedAsset(asset);
            editor.session.setSelectedAsset(asset);
            editor.window.actions().find("assets.selected.delete")->trigger();
            for (const QWidget* widget : editor.window.findChildren<QWidget*>()) {
                const auto* label = qobject_cast<const QLabel*>(widget);
                if (label != nullptr) {
                    QVERIFY2(readsAsText(label->text(), label->textFormat()), qPrintable(label->text()));
                }
                QVERIFY2(readsAsText(widget->toolTip(), Qt::AutoText), qPrintable(widget->toolTip()));
                const auto* view = qobject_cast<const QAbstractItemView*>(widget);
                for (int row = 0; view != nullptr && row < view->model()->rowCount(); ++row) {
                    const QString tip = view->model()->index(row, 0).data(Qt::ToolTipRole).toString();
                    QVERIFY2(readsAsText(tip, Qt::AutoText), qPrintable(tip));
                }
            }
            if (QWidget* question = QApplication::activeModalWidget()) {
                question->close();
            }
        }
        QVERIFY(shown > 100);
    }

    void everyCommandIsInAMenu() {
        EditorWindow window;
        for (const ActionRecord* record : window.actions().records()) {
            QVERIFY2(record->menu != Menu::None || record->scope == walkScope, qPrintable(record->id));
        }
    }

    void textIsReadableInBothThemes() {
        for (const theme::Look look : {theme::Look::Light, theme::Look::Dark}) {
            theme::choose(look);
            const theme::Colors& colors = theme::colors();
            for (const QColor& ink : {colors.text, colors.mutedText, colors.accent, colors.warning, colors.danger,
                                      colors.axes[0], colors.axes[1], colors.axes[2]}) {
                for (const QColor& paper : {colors.panel, colors.well}) {
                    QVERIFY2(contrastOf(ink, paper) >= 4.5, qPrintable(ink.name() + " on " + paper.name()));
                }
            }
            QVERIFY(contrastOf(colors.text, colors.selection) >= 4.5 && contrastOf(colors.text, colors.banner) >= 4.5);
        }
    }
};

VX_TEST(UsabilityTest)
#include "usability_test.moc"
