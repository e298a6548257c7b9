cmake_minimum_required(VERSION 3.25)
project(faceup
  VERSION 0.1.0
  DESCRIPTION "Exact solver for blackjack and pinochle"
  LANGUAGES CXX)

option(FACEUP_PROGRAM "Build the command-line program" ${PROJECT_IS_TOP_LEVEL})
option(FACEUP_TESTS "Build the tests and the benchmark" OFF)
option(FACEUP_STATIC "Link the program statically, which halves its start-up time" ${LINUX})
option(FACEUP_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(FACEUP_FETCH "Fetch every library at its pinned version, even if it is installed" OFF)
option(FACEUP_UNITY "Compile each folder's files as one" ON)

set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)  # False alarms inside std::string: GCC bug 105329.
  endif()
endif()

include(GNUInstallDirs)
set(FACEUP_DOC_DIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/faceup")
include(cmake/dependencies.cmake)
include(cmake/sources.cmake)

add_subdirectory(src)
if(FACEUP_PROGRAM)
  add_subdirectory(apps/cli)
endif()
if(EMSCRIPTEN)
  add_subdirectory(apps/web)
elseif(FACEUP_INSTALL)
  include(cmake/install.cmake)
endif()
if(FACEUP_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
