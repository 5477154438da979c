# A project of its own, built against the installed library. See docs/library.md.
cmake_minimum_required(VERSION 3.16)
project(voxchisel_examples LANGUAGES CXX)

find_package(voxchisel 0.1 REQUIRED)
foreach(example generator game)
    add_executable(${example} ${example}/main.cpp)
    target_link_libraries(${example} PRIVATE voxchisel::voxchisel)
endforeach()
