# What `cmake --install` puts where. The layout under the prefix is fixed and every link is
# relative, because base/installation.c and the scripts find things from where they lie.

function(install_link target folder name)
    set(staged ${PROJECT_BINARY_DIR}/links/${folder})
    file(MAKE_DIRECTORY ${staged})
    file(CREATE_LINK ${target} ${staged}/${name} SYMBOLIC)
    install(FILES ${staged}/${name} DESTINATION ${folder})
endfunction()

install(TARGETS abide DESTINATION bin)
install(TARGETS abide-import DESTINATION libexec/abide)
foreach(engine IN ITEMS abide-libfuzzer abide-afl)
    if(TARGET build-${engine})
        install(PROGRAMS ${PROJECT_BINARY_DIR}/${engine} DESTINATION libexec/abide)
    endif()
endforeach()
if(TARGET build-abide-afl)
    install(PROGRAMS $<TARGET_FILE:abide-afl-mutator> DESTINATION libexec/abide)
endif()

# share/abide is laid out as the checkout is, so that the examples' paths hold in both.
install(DIRECTORY ${corpora} examples DESTINATION share/abide)
install(DIRECTORY scripts/abide_ci DESTINATION share/abide/scripts PATTERN __pycache__ EXCLUDE)
foreach(script IN ITEMS nightly driver cluster)
    install(PROGRAMS scripts/${script} DESTINATION share/abide/scripts)
    install_link(../share/abide/scripts/${script} bin abide-${script})
    install_link(abide.1 share/man/man1 abide-${script}.1)
endforeach()

install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/abide)
install(DIRECTORY docs DESTINATION share/doc/abide)
foreach(folder IN ITEMS corpus examples)
    install_link(../../abide/${folder} share/doc/abide ${folder})
endforeach()

# The program in the build folder finds the same things in the checkout.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/abide ${PROJECT_BINARY_DIR}/share/doc/abide)
foreach(corpus IN LISTS corpora)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${corpus} ${PROJECT_BINARY_DIR}/share/abide/${corpus}
         SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/doc/abide/docs SYMBOLIC)

# The man page and the completion are made from the program's own tables.
add_executable(abide-describe packaging/describe.c)
target_link_libraries(abide-describe PRIVATE abide_cli)
function(describe template output)
    add_custom_command(
        OUTPUT ${output}
        COMMAND abide-describe ${PROJECT_SOURCE_DIR}/packaging/${template} ${output}
        DEPENDS abide-describe packaging/${template}
        VERBATIM)
    add_custom_target(describe-${output} ALL DEPENDS ${PROJECT_BINARY_DIR}/${output})
endfunction()
describe(abide.1.in abide.1)
describe(abide.bash abide.bash)
install(FILES ${PROJECT_BINARY_DIR}/abide.1 DESTINATION share/man/man1)
install(FILES ${PROJECT_BINARY_DIR}/abide.bash DESTINATION share/bash-completion/completions
        RENAME abide)

include(${CMAKE_CURRENT_LIST_DIR}/package.cmake)
