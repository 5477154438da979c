#pragma once

#include <filesystem>
#include <memory>
#include <optional>

namespace vx {

/// Tells whether a file still has the bytes that it had. It is XXH3 with 128 bits, and takes them in pieces.
class ContentHash {
public:
    ContentHash();
    ~ContentHash();

    void add(std::string_view bytes);
    std::string text() const;

    /// Of a plain file of any size. Nullopt if it cannot be read.
    static std::optional<std::string> ofFile(const std::filesystem::path& path);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace vx
