#include "views/commands/shortcut_sheet.h"

#include "views/commands/input_choices.h"
#include "views/commands/shortcut_groups.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QTextBrowser>

namespace vx {
namespace {

QString sheetHtml(const std::vector<ShortcutGroup>& groups) {
    constexpr int columns = 4;
    std::size_t lines = 0;
    for (const ShortcutGroup& group : groups) {
        lines += group.rows.size() + 1;
    }
    const std::size_t perColumn = lines / columns + 2;
    const QString opening = "<td width='25%'><table width='100%' cellspacing='0'>";
    QString html = "<table width='100%' cellpadding='9'><tr>" + opening;
    std::size_t used = 0;
    for (const ShortcutGroup& group : groups) {
        for (const ShortcutGroup::Row& row : group.rows) {
            const bool first = &row == &group.rows.front();
            if (used + (first ? 2 : 0) >= perColumn) {
                html += "</table></td>" + opening;
                used = 0;
            }
            if (first || used == 0) {
                html += QString("<tr><td colspan='2' style='color:%1; padding-top:%2px'><b>%3</b></td></tr>")
                            .arg(theme::colors().accent.name(), used == 0 ? "0" : "8", group.title.toHtmlEscaped());
                ++used;
            }
            const QColor stripe = (&row - group.rows.data()) % 2 == 0 ? theme::colors().panel : theme::colors().well;
            html += QString("<tr bgcolor='%1'><td>%2</td><td align='right' style='white-space:pre'>%3</td></tr>")
                        .arg(stripe.name(), row.what.toHtmlEscaped(), row.keys[0].toHtmlEscaped());
            ++used;
        }
    }
    return html + "</table></td></tr></table>";
}

} // namespace

ShortcutSheet::ShortcutSheet(Keymap& keymap, QWidget* parent)
    : QDialog(parent), keymap_(keymap), page_(described(new QTextBrowser, "shortcutPage", tr("Shortcuts"), {})) {
    setObjectName("shortcutSheet");
    setWindowTitle(tr("Shortcuts"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1320, 720).boundedTo(screen()->availableSize() - QSize(20, 50)));
    page_->setFrameShape(QFrame::NoFrame);
    QComboBox* hands = handsChoice(keymap);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* change = described(buttons->addButton(tr("Change Keys…"), QDialogButtonBox::ActionRole), "changeKeys",
                                    tr("Change keys"), tr("List every command with all its keys, and change them"));
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(hands->accessibleName()));
    row->addWidget(hands);
    row->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(page_);
    column->addLayout(row);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(change, &QPushButton::clicked, this, &ShortcutSheet::changesWanted);
    connect(&keymap, &Keymap::changed, this, &ShortcutSheet::refresh);
    refresh();
}

void ShortcutSheet::refresh() {
    page_->setHtml(sheetHtml(shortcutGroups(keymap_.actions())));
}

void ShortcutSheet::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
    QDialog::changeEvent(event);
}

} // namespace vx
