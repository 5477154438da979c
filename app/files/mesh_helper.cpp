#include "app/files/mesh_helper.h"

#include "app/files/file_content.h"
#include "app/files/utf8_path.h"
#include "core/base/text.h"

#include <thread>

namespace vx {
namespace {

namespace fs = std::filesystem;
using platform::Process;

/// Files, not pipes: they never fill up, so neither process can block the other.
platform::Outcome<std::array<platform::File, 3>> helperStreams(std::string_view input) {
    VX_TRY_ASSIGN(platform::File given, platform::File::temporary());
    VX_TRY_ASSIGN(platform::File output, platform::File::temporary());
    VX_TRY_ASSIGN(platform::File errors, platform::File::temporary());
    VX_TRY(writeAll(given, input));
    given.rewind();
    return std::array{std::move(given), std::move(output), std::move(errors)};
}

Result<std::string> helperOutput(const platform::File& stream) {
    stream.rewind();
    const auto facts = stream.facts();
    auto bytes = facts ? readAll(stream, facts->size) : std::unexpected(facts.error());
    if (!bytes) {
        return fail(say("cannot read a temporary file: %1", causeOf(bytes.error())));
    }
    return *std::move(bytes);
}

/// Running means that it ran out of time, or that the job was cancelled.
Process::State waitForHelper(Process process, std::chrono::milliseconds patience, const Progress& progress) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    Process::State state = process.poll();
    while (state == Process::State::Running && !progress.cancelled() && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        state = process.poll();
    }
    return state;
}

/// Beside the running program, or else a bare name for the PATH to find.
fs::path meshHelperPath() {
    const fs::path own = platform::ownProgram();
    fs::path name = own.extension() == ".exe" ? "voxchisel-assimp.exe" : "voxchisel-assimp";
    for (const fs::path& place : {own.parent_path() / name, own.parent_path() / "../bin" / name}) {
        if (std::error_code ignored; !own.empty() && fs::exists(place, ignored)) {
            return place;
        }
    }
    return name;
}

} // namespace

MeshHelper meshHelper(const Progress& progress, fs::path program, std::chrono::milliseconds patience) {
    return [progress, given = std::move(program), patience](const std::string& verb, const std::string& what,
                                                            std::string_view input) -> Result<std::string> {
        const auto streams = helperStreams(input);
        if (!streams) {
            return fail(say("cannot write a temporary file: %1", causeOf(streams.error())));
        }
        const fs::path path = given.empty() ? meshHelperPath() : given;
        platform::Outcome<Process> process = Process::start(path, {verb, what}, *streams);
        if (!process) {
            return fail(say("this format needs the helper program %1, which cannot be run: %2", toUtf8(path),
                            causeOf(process.error())));
        }
        std::error_code absent;
        const std::uintmax_t fileSize = fs::file_size(pathFromUtf8(what), absent);
        const std::chrono::seconds extra((absent ? input.size() : fileSize) >> 19);
        const Process::State state = waitForHelper(*std::move(process), patience + extra, progress);
        if (progress.cancelled()) {
            return failCancelled();
        }
        if (state == Process::State::Succeeded) {
            return helperOutput((*streams)[1]);
        }
        if (state == Process::State::Failed) {
            const std::string message = helperOutput((*streams)[2]).value_or("");
            return fail(message.empty() ? "the mesh helper failed" : validUtf8(trimmed(utf8Prefix(message, 500))));
        }
        return fail(state == Process::State::Crashed ? "the mesh helper crashed on it; the file may be damaged"
                                                     : "the mesh helper did not finish, and was stopped");
    };
}

} // namespace vx
