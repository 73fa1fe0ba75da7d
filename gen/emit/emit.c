#include "gen/emit/emit.h"
#include "gen/emit/ipo.h"
#include "gen/emit/ir.h"
#include "model/ipo.h"

struct speller dialect_speller(const struct dialect *dialect, const struct trial *trial,
                               struct arena *arena, GString *text)
{
    const struct syntax *syntax = dialect->language->syntax;

    return (struct speller){.arena = arena,
                            .definitions = text,
                            .is_cxx = dialect == &cxx_dialect,
                            .define = syntax ? syntax->define : NULL,
                            .target = trial->target};
}

const struct dialect *dialect_of(const struct signature *signature)
{
    if (ipo_is_internal(signature))
        return ipo_dialect(signature);
    if (signature_is_ir(signature))
        return &ir_dialect;
    if (signature->marks & MARKED(CXX))
        return &cxx_dialect;
    return &c_dialect;
}
