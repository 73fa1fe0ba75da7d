# Each test_*.c is a GLib test program; the other files here serve them all.
file(GLOB programs CONFIGURE_DEPENDS test_*.c)
file(GLOB helpers CONFIGURE_DEPENDS *.c)
list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")

add_library(unit_helpers STATIC EXCLUDE_FROM_ALL ${helpers})
target_link_libraries(unit_helpers PUBLIC abide_core)

add_custom_target(unit_tests)
function(add_unit_test name)
    add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
    target_link_libraries(${name} PRIVATE unit_helpers)
    add_dependencies(unit_tests ${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
                         "G_SLICE=always-malloc;G_TEST_SRCDIR=${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

foreach(source IN LISTS programs)
    get_filename_component(name ${source} NAME_WE)
    add_unit_test(${name} ${source})
endforeach()

# test_traits again, with model/ compiled against a list of traits that new rows have filled up.
set(real_list ${PROJECT_SOURCE_DIR}/model/traits.def)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${real_list})
file(STRINGS ${real_list} real_rows REGEX "^TRAIT\\(")
list(LENGTH real_rows count)
set(new_rows "")
while(count LESS 126)
    string(APPEND new_rows "TRAIT(NEW_${count}, \"new ${count}\", \"new\", MECHANISM, NO_OLD_BIT)\n")
    math(EXPR count "${count} + 1")
endwhile()
file(CONFIGURE OUTPUT many_traits/model/traits.def CONTENT "${new_rows}#include \"${real_list}\"\n")
file(GLOB model CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/model/*.c)
add_unit_test(test_many_traits test_traits.c ${model})
target_include_directories(test_many_traits BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/many_traits)
target_compile_definitions(test_many_traits PRIVATE MANY_TRAITS)

# Where a program in this folder looks for the helper.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/../libexec/abide)
file(CREATE_LINK ${PROJECT_BINARY_DIR}/abide-import
     ${CMAKE_CURRENT_BINARY_DIR}/../libexec/abide/abide-import SYMBOLIC)
add_dependencies(test_import abide-import)
add_dependencies(test_golden abide-import)

# Lets the test blind the judge, with no hook in the product.
target_link_options(test_injection PRIVATE -Wl,--wrap=expectation_met)
