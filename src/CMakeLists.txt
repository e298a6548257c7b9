add_library(faceup STATIC)
add_library(faceup::faceup ALIAS faceup)
target_compile_features(faceup PUBLIC cxx_std_20)
target_include_directories(faceup
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
         "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE . "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(faceup PRIVATE "$<BUILD_INTERFACE:faceup_dependencies>")
if(EMSCRIPTEN)
  # Highway 1.0 has no vectors of doubles in WebAssembly.
  set_source_files_properties(blackjack/unknown/stand_returns.cpp PROPERTIES
    COMPILE_DEFINITIONS HWY_COMPILE_ONLY_SCALAR)
else()
  target_compile_options(faceup PRIVATE -fno-semantic-interposition -ffunction-sections)
  target_link_libraries(faceup PUBLIC Threads::Threads)
endif()

faceup_embed_presets(blackjack strip downtown european contest)
faceup_embed_presets(pinochle single three-hand double acsl)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
target_sources(faceup PRIVATE ${sources})
