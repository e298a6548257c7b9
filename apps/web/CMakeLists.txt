add_executable(faceup_wasm solver.cpp)
target_link_libraries(faceup_wasm PRIVATE faceup)
target_link_options(faceup_wasm PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_NAME=createSolver -sENVIRONMENT=worker
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sFILESYSTEM=0 -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_faceup_answer,_free
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString,addFunction)
