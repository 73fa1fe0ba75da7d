/* How the findings added up in the course of a run. A flat end says that it had dried up. */
#include "campaign/render/html.h"

#include <stdlib.h>

/* The number of the first signature that showed it, or -1 if only another's reduced case did. */
static double first_signature(json_t *finding)
{
    double first = -1;
    json_t *name;
    size_t i;

    json_array_foreach (json_object_get(finding, "found_in"), i, name) {
        guint64 number;

        if (json_is_string(name) &&
            g_ascii_string_to_unsigned(json_string_value(name), 10, 0, 1ull << 40, &number, NULL) &&
            (first < 0 || (double)number < first))
            first = (double)number;
    }
    return first;
}

/* A shard takes every Nth signature. */
static double last_signature(json_t *report)
{
    double shards = (double)MAX(1, number_in(json_object_get(report, "campaign"), "shards"));
    double last = 1;
    json_t *target;
    size_t i;

    json_array_foreach (json_object_get(report, "targets"), i, target)
        last = MAX(last, shards * ((double)number_in(target, "signatures") +
                                   (double)number_in(target, "unjudged")));
    return MIN(last, 1e15);
}

struct moment {
    double at;
    const struct ranked *entry;
};

static int by_moment(const void *first, const void *second)
{
    const struct moment *a = first, *b = second;

    return a->at != b->at ? (a->at < b->at ? -1 : 1) : (a->entry < b->entry ? -1 : 1);
}

/* The drawing stretches to any width, so its labels are outside it. */
static void append_curve(GString *out, const struct moment *moments, unsigned count, double end)
{
    g_autoptr(GString) path = g_string_new("M0 100");

    for (unsigned i = 0; i < count; i++)
        g_string_append_printf(path, "H%.2fV%.2f", 100 * moments[i].at / end,
                               100 - 100.0 * (i + 1) / count);
    markup_printf(out,
                  "<div class=\"y\"><span>%u</span><span>0</span></div><div class=\"plot\">"
                  "<svg viewBox=\"0 0 100 100\" preserveAspectRatio=\"none\" role=\"img\" "
                  "aria-label=\"Findings so far\"><path class=\"area\" d=\"%sH100V100Z\"/>"
                  "<path class=\"line\" d=\"%sH100\"/></svg>\n",
                  count, path->str, path->str);
    for (unsigned i = 0; i < count; i++) {
        const char *id = text_in(moments[i].entry->finding, "id");

        markup_printf(out,
                      "<a class=\"%s\" style=\"left:%.2f%%;bottom:%.2f%%\" href=\"#finding-%s\" "
                      "title=\"%s\" tabindex=\"-1\"></a>\n",
                      tone_class(standing_tone(moments[i].entry->standing)),
                      100 * moments[i].at / end, 100.0 * (i + 1) / count, id, id);
    }
    g_string_append(out, "</div>\n");
}

void html_timeline(GString *out, const struct digest *digest)
{
    struct arena *arena = digest->arena;
    struct moment *moments = ARENA_NEW(arena, struct moment, digest->n_entries);
    double end = last_signature(digest->report);
    unsigned count = 0;

    for (unsigned i = 0; i < digest->n_entries; i++) {
        moments[count] =
            (struct moment){first_signature(digest->entries[i].finding), &digest->entries[i]};
        end = MAX(end, moments[count].at);
        count += moments[count].at >= 0;
    }
    if (!count)
        return;
    qsort(moments, count, sizeof *moments, by_moment);
    g_string_append(out, "<h2 id=\"timeline\">Findings over time</h2>\n"
                         "<figure class=\"card\"><div class=\"chart\">\n");
    append_curve(out, moments, count, end);
    markup_printf(out,
                  "<div class=\"x\"><span>0</span><span>signatures on each target</span>"
                  "<span>%s</span></div></div>\n<figcaption>Each dot is a finding's first hit. The "
                  "last came at signature %s.",
                  text_number(arena, (int64_t)end),
                  text_number(arena, (int64_t)moments[count - 1].at));
    if (count < digest->n_entries)
        markup_printf(out, " Not shown: %s that only reduced or saved cases showed.",
                      text_count(arena, digest->n_entries - count, "finding"));
    g_string_append(out, "</figcaption></figure>\n");
}
