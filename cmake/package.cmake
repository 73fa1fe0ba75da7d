# The Debian package: `cpack` in the build folder.

# The packages of one level of scripts/packages.txt that hold compilers and emulators. As there, a
# row for the host's own architecture is passed over.
function(tool_packages level result)
    string(REPLACE _ - host ${CMAKE_SYSTEM_PROCESSOR})
    file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages.txt rows
         REGEX "^${level} +(gcc-|g\\+\\+|qemu)")
    list(TRANSFORM rows REPLACE "^${level} +| *\\|.*" "")
    list(FILTER rows EXCLUDE REGEX "-${host}-linux-gnu( |$)")
    list(TRANSFORM rows REPLACE " +" ", ")
    list(JOIN rows ", " ${result})
    set(${result} ${${result}} PARENT_SCOPE)
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS scripts/packages.txt)
tool_packages(main main_tools)
tool_packages(all-targets other_tools)

# No test runs without a clang and an lld. dpkg-shlibdeps adds the libraries.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-19 | clang, lld-19 | lld")
# abide-import reads the built-in headers of the very libclang that it was linked with.
if(LIBCLANG_ROOT MATCHES "^/usr/lib/llvm-([0-9]+)/?$")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libclang-common-${CMAKE_MATCH_1}-dev")
endif()
# With these, `abide doctor` is content.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, libc6-dev, ${main_tools}, python3")
# Most of the corpus was recorded with these two clangs.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS clang-14 clang-22
       afl++ bash-completion libffi-dev python3-pytest python3-pytest-xdist slurm-client
       ${other_tools})

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
# Debian requires an address. The project has none, so this one is in a domain that cannot exist.
set(CPACK_PACKAGE_CONTACT "The abide authors <nobody@abide.invalid>" CACHE STRING
    "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "ABI conformance fuzzer for C compilers")
set(CPACK_PACKAGE_DESCRIPTION "\
abide tests whether C compilers pass arguments and results the way the ABI
document says. It generates signatures, builds caller and callee with each
compiler, runs them under QEMU, and compares the registers and the stack with
a classifier written from the document. Each finding is reduced to a small
bug report that names the rule it breaks.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian.cmake)
include(CPack)
