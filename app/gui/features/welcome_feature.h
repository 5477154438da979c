#pragma once

#include <QString>

namespace vx {

class MainWindow;

/// The welcome screen, with recent files and samples.
void addWelcomeFeature(MainWindow& window);

/// Opens the file. With none, it opens the starter project, beneath the welcome screen unless that was turned off.
void startOn(MainWindow& window, const QString& file);

} // namespace vx
