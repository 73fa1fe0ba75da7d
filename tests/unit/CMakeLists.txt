# Each test_*.c is a GLib test program; the other files here serve them all.
file(GLOB programs CONFIGURE_DEPENDS test_*.c)
file(GLOB helpers CONFIGURE_DEPENDS *.c)
list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")

add_custom_target(unit_tests)
foreach(source IN LISTS programs)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source} ${helpers})
    target_link_libraries(${name} PRIVATE abide_core)
    add_dependencies(unit_tests ${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
                         "G_SLICE=always-malloc;G_TEST_SRCDIR=${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()

# Where a program in this folder looks for the helper.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/../libexec/abide)
file(CREATE_LINK ${PROJECT_BINARY_DIR}/abide-import
     ${CMAKE_CURRENT_BINARY_DIR}/../libexec/abide/abide-import SYMBOLIC)
add_dependencies(test_import abide-import)
add_dependencies(test_golden abide-import)

# Lets the test blind the judge, with no hook in the product.
target_link_options(test_injection PRIVATE -Wl,--wrap=expectation_met)
