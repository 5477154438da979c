#pragma once

#include "app/gui/frame/main_window.h"

namespace vx {

/// The frame with every feature in it.
class EditorWindow : public MainWindow {
public:
    EditorWindow();

    /// Opens the file. With none, it opens the starter project, beneath the welcome screen unless that was turned off.
    void startOn(const QString& file) const { start_(file); }

private:
    std::function<void(const QString&)> start_;
};

} // namespace vx
