#include "app/files/file_content.h"

#include "core/base/text.h"

namespace vx {

platform::Outcome<std::string> readAll(const platform::File& file, std::size_t size) {
    std::string bytes;
    platform::Outcome<std::size_t> count = 1;
    bytes.resize_and_overwrite(size, [&](char* data, std::size_t /*room*/) {
        std::size_t done = 0;
        while (done < size && count.value_or(0) > 0) {
            count = file.readSome({data + done, size - done});
            done += count.value_or(0);
        }
        return done;
    });
    if (!count) {
        return std::unexpected(count.error());
    }
    return bytes;
}

platform::Outcome<> writeAll(const platform::File& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const platform::Outcome<std::size_t> count = file.writeSome(bytes);
        if (!count) {
            return std::unexpected(count.error());
        }
        bytes.remove_prefix(*count);
    }
    return {};
}

Result<> readInPieces(const std::filesystem::path& path, const std::function<Result<>(std::string_view)>& take) {
    const platform::Outcome<platform::File> file = platform::File::toRead(path);
    const auto facts = file ? file->facts() : std::unexpected(file.error());
    if (!facts || !facts->plain) {
        return fail(facts ? "it is not a plain file" : say("it cannot be read: %1", causeOf(facts.error())));
    }
    while (true) {
        const platform::Outcome<std::string> piece = readAll(*file, std::size_t{1} << 16);
        if (!piece || piece->empty()) {
            return piece ? Result<>() : fail(say("it cannot be read: %1", causeOf(piece.error())));
        }
        VX_TRY(take(*piece));
    }
}

std::string causeOf(std::error_code problem) {
    return lowerCase(validUtf8(problem.message()));
}

} // namespace vx
