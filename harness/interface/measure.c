#include "harness/interface/measure.h"

#include "base/words.h"
#include "gen/emit/objects.h"
#include "oracle/bits.h"

#include <string.h>

/* The object has an array of numbers, and a sample for each bit-field and each byte order. */
#define SAMPLE_MARK "abide sample "
enum { NUMBERS_MARK = 0x5ab1de5a, MARK_WORDS = 3, MARK_ROOM = 32, MOST_ERROR_LINES = 3 };

struct asking {
    struct arena *arena;
    struct measurement *measurement;
    bool big_endian, is_cxx;
};

static void ask(const struct asking *asking, struct query at, enum question_kind kind,
                unsigned documented)
{
    at.kind = kind;
    at.documented = documented;
    *ARENA_PUSH(asking->arena, asking->measurement->questions, asking->measurement->count) = at;
}

static bool shows_byte_order(const struct layout *layout)
{
    return layout->size > 1 &&
           (layout->format == FLOAT_SINGLE || layout->format == FLOAT_DOUBLE ||
            (type_is_integer(layout->type) && layout->type->kind != TYPE_BITINT));
}

/* Steps into the first element of any arrays. The rest follow from its size and theirs. */
static const struct layout *first_element(struct arena *arena, const struct layout *layout,
                                          struct query *at)
{
    for (; layout->type->kind == TYPE_ALIGNED || (layout->type->kind == TYPE_ARRAY && layout->size);
         layout = layout->element)
        if (layout->type->kind == TYPE_ARRAY) {
            at->path = arena_printf(arena, "%s[0]", at->path);
            at->model_path = arena_printf(arena, "%s[0]", at->model_path);
        }
    return layout;
}

/* `outer` has the record's paths and its bit offset, and `name` is the number of its first name. */
static void ask_of_members(const struct asking *asking, const struct layout *record,
                           struct namings names, struct query outer, unsigned name)
{
    bool knows_order = false; /* one member shows it for its whole record */

    for (unsigned i = 0; i < names.count; name += member_name_count(record->fields[i++].member)) {
        const struct field *field = &record->fields[i];
        struct query at = outer;

        at.documented += field->bit_offset;
        if (field->member->kind == MEMBER_ANONYMOUS)
            ask_of_members(asking, field->layout, names.items[i].members, at, name);
        if (!*names.items[i].name ||
            (!member_is_bitfield(field->member) && !member_has_fact(record->type, field->member)))
            continue;
        if (member_is_base(field->member)) {
            if (!*outer.path)
                ask(asking,
                    (struct query){.path = arena_printf(asking->arena, ".%s", names.items[i].name),
                                   .base = field->member->type},
                    ASK_OFFSET, field->bit_offset / 8);
            continue;
        }
        at.path = arena_printf(asking->arena, "%s.%s", outer.path, names.items[i].name);
        at.model_path = arena_printf(asking->arena, "%s.m%u", outer.model_path, name);
        if (field->member->kind == MEMBER_BITFIELD && asking->is_cxx) {
            *ARENA_PUSH(asking->arena, asking->measurement->bit_fields,
                        asking->measurement->n_bit_fields) = at;
            continue;
        }
        if (field->member->kind == MEMBER_BITFIELD) {
            ask(asking, at, ASK_FIRST_BIT, at.documented);
            ask(asking, at, ASK_WIDTH, field->member->width);
            continue;
        }
        if (field->whole->size)
            ask(asking, at, ASK_SIZE, field->whole->size);
        ask(asking, at, ASK_OFFSET, at.documented / 8);

        const struct layout *inner = first_element(asking->arena, field->whole, &at);

        at.is_floating = inner->format != FLOAT_NONE;
        if (type_is_record(inner->type)) {
            ask_of_members(asking, inner, names.items[i].members, at, 0);
        } else if (!knows_order && !asking->is_cxx && shows_byte_order(inner)) {
            ask(asking, at, ASK_BYTE_ORDER, asking->big_endian);
            knows_order = true;
        }
    }
}

static struct measurement questions_on(struct arena *arena, const struct data_model *model,
                                       const struct imported *declaration, bool is_cxx)
{
    const struct layout *layout = layout_of_stored(arena, model, declaration->type, NULL);
    struct measurement measurement = {0};
    struct asking asking = {arena, &measurement, model->big_endian, is_cxx};
    struct query whole = {.path = "", .model_path = ""};

    if (declaration->kind == DECLARED_TYPE)
        ask_of_members(&asking, layout_bare(layout), declaration->values.items->members, whole, 0);
    ask(&asking, whole, ASK_SIZE, layout->size);
    ask(&asking, whole, ASK_ALIGN, layout->align);
    return measurement;
}

