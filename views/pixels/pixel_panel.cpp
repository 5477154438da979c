#include "views/pixels/pixel_panel.h"

#include "views/pixels/pixel_view.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace vx {

PixelPanel::PixelPanel(PixelPainter& painter) : painter_(painter) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addLayout(makePlaceRow());
    column->addLayout(makeToolRow());
    column->addWidget(new PixelView(painter), 1);
    emit painter.changed();
}

QLayout* PixelPanel::makePlaceRow() {
    auto* face = described(new ChoiceBox, "pixelFace", tr("Face"),
                           tr("A face with no image of its own shows, and paints, that of the side"));
    auto* map = described(new ChoiceBox, "pixelMap", tr("Map"), tr("The map to paint, here and in the 3D view"));
    for (int slot = 0; slot < faceSlotCount; ++slot) {
        face->addItem(AssetText::face(static_cast<FaceSlot>(slot)));
    }
    for (int kind = 0; kind < mapKindCount; ++kind) {
        map->addItem(AssetText::map(static_cast<MapKind>(kind)));
    }
    QToolButton* fresh = iconButton("asset-add", "newImage", tr("Give this face an image of its own"));
    fresh->setPopupMode(QToolButton::InstantPopup);
    fresh->setMenu(new QMenu(fresh));
    fresh->menu()->addAction(tr("A Copy of This Image"), this, [this] { painter_.newImage({}); });
    for (const int side : {8, 16, 32, 64, 128}) {
        fresh->menu()->addAction(tr("Blank, %1 × %1").arg(side), this, [this, side] { painter_.newImage(side); });
    }
    const auto choose = [=, this] {
        painter_.setPlace({painter_.place().profile,
                           {static_cast<FaceSlot>(face->currentIndex()), static_cast<MapKind>(map->currentIndex())}});
    };
    connect(face, &QComboBox::activated, this, choose);
    connect(map, &QComboBox::activated, this, choose);
    connect(&painter_, &PixelPainter::changed, this, [=, this] {
        face->setCurrentIndex(static_cast<int>(painter_.place().slot.face));
        map->setCurrentIndex(static_cast<int>(painter_.place().slot.map));
        for (QWidget* control : std::initializer_list<QWidget*>{face, map, fresh}) {
            control->setEnabled(painter_.place().profile != AssetId::None);
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(face, 1);
    row->addWidget(map, 1);
    row->addWidget(fresh);
    return row;
}

QLayout* PixelPanel::makeToolRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    ActionRegistry& actions = painter_.session().actions();
    for (const ActionRecord* record : actions.records()) {
        if (record->id.startsWith("pixel.")) {
            auto* button = new QToolButton;
            button->setDefaultAction(actions.find(record->id));
            button->setObjectName(record->id);
            button->setIconSize({18, 18});
            row->addWidget(button);
        }
    }
    auto* size = described(new NumberField(1, 32), "pixelSize", tr("Size"),
                           tr("The width of the pencil, the line and the noise, in pixels"));
    auto* outline =
        described(new QCheckBox(tr("Rim")), "pixelOutline", tr("Rim"), tr("A rectangle is only its outline"));
    size->setFixedWidth(48);
    row->addStretch();
    row->addWidget(size);
    row->addSpacing(6);
    row->addWidget(outline);
    connect(size, &NumberField::valueChanged, this,
            [=, this] { painter_.changePen([=](PixelPen& pen) { pen.size = size->wholeValue(); }); });
    connect(outline, &QCheckBox::clicked, this,
            [this](bool on) { painter_.changePen([on](PixelPen& pen) { pen.outline = on; }); });
    connect(&painter_, &PixelPainter::changed, this,
            [=, this] { outline->setEnabled(painter_.pen().tool == PixelTool::Rectangle); });
    return row;
}

} // namespace vx
