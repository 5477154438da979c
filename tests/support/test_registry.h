#pragma once

#include <QTest>

#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace vx::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Test classes by the stem of their file.
inline std::map<std::string, SuiteFactory>& suites() {
    static std::map<std::string, SuiteFactory> all;
    return all;
}

template <class Suite>
bool registerSuite(const char* file) {
    const SuiteFactory make = []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); };
    return suites().emplace(std::filesystem::path(file).stem().string(), make).second;
}

} // namespace vx::test

/// Ends each *_test.cpp, before the include of its .moc file.
#ifdef Q_OS_WIN
#define VX_NEEDS_POSIX(what) QSKIP("This test needs " what " as POSIX has them.")
#else
#define VX_NEEDS_POSIX(what) void()
#endif

#define VX_TEST(Suite) [[maybe_unused]] static const bool registered##Suite = vx::test::registerSuite<Suite>(__FILE__);
