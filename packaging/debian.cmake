# CPack runs this on the staged files, to make them as Debian wants them.
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})

file(GLOB pages ${usr}/share/man/man1/*.1)
foreach(page IN LISTS pages)
    if(IS_SYMLINK ${page})
        file(REMOVE ${page})
        file(CREATE_LINK abide.1.gz ${page}.gz SYMBOLIC)
    else()
        execute_process(COMMAND gzip -9n ${page} COMMAND_ERROR_IS_FATAL ANY)
    endif()
endforeach()

# The copyright file points to the system's copy.
file(REMOVE ${usr}/share/doc/abide/LICENSE)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${usr}/share/doc/abide
     NO_SOURCE_PERMISSIONS)

execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_LIST_DIR}/changelog
                OUTPUT_FILE ${usr}/share/doc/abide/changelog.gz COMMAND_ERROR_IS_FATAL ANY)

# Debian also has libclang in the loader's own path.
file(RPATH_REMOVE FILE ${usr}/libexec/abide/abide-import)

# CPACK_STRIP_FILES would pass over the engines' programs, which other compilers link.
file(GLOB programs ${usr}/bin/abide ${usr}/libexec/abide/*)
execute_process(COMMAND strip --strip-unneeded ${programs} COMMAND_ERROR_IS_FATAL ANY)

# Whatever the umask of the one who builds the package.
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
