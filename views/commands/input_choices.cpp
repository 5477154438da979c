#include "views/commands/input_choices.h"

#include "views/widgets/labels.h"

#include <QComboBox>

namespace vx {
namespace {

template <class Choice>
QComboBox* tied(QComboBox* box, Keymap& keymap, Choice PointerHabits::* habit, void (Keymap::*choose)(Choice)) {
    const auto show = [=] { box->setCurrentIndex(static_cast<int>(PointerHabits::current().*habit)); };
    show();
    QObject::connect(&keymap, &Keymap::changed, box, show);
    QObject::connect(box, &QComboBox::activated, &keymap,
                     [&keymap, choose](int index) { (keymap.*choose)(static_cast<Choice>(index)); });
    return box;
}

} // namespace

QComboBox* handsChoice(Keymap& keymap) {
    auto* box = described(new QComboBox, "hands", Keymap::tr("Keys like"),
                          Keymap::tr("Use the keys and mouse buttons of a program that you know"));
    box->addItems({"MagicaVoxel", "Blender", "Goxel"});
    return tied(box, keymap, &PointerHabits::hands, &Keymap::setHands);
}

QComboBox* scrollingChoice(Keymap& keymap) {
    auto* box =
        described(new QComboBox, "scrolling", Keymap::tr("Scrolling"),
                  Keymap::tr("A wheel zooms. Two fingers on a trackpad orbit; with Shift they pan, and with "
                             "Ctrl or a pinch they zoom.\nChoose one if your system does not tell them apart."));
    box->addItems({Keymap::tr("Automatic"), Keymap::tr("Mouse wheel"), Keymap::tr("Trackpad")});
    return tied(box, keymap, &PointerHabits::scrolling, &Keymap::setScrolling);
}

} // namespace vx
