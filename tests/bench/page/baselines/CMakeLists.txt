# The empty page keeps SDL's input and all of ImGui, which the site's program does without.
add_executable(empty_page EXCLUDE_FROM_ALL empty_page.cpp ${imgui_dir}/backends/imgui_impl_sdl2.cpp
               ${libsdl2_dir}/src/video/emscripten/SDL_emscriptenevents.c
               ${libsdl2_dir}/src/video/emscripten/SDL_emscriptenmouse.c)
target_include_directories(empty_page SYSTEM PRIVATE ${libsdl2_dir}/src)
target_compile_options(empty_page PRIVATE -w -fno-exceptions)
target_link_libraries(empty_page PRIVATE imgui_sdl2)
# SDL is built without game controllers, which the back end names but never calls here.
target_link_options(empty_page PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_malloc -sEXPORTED_RUNTIME_METHODS=HEAPU8,createContext -sERROR_ON_UNDEFINED_SYMBOLS=0
  -sWARN_ON_UNDEFINED_SYMBOLS=0)
