// QProcess starts a program by a clone() that shares our memory. The thread sanitizer would take the parent for a
// forked child, stop watching its locks, and report false races. This passes the call by the sanitizer, to the C
// library.

#ifdef __SANITIZE_THREAD__

using Start = int (*)(void*);

int cloneOfLibrary(Start start, void* stack, int flags, void* argument, int* parent, void* local,
                   int* child) asm("__clone");
[[gnu::visibility("default")]] int unwatchedClone(Start start, void* stack, int flags, void* argument, int* parent,
                                                  void* local, int* child) asm("clone");

int unwatchedClone(Start start, void* stack, int flags, void* argument, int* parent, void* local, int* child) {
    return cloneOfLibrary(start, stack, flags, argument, parent, local, child);
}

#endif
