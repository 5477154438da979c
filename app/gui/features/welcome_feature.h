#pragma once

#include <QWidget>

#include <functional>

namespace vx {

class MainWindow;
class ProjectFile;

/// The welcome screen, with recent files and samples. Returns what EditorWindow::startOn() does.
std::function<void(const QString&)> addWelcomeFeature(MainWindow& window, ProjectFile& file, QWidget& view);

} // namespace vx
