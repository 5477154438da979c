# ctest reads this first, and every test inherits it. A finding must not end a program with 1, which means bad input.
set(ENV{ASAN_OPTIONS} "exitcode=70:detect_leaks=1")
set(ENV{LSAN_OPTIONS} "print_suppressions=0:suppressions='${CMAKE_CURRENT_LIST_DIR}/leak.supp'")
set(ENV{UBSAN_OPTIONS} "exitcode=70:print_stacktrace=1")
set(ENV{TSAN_OPTIONS} "exitcode=70:suppressions='${CMAKE_CURRENT_LIST_DIR}/thread.supp'")
set(ENV{QTEST_FUNCTION_TIMEOUT} 3600000)
