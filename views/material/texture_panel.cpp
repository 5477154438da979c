#include "views/material/texture_panel.h"

#include "views/session/theme.h"
#include "views/viewport/viewport.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace vx {
namespace {

constexpr int largestFairSide = 2048;

QString memoryText(std::int64_t bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
}

/// With mipmaps, at its own size.
std::int64_t fullBytes(const TextureReport::Slice& slice) {
    return std::int64_t{16} * slice.size.x * slice.size.y / 3;
}

QStringList warningsAbout(const TextureReport::Slice& slice) {
    QStringList warnings;
    if (std::max(slice.size.x, slice.size.y) > largestFairSide) {
        warnings << TexturePanel::tr("Over 2K: it costs as much as %1 textures of 1K.")
                        .arg(qRound(slice.size.x * (slice.size.y / 1048576.0)));
    }
    if (slice.mismatched) {
        warnings << TexturePanel::tr("The maps of this face differ in size.");
    }
    if (slice.residentSide == 0) {
        warnings << TexturePanel::tr("The driver has no array layer left for it.");
    }
    return warnings;
}

} // namespace

TexturePanel::TexturePanel(EditorSession& session, Viewport& viewport)
    : session_(session), viewport_(viewport),
      budget_(described(new NumberField(8, 16384), "textureBudget", tr("Budget"),
                        tr("The most memory that the view's textures may take"))),
      total_(described(hintLabel(), "textureTotal", tr("Total"),
                       tr("Every texture is held small. Those near the camera are also held at full size."))),
      list_(described(new QTreeWidget, "textureList", tr("Textures"),
                      tr("Memory at full size, with mipmaps. Double-click one to select its profile."))) {
    budget_->setSuffix(tr(" MB"));
    budget_->setSingleStep(16);
    list_->setHeaderLabels({tr("Texture"), tr("Size"), tr("Memory")});
    list_->setItemsExpandable(false);
    list_->setRootIsDecorated(false);
    list_->setIndentation(10);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* form = new QFormLayout;
    form->addRow(tr("Budget"), budget_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->addLayout(form);
    column->addWidget(total_);
    column->addWidget(list_, 1);
    connect(budget_, &NumberField::valueChanged, this, [this] {
        ViewSettings settings = viewport_.settings();
        settings.textureBudget = std::int64_t{budget_->wholeValue()} << 20;
        viewport_.setSettings(settings);
    });
    connect(list_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        session_.setSelectedAsset(
            static_cast<AssetId>((item->parent() != nullptr ? item->parent() : item)->data(0, Qt::UserRole).toUInt()));
    });
    connect(&viewport, &Viewport::frameShown, this, &TexturePanel::refresh);
}

void TexturePanel::showEvent(QShowEvent* /*event*/) {
    budget_->showValue(static_cast<double>(viewport_.settings().textureBudget >> 20));
    refresh();
}

void TexturePanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Frame& frame = viewport_.frame();
    if (std::exchange(listed_, frame.textures) != frame.textures) {
        listSlices();
    }
    std::int64_t full = 0;
    for (const TextureReport::Slice& slice : listed_->slices) {
        full += fullBytes(slice);
    }
    if (viewport_.backend() == Viewport::Backend::Cpu) {
        total_->setText(tr("The view is drawn on the CPU, so it has no texture arrays."));
    } else if (listed_->slices.empty()) {
        total_->setText(tr("No textures yet. Drop images on the Assets panel to make profiles."));
    } else {
        total_->setText(tr("%1 at full size. The view holds %2: %3 small, %4 large, %5 of detail textures.")
                            .arg(memoryText(full), memoryText(frame.statistics.textureBytes),
                                 memoryText(listed_->low.bytes()), memoryText(listed_->high.bytes()),
                                 memoryText(frame.statistics.detailBytes)));
    }
}

void TexturePanel::listSlices() {
    const std::array kinds{tr("colour"), tr("normal and displacement"), tr("metallic, smoothness, occlusion"),
                           tr("emission")};
    std::vector<TextureReport::Slice> slices = listed_->slices;
    std::ranges::stable_sort(slices, std::greater{}, [](const auto& slice) {
        return std::pair(!warningsAbout(slice).empty(), fullBytes(slice));
    });
    list_->clear();
    for (const TextureReport::Slice& slice : slices) {
        const QString name = AssetText::name(session_.project(), slice.profile) + ", " +
                             AssetText::face(slice.face).toLower() + ": " + kinds[static_cast<int>(slice.kind)];
        auto* item = new QTreeWidgetItem(
            list_, {name, QString("%1×%2").arg(slice.size.x).arg(slice.size.y), memoryText(fullBytes(slice))});
        item->setData(0, Qt::UserRole, static_cast<std::uint32_t>(slice.profile));
        item->setToolTip(
            0, plainToolTip(name + '\n' +
                            tr("Drawn at %1×%1 now, in %2").arg(slice.residentSide).arg(memoryText(slice.bytes))));
        for (const QString& warning : warningsAbout(slice)) {
            auto* line = new QTreeWidgetItem(item, {warning});
            line->setForeground(0, theme::colors().warning);
            line->setToolTip(0, plainToolTip(warning));
            line->setFirstColumnSpanned(true);
        }
    }
    list_->expandAll();
}

} // namespace vx
