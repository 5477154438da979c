#ifdef _WIN32

#include "app/files/platform/platform.h"

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

// These need windows.h first.
#include <aclapi.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <algorithm>
#include <cstdio>

namespace vx::platform {
namespace {

namespace fs = std::filesystem;

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr std::size_t largestTransfer = 1 << 30;

std::unexpected<std::error_code> systemError(DWORD number = ::GetLastError()) {
    if (number == ERROR_SHARING_VIOLATION) {
        return std::unexpected(std::make_error_code(std::errc::device_or_resource_busy));
    }
    // In the words that other systems use, where there are such.
    const std::error_condition common = std::system_category().default_error_condition(static_cast<int>(number));
    return std::unexpected(std::error_code(common.value(), common.category()));
}

/// Virus scanners and indexers open a new file for a moment. `attempt` returns an error's number, or 0.
template <class Attempt>
DWORD despiteScanners(const Attempt& attempt) {
    DWORD problem = attempt();
    for (int waits = 0; waits < 40 && (problem == ERROR_SHARING_VIOLATION || problem == ERROR_ACCESS_DENIED); ++waits) {
        ::Sleep(25);
        problem = attempt();
    }
    return problem;
}

/// What a call gives that fills a buffer with a path.
template <class Fill>
std::wstring filledPath(const Fill& fill) {
    std::wstring path(32768, L'\0');
    const DWORD length = fill(path.data(), static_cast<DWORD>(path.size()));
    path.resize(length < path.size() ? length : 0);
    return path;
}

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
}

Outcome<int> openDescriptor(const fs::path& path, DWORD access, DWORD disposition, DWORD flags,
                            SECURITY_ATTRIBUTES* security = nullptr) {
    const HANDLE handle = ::CreateFileW(path.c_str(), access, shareAll, security, disposition, flags, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return systemError();
    }
    const int descriptor = ::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_NOINHERIT);
    if (descriptor < 0) {
        ::CloseHandle(handle);
        return std::unexpected(std::make_error_code(std::errc::too_many_files_open));
    }
    return descriptor;
}

Outcome<FileFacts> factsOfHandle(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (::GetFileType(handle) != FILE_TYPE_DISK) {
        return FileFacts{};
    }
    if (::GetFileInformationByHandle(handle, &facts) == 0) {
        return systemError();
    }
    const bool folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    const auto joined = [](std::uint64_t high, std::uint64_t low) { return high << 32 | low; };
    return FileFacts{
        !folder,
        folder,
        joined(facts.nFileSizeHigh, facts.nFileSizeLow),
        {facts.dwVolumeSerialNumber, joined(facts.nFileIndexHigh, facts.nFileIndexLow)},
        static_cast<std::int64_t>(joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime))};
}

/// As CommandLineToArgvW reads it back: only backslashes before a quote are doubled.
std::wstring quotedArgument(const std::wstring& argument) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : argument) {
        text.append(letter == L'"' ? backslashes + 1 : 0, L'\\').push_back(letter);
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, L'\\') + L'"';
}

const Progress* interruptibleJob = nullptr;

BOOL WINAPI onInterrupt(DWORD /*event*/) {
    const bool first = !interruptibleJob->cancelled();
    interruptibleJob->cancel();
    return first ? TRUE : FALSE;
}

} // namespace

Outcome<FileFacts> factsOf(const fs::path& path) {
    const Outcome<int> descriptor = openDescriptor(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!descriptor) {
        return std::unexpected(descriptor.error());
    }
    Outcome<FileFacts> facts = factsOfHandle(handleOf(*descriptor));
    ::_close(*descriptor);
    return facts;
}

bool mayWrite(const fs::path& path) {
    constexpr int writing = 2;
    return ::_waccess(path.c_str(), writing) == 0;
}

