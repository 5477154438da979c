#include "views/tools/merge_colors_dialog.h"

#include "core/base/limits.h"
#include "views/session/qt_convert.h"
#include "views/widgets/labels.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace vx {

MergeColorsDialog::MergeColorsDialog(const Project& project, const std::vector<CrowdedBlock>& crowded, QWidget* parent)
    : QDialog(parent), palette_(*project.palettes.find(crowded.front().palette)), uses_(crowded.front().uses),
      from_(described(new QListWidget, "mergeFrom", tr("Colour to give up"), tr("The rarest colours come first"))),
      into_(
          described(new QListWidget, "mergeInto", tr("Colour to use instead"), tr("The nearest colours come first"))) {
    setObjectName("mergeColors");
    setWindowTitle(tr("Too Many Colours"));
    setAttribute(Qt::WA_DeleteOnClose);
    const glm::ivec3 block = crowded.front().block;
    QString text = tr("This edit would give block %1, %2, %3 a total of %4 colours, and a block holds %5. "
                      "Choose a colour to give up there, and the one that its cells take instead.")
                       .arg(block.x)
                       .arg(block.y)
                       .arg(block.z)
                       .arg(uses_.size())
                       .arg(limits::colorsPerShape);
    if (crowded.size() > 1) {
        text += ' ' + tr("Blocks with too many colours: %1.").arg(crowded.size());
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* merge = described(buttons->addButton(tr("Merge"), QDialogButtonBox::AcceptRole), "merge", tr("Merge"),
                            tr("Merge these two colours and make the edit"));
    auto* nearest = described(buttons->addButton(tr("Merge Nearest"), QDialogButtonBox::ActionRole), "mergeNearest",
                              tr("Merge Nearest"), tr("Merge the most similar colours until every block has room"));
    merge->setDefault(true);
    auto* grid = new QGridLayout(this);
    grid->addWidget(plainLabel(text), 0, 0, 1, 2);
    grid->addWidget(hintLabel(from_->accessibleName()), 1, 0);
    grid->addWidget(hintLabel(into_->accessibleName()), 1, 1);
    grid->addWidget(from_, 2, 0);
    grid->addWidget(into_, 2, 1);
    grid->addWidget(buttons, 3, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(nearest, &QPushButton::clicked, this, [this] {
        automatic_ = true;
        accept();
    });
    connect(from_, &QListWidget::currentRowChanged, this, &MergeColorsDialog::listReplacements);
    const auto keys = std::views::keys(uses_);
    std::vector<CellValue> values(keys.begin(), keys.end());
    std::ranges::stable_sort(values, {}, [this](CellValue value) { return uses_.at(value); });
    listColors(*from_, values);
}

void MergeColorsDialog::listColors(QListWidget& list, const std::vector<CellValue>& values) const {
    list.clear();
    for (const CellValue value : values) {
        const Color color = palette_.colorOf(value)->color;
        auto* item = new QListWidgetItem(
            tr("%1  (slot %2, cells: %3)").arg(toQt(hexColor(color))).arg(value).arg(uses_.at(value)), &list);
        item->setData(Qt::DecorationRole, toQt(color));
        item->setData(Qt::UserRole, value);
    }
    list.setCurrentRow(0);
}

void MergeColorsDialog::listReplacements() {
    const CellValue from = from_->currentItem()->data(Qt::UserRole).toInt();
    const auto keys = std::views::keys(uses_);
    std::vector<CellValue> values(keys.begin(), keys.end());
    std::erase(values, from);
    std::ranges::stable_sort(values, {}, [&](CellValue value) {
        return colorDistance(palette_.colorOf(value)->color, palette_.colorOf(from)->color);
    });
    listColors(*into_, values);
}

std::optional<ColorMerge> MergeColorsDialog::chosenMerge() const {
    if (automatic_) {
        return std::nullopt;
    }
    return ColorMerge{from_->currentItem()->data(Qt::UserRole).toInt(),
                      into_->currentItem()->data(Qt::UserRole).toInt()};
}

} // namespace vx
