cmake_minimum_required(VERSION 3.22)
project(Tallystick VERSION 1.0.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A layer is a folder of src/. It may use only the layers that it links.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC src)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(core)

enable_testing()
file(GLOB core_tests CONFIGURE_DEPENDS tests/core/*.cpp)
add_executable(core_tests tests/main.cpp ${core_tests})
target_link_libraries(core_tests core)
add_test(NAME core COMMAND core_tests)
