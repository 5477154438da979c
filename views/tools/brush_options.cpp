#include "views/tools/brush_options.h"

#include "views/session/icons.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"
#include "views/widgets/parameter_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace vx {

BrushOptions::BrushOptions(ToolController& tools) : tools_(tools) {
    setObjectName("brushOptions");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(8);
    for (const Parameter* option : optionsOfAll(brushes())) {
        addBrushOption(*option);
    }
    addPatternChoice();
    addShading();
    addDefinition();
    addBlockOptions();
    row->addStretch();
}

void BrushOptions::addOption(QWidget* widget, const QString& label, const Condition& shownWhen) {
    auto* caption = new QLabel(label, this);
    caption->setProperty("role", "hint");
    layout()->addWidget(caption);
    layout()->addWidget(widget);
    const auto follow = [=, this] {
        widget->setVisible(shownWhen(tools_.settings()));
        caption->setVisible(!label.isEmpty() && !widget->isHidden());
    };
    connect(&tools_, &ToolController::changed, widget, follow);
    follow();
}

void BrushOptions::addBrushOption(const Parameter& option) {
    const auto change = [this, &option](double value) {
        tools_.changeSettings([&](ToolSettings& now) { now.options.setNumber(option, value); });
    };
    QString label = recordText(option.title);
    QWidget* control = nullptr;
    std::function<void(double)> show;
    if (option.type == Parameter::Type::Switch) {
        auto* box = new QCheckBox(std::exchange(label, {}));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, change);
        show = [box](double value) { box->setChecked(value != 0); };
        control = box;
    } else if (option.type == Parameter::Type::Choice) {
        auto* box = new QComboBox;
        for (const Parameter::Choice& choice : option.choices) {
            box->addItem(recordText(choice.title));
        }
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::activated, this, change);
        show = [box](double value) { box->setCurrentIndex(static_cast<int>(value)); };
        control = box;
    } else {
        auto* field = new NumberField(option.low, option.high, option.decimals);
        field->setFixedWidth(56);
        connect(field, &NumberField::valueChanged, this, change);
        show = [field](double value) { field->showValue(value); };
        control = field;
    }
    described(control, qPrintable(fieldName("brush", option)), recordText(option.title), recordText(option.help));
    if (std::ranges::count(brushes(), &option, &Brush::sizeOption) > 0) {
        tools_.session().actions().showKeysInTip(control, {"tool.smaller", "tool.larger"});
    }
    addOption(control, label, [show, control, &option](const ToolSettings& now) {
        show(now.options.number(option));
        control->setEnabled(option.appliesWhen == nullptr || option.appliesWhen(now.options));
        return now.brush->has(option);
    });
}

void BrushOptions::addPatternChoice() {
    auto* button = described(new QToolButton, "patternSource", tr("Pattern"), tr("What the brush places"));
    button->setText(tr("Choose a Pattern…"));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    button->setMenu(menu);
    addOption(button, {}, [](const ToolSettings& now) { return now.brush == &brushNamed("pattern"); });
    connect(menu, &QMenu::aboutToShow, this, [menu, &session = tools_.session()] {
        menu->clear();
        menu->addActions({session.actions().find("pattern.selection"), session.actions().find("pattern.text")});
        menu->addSeparator();
        for (const Object& object : session.project().objects.all()) {
            menu->addAction(toQt(object.name).replace('&', "&&"), menu, [&session, id = object.id] {
                session.setSelectedAsset(id);
                session.actions().find("pattern.object")->trigger();
            });
        }
    });
}

void BrushOptions::addShading() {
    auto* box =
        described(new QComboBox, "brushShading", tr("Shades"),
                  tr("How the selected swatches are spread. A gradient runs down, or along a drag of the Fill brush."));
    box->addItems({tr("Random"), tr("Patches"), tr("Gradient"), tr("Dithered")});
    box->setFocusPolicy(Qt::TabFocus);
    addOption(box, box->accessibleName(), [this](const ToolSettings& now) {
        return tools_.session().shades().size() > 1 && !now.brush->retouches &&
               (tools_.unit() == Unit::Cell || tools_.session().definition() == AssetId::None);
    });
    connect(box, &QComboBox::activated, this, [this](int index) {
        tools_.changeSettings([index](ToolSettings& now) { now.shading = static_cast<Shading>(index); });
    });
}

