#pragma once

#include <QLocale>

namespace vx {

/// Loads voxchisel_LANGUAGE.qm from the user's folder "translations", and Qt's own words, if they are there.
/// Call it before any window is made. See docs/translating.md.
void installTranslations(const QLocale& locale = {});

} // namespace vx