/* One compiler run: on the user's types, or on their models. */
struct survey {
    struct arena *arena;
    const struct toolchain *toolchain;
    bool is_cxx, is_of_models;
    struct speller *speller; /* of the models */
    struct subject {
        const char *spelling;
        struct measurement *measurement;
    } *subjects;
    unsigned count;
};

static void append_offset(const struct survey *survey, GString *text, const char *type,
                          const char *path)
{
    if (survey->toolchain->may_lack_extensions)
        g_string_append_printf(text, "(unsigned)(unsigned long long)&((%s *)0)->%s,\n", type, path);
    else
        g_string_append_printf(text, "__builtin_offsetof(%s, %s),\n", type, path);
}

/* A question with a sample gets the offset of the object in that sample as its number. */
static void append_question(const struct survey *survey, GString *text, GString *numbers,
                            unsigned subject, const struct query *question, unsigned index)
{
    const char *path = survey->is_of_models ? question->model_path : question->path;
    const char *type = arena_printf(survey->arena, "abide_type_%u", subject);
    const char *sample = arena_printf(survey->arena, "struct abide_sample_%u", subject);

    if (question->kind == ASK_SIZE)
        g_string_append_printf(numbers, "sizeof((*(%s *)0)%s),\n", type, path);
    else if (question->base)
        g_string_append_printf(numbers, "%s,\n",
                               spell_base_offset(survey->arena, type,
                                                 survey->is_of_models
                                                     ? spell_tag(survey->speller, question->base)
                                                     : question->path + 1));
    else if (question->kind == ASK_OFFSET)
        append_offset(survey, numbers, type, path + 1);
    else if (question->kind == ASK_ALIGN &&
             survey->is_cxx) /* no struct can hold an abstract class */
        g_string_append_printf(numbers, "alignof(%s),\n", type);
    else if (question->kind == ASK_ALIGN)
        append_offset(survey, numbers,
                      arena_printf(survey->arena, "struct abide_aligned_%u", subject), "object");
    else
        append_offset(survey, numbers, sample, "object");
    if (question->kind == ASK_FIRST_BIT || question->kind == ASK_BYTE_ORDER)
        g_string_append_printf(
            text, "%s abide_sample_of_%u = {\"" SAMPLE_MARK "%u\", {%s = %d}};\n", sample, index,
            index, path, question->kind == ASK_FIRST_BIT ? -1 : 2);
}

static void append_survey(const struct survey *survey, GString *text)
{
    g_autoptr(GString) numbers = g_string_new(NULL);
    unsigned index = 0;

    for (unsigned i = 0; i < survey->count; i++) {
        const struct measurement *measurement = survey->subjects[i].measurement;

        const char *marker = arena_printf(survey->arena, "# 1 \"" QUESTIONS_FILE "%u\"\n", i);

        g_string_append(numbers, survey->is_cxx ? marker : "");
        g_string_append_printf(text, "%stypedef %s abide_type_%u;\n", survey->is_cxx ? marker : "",
                               survey->subjects[i].spelling, i);
        if (!survey->is_cxx)
            g_string_append_printf(
                text,
                "struct abide_aligned_%u { char mark; abide_type_%u object; };\n"
                "struct abide_sample_%u { char mark[%d]; abide_type_%u object; };\n",
                i, i, i, MARK_ROOM, i);
        for (unsigned k = 0; k < measurement->count; k++)
            append_question(survey, text, numbers, i, &measurement->questions[k], index++);
    }
    g_string_append_printf(text, "unsigned abide_answers[] = {%d, %d, %d,\n%s};\n", NUMBERS_MARK,
                           NUMBERS_MARK, NUMBERS_MARK, numbers->str);
}

/* What an object holds. A sample that is not there stays NULL. */
struct answers {
    const uint8_t *numbers, *end, **samples;
    bool big_endian;
};

