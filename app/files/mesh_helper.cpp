#include "files/mesh_helper.h"

#include "base/text.h"
#include "files/read_file.h"
#include "files/utf8_path.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <thread>

namespace vx {
namespace {

namespace fs = std::filesystem;

/// A nameless file. Unlike a pipe it never fills up, so neither process can block the other.
class ScratchFile {
public:
    bool put(std::string_view bytes) {
        return file_ && (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size()) &&
               std::fseek(file_.get(), 0, SEEK_SET) == 0;
    }
    std::string content() {
        std::fseek(file_.get(), 0, SEEK_END);
        std::string bytes(std::max(0L, std::ftell(file_.get())), '\0');
        std::fseek(file_.get(), 0, SEEK_SET);
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file_.get()));
        return bytes;
    }
    int number() const { return ::fileno(file_.get()); }

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    std::unique_ptr<std::FILE, Close> file_{std::tmpfile()};
};

/// The status that waitpid() gives.
Result<int> waitForHelper(pid_t process, std::chrono::milliseconds patience, const Progress& progress) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    int status = 0;
    while (::waitpid(process, &status, WNOHANG) == 0) {
        if (progress.cancelled() || std::chrono::steady_clock::now() > deadline) {
            ::kill(process, SIGKILL);
            ::waitpid(process, &status, 0);
            return progress.cancelled() ? failCancelled() : fail("the mesh helper did not finish, and was stopped");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return progress.cancelled() ? Result<int>(failCancelled()) : status;
}

} // namespace

fs::path meshHelperPath() {
    std::error_code ignored;
    const fs::path folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    for (const char* place : {"voxchisel-assimp", "../bin/voxchisel-assimp"}) {
        if (!folder.empty() && fs::exists(folder / place, ignored)) {
            return folder / place;
        }
    }
    return "voxchisel-assimp";
}

MeshHelper meshHelper(const Progress& progress, fs::path program, std::chrono::milliseconds patience) {
    return [progress, given = std::move(program), patience](std::string verb, std::string what,
                                                            std::string_view input) -> Result<std::string> {
        std::array<ScratchFile, 3> streams;
        if (!streams[0].put(input) || !streams[1].put({}) || !streams[2].put({})) {
            return fail("cannot write a temporary file: " + systemProblem());
        }
        posix_spawn_file_actions_t actions;
        ::posix_spawn_file_actions_init(&actions);
        for (int stream = 0; stream < 3; ++stream) {
            ::posix_spawn_file_actions_adddup2(&actions, streams[stream].number(), stream);
        }
        std::string path = (given.empty() ? meshHelperPath() : given).string();
        const std::array<char*, 4> arguments{path.data(), verb.data(), what.data(), nullptr};
        pid_t process = 0;
        const int problem = ::posix_spawnp(&process, path.c_str(), &actions, nullptr, arguments.data(), environ);
        ::posix_spawn_file_actions_destroy(&actions);
        if (problem != 0) {
            errno = problem;
            return fail("this format needs the helper program " + path + ", which cannot be run: " + systemProblem());
        }
        std::error_code absent;
        const std::uintmax_t fileSize = fs::file_size(pathFromUtf8(what), absent);
        const std::chrono::seconds extra((absent ? input.size() : fileSize) >> 19);
        VX_TRY_ASSIGN(const int status, waitForHelper(process, patience + extra, progress));
        if (!WIFEXITED(status)) {
            return fail("the mesh helper crashed on it; the file may be damaged");
        }
        if (WEXITSTATUS(status) != 0) {
            const std::string message = streams[2].content();
            return fail(message.empty() ? "the mesh helper failed" : validUtf8(trimmed(utf8Prefix(message, 500))));
        }
        return streams[1].content();
    };
}

} // namespace vx
