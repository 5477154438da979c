#pragma once

namespace vx {

class MainWindow;

/// Shows the session's messages and errors, and the progress of its jobs.
void addStatusFeature(MainWindow& window);

} // namespace vx
