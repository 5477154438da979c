#include "views/sculpt/text_dialog.h"

#include "core/tools/patterns.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QLineEdit>
#include <QPainter>

namespace vx {

TextDialog::TextDialog(QWidget* parent) : QDialog(parent) {
    setObjectName("textDialog");
    setWindowTitle(tr("Text"));
    auto* form = new Form(this);
    text_ = form->add("lettering", tr("Text"), tr("One line. The Pattern brush then lays it on any face."),
                      new QLineEdit(tr("Text")));
    font_ = form->add("letteringFont", tr("Font"), tr("A pixel font stays crisp at the size that it was drawn for"),
                      new QFontComboBox);
    bold_ = described(new QCheckBox(tr("Bold")), "letteringBold", tr("Bold"), tr("Thicker strokes"));
    form->addRow({}, bold_);
    height_ = form->add("letteringSize", tr("Size"), tr("Of the font, in cells"), new NumberField(4, 128));
    depth_ = form->add("letteringDepth", tr("Depth"), tr("In cells"), new NumberField(1, 64));
    QLabel* sample = plainLabel();
    sample->setFixedSize(320, 72);
    sample->setAlignment(Qt::AlignCenter);
    form->addRow(sample);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);
    text_->setMaxLength(100);
    text_->selectAll();
    font_->setCurrentFont(font());
    font_->setEditable(false);
    height_->setValue(10);

    const auto show = [this, sample] {
        const QImage image = lettering();
        const QSize fitted = image.size().scaled(sample->size(), Qt::KeepAspectRatio);
        const int zoom = fitted.height() / image.height();
        sample->setPixmap(QPixmap::fromImage(image.scaled(zoom > 0 ? image.size() * zoom : fitted)));
    };
    connect(text_, &QLineEdit::textChanged, this, show);
    connect(font_, &QFontComboBox::currentFontChanged, this, show);
    connect(bold_, &QCheckBox::toggled, this, show);
    connect(height_, &NumberField::valueChanged, this, show);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    show();
}

QImage TextDialog::lettering() const {
    QFont letters = font_->currentFont();
    letters.setPixelSize(height_->wholeValue());
    letters.setBold(bold_->isChecked());
    letters.setStyleStrategy(QFont::NoAntialias);
    letters.setHintingPreference(QFont::PreferFullHinting);
    const QRect bounds = QFontMetrics(letters).boundingRect(text_->text()).adjusted(-2, -1, 3, 1);
    QImage image(bounds.size(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(letters);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(-bounds.topLeft(), text_->text());
    return image;
}

std::shared_ptr<const Pattern> TextDialog::pattern() const {
    const QImage letters = lettering();
    Image image(letters.width(), letters.height());
    Box{{}, {image.width, image.height, 1}}.forEach(
        [&](glm::ivec3 at) { image.at(at.x, at.y).a = static_cast<std::uint8_t>(qAlpha(letters.pixel(at.x, at.y))); });
    return patternOfLettering(image, depth_->wholeValue());
}

} // namespace vx
