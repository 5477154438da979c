#pragma once

#include "core/base/message.h"

#include <expected>
#include <string>
#include <utility>

namespace vx {

/// Why something failed, in words for the user.
struct Error {
    std::string cause;
    /// Where in the file, such as "line 3, column 9" or "shapes[2].cells".
    std::string place;
    std::string file;
    /// The user asked to stop; nothing is wrong.
    bool cancelled = false;

    /// "file: place: cause", without the parts that are unknown.
    std::string message() const {
        return (file.empty() ? "" : file + ": ") + (place.empty() ? "" : place + ": ") + cause;
    }

    /// Names the file, unless the error names one already.
    Error inFile(const std::string& name) const {
        Error named = *this;
        if (named.file.empty()) {
            named.file = name;
        }
        return named;
    }
};

template <class T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(std::string_view cause, std::string place = {}) {
    return std::unexpected(Error{say(cause), std::move(place)});
}

inline std::unexpected<Error> failCancelled() {
    return std::unexpected(Error{.cause = "cancelled", .cancelled = true});
}

} // namespace vx

// NOLINTBEGIN(bugprone-macro-parentheses): `declaration` is not an expression.
#define VX_JOIN_EXPANDED(a, b) a##b
#define VX_JOIN(a, b) VX_JOIN_EXPANDED(a, b)

/// Returns the error of a failed Result from the calling function.
#define VX_TRY(...)                                                                                                    \
    if (auto VX_JOIN(tried, __LINE__) = (__VA_ARGS__); !VX_JOIN(tried, __LINE__))                                      \
    return std::unexpected(std::move(VX_JOIN(tried, __LINE__)).error())

/// `VX_TRY_ASSIGN(const Image image, decode(bytes));` declares the value, or returns the error.
#define VX_TRY_ASSIGN(declaration, ...)                                                                                \
    auto VX_JOIN(tried, __LINE__) = (__VA_ARGS__);                                                                     \
    if (!VX_JOIN(tried, __LINE__)) {                                                                                   \
        return std::unexpected(std::move(VX_JOIN(tried, __LINE__)).error());                                           \
    }                                                                                                                  \
    declaration = *std::move(VX_JOIN(tried, __LINE__))
// NOLINTEND(bugprone-macro-parentheses)
