#include "views/help/manual_window.h"

#include "views/session/theme.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>
#include <QToolButton>

namespace vx {
namespace {

constexpr int widestManualPicture = 620;

class ManualPage : public QTextBrowser {
public:
    ManualPage() {
        setFrameShape(NoFrame);
        setOpenLinks(false);
        document()->setDocumentMargin(16);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::dress);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QUrl target = source().resolved(link);
            if (target.isLocalFile() && target.path().endsWith(".md")) {
                setSource(target, QTextDocument::MarkdownResource);
            } else {
                QDesktopServices::openUrl(target);
            }
        });
    }

    /// Qt would show a picture at its full width, and shrinks it roughly.
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        QImage picture = QImage::fromData(QTextBrowser::loadResource(type, name).toByteArray());
        if (picture.width() > widestManualPicture) {
            picture = picture.scaledToWidth(qRound(widestManualPicture * devicePixelRatio()), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatio());
        }
        return picture;
    }

private:
    /// Markdown comes in with no room around headings, no anchors on them, and heavy tables.
    void dress() {
        QTextCursor edits(document());
        edits.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(format.headingLevel() > 1 ? 18 : 0);
                format.setBottomMargin(6);
                QTextCharFormat anchor;
                anchor.setAnchor(true);
                anchor.setAnchorNames(
                    {block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-')});
                QTextCursor heading(block);
                heading.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
                heading.mergeCharFormat(anchor);
            }
            format.setNonBreakableLines(false);
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(theme::colors().line);
                format.setCellPadding(4);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
        edits.endEditBlock();
        if (source().hasFragment()) {
            QTimer::singleShot(0, this, [this] { scrollToAnchor(source().fragment()); });
        }
    }
};

} // namespace

ManualWindow::ManualWindow(const QUrl& contents, QWidget* parent)
    : QDialog(parent), page_(described(new ManualPage, "manualPage", tr("Manual"), {})) {
    setObjectName("manualWindow");
    setWindowTitle(tr("Voxchisel Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(widestManualPicture + 60, 720).boundedTo(screen()->availableSize() - QSize(0, 60)));
    const QRect room = screen()->availableGeometry();
    move(room.right() - width() - 8, room.top() + 8); // To the side, clear of the middle of the work.
    QToolButton* back = iconButton("back", "manualBack", tr("Back (Alt+Left)"));
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    auto* home = described(new QToolButton, "manualContents", tr("Contents"), tr("The list of all pages"));
    home->setText(tr("Contents"));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 4);
    row->addWidget(back);
    row->addWidget(home);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(page_);
    connect(back, &QToolButton::clicked, page_, &QTextBrowser::backward);
    connect(page_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(home, &QToolButton::clicked, this, [=, this] { showPage(contents); });
}

void ManualWindow::showPage(const QUrl& page) {
    page_->setSource(page, QTextDocument::MarkdownResource);
    page_->setFocus();
    show();
    raise();
    activateWindow();
}

} // namespace vx
