find_package(CLI11 REQUIRED)
find_path(FACEUP_CSV_INCLUDE_DIR csv.h REQUIRED)
if(FACEUP_STATIC)
  find_library(FACEUP_CSV_ARCHIVE libcsv.a REQUIRED)
  set(csv "${FACEUP_CSV_ARCHIVE}")
else()
  find_library(FACEUP_CSV_LIBRARY csv REQUIRED)
  set(csv "${FACEUP_CSV_LIBRARY}")
endif()

# Apart from the program, so that the fuzzer can reach it.
add_library(faceup_csv STATIC csv/batch.cpp csv/header.cpp csv/reader.cpp csv/writer.cpp)
target_include_directories(faceup_csv PUBLIC . PRIVATE "${FACEUP_CSV_INCLUDE_DIR}")
target_link_libraries(faceup_csv PUBLIC faceup faceup_dependencies PRIVATE "${csv}")

file(GLOB sources CONFIGURE_DEPENDS *.cpp io/*.cpp blackjack/*.cpp pinochle/*.cpp)
add_executable(faceup_cli ${sources})
set_target_properties(faceup_cli PROPERTIES
  OUTPUT_NAME faceup
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(faceup_cli PRIVATE FACEUP_VERSION="${PROJECT_VERSION}")
target_link_libraries(faceup_cli PRIVATE faceup_csv CLI11::CLI11)
if(FACEUP_STATIC)
  target_link_options(faceup_cli PRIVATE -static-pie -Wl,--gc-sections)
endif()

install(TARGETS faceup_cli)
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET faceup_cli POST_BUILD
    COMMAND faceup_cli manual page > "${PROJECT_BINARY_DIR}/faceup.1"
    COMMAND faceup_cli manual completion > "${PROJECT_BINARY_DIR}/faceup.bash")
  install(FILES "${PROJECT_BINARY_DIR}/faceup.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${PROJECT_BINARY_DIR}/faceup.bash"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME faceup)
endif()
