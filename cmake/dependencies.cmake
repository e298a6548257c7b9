# The library uses only its dependencies' headers. Their shared libraries would add milliseconds to
# every start, and this way an installed faceup needs none of them.
#
# Each is linked into a private folder because a cross build (the web page) must not see the rest of
# the host's include folder.
set(FACEUP_DEPENDENCY_HEADERS "${PROJECT_BINARY_DIR}/dependencies")
file(MAKE_DIRECTORY "${FACEUP_DEPENDENCY_HEADERS}")

function(faceup_use_headers header package)
  string(MAKE_C_IDENTIFIER "FACEUP_${package}_DIR" found)
  find_path(${found} "${header}"
    PATHS /usr/local/include /usr/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${found})
    message(FATAL_ERROR "faceup needs ${header}; on Debian, install ${package}")
  endif()
  cmake_path(GET header PARENT_PATH folder)
  file(CREATE_LINK "${${found}}/${folder}" "${FACEUP_DEPENDENCY_HEADERS}/${folder}" SYMBOLIC)
endfunction()

faceup_use_headers(fmt/format.h libfmt-dev)
faceup_use_headers(hwy/highway.h libhwy-dev)
faceup_use_headers(nlohmann/json.hpp nlohmann-json3-dev)
faceup_use_headers(toml++/toml.h libtomlplusplus-dev)
faceup_use_headers(utf8cpp/utf8.h libutfcpp-dev)

add_library(faceup_dependencies INTERFACE)
target_include_directories(faceup_dependencies SYSTEM INTERFACE "${FACEUP_DEPENDENCY_HEADERS}")
target_compile_definitions(faceup_dependencies INTERFACE FMT_HEADER_ONLY)
target_compile_features(faceup_dependencies INTERFACE cxx_std_20)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()
