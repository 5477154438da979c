#pragma once

#include "app/files/export_files.h"
#include "app/files/open_file.h"

#include <QTemporaryDir>

#include <map>

namespace vx::test {

/// The palette colour of each visible cell of the first level, with instances in place and its opacity as alpha. White
/// where it has none.
using CellColors = std::map<std::array<int, 3>, Color>;
CellColors cellColors(const Project& project);

/// A level whose grid has these cells.
Project projectOfCells(const CellColors& cells);
/// Cells without any symmetry, of up to `colors` colours.
CellColors lumpOfCells(int seed, glm::ivec3 size, int colors = 20);

/// The cause and place of a failure, or "no error".
template <class T>
QString errorOf(const Result<T>& result) {
    return QString::fromStdString(result ? "no error" : result.error().message());
}

/// Little-endian bytes.
std::string words(std::initializer_list<std::int64_t> values);

/// A folder that lasts as long as this does.
class Scratch {
public:
    std::filesystem::path path(const std::string& name = {}) const;
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;
    /// Relative names, sorted.
    std::vector<std::string> files() const;

    Result<OpenedFile> open(const std::string& name, const ImportOptions& options = {}) const {
        return openFile(path(name), options);
    }
    Result<OpenedFile> openBytes(const std::string& name, std::string_view bytes,
                                 const ImportOptions& options = {}) const {
        return openFile(write(name, bytes), options);
    }
    Result<ExportReport> save(const Project& project, const std::string& name,
                              const ExportOptions& options = {}) const {
        return exportFile(project, path(name), {.options = options});
    }

private:
    QTemporaryDir folder_;
};

/// tests/frozen/vVERSION/NAME
std::filesystem::path frozenFile(const std::string& name, int version = 1);

} // namespace vx::test

/// Declares the value of a Result, or fails the test with its error.
#define VX_REQUIRE(name, ...)                                                                                          \
    auto name##Result = (__VA_ARGS__);                                                                                 \
    QVERIFY2(name##Result.has_value(), qPrintable(vx::test::errorOf(name##Result)));                                   \
    [[maybe_unused]] auto&(name) = *name##Result

#define VX_REFUSES(result, cause)                                                                                      \
    do {                                                                                                               \
        const QString said = vx::test::errorOf(result);                                                                \
        QVERIFY2(said.contains(cause), qPrintable(said));                                                              \
    } while (false)

#define VX_SAME_JSON(actual, ...)                                                                                      \
    QCOMPARE(QString::fromStdString((actual).dump()), QString::fromStdString(nlohmann::json(__VA_ARGS__).dump()))
