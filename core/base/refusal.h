#pragma once

#include "core/base/result.h"

namespace vx {

/// Thrown by the byte and JSON readers, so that a parser reads as its format does. It never leaves a parser.
struct Refusal {
    Error error;
};

[[noreturn]] inline void refuse(std::string_view cause, std::string place = {}) {
    throw Refusal{{say(cause), std::move(place)}};
}

/// The result of `parse()`, or the error that it was refused with.
template <class Parse>
auto unlessRefused(const Parse& parse) -> decltype(parse()) {
    try {
        return parse();
    } catch (const Refusal& refusal) {
        return std::unexpected(refusal.error);
    }
}

} // namespace vx
