cmake_minimum_required(VERSION 3.22)
project(Tallystick VERSION 1.0.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the unit tests" ON)
option(TALLYSTICK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TALLYSTICK_UNITY "Compile each target's files as one" ON)
option(TALLYSTICK_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(warnings -Wall -Wextra -Wno-missing-field-initializers)
if(NOT TALLYSTICK_UNITY)
  # Otherwise one file's private names would seem to be shadowed in the next.
  list(APPEND warnings -Wshadow)
endif()

# Relative paths let every checkout share one cache. The sloppiness is what ccache asks for precompiled headers.
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
  add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

if(TALLYSTICK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TALLYSTICK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# What the program needs beside its code: the font, the illustrations, the translations and the licence notices.
set(assets ${CMAKE_BINARY_DIR}/assets)
set(asset_files ${assets}/font.ttf ${assets}/illustrations.txt ${assets}/licences.txt)

include(third_party/fetch.cmake)
add_notice(Tallystick LICENSE)
if(EMSCRIPTEN)
  include(third_party/emscripten.cmake)
else()
  include(third_party/utf8proc.cmake)
  include(third_party/nanosvg.cmake)
endif()
include(third_party/yyjson.cmake)
include(third_party/zlib.cmake)
include(third_party/pugixml.cmake)
include(third_party/qrcodegen.cmake)
include(third_party/sdl2.cmake)
include(third_party/imgui.cmake)
include(third_party/font.cmake)
include(third_party/illustrations.cmake)
get_property(notices GLOBAL PROPERTY notices)
file(CONFIGURE OUTPUT ${assets}/licences.txt CONTENT "The licences of Tallystick and of the works in it.\n\n@notices@" @ONLY)

file(GLOB_RECURSE pupils_sources RELATIVE ${CMAKE_SOURCE_DIR} CONFIGURE_DEPENDS src/*.cpp src/*.h)
# On the web, only the whole program has these screens, though Home needs their titles and icons.
set(later_folders "sticks|high_total|race|target|check|progress|shop|paper|minute|skills|parts/skills|parts/relay")
list(FILTER pupils_sources EXCLUDE REGEX "^src/screens/(teacher|${later_folders})/.*(/|\\.cpp)|^src/(learning|ui/pictures)/skills/")
list(TRANSFORM pupils_sources PREPEND --location=)
set(template ${CMAKE_SOURCE_DIR}/src/app/words/tallystick.pot)
file(GLOB catalogues CONFIGURE_DEPENDS src/app/words/*.po)
foreach(catalogue IN LISTS catalogues)
  find_program(MSGFMT msgfmt REQUIRED)
  cmake_path(GET catalogue STEM language)
  add_custom_command(OUTPUT ${assets}/${language}.mo DEPENDS ${catalogue}
                     COMMAND ${MSGFMT} --check --no-hash --endianness=little -o ${assets}/${language}.mo ${catalogue})
  list(APPEND asset_files ${assets}/${language}.mo)
  if(EMSCRIPTEN)
    # The pupil's program does without the words of the screens that it lacks.
    add_custom_command(OUTPUT ${assets}/pupil-${language}.mo DEPENDS ${catalogue} ${template} VERBATIM
      COMMAND msggrep ${pupils_sources} -o pupil-${language}.pot ${template}
      COMMAND msgmerge --quiet --no-fuzzy-matching -o pupil-${language}.po ${catalogue} pupil-${language}.pot
      COMMAND ${MSGFMT} --no-hash --endianness=little -o ${assets}/pupil-${language}.mo pupil-${language}.po)
    list(APPEND asset_files ${assets}/pupil-${language}.mo)
  endif()
  list(APPEND languages ${language})
  # Home offers a language under its own name before its catalogue has loaded.
  file(STRINGS ${catalogue} team ENCODING UTF-8 REGEX "^\"Language-Team: " LIMIT_COUNT 1)
  string(REGEX REPLACE "^\"Language-Team: ([^<,\\]*).*" "\\1" team "${team}")
  list(APPEND language_names "${language}=${team}")
endforeach()
list(JOIN language_names "," language_names)
list(JOIN languages "," languages)
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/about.json
     CONTENT [[{"version": "@PROJECT_VERSION@", "languages": "@languages@", "type": "@CMAKE_BUILD_TYPE@"}]])

# Reading the standard headers takes most of the time to compile a small file.
set(standard_headers <algorithm> <any> <array> <cmath> <map> <memory> <optional> <span> <string> <variant> <vector>)

# Compiles a target's files as one, which takes a fifth of the time. So two files of a target cannot use one name for
# different private things.
function(compile_as_one target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TALLYSTICK_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Compiles a target as the project's own code is compiled. core makes the precompiled header.
function(compile_as_own target)
  target_compile_options(${target} PRIVATE ${warnings} -fno-exceptions -fno-rtti)
  compile_as_one(${target})
  if(target STREQUAL "core")
    target_precompile_headers(${target} PRIVATE ${standard_headers})
  else()
    target_precompile_headers(${target} REUSE_FROM core)
  endif()
endfunction()

# A layer is a folder of src/. It includes only itself and the layers added before it, and from outside the project
# only the C++ library and what SEES names. scripts/lib/include-rule.cmake fails the build otherwise.
# Its files that are listed APART go into other targets.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SEES;LINKS;APART")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS src/${name}/*.cpp src/${name}/*.h)
  add_custom_command(OUTPUT ${name}-includes.checked DEPENDS ${files} scripts/lib/include-rule.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLAYER=${name} "-DBELOW=${layers}" "-DSEES=${arg_SEES}"
            -P ${CMAKE_SOURCE_DIR}/scripts/lib/include-rule.cmake)
  list(REMOVE_ITEM files "" ${arg_APART})
  add_library(${name} STATIC ${files} ${name}-includes.checked)
  target_include_directories(${name} PUBLIC src)
  target_link_libraries(${name} PUBLIC ${layers} PRIVATE ${arg_LINKS})
  compile_as_own(${name})
  set(layers ${name} ${layers} PARENT_SCOPE)
endfunction()

add_layer(core)
add_layer(learning)

# Each file of src/learning/skills/list/ is a skill, so adding one edits no other.
file(GLOB skill_files CONFIGURE_DEPENDS src/learning/skills/list/*.cpp)
list(TRANSFORM skill_files REPLACE ".*/(.*)\\.cpp" "namespace \\1_skill { extern const Skill skill@end@ }" OUTPUT_VARIABLE declared)
list(TRANSFORM skill_files REPLACE ".*/(.*)\\.cpp" "&\\1_skill::skill" OUTPUT_VARIABLE listed)
list(JOIN declared "\n" declared)
list(JOIN listed ", " listed)
string(REPLACE "@end@" ";" declared "${declared}")
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/skill_list.cpp @ONLY CONTENT [[
#include "learning/skills/skill.h"
namespace tallystick {
@declared@
std::span<const Skill* const> listed_skills() {
  static constexpr const Skill* all[] = {@listed@};
  return all;
}
}
]])
target_sources(learning PRIVATE ${CMAKE_BINARY_DIR}/skill_list.cpp)

add_layer(classroom SEES yyjson.h zlib.h unzip.h pugixml.hpp qrcodegen.h LINKS yyjson zlib pugixml qrcodegen)
add_layer(app)
add_layer(ui SEES imgui.h LINKS imgui)

# The list of screens names each one's kind_of. A program gets some by linking either the screens or their stand-in.
file(GLOB_RECURSE later CONFIGURE_DEPENDS src/screens/*.cpp)
list(FILTER later INCLUDE REGEX "/src/screens/(${later_folders})/")
list(FILTER later EXCLUDE REGEX "_icon\\.cpp$")
list(APPEND later ${CMAKE_SOURCE_DIR}/src/screens/shell/whole_program.cpp)
file(GLOB_RECURSE desk CONFIGURE_DEPENDS src/screens/teacher/*.cpp)
set(whole_loader ${CMAKE_SOURCE_DIR}/src/screens/shell/whole_loader.cpp)
add_layer(screens APART ${later} ${desk} ${whole_loader})
foreach(part later desk whole_loader)
  add_library(${part} OBJECT ${${part}})
  target_link_libraries(${part} PUBLIC screens)
  compile_as_own(${part})
endforeach()

# These two list screens that they know only by name.
set_source_files_properties(src/screens/shell/screens.cpp src/screens/teacher/teacher.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_definitions(core PUBLIC TALLYSTICK_VERSION="${PROJECT_VERSION}")
set_source_files_properties(src/app/words/languages.cpp PROPERTIES COMPILE_DEFINITIONS
                            "TALLYSTICK_LANGUAGES=\"${language_names}\"")

if(EMSCRIPTEN)
  set(platform web)
  # Whatever links `bridge` may include "calls.h", which declares the calls of web/calls.d.ts.
  add_custom_command(OUTPUT calls/calls.h calls/calls.cpp
    DEPENDS web/calls.d.ts scripts/lib/make-calls.mjs
    COMMAND node ${CMAKE_SOURCE_DIR}/scripts/lib/make-calls.mjs ${CMAKE_SOURCE_DIR}/web/calls.d.ts calls)
  add_library(bridge STATIC src/platform/web/bridge.cpp calls/calls.h)
  target_include_directories(bridge PUBLIC src ${CMAKE_BINARY_DIR}/calls)
  target_compile_options(bridge PRIVATE ${warnings} -fno-exceptions -fno-rtti)
else()
  set(platform native)
endif()

# core/unicode.h is defined by the platform, for whatever links core: the programs, tests, fuzzers and benchmarks.
add_library(unicode STATIC src/platform/${platform}/unicode.cpp)
target_include_directories(unicode PRIVATE src)
target_compile_options(unicode PRIVATE ${warnings} -fno-exceptions -fno-rtti)
target_link_libraries(unicode PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,bridge,utf8proc>)
target_link_libraries(core INTERFACE unicode)

file(GLOB shared_sources CONFIGURE_DEPENDS src/platform/*.cpp)
file(GLOB_RECURSE own_sources CONFIGURE_DEPENDS src/platform/${platform}/*.cpp)
list(FILTER own_sources EXCLUDE REGEX "/(bridge|unicode)\\.cpp$")
if(NOT has_debug_tools)
  list(FILTER shared_sources EXCLUDE REGEX "/inspector\\.cpp$")
endif()
add_library(platform OBJECT ${shared_sources} ${own_sources})
target_link_libraries(platform PUBLIC screens imgui_sdl2)
compile_as_own(platform)

add_executable(tallystick)
target_link_libraries(tallystick PRIVATE platform later desk)
if(EMSCRIPTEN)
  target_sources(platform PRIVATE ${asset_files} calls/calls.cpp)
  target_link_libraries(platform PUBLIC bridge INTERFACE web_page)
  set_target_properties(tallystick PROPERTIES OUTPUT_NAME whole)
  # What the site starts with. It fetches the whole program when a game, a skill or the desk is opened.
  add_executable(pupil)
  target_link_libraries(pupil PRIVATE platform whole_loader)
  sort_functions(tallystick)
  sort_functions(pupil)
else()
  add_custom_target(assets DEPENDS ${asset_files})
  add_custom_command(OUTPUT embedded.cpp DEPENDS ${asset_files} scripts/lib/embed.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=embedded.cpp "-DFILES=${asset_files}"
            -P ${CMAKE_SOURCE_DIR}/scripts/lib/embed.cmake)
  target_sources(platform PRIVATE ${CMAKE_BINARY_DIR}/embedded.cpp)
  target_link_libraries(platform PUBLIC nanosvg)
  include(GNUInstallDirs)
  install(TARGETS tallystick)
  install(FILES ${assets}/licences.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tallystick)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