static bool find_answers(const struct survey *survey, GBytes *object, struct answers *answers)
{
    bool big_endian = survey->toolchain->target->model->big_endian;
    uint32_t word = big_endian ? GUINT32_TO_BE(NUMBERS_MARK) : GUINT32_TO_LE(NUMBERS_MARK);
    uint32_t mark[MARK_WORDS] = {word, word, word};
    size_t size = 0, count = 0;
    const uint8_t *data = g_bytes_get_data(object, &size), *end = data + size;
    const uint8_t *start = memmem(data, size, mark, sizeof mark);

    for (unsigned i = 0; i < survey->count; i++)
        count += survey->subjects[i].measurement->count;
    if (!start || (size_t)(end - start) < sizeof mark + count * sizeof word)
        return false;
    *answers = (struct answers){start + sizeof mark, end,
                                ARENA_NEW(survey->arena, const uint8_t *, count), big_endian};
    for (const uint8_t *at = data;
         (at = memmem(at, (size_t)(end - at), SAMPLE_MARK, strlen(SAMPLE_MARK))) &&
         end - at >= MARK_ROOM;
         at++) {
        g_autofree char *digits =
            g_strndup((const char *)at + strlen(SAMPLE_MARK), MARK_ROOM - strlen(SAMPLE_MARK));
        guint64 index;

        if (count && g_ascii_string_to_unsigned(digits, 10, 0, count - 1, &index, NULL))
            answers->samples[index] = at;
    }
    return true;
}

static unsigned number_at(const struct answers *answers, unsigned index)
{
    uint32_t word;

    memcpy(&word, answers->numbers + sizeof word * index, sizeof word);
    return answers->big_endian ? GUINT32_FROM_BE(word) : GUINT32_FROM_LE(word);
}

/* `size` is that of the whole type. A question follows the one whose answer it needs. */
static unsigned answer_to(const struct answers *answers, const struct query *question,
                          unsigned index, unsigned size)
{
    if (question->kind <= ASK_OFFSET)
        return number_at(answers, index);

    const uint8_t *sample = answers->samples[index - (question->kind == ASK_WIDTH)];
    size_t skip = number_at(answers, index);
    unsigned first = UINT_MAX, width = 0;

    if (!sample || skip + size > (size_t)(answers->end - sample))
        return UINT_MAX;
    for (unsigned byte = 0; byte < size; byte++)
        for (unsigned bit = 8 * byte; sample[skip + byte] && bit < 8 * byte + 8; bit++)
            if (bit_get(sample + skip, (struct bit_span){bit, 1, answers->big_endian}, 0) &&
                !width++)
                first = bit;
    if (question->kind != ASK_BYTE_ORDER)
        return question->kind == ASK_WIDTH ? width : first;
    /* The number 2 sets only the lowest byte of an integer, and only the highest of a float. */
    return (first / 8 == number_at(answers, index - 1)) == question->is_floating;
}

static void take_answers(const struct survey *survey, const struct answers *answers)
{
    unsigned index = 0;

    for (unsigned i = 0; i < survey->count; i++) {
        struct measurement *measurement = survey->subjects[i].measurement;
        unsigned size = number_at(answers, index + measurement->count - 2);

        measurement->fidelity = survey->is_of_models ? AS_MODELLED : AS_DOCUMENTED;
        measurement->unmodelled = NULL;
        for (unsigned k = 0; k < measurement->count; k++) {
            struct query *question = &measurement->questions[k];
            unsigned answer = answer_to(answers, question, index++, size);

            if (!measurement->unmodelled &&
                answer != (survey->is_of_models ? question->answer : question->documented)) {
                measurement->fidelity = UNMODELLED;
                measurement->unmodelled = question;
            }
            question->answer = survey->is_of_models ? question->answer : answer;
        }
    }
}

const char *refusal_of(struct arena *arena, const struct compilation *compilation)
{
    g_auto(GStrv) lines = g_strsplit(compilation->messages, "\n", -1);
    struct texts errors = {0};

    for (char **line = lines; *line && errors.count < MOST_ERROR_LINES; line++)
        if (g_regex_match_simple("^\\S.*error", *line, G_REGEX_CASELESS, 0))
            texts_add(arena, &errors, *line);
    return errors.count ? texts_join(arena, errors, "\n  ")
                        : arena_strdup(arena, compilation->description);
}

bool messages_name_question(const char *messages, unsigned number)
{
    g_autofree char *name = g_strdup_printf(QUESTIONS_FILE "%u:", number);

    return strstr(messages, name);
}

/* libclang's name for an instance of a template is not always valid C++. Returns whether any went.
 */
static bool drop_refused(struct survey *survey, const char *messages)
{
    unsigned before = survey->count;

    survey->count = 0;
    for (unsigned i = 0; i < before; i++)
        if (messages_name_question(messages, i))
            survey->subjects[i].measurement->code.unlike_model =
                "it does not compile abide's questions on the class";
        else
            survey->subjects[survey->count++] = survey->subjects[i];
    return survey->count < before;
}

