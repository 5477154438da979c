#pragma once

#include <QDialog>
#include <QUrl>

class QTextBrowser;

namespace vx {

/// Shows the manual's Markdown pages beside the work, so that a tutorial can be followed with no browser.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// `contents` is where the Contents button leads.
    ManualWindow(const QUrl& contents, QWidget* parent);

    /// A file, with a heading as its fragment or none.
    void showPage(const QUrl& page);

private:
    QTextBrowser* page_;
};

} // namespace vx
