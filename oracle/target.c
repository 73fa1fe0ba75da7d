#include "oracle/target.h"

#include <string.h>

const struct convention *target_convention(const struct target *target, enum convention_id id)
{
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
    return data_model_lacks(target->model) | (target->conventions[1] ? 0 : HAS(CONVENTION));
}

GPtrArray *target_rules(const struct target *target)
{
    GPtrArray *rules = g_ptr_array_new();

    for (const struct rule_set *set = target->rule_sets; set->rules; set++)
        for (unsigned i = 0; i < set->count; i++)
            if (!set->rules[i].variants || set->rules[i].variants & set->variant)
                g_ptr_array_add(rules, (void *)&set->rules[i]);
    return rules;
}

const struct rule *target_find_rule(const struct target *target, const char *id)
{
    for (const struct rule_set *set = target->rule_sets; set->rules; set++)
        for (unsigned i = 0; i < set->count; i++)
            if (!g_strcmp0(set->rules[i].id, id))
                return &set->rules[i];
    return NULL;
}
