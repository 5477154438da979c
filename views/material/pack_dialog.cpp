#include "views/material/pack_dialog.h"

#include "views/widgets/asset_text.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace vx {

PackDialog::PackDialog(Profile profile, QWidget* parent)
    : QDialog(parent), profile_(std::move(profile)),
      faces_(described(new ChoiceBox, "packFace", tr("Face"), tr("The face whose maps are packed"))),
      presets_(described(new ChoiceBox({tr("All four maps"), tr("glTF"), tr("Unity mask map"), tr("Free choice")}),
                         "packPreset", tr("Preset"), tr("A layout that an engine expects"))) {
    setWindowTitle(tr("Pack Surface Maps"));
    setMinimumWidth(340);
    for (int slot = faceSlotCount - 1; slot >= 0; --slot) {
        if (profile_.faces[slot]) {
            faces_->addItem(AssetText::face(static_cast<FaceSlot>(slot)), slot);
        }
    }
    auto* form = new QFormLayout(this);
    form->addRow(tr("Face"), faces_);
    form->addRow(tr("Preset"), presets_);
    const std::array names{"packRed", "packGreen", "packBlue", "packAlpha"};
    const std::array titles{tr("Red"), tr("Green"), tr("Blue"), tr("Alpha")};
    for (int channel = 0; channel < 4; ++channel) {
        channels_[channel] =
            described(new ChoiceBox({tr("Metallic"), tr("Smoothness"), tr("Roughness"), tr("Occlusion"), tr("Emission"),
                                     tr("Displacement"), tr("Black"), tr("White")}),
                      names[channel], titles[channel], tr("What this channel holds"));
        form->addRow(titles[channel], channels_[channel]);
        connect(channels_[channel], &QComboBox::activated, this, [this] {
            presets_->setCurrentIndex(
                static_cast<int>(std::ranges::find(packPresets, channels()) - packPresets.begin()));
        });
    }
    form->addRow(hintLabel(tr("A missing map takes its neutral value. Smaller maps are enlarged to the largest.")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    described(buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole), "savePackedMap", tr("Save"),
              tr("Choose the PNG file to write"));
    form->addRow(buttons);
    connect(presets_, &QComboBox::activated, this, &PackDialog::showChoice);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showChoice();
}

void PackDialog::showChoice() {
    for (int channel = 0; channel < 4 && presets_->currentIndex() < std::ssize(packPresets); ++channel) {
        channels_[channel]->setCurrentIndex(static_cast<int>(packPresets[presets_->currentIndex()][channel]));
    }
}

const ProfileFace& PackDialog::face() const {
    return *profile_.faces[faces_->currentData().toInt()];
}

PackLayout PackDialog::channels() const {
    PackLayout chosen{};
    std::ranges::transform(channels_, chosen.begin(),
                           [](const QComboBox* box) { return static_cast<PackSource>(box->currentIndex()); });
    return chosen;
}

} // namespace vx
