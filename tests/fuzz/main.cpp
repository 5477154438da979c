// libFuzzer's entry points. The argument --target=NAME, which libFuzzer ignores, picks a row of fuzzTargets().

#include "core/base/parallel.h"
#include "tests/fuzz/targets.h"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

const vx::test::FuzzTarget* chosenTarget = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    for (const vx::test::FuzzTarget& target : vx::test::fuzzTargets()) {
        for (const char* argument : std::span(*argv, *argc)) {
            chosenTarget = argument == "--target=" + std::string(target.name) ? &target : chosenTarget;
        }
    }
    if (chosenTarget == nullptr) {
        std::fputs("Pass --target=NAME, with a name from tests/fuzz/targets.cpp.\n", stderr);
        std::exit(2);
    }
    vx::limitThreads(1);
    return 0;
}

/// A few bytes may rightly describe a billion voxels. Such a job is cancelled, as a user would, and stays out of the
/// corpus. A reader that does not stop then runs into libFuzzer's timeout, which is a finding.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(250);
    const auto late = [&] { return std::chrono::steady_clock::now() > deadline; };
    vx::Progress progress;
    progress = vx::Progress([&](double /*fraction*/) {
        if (late()) {
            progress.cancel();
        }
    });
    chosenTarget->run({data, size}, progress);
    return late() ? -1 : 0;
}

// NOLINTEND(readability-identifier-naming)
