cmake_minimum_required(VERSION 3.20)
project(abide VERSION 0.3.0 DESCRIPTION "ABI conformance fuzzer" LANGUAGES C)

option(ABIDE_WERROR "Treat warnings as errors" OFF)
option(ABIDE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla)
add_compile_definitions(_GNU_SOURCE ABIDE_VERSION="${PROJECT_VERSION}")
if(ABIDE_WERROR)
    add_compile_options(-Werror)
endif()
if(ABIDE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(ABIDE_SANITIZE)
endif()
if(ABIDE_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL Clang)
    # For tests/fuzz. These counters cost the unit tests little, so one build serves both.
    add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
    # An empty list is NULL, and ends at NULL + 0. Clang 19 objects, though WG14 N3322 defines that.
    add_compile_options(-fno-sanitize=pointer-overflow)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBS REQUIRED IMPORTED_TARGET glib-2.0>=2.68 jansson yaml-0.1)

# The main corpus, that of the newest compilers, and one for each other language.
file(GLOB corpora CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} corpus*)
foreach(corpus IN LISTS corpora)
    list(APPEND corpus_files ${corpus}/*.json ${corpus}/known.yaml)
endforeach()

# Files that abide writes out at run time travel inside the program, so it needs no data folder.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     guest/* targets/*.S targets/block*.h targets/support*.[ch]
     base/*.css campaign/*.css findings/*.js findings/*.sh harness/*.sh gen/emit/support/* suite/*
     ${corpus_files} corpus/causes.yaml)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(
    OUTPUT embedded_files.c
    COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded}"
            -DOUTPUT=embedded_files.c -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${embedded_paths} cmake/embed.cmake
    VERBATIM)

file(GLOB_RECURSE core CONFIGURE_DEPENDS
     base/*.c model/*.c oracle/*.c targets/*.c gen/*.c harness/*.c findings/*.c campaign/*.c)
# These folders are programs of their own.
list(FILTER core EXCLUDE REGEX "/gen/(engines|import|suite_tool)/[^/]*$")
list(REMOVE_ITEM core ${embedded_paths})
add_library(abide_core STATIC ${core} embedded_files.c)
target_include_directories(abide_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(abide_core PUBLIC PkgConfig::LIBS)

file(GLOB cli CONFIGURE_DEPENDS cli/*.c)
list(FILTER cli EXCLUDE REGEX "/main\\.c$")
add_library(abide_cli STATIC ${cli})
target_link_libraries(abide_cli PUBLIC abide_core)
add_executable(abide cli/main.c)
target_link_libraries(abide PRIVATE abide_cli)

add_executable(abide-suite EXCLUDE_FROM_ALL gen/suite_tool/main.c)
target_link_libraries(abide-suite PRIVATE abide_core)

include(cmake/libclang.cmake)
include(cmake/engines.cmake)
include(cmake/install.cmake)

enable_testing()
add_subdirectory(tests/unit)
add_subdirectory(tests/fuzz)
