# Embeds rules/GAME/NAME.toml for each name, as initialisers of Preset in GAME_presets.inc.
function(faceup_embed_presets game)
  set(rows "")
  foreach(name IN LISTS ARGN)
    set(path "${PROJECT_SOURCE_DIR}/rules/${game}/${name}.toml")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" toml)
    string(APPEND rows "Preset{\"${name}\", R\"toml(${toml})toml\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/${game}_presets.inc"
       CONTENT "@rows@" @ONLY)
endfunction()