bool isHeldOpen(const fs::path& path) {
    return despiteScanners([&]() -> DWORD {
               const HANDLE handle =
                   ::CreateFileW(path.c_str(), GENERIC_READ | DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
               if (handle != INVALID_HANDLE_VALUE) {
                   ::CloseHandle(handle);
               }
               return handle == INVALID_HANDLE_VALUE && ::GetLastError() == ERROR_SHARING_VIOLATION
                          ? ERROR_SHARING_VIOLATION
                          : 0;
           }) != 0;
}

bool isLink(const fs::path& path) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

// GCC's std::filesystem knows neither shares nor links.
fs::path realPath(const fs::path& path) {
    const std::wstring whole = filledPath([&](wchar_t* text, DWORD room) {
        return ::GetFullPathNameW(path.empty() ? L"." : path.c_str(), room, text, nullptr);
    });
    for (std::size_t known = whole.size(); known != std::wstring::npos && known > 2;
         known = whole.rfind(L'\\', known - 1)) {
        const Outcome<int> descriptor =
            openDescriptor(whole.substr(0, known), 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
        if (!descriptor) {
            continue;
        }
        const std::wstring real = filledPath([&](wchar_t* text, DWORD room) {
            return ::GetFinalPathNameByHandleW(handleOf(*descriptor), text, room, FILE_NAME_NORMALIZED);
        });
        ::_close(*descriptor);
        if (real.starts_with(LR"(\\?\UNC\)")) {
            // A drive that stands for a share keeps its letter, as the user and the file dialogs know it.
            return whole[1] == L':' ? whole : L'\\' + real.substr(7) + whole.substr(known);
        }
        return real.starts_with(LR"(\\?\)") ? real.substr(4) + whole.substr(known) : whole;
    }
    return whole;
}

Outcome<> moveIntoPlace(const fs::path& from, const fs::path& to, bool durable) {
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | (durable ? MOVEFILE_WRITE_THROUGH : 0);
    const DWORD problem =
        despiteScanners([&] { return ::MoveFileExW(from.c_str(), to.c_str(), flags) != 0 ? 0 : ::GetLastError(); });
    return problem == 0 ? Outcome<>() : systemError(problem);
}

Outcome<File> File::toRead(const fs::path& path) {
    const Outcome<int> descriptor = openDescriptor(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    return descriptor ? Outcome<File>(File(*descriptor)) : std::unexpected(descriptor.error());
}

Outcome<File> File::create(const fs::path& path, const fs::path& model) {
    SECURITY_ATTRIBUTES security{sizeof(security), nullptr, FALSE};
    if (!model.empty()) {
        ::GetNamedSecurityInfoW(model.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, nullptr,
                                nullptr, &security.lpSecurityDescriptor);
    }
    const Outcome<int> descriptor = openDescriptor(path, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, &security);
    ::LocalFree(security.lpSecurityDescriptor);
    return descriptor ? Outcome<File>(File(*descriptor)) : std::unexpected(descriptor.error());
}

Outcome<File> File::temporary() {
    std::error_code ignored;
    std::array<wchar_t, MAX_PATH> name{};
    if (::GetTempFileNameW(fs::temp_directory_path(ignored).c_str(), L"vox", 0, name.data()) == 0) {
        return systemError();
    }
    const Outcome<int> descriptor = openDescriptor(name.data(), GENERIC_READ | GENERIC_WRITE, CREATE_ALWAYS,
                                                   FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
    return descriptor ? Outcome<File>(File(*descriptor)) : std::unexpected(descriptor.error());
}

Outcome<FileFacts> File::facts() const {
    return factsOfHandle(handleOf(descriptor_));
}

Outcome<std::size_t> File::readSome(std::span<char> bytes) const {
    auto count = static_cast<DWORD>(std::min(bytes.size(), largestTransfer));
    const bool done = ::ReadFile(handleOf(descriptor_), bytes.data(), count, &count, nullptr) != 0;
    return done ? Outcome<std::size_t>(count) : systemError();
}

Outcome<std::size_t> File::writeSome(std::string_view bytes) const {
    auto count = static_cast<DWORD>(std::min(bytes.size(), largestTransfer));
    const bool done = ::WriteFile(handleOf(descriptor_), bytes.data(), count, &count, nullptr) != 0;
    return done ? Outcome<std::size_t>(count) : systemError();
}

void File::rewind() const {
    ::SetFilePointer(handleOf(descriptor_), 0, nullptr, FILE_BEGIN);
}

Outcome<> File::flush() const {
    return ::FlushFileBuffers(handleOf(descriptor_)) != 0 ? Outcome<>() : systemError();
}

Outcome<> File::close() {
    return descriptor_ < 0 || ::_close(std::exchange(descriptor_, -1)) == 0 ? Outcome<>() : systemError();
}

Outcome<Lock> Lock::take(const fs::path& file) {
    const HANDLE handle = ::CreateFileW(file.c_str(), GENERIC_READ, 0, nullptr, OPEN_ALWAYS,
                                        FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        return Lock(reinterpret_cast<std::intptr_t>(handle), file);
    }
    return systemError();
}

Lock::~Lock() {
    if (handle_ != -1) {
        ::CloseHandle(reinterpret_cast<HANDLE>(handle_));
    }
}

Outcome<Process> Process::start(const fs::path& program, std::vector<std::string> arguments,
                                const std::array<File, 3>& streams) {
    std::wstring line = quotedArgument(fs::path(program).make_preferred());
    for (const std::string& argument : arguments) {
        line += L' ' + quotedArgument(fs::path(std::u8string(argument.begin(), argument.end())));
    }
    STARTUPINFOW startup{.cb = sizeof(startup),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = handleOf(streams[0].descriptor_),
                         .hStdOutput = handleOf(streams[1].descriptor_),
                         .hStdError = handleOf(streams[2].descriptor_)};
    for (const File& stream : streams) {
        ::SetHandleInformation(handleOf(stream.descriptor_), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    PROCESS_INFORMATION started{};
    if (::CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr, &startup,
                         &started) == 0) {
        return systemError();
    }
    ::CloseHandle(started.hThread);
    return Process(reinterpret_cast<std::intptr_t>(started.hProcess));
}

Process::~Process() {
    if (const auto process = reinterpret_cast<HANDLE>(handle_)) {
        ::TerminateProcess(process, 1);
        ::WaitForSingleObject(process, INFINITE);
        ::CloseHandle(process);
    }
}

Process::State Process::poll() {
    const auto process = reinterpret_cast<HANDLE>(handle_);
    if (::WaitForSingleObject(process, 0) == WAIT_TIMEOUT) {
        return State::Running;
    }
    DWORD code = 1;
    ::GetExitCodeProcess(process, &code);
    constexpr DWORD firstException = 0x80000000;
    return code == 0 ? State::Succeeded : (code >= firstException ? State::Crashed : State::Failed);
}

fs::path userDataFolder() {
    const wchar_t* folder = ::_wgetenv(L"LOCALAPPDATA");
    return folder != nullptr ? folder : L"";
}

void limitOwnUse(std::uint64_t bytes, std::chrono::seconds processorTime, const char* /*lastWords*/) {
    static const HANDLE job = [] {
        const HANDLE made = ::CreateJobObjectW(nullptr, nullptr);
        ::AssignProcessToJobObject(made, ::GetCurrentProcess());
        return made;
    }();
    constexpr std::int64_t ticksPerSecond = 10'000'000;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_PROCESS_TIME;
    limits.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart = processorTime.count() * ticksPerSecond;
    limits.ProcessMemoryLimit = bytes;
    ::SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
}

fs::path ownProgram() {
    return filledPath([](wchar_t* text, DWORD room) { return ::GetModuleFileNameW(nullptr, text, room); });
}

std::int64_t ownProcessNumber() {
    return ::GetCurrentProcessId();
}

bool mayBeRunning(int processNumber) {
    const HANDLE process = ::OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(processNumber));
    if (process == nullptr) {
        return ::GetLastError() != ERROR_INVALID_PARAMETER;
    }
    const bool running = ::WaitForSingleObject(process, 0) == WAIT_TIMEOUT; // Any open handle keeps its number.
    ::CloseHandle(process);
    return running;
}

std::vector<std::string> startConsoleProgram(int /*argc*/, char** /*argv*/) {
    ::_setmode(::_fileno(stdin), _O_BINARY);
    ::_setmode(::_fileno(stdout), _O_BINARY);
    ::_setmode(::_fileno(stderr), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0); // Into a pipe, it would wait until the program ends.
    ::SetConsoleOutputCP(CP_UTF8);
    ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); // A dialog would turn a crash into a hang.
    // main() gets its arguments in the local code page, which may lack their letters.
    int count = 0;
    wchar_t** wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (const wchar_t* argument : std::span(wide, count)) {
        const std::u8string text = fs::path(argument).u8string();
        arguments.emplace_back(text.begin(), text.end());
    }
    ::LocalFree(wide);
    return arguments;
}

bool errorsGoToTerminal() {
    return ::_isatty(::_fileno(stderr)) != 0;
}

void cancelOnInterrupt(const Progress& job) {
    interruptibleJob = &job;
    ::SetConsoleCtrlHandler(onInterrupt, TRUE);
}

} // namespace vx::platform

#endif
