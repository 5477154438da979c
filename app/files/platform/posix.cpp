#ifndef _WIN32

#include "app/files/platform/platform.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#define environ (*_NSGetEnviron())
#endif

namespace vx::platform {
namespace {

namespace fs = std::filesystem;

std::unexpected<std::error_code> systemError(int number = errno) {
    return std::unexpected(std::error_code(number, std::generic_category()));
}

FileFacts factsFrom(const struct stat& status) {
#ifdef __APPLE__
    const timespec written = status.st_mtimespec;
#else
    const timespec written = status.st_mtim;
#endif
    return {S_ISREG(status.st_mode),
            S_ISDIR(status.st_mode),
            static_cast<std::uint64_t>(status.st_size),
            {status.st_dev, status.st_ino},
            written.tv_sec * 1'000'000'000 + written.tv_nsec};
}

template <class Transfer>
Outcome<std::size_t> despiteSignals(const Transfer& transfer) {
    ssize_t count = transfer();
    while (count < 0 && errno == EINTR) {
        count = transfer();
    }
    return count < 0 ? Outcome<std::size_t>(systemError()) : count;
}

void setSoftLimit(int resource, rlim_t wanted) {
    if (rlimit limit{}; ::getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = std::min(wanted, limit.rlim_max);
        ::setrlimit(resource, &limit);
    }
}

const Progress* interruptibleJob = nullptr;
const char* wordsAtTimeLimit = "";

} // namespace

Outcome<FileFacts> factsOf(const fs::path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? Outcome<FileFacts>(factsFrom(status)) : systemError();
}

bool mayWrite(const fs::path& path) {
    return ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0;
}

bool isHeldOpen(const fs::path& /*path*/) {
    return false;
}

bool isLink(const fs::path& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

fs::path realPath(const fs::path& path) {
    std::error_code problem;
    fs::path whole = fs::absolute(path, problem);
    // weakly_canonical() leaves a link alone when its target does not exist yet.
    for (int hops = 0; hops < 40 && fs::is_symlink(whole, problem); ++hops) {
        whole = whole.parent_path() / fs::read_symlink(whole, problem);
    }
    fs::path real = fs::weakly_canonical(whole, problem);
    return problem ? whole.lexically_normal() : real;
}

Outcome<> moveIntoPlace(const fs::path& from, const fs::path& to, bool durable) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
        return systemError();
    }
    if (durable) {
        if (const Outcome<File> folder = File::toRead(to.has_parent_path() ? to.parent_path() : ".")) {
            std::ignore = folder->flush(); // Some file systems cannot, and the file is in place either way.
        }
    }
    return {};
}

Outcome<File> File::toRead(const fs::path& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    return descriptor >= 0 ? Outcome<File>(File(descriptor)) : systemError();
}

Outcome<File> File::create(const fs::path& path, const fs::path& model) {
    struct stat old{};
    const bool modelled = !model.empty() && ::stat(model.c_str(), &old) == 0;
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, modelled ? 0600 : 0666);
    if (descriptor < 0) {
        return systemError();
    }
    if (modelled) {
        // Only root may give a file away, but any member may keep its group.
        if (::fchown(descriptor, old.st_uid, old.st_gid) != 0) {
            std::ignore = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
        }
        ::fchmod(descriptor, old.st_mode & 0777);
    }
    return File(descriptor);
}

Outcome<File> File::temporary() {
    std::error_code problem;
    const fs::path folder = fs::temp_directory_path(problem);
    std::string name = (problem ? "/tmp" : folder) / "voxchisel-XXXXXX";
    const int descriptor = ::mkostemp(name.data(), O_CLOEXEC);
    if (descriptor < 0) {
        return systemError();
    }
    ::unlink(name.c_str());
    return File(descriptor);
}

Outcome<FileFacts> File::facts() const {
    struct stat status{};
    return ::fstat(descriptor_, &status) == 0 ? Outcome<FileFacts>(factsFrom(status)) : systemError();
}

Outcome<std::size_t> File::readSome(std::span<char> bytes) const {
    return despiteSignals([&] { return ::read(descriptor_, bytes.data(), bytes.size()); });
}

Outcome<std::size_t> File::writeSome(std::string_view bytes) const {
    constexpr std::size_t most = 1 << 30; // macOS refuses 2 GiB.
    return despiteSignals([&] { return ::write(descriptor_, bytes.data(), std::min(bytes.size(), most)); });
}

void File::rewind() const {
    ::lseek(descriptor_, 0, SEEK_SET);
}

Outcome<> File::flush() const {
#ifdef F_FULLFSYNC // On macOS, fsync() stops at the drive's cache.
    if (::fcntl(descriptor_, F_FULLFSYNC) == 0) {
        return {};
    }
#endif
    return ::fsync(descriptor_) == 0 ? Outcome<>() : systemError();
}