static bool run_survey(struct survey *survey, const struct declaring *declaring,
                       const char **refusal, GError **error)
{
    g_autoptr(GString) text = g_string_new(declaring->text);
    g_auto(Compilation) run = {0};
    struct answers answers;

    /* Preprocessed text has only line markers, and ISO C has only #line. */
    g_string_append_printf(text, "\n#pragma pack()\n#%s 1 \"questions of abide on these types\"\n",
                           strstr(declaring->name, ".i") ? "" : "line");
    append_survey(survey, text);

    char *cxx_flags[] = {survey->is_cxx ? "-fno-access-control" : NULL, "-O0", NULL};
    g_auto(GStrv) argv = words_join(declaring->argv, cxx_flags);

    if (!compile_text(argv, survey->toolchain->timeout, declaring->name, text->str, &run, error) ||
        !toolchain_vouch(survey->toolchain, &run, error))
        return false;
    if (!run.object && drop_refused(survey, run.messages))
        return run_survey(survey, declaring, refusal, error);
    *refusal = NULL;
    if (!run.object)
        *refusal = refusal_of(survey->arena, &run);
    else if (!find_answers(survey, run.object, &answers))
        *refusal = "its object lacks the table of sizes and offsets that abide had it compile";
    else
        take_answers(survey, &answers);
    return true;
}

/* The standard can change the layout of a class, so a model gets the one that the tests will. */
struct declaring declaring_models(struct arena *arena, const struct declaring *real)
{
    char *standard = real->is_cxx ? (char *)cxx_standard_flag(real->toolchain->argv) : NULL;
    g_auto(GStrv) argv = words_join(real->argv, (char *[]){standard, NULL});

    return (struct declaring){real->toolchain, (char *const *)words_keep(arena, argv),
                              real->is_cxx ? "models.ii" : "models.c", "", real->is_cxx};
}

/* A type that is not as documented stays UNMODELLED unless its model gets the same answers. */
static bool measure_models(struct arena *arena, const struct declaring *declaring,
                           const struct imported_unit *unit, struct measurement *measurements,
                           GError **error)
{
    bool is_cxx = declaring->is_cxx;
    g_autoptr(GString) text = g_string_new(NULL);
    struct speller speller = {.arena = arena, .definitions = text, .is_cxx = is_cxx};
    struct survey survey = {arena, declaring->toolchain, is_cxx, true, .speller = &speller};
    const char *refusal;

    for (unsigned i = 0; i < unit->count; i++) {
        if (measurements[i].fidelity != UNMODELLED)
            continue;

        const char *name = arena_printf(arena, "model_%u", i);

        g_string_append_printf(text, "typedef %s;\n",
                               spell_declaration(&speller, unit->items[i].type, name));
        *ARENA_PUSH(arena, survey.subjects, survey.count) =
            (struct subject){name, &measurements[i]};
    }

    struct declaring models = declaring_models(arena, declaring);

    models.text = text->str;
    return !survey.count || run_survey(&survey, &models, &refusal, error);
}

bool measure_types(struct arena *arena, const struct declaring *declaring,
                   const struct imported_unit *unit, const bool *left_out,
                   struct measurement *measurements, const char **refusal, GError **error)
{
    struct survey survey = {arena, declaring->toolchain, .is_cxx = declaring->is_cxx};

    for (unsigned i = 0; i < unit->count; i++) {
        const struct imported *declaration = &unit->items[i];

        if (!declaration->type || !declaration->spelling || left_out[i])
            continue;
        measurements[i] = questions_on(arena, declaring->toolchain->target->model, declaration,
                                       declaring->is_cxx);
        *ARENA_PUSH(arena, survey.subjects, survey.count) =
            (struct subject){declaration->spelling, &measurements[i]};
    }
    return run_survey(&survey, declaring, refusal, error) &&
           (*refusal || measure_models(arena, declaring, unit, measurements, error));
}

const char *question_text(struct arena *arena, const struct query *question)
{
    static const char *const names[] = {"size",      "alignment", "offset",
                                        "first bit", "width",     "byte order"};

    return *question->path
               ? arena_printf(arena, "%s of %s", names[question->kind], question->path + 1)
               : names[question->kind];
}

const char *answer_text(struct arena *arena, const struct query *question, unsigned answer)
{
    if (answer == UINT_MAX)
        return "not to be seen in its object";
    if (question->kind == ASK_BYTE_ORDER)
        return answer ? "big-endian" : "little-endian";
    return arena_printf(arena, "%u", answer);
}
