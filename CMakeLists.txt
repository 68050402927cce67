cmake_minimum_required(VERSION 3.22)
project(Tallystick VERSION 1.0.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the unit tests" ON)
option(TALLYSTICK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TALLYSTICK_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(warnings -Wall -Wextra -Wshadow -Wno-missing-field-initializers)

# Relative paths let every checkout share one cache.
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
endif()

if(TALLYSTICK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TALLYSTICK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(third_party/fetch.cmake)
include(third_party/yyjson.cmake)

# A layer is a folder of src/. It may use only the layers that it links.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  if(NOT sources)
    set(sources ${CMAKE_BINARY_DIR}/empty.cpp)
    file(CONFIGURE OUTPUT ${sources} CONTENT "")
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC src)
  target_compile_options(${name} PRIVATE ${warnings} -fno-exceptions -fno-rtti)
  target_link_libraries(${name} ${ARGN})
endfunction()

add_layer(core)
add_layer(learning PUBLIC core)
add_layer(classroom PUBLIC learning PRIVATE yyjson)
add_layer(app PUBLIC classroom)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
