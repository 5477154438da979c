#include "files/file_content.h"

#include "base/text.h"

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

std::string causeOf(std::error_code problem) {
    return lowerCase(validUtf8(problem.message()));
}

} // namespace vx
