#include "harness/toolchain/lto.h"

#include "base/words.h"

#include <string.h>

/* A relocatable link has no entry point, so it could keep no section from being collected. */
#define RELOCATABLE "-r -nostdlib -Wl,--no-gc-sections"

static bool has(GBytes *object, const char *text)
{
    size_t size = object ? g_bytes_get_size(object) : 0;

    return size && memmem(g_bytes_get_data(object, NULL), size, text, strlen(text));
}

const char *const *lto_link_flags(GBytes *object)
{
    static const char *const of_gcc[] = {RELOCATABLE " -flinker-output=nolto-rel", NULL};
    /* The compiler's own linker comes first, but that may lack LLVM's plug-in. */
    static const char *const of_llvm[] = {RELOCATABLE, RELOCATABLE " -fuse-ld=lld", NULL};

    if (has(object, ".gnu.lto_"))
        return of_gcc;
    /* The magic number of bitcode, which a fat object has in a section. */
    return has(object, "BC\xc0\xde") && !has(object, ".llvmbc") ? of_llvm : NULL;
}

bool argv_links(char *const *argv)
{
    return g_strv_contains(WORDS(argv), "-r") && g_strv_contains(WORDS(argv), "-nostdlib");
}

const char *object_flag(char *const *argv)
{
    return argv_links(argv) ? "" : "-c";
}
