#pragma once

#include <QDialog>

class QTextBrowser;

namespace vx {

/// Shows the manual's Markdown pages beside the work, so that a tutorial can be followed with no browser.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// `contents` is the file that the Contents button leads to.
    ManualWindow(const QString& contents, QWidget* parent);

    void showPage(const QString& file);

private:
    QTextBrowser* page_;
};

} // namespace vx
