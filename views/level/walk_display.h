#pragma once

#include <QWidget>

namespace vx {

/// Lies over the whole of its parent: cross-hairs, the tools, a hotbar and some help.
class WalkDisplay : public QWidget {
public:
    struct Slot {
        QPixmap picture;
        QString key;
    };
    struct Content {
        QStringList tools;
        int tool = 0;
        std::vector<Slot> hotbar;
        int slot = -1;
        QString help;
    };

    explicit WalkDisplay(QWidget* parent);

    const Content& content() const { return content_; }
    void setContent(Content content);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Content content_;
};

} // namespace vx
