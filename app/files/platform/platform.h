#pragma once

#include "core/base/progress.h"

#include <array>
#include <chrono>
#include <cstdint>
#include <expected>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

/// What the programs need of the system beyond std::filesystem. posix.cpp and windows.cpp each implement all of it.
namespace vx::platform {

template <class T = void>
using Outcome = std::expected<T, std::error_code>;

/// Equal for all the names of one file.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;

struct FileFacts {
    bool plain = false;
    bool folder = false;
    std::uint64_t size = 0;
    FileIdentity identity;
    /// When it was last written, in the finest steps that the system has.
    std::int64_t written = 0;
};

/// Symbolic links are followed.
Outcome<FileFacts> factsOf(const std::filesystem::path& path);
bool mayWrite(const std::filesystem::path& path);
/// Another program has it open in a way that forbids replacing it, and still has after a moment. Only on Windows.
bool isHeldOpen(const std::filesystem::path& path);
/// A symbolic link, or a junction.
bool isLink(const std::filesystem::path& path);
/// Absolute, with every link followed. The file need not exist.
std::filesystem::path realPath(const std::filesystem::path& path);
/// In one step, over any file of that name. When `durable`, it waits until the new name is on the disk.
Outcome<> moveIntoPlace(const std::filesystem::path& from, const std::filesystem::path& to, bool durable);

/// An open file, which no other program inherits.
class File {
public:
    /// Never waits, even for a named pipe.
    static Outcome<File> toRead(const std::filesystem::path& path);
    /// Fails if the name is taken. Where `model` is given, the file gets that one's permissions.
    static Outcome<File> create(const std::filesystem::path& path, const std::filesystem::path& model = {});
    /// For reading and writing. It vanishes once it is closed.
    static Outcome<File> temporary();

    File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    ~File() { std::ignore = close(); }

    Outcome<FileFacts> facts() const;
    // These two return how many bytes they moved, which may be fewer than asked. Reading none means the end.
    Outcome<std::size_t> readSome(std::span<char> bytes) const;
    Outcome<std::size_t> writeSome(std::string_view bytes) const;
    void rewind() const;
    /// Waits until the bytes are on the disk.
    Outcome<> flush() const;
    /// Reports a write that failed late, as on a network share.
    Outcome<> close();

private:
    friend class Process;

    explicit File(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

/// Held by one owner at a time, among all programs and threads. The system lets go of it when its program ends.
class Lock {
public:
    /// Does not wait: std::errc::device_or_resource_busy means that another has it. The file is made if need be, and
    /// removed with the lock. One that is there already serves in a read-only or full folder too.
    static Outcome<Lock> take(const std::filesystem::path& file);

    Lock(Lock&& other) noexcept : handle_(std::exchange(other.handle_, -1)), file_(std::move(other.file_)) {}
    ~Lock();

private:
    Lock(std::intptr_t handle, std::filesystem::path file) : handle_(handle), file_(std::move(file)) {}

    std::intptr_t handle_;
    std::filesystem::path file_;
};

/// Another program. It is killed if it still runs when this is destroyed.
class Process {
public:
    enum class State : std::uint8_t { Running, Succeeded, Failed, Crashed };

    /// A bare name is looked for on the PATH. The streams become its input, its output and its errors.
    static Outcome<Process> start(const std::filesystem::path& program, std::vector<std::string> arguments,
                                  const std::array<File, 3>& streams);

    Process(Process&& other) noexcept : handle_(std::exchange(other.handle_, 0)) {}
    ~Process();

    /// Does not wait. Call it no more once it has said anything but Running.
    State poll();

private:
    explicit Process(std::intptr_t handle) : handle_(handle) {}

    std::intptr_t handle_;
};

/// Where this user's programs keep their data; empty if the system does not say.
std::filesystem::path userDataFolder();

/// From now on this process gets no more memory than this in all, and is ended after this much processor time, with
/// status 1 and `lastWords` on its standard error where the system allows. A later call may raise both.
void limitOwnUse(std::uint64_t bytes, std::chrono::seconds processorTime, const char* lastWords);

/// The running program's file; empty if the system does not say.
std::filesystem::path ownProgram();
std::int64_t ownProcessNumber();
/// False only when no process of this machine has that number, which must be positive.
bool mayBeRunning(int processNumber);

/// For the start of main(): makes the standard streams pass bytes as they are, and returns the arguments in UTF-8.
std::vector<std::string> startConsoleProgram(int argc, char** argv);
bool errorsGoToTerminal();
/// The first Ctrl+C or request to end cancels the job, which can then remove its unfinished files. A second one ends
/// the process. The job must outlive main().
void cancelOnInterrupt(const Progress& job);

} // namespace vx::platform
