#include "views/tools/asset_bar.h"

#include "core/base/limits.h"
#include "core/edit/asset_links.h"
#include "core/edit/shape_settings.h"
#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "views/session/icons.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace vx {
namespace {

QString shortened(const QWidget& widget, const QString& text) {
    return widget.fontMetrics().elidedText(text, Qt::ElideMiddle, 150);
}

} // namespace

AssetBar::AssetBar(EditorSession& session)
    : session_(session), back_(described(new QToolButton, "backToLevel", tr("Back"), tr("Back to what holds it"))),
      name_(plainLabel()), users_(hintLabel()), unique_(buttonFor("shape.makeUnique")),
      solo_(buttonFor("instance.solo")), allParts_(buttonFor("tool.allParts")),
      pivot_(described(new QToolButton, "pivotPresets", tr("Pivot"),
                       tr("Type the pivot, or put it on a point of the object's box"))),
      pivotPlace_(new VectorField(-limits::blockCoordinate, limits::blockCoordinate, 1)),
      layout_(described(new QComboBox, "shapeLayout", tr("Layout"),
                        tr("Where the secondary profile shows.\nDefault: only on colours that are routed to it.\n"
                           "Slabs: from the split height up.\nTopCap: on the sides of the lower half."))),
      split_(described(new NumberField(0, 16), "splitHeight", tr("Split height"),
                       tr("The height, in cells, where the secondary profile starts. Drag its handles in the view."))) {
    setObjectName("assetBar");
    setFixedHeight(32);
    back_->setIcon(icon("back"));
    session.actions().showKeysInTip(back_, {"view.toggleLevel"});
    pivot_->setIcon(icon("brush-pivot"));
    pivot_->setText(tr("Pivot"));
    pivot_->setPopupMode(QToolButton::InstantPopup);
    pivot_->setMenu(new QMenu(pivot_));
    for (const ActionRecord* record : session.actions().records()) {
        if (record->id.startsWith("pivot.")) {
            pivot_->menu()->addAction(session.actions().find(record->id));
        }
    }
    addPivotField();
    name_->setObjectName("editedName");
    name_->setStyleSheet("font-weight: bold");
    users_->setObjectName("editedUsers");
    users_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout_->addItems({tr("Layout: Default"), tr("Layout: Slabs"), tr("Layout: TopCap")});
    layout_->setFocusPolicy(Qt::TabFocus);
    split_->setFixedWidth(52);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 0);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{back_, name_, users_, unique_, solo_, allParts_, pivot_, layout_, split_}) {
        row->addWidget(widget, widget == users_ ? 1 : 0);
    }
    for (QLabel* label : {name_, users_}) {
        label->setWordWrap(false);
    }
    for (QToolButton* button : {back_, unique_, solo_, allParts_, pivot_}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }

    connect(back_, &QToolButton::clicked, this, [this] { session_.actions().find("view.toggleLevel")->trigger(); });
    connect(layout_, &QComboBox::activated, this, [this](int index) {
        session_.edit(tr("Layout"), [&](Project& project) {
            vx::setLayout(project, session_.editedAsset(), static_cast<Layout>(index));
        });
    });
    connect(split_, &NumberField::valueChanged, this, [this] {
        session_.edit(
            tr("Split height"),
            [&](Project& project) { setSplitHeight(project, session_.editedAsset(), split_->wholeValue()); },
            "splitHeight");
    });
    connect(split_, &NumberField::editingFinished, this, [this] { session_.document().closeStep(); });
    connect(&session, &EditorSession::changed, this, &AssetBar::refresh);
    connect(&session, &EditorSession::editedAssetChanged, this, &AssetBar::refresh);
    connect(&session, &EditorSession::poseChanged, this, &AssetBar::refresh);
    refresh();
}

