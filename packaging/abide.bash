# Bash completion for abide. packaging/describe.c fills in the commands, options and names.
# shellcheck shell=bash
#
# What was typed is only ever compared, never expanded. File names are left to Readline, which
# quotes them itself.

# _abide_offer PREFIX NAME...: those that, after the prefix, begin with the caller's $word.
_abide_offer() {
    local name
    for name in "${@:2}"; do
        [[ $1$name == "$word"* ]] && COMPREPLY+=("$1$name")
    done
    return 0
}

_abide_offer_compilers() {
    local name
    while IFS= read -r name; do
        [[ $name =~ ^[[:alnum:]_.+-]*(cc|clang|\+\+)(-[0-9.]+)?$ ]] && COMPREPLY+=("$name")
    done < <(compgen -c -- "$word")
    _abide_offer '' libffi
}

# The last name of a list such as all,-vec.
_abide_offer_features() {
    local last=${word##*,}
    local before=${word%"$last"}
    [[ $last == -* ]] && before+=-
    _abide_offer "$before" all @FEATURES@
}

# _abide_offer_value OPTION KIND
_abide_offer_value() {
    case $1:$2 in
    --target:*) _abide_offer '' @TARGETS@ ;;
    --engine:*) _abide_offer '' @ENGINES@ ;;
    --format:*) _abide_offer '' "${formats[@]}" ;;
    --features:*) _abide_offer_features && compopt -o nospace ;;
    *:COMMAND) if [[ $word == */* ]]; then compopt -o default; else _abide_offer_compilers; fi ;;
    *:DIR) compopt -o dirnames ;;
    *:FILE | *:PATH) compopt -o default ;;
    esac
}

_abide() {
    local word=$2 option='' operands=false i
    local -a formats
    local -A options=([--help]='')
    COMPREPLY=()

    if ((COMP_CWORD == 1)); then
        _abide_offer '' help --help --version @COMMANDS@
        return
    fi
    case ${COMP_WORDS[1]} in
    @BASH_COMMANDS@) ;;
    help)
        ((COMP_CWORD > 2)) || _abide_offer '' @COMMANDS@
        return
        ;;
    *) return ;;
    esac

    # Finds the option that still waits for its value. Bash makes three words of --name=value.
    for ((i = 2; i < COMP_CWORD; i++)); do
        if [[ $option ]]; then
            [[ ${COMP_WORDS[i]} == = ]] || option=
        elif [[ ${COMP_WORDS[i]} == -- ]]; then
            ! $operands || compopt -o default
            return
        elif [[ ${COMP_WORDS[i]} =~ ^--[a-z-]+$ && ${options[${COMP_WORDS[i]}]-} ]]; then
            option=${COMP_WORDS[i]}
        fi
    done

    if [[ $option ]]; then
        _abide_offer_value "$option" "${options[$option]}"
    elif [[ $word != -* ]] && $operands; then
        compopt -o default
    else
        _abide_offer '' "${!options[@]}"
    fi
}

complete -F _abide abide
