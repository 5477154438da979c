#include "views/definition/pattern_grid.h"

#include "views/session/icons.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace vx {
namespace {

constexpr int demandCount = 5;

} // namespace

PatternGrid::PatternGrid(QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    const std::array titles{tr("Below"), tr("Beside"), tr("Above")};
    for (int layer = 0; layer < 3; ++layer) {
        grid->addWidget(hintLabel(titles[layer]), 0, 4 * layer, 1, 3, Qt::AlignHCenter);
        grid->setColumnMinimumWidth(4 * layer + 3, 12);
    }
    for (int place = 0; place < std::ssize(buttons_); ++place) {
        const glm::ivec3 offset = offsetInPattern(place);
        auto* button = buttons_[place] = new QToolButton;
        button->setObjectName("neighbour" + QString::number(place));
        button->setAccessibleName(tr("The place at %1, %2, %3").arg(offset.x).arg(offset.y).arg(offset.z));
        button->setIconSize({26, 26});
        button->setStyleSheet("padding: 0");
        button->setEnabled(offset != glm::ivec3(0));
        button->setContextMenuPolicy(Qt::CustomContextMenu);
        grid->addWidget(button, 2 + offset.z, 4 * (offset.y + 1) + offset.x + 1);
        const auto step = [this, place](int by) {
            emit edited(place, static_cast<Neighbour>((static_cast<int>(pattern_[place]) + by) % demandCount));
        };
        connect(button, &QToolButton::clicked, this, [step] { step(1); });
        connect(button, &QWidget::customContextMenuRequested, this, [step] { step(demandCount - 1); });
    }
    auto* legend = new QGridLayout;
    legend->setVerticalSpacing(1);
    for (int wanted = 1; wanted < demandCount; ++wanted) {
        QLabel* picture = plainLabel();
        picture->setPixmap(iconOf(static_cast<Neighbour>(wanted)).pixmap(16));
        QLabel* title = hintLabel(titleOf(static_cast<Neighbour>(wanted)));
        title->setWordWrap(false);
        legend->addWidget(picture, wanted, 0);
        legend->addWidget(title, wanted, 1);
    }
    grid->addLayout(legend, 1, 12, 3, 1);
    grid->setColumnStretch(13, 1);
    showPattern({});
}

QString PatternGrid::titleOf(Neighbour wanted) {
    return std::array{tr("Anything"), tr("One that joins"), tr("None that joins"), tr("A solid block"),
                      tr("No solid block")}[static_cast<int>(wanted)];
}

QIcon PatternGrid::iconOf(Neighbour wanted) {
    QPixmap picture(52, 52);
    picture.fill(theme::colors().well);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool aboutJoining = wanted == Neighbour::Joined || wanted == Neighbour::Apart;
    const QColor color = aboutJoining ? theme::colors().accent : theme::colors().mutedText;
    if (wanted == Neighbour::Joined || wanted == Neighbour::Solid) {
        painter.fillRect(6, 6, 40, 40, color);
    } else if (wanted != Neighbour::Any) {
        painter.setPen(QPen(color, 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(14, 14, 38, 38);
        painter.drawLine(14, 38, 38, 14);
    }
    return picture;
}

void PatternGrid::showPattern(const NeighbourPattern& pattern) {
    pattern_ = pattern;
    for (int place = 0; place < std::ssize(buttons_); ++place) {
        const bool isSelf = offsetInPattern(place) == glm::ivec3(0);
        buttons_[place]->setIcon(isSelf ? icon("unit-block") : iconOf(pattern[place]));
        buttons_[place]->setToolTip(
            isSelf ? tr("The block itself, seen from above, with -z at the top")
                   : tr("%1. Click for the next, right-click for the one before.").arg(titleOf(pattern[place])));
    }
}

} // namespace vx
