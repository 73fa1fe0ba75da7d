# Each fuzz_*.c is a libFuzzer target for one kind of input. scripts/fuzz-readers runs them.
file(GLOB sources CONFIGURE_DEPENDS *.c)
if(NOT sources)
    return()
endif()
