#include "app/cli/terminal.h"

#include "app/files/platform/platform.h"
#include "core/base/text.h"

#include <algorithm>
#include <cstdio>

namespace vx {

std::string printable(std::string_view text) {
    const std::string valid = validUtf8(text);
    std::string shown;
    for (std::size_t at = 0; at < valid.size(); ++at) {
        const bool highControl = valid[at] == '\xC2' && static_cast<unsigned char>(valid[at + 1]) < 0xA0;
        const auto code = static_cast<unsigned char>(valid[highControl ? ++at : at]);
        constexpr std::string_view digits = "0123456789abcdef";
        if (highControl || code < ' ' || code == 0x7F) {
            shown += {'\\', 'x', digits[code >> 4], digits[code & 15]};
        } else {
            shown += valid[at];
        }
    }
    return shown;
}

Terminal::Terminal()
    : progress_([this](double fraction) { showProgress(fraction); }), interactive_(platform::errorsGoToTerminal()) {}

Terminal::~Terminal() {
    hideBar();
}

void Terminal::print(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    hideBar();
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

void Terminal::note(std::string_view line) {
    const std::scoped_lock lock(mutex_);
    hideBar();
    std::fputs((printable(line) + '\n').c_str(), stderr);
}

void Terminal::warnings(const std::string& file, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        note(std::string("warning: ").append(file).append(": ").append(line));
    }
}

void Terminal::endProgress() {
    const std::scoped_lock lock(mutex_);
    hideBar();
    start_ = std::chrono::steady_clock::now();
}

void Terminal::showProgress(double fraction) {
    if (!interactive_) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    const int percent = static_cast<int>(std::clamp(fraction, 0.0, 1.0) * 100);
    if (percent > shownPercent_ && std::chrono::steady_clock::now() - start_ > std::chrono::milliseconds(300)) {
        constexpr int width = 30;
        const std::string bar(percent * width / 100, '#');
        std::fprintf(stderr, "\r[%-*s] %3d%%", width, bar.c_str(), percent);
        shownPercent_ = percent;
    }
}

void Terminal::hideBar() {
    if (shownPercent_ >= 0) {
        std::fprintf(stderr, "\r%37s\r", "");
        shownPercent_ = -1;
    }
}

} // namespace vx
