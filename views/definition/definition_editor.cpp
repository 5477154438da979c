#include "views/definition/definition_editor.h"

#include "views/definition/joining_dialog.h"
#include "views/definition/turning_preview.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/color_button.h"
#include "views/widgets/color_picker.h"
#include "views/widgets/labels.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace vx {

DefinitionEditor::DefinitionEditor(EditorSession& session)
    : session_(session), preview_(described(new TurningPreview(session.jobs()), "definitionPreview", tr("Preview"),
                                            tr("Drag to turn the block"))),
      render_(described(new ChoiceBox(AssetText::renderModes()), "renderMode", tr("Render mode"),
                        tr("Opaque ignores the image's alpha. Cut-out has holes, like leaves. Transparent blends, like "
                           "glass.\nA billboard is two crossed planes, like a flower."))),
      tint_(described(new ColorButton, "definitionTint", tr("Tint"),
                      tr("Multiplies the block's images. White leaves them as they are."))),
      solid_(described(new QCheckBox(tr("Solid")), "definitionSolid", tr("Solid"),
                       tr("Walkers collide with a solid block, and pass through any other"))) {
    auto* look = new QFormLayout;
    look->setFormAlignment(Qt::AlignVCenter);
    look->addRow(tr("Render"), render_);
    look->addRow(tr("Tint"), tint_);
    look->addRow(QString(), solid_);
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(preview_);
    top->addLayout(look, 1);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->addRow(top);
    addJoining(*form);

    addReference(*form, &Definition::profile,
                 described(new AssetChooser(AssetKind::Profile, tr("None: plain white")), "primaryProfile",
                           tr("Profile"), tr("The images on the block")));
    addReference(
        *form, &Definition::secondaryProfile,
        described(new AssetChooser(AssetKind::Profile, tr("As the profile")), "secondaryProfile", tr("Secondary"),
                  tr("The images of an upper slab, of a top cap, and of colours routed to the secondary profile")));
    shape_ = addReference(*form, &Definition::sharedShape,
                          described(new AssetChooser(AssetKind::Shape, tr("Full block")), "definitionShape",
                                    tr("Shape"), tr("A shape that many definitions can share")));
    addReference(*form, &Definition::material,
                 described(new AssetChooser(AssetKind::Material, tr("None")), "definitionMaterial", tr("Material"),
                           tr("The physical material: what the block is made of, for your game")));

    connect(render_, &QComboBox::activated, this, [this](int index) {
        change(render_->accessibleName(), [mode = static_cast<RenderMode>(index)](Definition& definition) {
            if ((mode == RenderMode::Billboard) != (definition.render == RenderMode::Billboard)) {
                definition.solid = mode != RenderMode::Billboard;
            }
            definition.render = mode;
        });
    });
    connect(solid_, &QCheckBox::clicked, this, [this](bool solid) {
        change(tr("Solidity"), [solid](Definition& definition) { definition.solid = solid; });
    });
    connect(tint_->picker(), &ColorPicker::colorChanged, this, [this](Color tint) {
        change(tint_->accessibleName(), [tint](Definition& definition) { definition.tint = tint; }, true);
    });
    connect(tint_->picker(), &ColorPicker::editingFinished, this, [this] { session_.document().closeStep(); });
}

AssetChooser* DefinitionEditor::addReference(QFormLayout& form, AssetId Definition::* reference,
                                             AssetChooser* chooser) {
    QToolButton* go = iconButton("asset-go", "", tr("Go to this asset"));
    go->setObjectName(chooser->objectName() + "Link");
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(chooser, 1);
    row->addWidget(go);
    form.addRow(chooser->accessibleName(), row);
    references_.emplace_back(reference, chooser, go);
    connect(go, &QToolButton::clicked, this, [=, this] { session_.setSelectedAsset(chooser->asset()); });
    connect(chooser, &AssetChooser::chosen, this, [=, this](AssetId asset) {
        change(chooser->accessibleName(), [&](Definition& definition) {
            definition.*reference = asset;
            if (chooser == shape_ && asset != AssetId::None) {
                definition.shape = nullptr;
            }
        });
    });
    return chooser;
}

void DefinitionEditor::addJoining(QFormLayout& form) {
    joining_ = described(new QPushButton, "definitionJoining", tr("Joins"),
                         tr("Its blocks can choose their shape, turn and textures by their neighbours"));
    auto* menu = new QMenu(joining_);
    joining_->setMenu(menu);
    JoiningDialog::addPresets(*menu, session_, [this] { return definition_; });
    menu->addSeparator();
    menu->addAction(tr("Edit Rules…"), this, [this] {
        delete window()->findChild<JoiningDialog*>();
        (new JoiningDialog(session_, definition_, window()))->show();
    });
    menu->addAction(tr("No Rules"), this,
                    [this] { change(tr("Joining"), [](Definition& definition) { definition.joining = {}; }); });
    form.addRow(joining_->accessibleName(), joining_);
}

void DefinitionEditor::showAsset(AssetId asset) {
    const Project& project = session_.project();
    const Definition& definition = *project.definitions.find(asset);
    definition_ = asset;
    preview_->showBlock(project, asset);
    render_->setCurrentIndex(static_cast<int>(definition.render));
    tint_->setColor(definition.tint);
    solid_->setChecked(definition.solid);
    for (const auto& [reference, chooser, go] : references_) {
        chooser->showAssets(project, definition.*reference);
        go->setEnabled(definition.*reference != AssetId::None);
    }
    const std::size_t rules = definition.joining->rules.size();
    joining_->setText(rules == 0 ? tr("No rules") : (rules == 1 ? tr("By one rule") : tr("By %1 rules").arg(rules)));
    shape_->setItemText(0, definition.shape ? tr("Its own cells") : tr("Full block"));
}

void DefinitionEditor::change(const QString& what, const std::function<void(Definition&)>& edit, bool merges) {
    const QString step = tr("%1 of %2").arg(what, AssetText::name(session_.project(), definition_));
    session_.edit(
        step, [&](Project& project) { project.definitions.update(definition_, edit); }, merges ? step : QString());
}

} // namespace vx
