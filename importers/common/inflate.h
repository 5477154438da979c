#pragma once

#include "core/base/bytes.h"

#include <string>

namespace vx {

enum class Deflation : std::uint8_t { Raw, Zlib, Gzip };

/// Refuses data that is damaged, is cut short, or unpacks to more than `most` bytes. Memory follows what it really
/// holds.
std::string inflated(Bytes packed, Deflation kind, std::size_t most);
/// Refuses data of any other size too.
std::string inflatedTo(Bytes packed, std::size_t size);
/// As much of the first bytes as can be unpacked.
std::string inflatedStart(Bytes packed, Deflation kind, std::size_t size);

} // namespace vx
