#include "views/session/editor_style.h"

#include "views/session/icons.h"
#include "views/session/theme.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QPainter>
#include <QStyleOption>
#include <QTreeView>

namespace vx {

EditorStyle::EditorStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void EditorStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* dialog = qobject_cast<QFileDialog*>(widget)) {
        if (const auto* files = dialog->findChild<QTreeView*>()) {
            files->header()->setStretchLastSection(false);
            files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
            files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        }
    }
}

QIcon EditorStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical: return icon("asset-problem");
    case SP_MessageBoxQuestion: return icon("dialog-question");
    case SP_MessageBoxInformation: return icon("dialog-information");
    case SP_ArrowBack:
    case SP_FileDialogBack: return icon("back");
    case SP_ArrowForward: return icon("dialog-forward");
    case SP_FileDialogToParent: return icon("blend-up");
    case SP_FileDialogNewFolder: return icon("asset-add");
    case SP_FileDialogListView: return icon("mix");
    case SP_FileDialogDetailedView: return icon("dialog-details");
    case SP_LineEditClearButton: return icon("close");
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

int EditorStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* more) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
}

void EditorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    if (element != PE_FrameFocusRect || qobject_cast<const QAbstractItemView*>(widget) != nullptr) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    } else if (option->state.testFlag(State_KeyboardFocusChange)) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(theme::colors().accent);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        painter->restore();
    }
}

} // namespace vx
