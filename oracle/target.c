#include "oracle/target.h"

#include "oracle/c_rules.h"

bool convention_saves(const struct convention *convention, int reg)
{
    for (unsigned i = 0; i < convention->n_saved; i++)
        if (convention->saved[i] == reg)
            return true;
    return false;
}

const struct convention *target_convention(const struct target *target, enum convention_id id)
{
    if (id == CONVENTION_UNPROTOTYPED)
        return target->conventions[0];
    for (const struct convention *const *each = target->conventions; *each; each++)
        if ((*each)->id == id)
            return *each;
    return NULL;
}

unsigned target_pointer_size(const struct target *target)
{
    return target->model->scalars[SCALAR_POINTER].size;
}

trait_set target_lacks(const struct target *target)
{
    trait_set offered = HAS(UNPROTOTYPED);

    for (const struct convention *const *each = target->conventions; *each; each++)
        offered |= convention_traits((*each)->id) | (*each)->offers;
    for (const struct mechanism *const *each = target->mechanisms; *each; each++)
        offered |= (*each)->offers(target);
    return data_model_lacks(target->model) | ((CONVENTION_TRAITS | MECHANISM_TRAITS) & ~offered);
}

static void add_rules(GPtrArray *rules, struct rule_set set, bool of_any_variant)
{
    for (unsigned i = 0; i < set.count; i++)
        if (of_any_variant || !set.rules[i].variants || set.rules[i].variants & set.variant)
            g_ptr_array_add(rules, (void *)&set.rules[i]);
}

static void add_once(GPtrArray *rules, const struct rule *rule)
{
    if (rule && !g_ptr_array_find(rules, rule, NULL))
        g_ptr_array_add(rules, (void *)rule);
}

static GPtrArray *list_rules(const struct target *target, bool of_any_variant)
{
    GPtrArray *rules = g_ptr_array_new();

    for (const struct rule_set *set = target->rule_sets; set->rules; set++)
        add_rules(rules, *set, of_any_variant);
    for (unsigned t = 0; t < STANDARD_TYPE_COUNT; t++) {
        add_once(rules, standard_type_rule(target->standard_types, t));
        add_once(rules, target->standard_types->definitions[t].open_size);
    }
    add_once(rules, target->standard_types->va_list_contents.rule);
    add_once(rules, &c_rules[C_OBJECT_ALIGNMENT]);
    add_once(rules, &transparent_union_rule);
    add_once(rules, &unnamed_transparent_rule);
    for (const struct mechanism *const *each = target->mechanisms; *each; each++)
        add_rules(rules, (*each)->rules(target), of_any_variant);
    return rules;
}

GPtrArray *target_rules(const struct target *target)
{
    return list_rules(target, false);
}

const struct rule *target_find_rule(const struct target *target, const char *id)
{
    g_autoptr(GPtrArray) rules = list_rules(target, true);

    for (unsigned i = 0; i < rules->len; i++)
        if (!g_strcmp0(((const struct rule *)rules->pdata[i])->id, id))
            return rules->pdata[i];
    return NULL;
}