void BrushOptions::addDefinition() {
    EditorSession& session = tools_.session();
    auto* chooser =
        described(new AssetChooser(AssetKind::Definition, tr("Plain colour")), "brushDefinition", tr("Block"),
                  tr("What is placed. A click in the Assets panel, or Alt+click in the view, chooses it too."));
    chooser->setFixedWidth(130);
    chooser->setFocusPolicy(Qt::TabFocus);
    const auto show = [=, &session] { chooser->showAssets(session.project(), session.definition()); };
    addOption(chooser, chooser->accessibleName(), [=, this, &session](const ToolSettings& now) {
        show();
        chooser->setEnabled(now.mix.empty() || tools_.unit() == Unit::Cell);
        return now.brush->placesBlocks() && (tools_.unit() != Unit::Cell || session.editedKind() == AssetKind::Level);
    });
    connect(&session, &EditorSession::definitionChanged, chooser, show);
    connect(chooser, &AssetChooser::chosen, &session, &EditorSession::setDefinition);
    connect(chooser, &AssetChooser::chosen, &session, &EditorSession::setSelectedAsset);
}

void BrushOptions::addBlockOptions() {
    const auto placesBlocks = [this](const ToolSettings& now) {
        return now.brush->placesBlocks() && tools_.unit() == Unit::Block;
    };
    auto* turn =
        described(new QToolButton, "blockTurn", tr("Turn"), tr("Turn the blocks that are placed by a quarter"));
    tools_.session().actions().showKeysInTip(turn, {"tool.turnBlock", "tool.turnBlockBack"});
    turn->setIcon(icon("turn-y"));
    turn->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addOption(turn, {}, [=](const ToolSettings& now) {
        turn->setText(tr("%1°").arg(90 * now.turn));
        return placesBlocks(now);
    });
    connect(turn, &QToolButton::clicked, this,
            [this] { tools_.session().actions().find("tool.turnBlock")->trigger(); });
    auto* random = described(new QCheckBox(tr("Random turns")), "randomTurns", tr("Random turns"),
                             tr("Give each block a turn of its own"));
    random->setFocusPolicy(Qt::TabFocus);
    addOption(random, {}, [=](const ToolSettings& now) {
        random->setChecked(now.randomTurns);
        return placesBlocks(now);
    });
    connect(random, &QCheckBox::clicked, this,
            [this](bool on) { tools_.changeSettings([on](ToolSettings& now) { now.randomTurns = on; }); });

    auto* mix = described(new QToolButton, "definitionMix", tr("Mix"), tr("Place a random mix of several definitions"));
    auto* menu = new QMenu(mix);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    mix->setMenu(menu);
    mix->setPopupMode(QToolButton::InstantPopup);
    mix->setIcon(icon("mix"));
    mix->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addOption(mix, {}, [=, this](const ToolSettings& now) {
        mix->setText(now.mix.empty() ? tr("Mix") : tr("Mix of %1").arg(now.mix.size()));
        return now.brush->placesBlocks() && tools_.unit() != Unit::Cell &&
               !tools_.session().project().definitions.empty();
    });
    connect(menu, &QMenu::aboutToShow, this, [=, this] { listDefinitions(*menu); });
}

void BrushOptions::listDefinitions(QMenu& menu) {
    menu.clear();
    menu.addAction(tr("Only the Current Definition"), this,
                   [this] { tools_.changeSettings([](ToolSettings& now) { now.mix.clear(); }); });
    menu.addSeparator();
    for (const Definition& definition : tools_.session().project().definitions.all()) {
        // Check boxes keep the menu open, so that several can be ticked in one go.
        auto* box = new QCheckBox(toQt(definition.name).replace('&', "&&"));
        box->setObjectName("mix." + toQt(definition.name));
        box->setStyleSheet("QCheckBox { padding: 3px 10px; }");
        box->setChecked(std::ranges::count(tools_.settings().mix, definition.id) > 0);
        connect(box, &QCheckBox::clicked, this, [this, id = definition.id] {
            tools_.changeSettings([id](ToolSettings& now) {
                if (std::erase(now.mix, id) == 0) {
                    now.mix.push_back(id);
                }
            });
        });
        auto* action = new QWidgetAction(&menu);
        action->setDefaultWidget(box);
        menu.addAction(action);
    }
}

} // namespace vx