void AssetBar::addPivotField() {
    pivotPlace_->describe("pivot", tr("Pivot"), tr("In cells, to a half. The voxels stay where they are."));
    pivotPlace_->setStep(0.5);
    pivotPlace_->setMinimumWidth(230);
    pivotPlace_->setContentsMargins(8, 6, 8, 6);
    addFieldsToMenu(*pivot_->menu(), pivotPlace_);
    connect(pivotPlace_, &VectorField::edited, this, [this](int axis, double cells) {
        session_.edit(tr("Move pivot"), [&](Project& project) {
            if (const Object* object = project.objects.find(session_.editedAsset())) {
                glm::dvec3 pivot = object->pivot;
                pivot[axis] = std::round(2 * cells) / 2 / project.settings.resolution;
                movePivot(project, object->id, pivot);
            }
        });
        refresh();
    });
}

QToolButton* AssetBar::buttonFor(const QString& actionId) {
    auto* button = new QToolButton;
    button->setObjectName(actionId);
    button->setDefaultAction(session_.actions().find(actionId));
    return button;
}

void AssetBar::refresh() {
    const Project& project = session_.project();
    const AssetId asset = session_.editedAsset();
    const auto kind = session_.editedKind();
    const ShapePtr shape = shapeOfAsset(project, asset);
    const Layout current = shape ? shape->style().layout : Layout::Default;
    layout_->setVisible(kind == AssetKind::Definition || kind == AssetKind::Shape);
    layout_->setCurrentIndex(static_cast<int>(current));
    split_->setVisible(current == Layout::Slabs);
    if (shape) {
        const QSignalBlocker quiet(split_);
        split_->setMaximum(shape->resolution());
        split_->showValue(shape->secondaryHeight());
    }
    const Stage& stage = session_.stage();
    const Object* holder = project.objects.find(session_.holder());
    solo_->setVisible(!stage.solo.empty());
    allParts_->setVisible(holder != nullptr && !holder->instances->empty());
    if (const Object* object = project.objects.find(asset)) {
        pivotPlace_->showValue(object->pivot * static_cast<double>(project.settings.resolution));
    }
    if (std::exchange(shown_, {asset, stage.path, session_.document().revision()}) == shown_) {
        return;
    }
    const AssetId outer =
        stage.path.empty() ? session_.level()
                           : followPath(project, stage.asset, std::span(stage.path).first(stage.path.size() - 1)).asset;
    back_->setVisible(kind != AssetKind::Level && outer != AssetId::None);
    back_->setText(shortened(*back_, AssetText::name(project, outer)).replace('&', "&&"));
    name_->setText(shortened(*name_, AssetText::name(project, asset)));
    pivot_->setVisible(kind == AssetKind::Object);
    unique_->setVisible(kind == AssetKind::Definition && namedShapeOf(project, asset) != AssetId::None);
    showUsers();
}

void AssetBar::showUsers() {
    const Project& project = session_.project();
    const auto kind = session_.editedKind();
    QString text =
        kind ? AssetText::kind(*kind) : tr("Add a level, an object or a shape in the Assets panel to begin.");
    if (kind == AssetKind::Object) {
        const Scene scene = sceneOf(session_.document().committed(), session_.editedAsset());
        const glm::ivec3 size = cellBounds(project, scene).size();
        text = tr("%1 × %2 × %3 · %4 voxels")
                   .arg(size.x)
                   .arg(size.y)
                   .arg(size.z)
                   .arg(QLocale().toString(qint64{countFilledCells(project, scene)}));
    }
    if (const AssetId named = namedShapeOf(project, session_.editedAsset()); named != AssetId::None) {
        QStringList names;
        for (const AssetId user : usersOf(project, named)) {
            names << AssetText::name(project, user);
        }
        const QString list = names.join(", ");
        if (kind == AssetKind::Definition) {
            text = tr("shape %1, used by %2").arg(AssetText::name(project, named), list);
        } else {
            text = names.empty() ? tr("shape, not used yet") : tr("shape, used by %1").arg(list);
        }
    }
    if (const int copies = session_.stage().path.empty() ? 0 : countPlacedObjects(project)[session_.editedAsset()];
        copies > 1 && !session_.stage().animating) {
        text += " · " + tr("edits show in all %1 copies").arg(copies);
    }
    users_->setText(text == name_->text() ? QString() : text);
    users_->setToolTip(plainToolTip(text));
}

} // namespace vx
