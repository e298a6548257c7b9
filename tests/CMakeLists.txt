find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

set(FACEUP_SHARED "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Outside reference values and baselines; the tests that need them are skipped without it")

add_library(faceup_fuzz_targets OBJECT fuzz/targets.cpp)
target_link_libraries(faceup_fuzz_targets PUBLIC faceup_csv)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(faceup_fuzz fuzz/main.cpp)
  target_link_libraries(faceup_fuzz PRIVATE faceup_fuzz_targets -fsanitize=fuzzer)
endif()

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp blackjack/*.cpp pinochle/*.cpp support/*.cpp)
add_executable(faceup_tests ${sources} fuzz/corpus_test.cpp)
target_include_directories(faceup_tests PRIVATE . "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(faceup_tests PRIVATE
  FACEUP_SHARED="${FACEUP_SHARED}" FACEUP_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus")
target_compile_options(faceup_tests PRIVATE -O1)
target_link_libraries(faceup_tests PRIVATE faceup_fuzz_targets GTest::gmock rapidcheck_gtest rapidcheck)
gtest_discover_tests(faceup_tests DISCOVERY_MODE PRE_TEST)

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME "cli.${name}" COMMAND Python3::Interpreter -B -m unittest "${name}"
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli")
  set_tests_properties("cli.${name}" PROPERTIES ENVIRONMENT
    "FACEUP=$<TARGET_FILE:faceup_cli>;FACEUP_STATIC=$<BOOL:${FACEUP_STATIC}>")
endforeach()
