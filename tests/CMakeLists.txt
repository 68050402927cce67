include(../third_party/doctest.cmake)

# The layers have no RTTI, so code that has it cannot check their objects.
add_compile_options(${warnings} -fno-rtti)
include_directories(.)
if(EMSCRIPTEN)
  add_compile_options(-fno-exceptions)
  add_compile_definitions(DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
  add_link_options(-sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME -sMODULARIZE)
  # They test the release's objects. Shrinking a whole program takes four times as long as linking it.
  add_link_options(-O1 -fno-lto LINKER:--lto-O0)
  set(CMAKE_CROSSCOMPILING_EMULATOR node ${CMAKE_CURRENT_SOURCE_DIR}/run-wasm.js)
endif()

# tests/LAYER/*.cpp is the doctest program LAYER_tests.
add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest)
target_precompile_headers(test_main PRIVATE ${standard_headers} <fstream>)
add_custom_target(unit_tests)

# A device in memory, and the whole model run on it.
add_library(fakes STATIC EXCLUDE_FROM_ALL fakes/memory_device.cpp fakes/test_app.cpp)
target_link_libraries(fakes PUBLIC app)

foreach(layer core learning classroom app ui screens)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(sources)
    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE test_main $<$<IN_LIST:${layer},app$<SEMICOLON>screens>:fakes> ${layer})
    target_precompile_headers(${layer}_tests REUSE_FROM test_main)
    compile_as_one(${layer}_tests)
    add_dependencies(unit_tests ${layer}_tests)
    add_test(NAME ${layer} COMMAND ${layer}_tests --no-colors WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
  endif()
endforeach()
target_link_libraries(screens_tests PRIVATE later desk)

if(EMSCRIPTEN)
  add_executable(platform_tests platform/web/bridge_test.cpp)
  target_link_libraries(platform_tests PRIVATE test_main bridge)
else()
  # These run the loop that both builds share, with no window.
  add_executable(platform_tests platform/monkey_test.cpp platform/number_words_test.cpp platform/school_week_test.cpp
                                platform/stage_test.cpp platform/tab.cpp platform/years/school_years_test.cpp
                                ../src/platform/program.cpp)
  target_compile_definitions(platform_tests PRIVATE ASSETS_FOLDER="${assets}")
  target_link_libraries(platform_tests PRIVATE test_main fakes later desk imgui)
  add_dependencies(platform_tests assets)
endif()
target_precompile_headers(platform_tests REUSE_FROM test_main)
compile_as_one(platform_tests)
add_dependencies(unit_tests platform_tests)
add_test(NAME platform COMMAND platform_tests --no-colors WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})

# tests/bench/NAME.cpp or tests/bench/NAME/*.cpp is the program bench_NAME, built only when asked for.
add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*)
foreach(path IN LISTS benchmarks)
  cmake_path(GET path STEM name)
  file(GLOB sources CONFIGURE_DEPENDS bench/${name}.cpp bench/${name}/*.cpp)
  if(sources AND NOT TARGET bench_${name})
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(bench_${name} PRIVATE $<IF:$<STREQUAL:${name},race>,learning,app>)
    add_dependencies(benchmarks bench_${name})
  endif()
endforeach()

# tests/fuzz/NAME.cpp is the program fuzz_NAME. Its seeds are in tests/fuzz/seeds/NAME/. With no libFuzzer it only
# replays them.
if(NOT EMSCRIPTEN)
  add_library(replay OBJECT replay.cpp)
  add_custom_target(fuzzers)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(path IN LISTS fuzzers)
    cmake_path(GET path STEM name)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${path})
    target_link_libraries(fuzz_${name} PRIVATE fakes $<IF:$<STREQUAL:${name},link>,later$<SEMICOLON>desk,screens>)
    add_dependencies(fuzzers fuzz_${name})
    if(TALLYSTICK_FUZZ)
      target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
      target_link_libraries(fuzz_${name} PRIVATE replay)
      file(GLOB seeds CONFIGURE_DEPENDS fuzz/seeds/${name}/*)
      add_test(NAME seeds_${name} COMMAND fuzz_${name} ${seeds})
      add_dependencies(unit_tests fuzz_${name})
    endif()
  endforeach()
endif()