Outcome<> File::close() {
    return descriptor_ < 0 || ::close(std::exchange(descriptor_, -1)) == 0 ? Outcome<>() : systemError();
}

Outcome<Lock> Lock::take(const fs::path& file) {
    while (true) {
        constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
        int descriptor = ::open(file.c_str(), flags | O_RDWR | O_CREAT, 0666);
        const int refusal = errno;
        descriptor = descriptor >= 0 ? descriptor : ::open(file.c_str(), flags | O_RDONLY);
        if (descriptor < 0) {
            return systemError(refusal);
        }
        if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
            const int problem = errno;
            ::close(descriptor);
            if (problem != EWOULDBLOCK) { // This file system has no locks.
                ::unlink(file.c_str());
            }
            return systemError(problem == EWOULDBLOCK ? EBUSY : problem);
        }
        // The last owner may have removed the file since it was opened, and another may have made a new one.
        struct stat held{};
        const Outcome<FileFacts> named = factsOf(file);
        if (::fstat(descriptor, &held) != 0 || (named && named->identity == factsFrom(held).identity)) {
            return Lock(descriptor, file);
        }
        ::close(descriptor);
    }
}

Lock::~Lock() {
    if (handle_ >= 0) {
        ::unlink(file_.c_str());
        ::close(static_cast<int>(handle_));
    }
}

Outcome<Process> Process::start(const fs::path& program, std::vector<std::string> arguments,
                                const std::array<File, 3>& streams) {
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
        ::posix_spawn_file_actions_adddup2(&actions, streams[stream].descriptor_, stream);
    }
    arguments.insert(arguments.begin(), program);
    std::vector<char*> words(arguments.size() + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        words[index] = arguments[index].data();
    }
    pid_t process = 0;
    const int problem = ::posix_spawnp(&process, program.c_str(), &actions, nullptr, words.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    return problem == 0 ? Outcome<Process>(Process(process)) : systemError(problem);
}

Process::~Process() {
    if (handle_ != 0) {
        ::kill(static_cast<pid_t>(handle_), SIGKILL);
        ::waitpid(static_cast<pid_t>(handle_), nullptr, 0);
    }
}

Process::State Process::poll() {
    // Where a host program ignores SIGCHLD the status is lost, and this counts as a success.
    int status = 0;
    if (::waitpid(static_cast<pid_t>(handle_), &status, WNOHANG) == 0) {
        return State::Running;
    }
    handle_ = 0;
    return !WIFEXITED(status) ? State::Crashed : (WEXITSTATUS(status) == 0 ? State::Succeeded : State::Failed);
}

fs::path userDataFolder() {
    const char* home = std::getenv("HOME");
#ifdef __APPLE__
    return home != nullptr ? fs::path(home) / "Library/Application Support" : fs::path();
#else
    if (const char* chosen = std::getenv("XDG_DATA_HOME"); chosen != nullptr && *chosen == '/') {
        return chosen;
    }
    return home != nullptr && *home == '/' ? fs::path(home) / ".local/share" : fs::path();
#endif
}

void limitOwnUse([[maybe_unused]] std::uint64_t bytes, std::chrono::seconds processorTime, const char* lastWords) {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // Sanitizers map terabytes.
    setSoftLimit(RLIMIT_DATA, bytes);
#endif
    wordsAtTimeLimit = lastWords;
    std::signal(SIGXCPU, [](int) {
        std::ignore = ::write(STDERR_FILENO, wordsAtTimeLimit, std::strlen(wordsAtTimeLimit));
        ::_exit(1);
    });
    setSoftLimit(RLIMIT_CPU, processorTime.count());
}

fs::path ownProgram() {
    std::error_code ignored;
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    return ::_NSGetExecutablePath(path.data(), &size) == 0 ? fs::canonical(path.data(), ignored) : fs::path();
#else
    return fs::read_symlink("/proc/self/exe", ignored);
#endif
}

std::int64_t ownProcessNumber() {
    return ::getpid();
}

bool mayBeRunning(int processNumber) {
    return ::kill(processNumber, 0) == 0 || errno != ESRCH;
}

std::vector<std::string> startConsoleProgram(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // A quota then fails the write, as a full disk does.
#ifdef __GLIBC__
    // Fresh pages take a fifth of a small conversion, so memory that is freed is kept for the next use.
    ::mallopt(M_MMAP_THRESHOLD, 16 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 32 << 20);
    ::mallopt(M_TOP_PAD, 4 << 20);
#endif
    return {argv, argv + argc};
}

bool errorsGoToTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

void cancelOnInterrupt(const Progress& job) {
    interruptibleJob = &job;
    struct sigaction action{};
    action.sa_handler = [](int) { interruptibleJob->cancel(); };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, SIG_IGN) != SIG_IGN) { // What nohup or a shell ignores stays ignored.
            sigaction(signal, &action, nullptr);
        }
    }
}

} // namespace vx::platform

#endif
