#pragma once

namespace vx {

/// Sets the allocator up for a process that lives a moment: it keeps what is freed, and asks for huge pages.
/// Faulting in small pages otherwise takes a third of a conversion's time. It does nothing outside glibc.
void tuneHeapForOneJob();

} // namespace vx
