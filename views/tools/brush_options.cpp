#include "views/tools/brush_options.h"

#include "views/session/icons.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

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
    const auto sized = [](const ToolSettings& now) { return now.brush == Brush::Voxel || now.brush == Brush::Line; };
    const auto spray = [](const ToolSettings& now) { return now.brush == Brush::Spray; };
    addNumber(described(new NumberField(1, 64), "brushSize", tr("Size"), tr("The width of the brush")),
              &ToolSettings::size, sized);
    addSwitch(described(new QCheckBox, "brushRound", tr("Round"), tr("A sphere instead of a cube")),
              &ToolSettings::round, sized);
    addNumber(described(new NumberField(1, 64), "spraySize", tr("Size"), tr("The width of the spray, in cells")),
              &ToolSettings::spraySize, spray);
    addNumber(described(new NumberField(1, 100), "sprayDensity", tr("Density %"),
                        tr("The share of the cells that one puff hits")),
              &ToolSettings::sprayDensity, spray);
    addSwitch(
        described(new QCheckBox, "matchColor", tr("Same colour only"), tr("Stop at another colour or definition")),
        &ToolSettings::matchColor,
        [](const ToolSettings& now) { return now.brush == Brush::Face || now.brush == Brush::Fill; });
    for (const char* name : {"brushSize", "spraySize"}) {
        tools.session().actions().showKeysInTip(findChild<QWidget*>(name), {"tool.smaller", "tool.larger"});
    }
    addSelectBy();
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

void BrushOptions::addNumber(NumberField* field, int ToolSettings::* setting, const Condition& shownWhen) {
    field->setFixedWidth(56);
    addOption(field, field->accessibleName(), [=](const ToolSettings& now) {
        field->showValue(now.*setting);
        return shownWhen(now);
    });
    connect(field, &NumberField::valueChanged, this,
            [=, this] { tools_.changeSettings([&](ToolSettings& now) { now.*setting = field->wholeValue(); }); });
}

void BrushOptions::addSwitch(QCheckBox* box, bool ToolSettings::* setting, const Condition& shownWhen) {
    box->setText(box->accessibleName());
    box->setFocusPolicy(Qt::TabFocus);
    addOption(box, {}, [=](const ToolSettings& now) {
        box->setChecked(now.*setting);
        return shownWhen(now);
    });
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool on) { tools_.changeSettings([&](ToolSettings& now) { now.*setting = on; }); });
}

void BrushOptions::addSelectBy() {
    auto* choice = described(new QComboBox, "selectBy", tr("Select by"), tr("What a click or a drag selects"));
    choice->addItems({tr("Box"), tr("Colour"), tr("Connection")});
    choice->setFocusPolicy(Qt::TabFocus);
    addOption(choice, choice->accessibleName(), [=](const ToolSettings& now) {
        choice->setCurrentIndex(static_cast<int>(now.selectBy));
        return now.brush == Brush::Select;
    });
    connect(choice, &QComboBox::activated, this, [this](int index) {
        tools_.changeSettings([&](ToolSettings& now) { now.selectBy = static_cast<SelectBy>(index); });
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
        return now.brush < Brush::Spray && (tools_.unit() != Unit::Cell || session.editedKind() == AssetKind::Level);
    });
    connect(&session, &EditorSession::definitionChanged, chooser, show);
    connect(chooser, &AssetChooser::chosen, &session, &EditorSession::setDefinition);
    connect(chooser, &AssetChooser::chosen, &session, &EditorSession::setSelectedAsset);
}

void BrushOptions::addBlockOptions() {
    const auto placesBlocks = [this](const ToolSettings& now) {
        return now.brush < Brush::Spray && tools_.unit() == Unit::Block;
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
    addSwitch(described(new QCheckBox, "randomTurns", tr("Random turns"), tr("Give each block a turn of its own")),
              &ToolSettings::randomTurns, placesBlocks);

    auto* mix = described(new QToolButton, "definitionMix", tr("Mix"), tr("Place a random mix of several definitions"));
    auto* menu = new QMenu(mix);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    mix->setMenu(menu);
    mix->setPopupMode(QToolButton::InstantPopup);
    mix->setIcon(icon("mix"));
    mix->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addOption(mix, {}, [=, this](const ToolSettings& now) {
        mix->setText(now.mix.empty() ? tr("Mix") : tr("Mix of %1").arg(now.mix.size()));
        return now.brush < Brush::Spray && tools_.unit() != Unit::Cell &&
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
