#include "harness/toolchain/driver.h"

#include "base/words.h"
#include "harness/toolchain/lto.h"

#include <string.h>

static char **filled(const char *flags, const char *product, const char *source, const char *output)
{
    g_auto(GStrv) words = WORDS_OF(flags, product);

    return template_fill(WORDS(words),
                         (struct blank[]){BLANK("source", source), BLANK("output", output), {0}});
}

char **product_words(const struct driver *driver, enum product product, const char *source,
                     const char *output)
{
    return filled(NULL, driver->products[product], source, output);
}

char **driver_words(const struct driver *driver, char *const *argv, enum product product,
                    const char *source, const char *output)
{
    static const char *const of_c[PRODUCT_COUNT] = {
        "{source} -o {output}", "-S {source} -o {output}", "-emit-llvm -S {source} -o {output}"};

    if (driver->dialect)
        return filled(driver->support_flags, driver->products[product], source, output);

    g_auto(GStrv) language = language_flags(argv, source);
    g_auto(GStrv) rest =
        filled(product == PRODUCT_OBJECT ? object_flag(argv) : NULL, of_c[product], source, output);

    return words_join(language, rest);
}

bool compile_trivial(const struct toolchain *toolchain, char *const *argv,
                     struct compilation *compilation, GError **error)
{
    const struct driver *driver = toolchain->driver;
    g_autoptr(Scratch) folder = scratch_new(error);
    g_autofree char *name = g_strconcat("trivial.", driver->dialect->extension, NULL);

    if (!folder ||
        !scratch_write(folder, name, driver->trivial_source, strlen(driver->trivial_source), error))
        return false;

    g_autofree char *source = scratch_path(folder, name),
                    *object = scratch_path(folder, "trivial.o");
    g_auto(GStrv) words = driver_words(driver, argv, PRODUCT_OBJECT, source, object);

    return compile_command(argv, words, toolchain->timeout, COMPILER_MEMORY, 0, folder, object,
                           compilation, error);
}
