#include "model/features.h"

G_STATIC_ASSERT((int)TRAIT_COUNT <= (int)EDITION_SHIFT);

bool features_allow(trait_set allowed, const struct signature *signature)
{
    return !(signature_traits(signature) & ~allowed) &&
           signature_is_iso(signature, features_edition(allowed));
}

static void append_names(GString *text, const char *lead, trait_set traits)
{
    traits &= ~features_plain();
    for (unsigned t = TRAIT_COUNT; t--;) {
        if (traits & TRAIT_BIT(t))
            g_string_append_printf(text, "%s%s", lead, feature_name(t));
        traits &= ~feature_of(t);
    }
}

char *feature_names(trait_set allowed)
{
    GString *text = g_string_new("plain");

    append_names(text, ",", allowed);
    return g_string_free(text, false);
}

char *features_describe(trait_set allowed)
{
    enum edition edition = features_edition(allowed);

    if (!edition)
        return allowed == features_all() ? g_strdup("all") : feature_names(allowed);

    GString *text = g_string_new(edition_name(edition));

    append_names(text, ",-", edition_traits(edition) & ~allowed);
    return g_string_free(text, false);
}

/* A vector of __int128 is a vector, and so on. */
static const struct {
    enum trait trait, base;
} foundations[] = {
    {TRAIT_MS_STRUCT, TRAIT_BITFIELD},      {TRAIT_TRANSPARENT_UNION, TRAIT_UNION},
    {TRAIT_EXT_VECTOR, TRAIT_VECTOR},       {TRAIT_VECTOR_INT128, TRAIT_VECTOR},
    {TRAIT_VECTOR_INT128, TRAIT_INT128},    {TRAIT_COMPLEX_INTEGER, TRAIT_COMPLEX},
    {TRAIT_COMPLEX_QUAD, TRAIT_FLOAT128},   {TRAIT_VECTORCALL, TRAIT_VECTOR},
    {TRAIT_TARGET_ATTRIBUTE, TRAIT_VECTOR},
};

static trait_set with_related(trait_set traits, bool is_removed)
{
    trait_set related = traits;

    for (unsigned i = 0; i < G_N_ELEMENTS(foundations); i++)
        if (traits & TRAIT_BIT(is_removed ? foundations[i].base : foundations[i].trait))
            related |= feature_of(is_removed ? foundations[i].trait : foundations[i].base);
    return related;
}

static enum edition edition_named(const char *name)
{
    for (enum edition edition = ISO_C99; edition <= ISO_C23; edition++)
        if (!g_ascii_strcasecmp(name, edition_name(edition)))
            return edition;
    return NO_EDITION;
}

struct reading {
    trait_set allowed, asked;
    enum edition edition;
};

static bool read_name(struct reading *reading, const char *word, trait_set absent)
{
    bool is_removed = *word == '-', is_all = !g_ascii_strcasecmp(word + is_removed, "all");
    enum edition edition = edition_named(word + is_removed);
    trait_set traits = is_all ? features_all() : edition ? edition_traits(edition) : 0;

    for (unsigned t = 0; !traits && t < TRAIT_COUNT; t++)
        if (!g_ascii_strcasecmp(word + is_removed, feature_name(t)))
            traits = with_related(feature_of(t), is_removed);
    if (is_removed) {
        reading->allowed &= ~traits;
        reading->asked &= ~traits;
    } else {
        reading->allowed |= traits;
        reading->asked |= traits & ~edition_options(edition) & ~(is_all ? absent : 0);
        reading->edition = MAX(reading->edition, edition);
    }
    return traits != 0;
}

static bool read_list(const char *list, trait_set absent, struct reading *reading, GError **error)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);

    *reading = (struct reading){0};
    if (!names[0])
        return fail(error, ERROR_INPUT, "the list of features is empty; try 'plain' or 'all'");
    if (*g_strstrip(names[0]) == '-')
        read_name(reading, "all", absent);
    for (char **name = names; *name; name++)
        if (!read_name(reading, g_strstrip(*name), absent)) {
            g_autofree char *choices = feature_names(features_all());

            return fail(error, ERROR_INPUT, "unknown feature '%s'; choose from all,c99,c11,c23,%s",
                        *name, choices);
        }
    return read_name(reading, "plain", absent);
}

bool features_parse(const char *list, trait_set *allowed, GError **error)
{
    struct reading reading;

    if (!read_list(list, 0, &reading, error))
        return false;
    *allowed = reading.allowed;
    if (reading.edition && !(*allowed & ~edition_traits(reading.edition))) {
        *allowed |= (trait_set)reading.edition << EDITION_SHIFT;
        return true;
    }
    /* An edition has only a part of some features, and without it no name stands for that part. */
    for (trait_set left = reading.allowed; left; left &= left - 1)
        *allowed |= feature_of(traits_rarest(left));
    return true;
}

trait_set features_asked(const char *list, trait_set absent)
{
    struct reading reading;

    return read_list(list, absent, &reading, NULL) ? reading.asked : 0;
}
