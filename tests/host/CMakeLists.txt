# A project that fetches faceup, and has install rules and a toml++ of its own.
cmake_minimum_required(VERSION 3.25)
project(host LANGUAGES CXX)
include(GNUInstallDirs)

add_subdirectory(../../examples/library example)
add_executable(host host.cpp)
target_link_libraries(host PRIVATE faceup::faceup faceup_dependencies)
install(FILES CMakeLists.txt TYPE DOC)
