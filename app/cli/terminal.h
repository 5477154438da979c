#pragma once

#include "core/base/progress.h"

#include <chrono>
#include <mutex>
#include <string>
#include <vector>

namespace vx {

/// Control characters, which could steer a terminal or fake a line, become escapes.
std::string printable(std::string_view text);

/// Results go to standard output; messages and the progress bar to standard error. Any thread may use it.
class Terminal {
public:
    Terminal();
    ~Terminal();

    /// To standard output, as it is.
    void print(std::string_view text);
    void note(std::string_view line);
    void error(std::string_view line) { note("error: " + std::string(line)); }
    void warnings(const std::string& file, const std::vector<std::string>& lines);

    /// Shows as a bar on a terminal, once a job has taken a while. Ctrl+C cancels it.
    const Progress& progress() const { return progress_; }
    /// Takes the bar away, so that the next job starts its own.
    void endProgress();

private:
    void showProgress(double fraction);
    void hideBar();

    std::mutex mutex_;
    Progress progress_;
    bool interactive_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    /// -1 while there is no bar.
    int shownPercent_ = -1;
};

} // namespace vx
