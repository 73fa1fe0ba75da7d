#!/bin/sh
## The template of each finding's run.sh. run_sh.c fills it in, as base/shell_template.h describes.
# shellcheck shell=sh disable=SC2317
# Exits 1 while the fault in README.md shows, 0 if it does not, and 125 if it cannot tell.
# shellcheck disable=SC1003,SC1112,SC2016,SC2088,SC2119,SC2120,SC3045
set -u
export LC_ALL=C LLVM_DISABLE_SYMBOLIZATION=1

skip() {
    printf 'run.sh: %s\n' "$1" >&2
    exit 125
}

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || skip 'cannot find its folder'
work=$(mktemp -d) || skip 'cannot make a temporary folder'
trap 'rm -rf "$work"' EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM

# limit SECONDS COMMAND...: the status is 152 once a process has used that much CPU time. A command
# that only waits has no fault, so it gets much longer, and then the status 124.
limit() (
    most=$1
    shift
    ulimit -c 0
    ulimit -t $((most + 5)) 2>/dev/null
    ulimit -S -t "$most" 2>/dev/null
    TMPDIR=$work timeout --foreground -k 5 $((10 * most + 20)) "$@"
    status=$?
    [ $status -eq 124 ] || exit $status
    # Many short processes may have used the time between them.
    times >"$work/times"
    awk -F'[ms ]+' -v most="$most" 'END { exit 60 * ($1 + $3) + $2 + $4 < most }' "$work/times" &&
        exit 152
    exit 124
)

seconds=@seconds@
#if has_probe

# installed NAME FAMILY: NAME if this machine has it, and otherwise some release of FAMILY.
installed() {
    for name in "$1" "$2" $(seq -f "$2-%g" 40 -1 14); do
        command -v "$name" >/dev/null && echo "$name" && return
    done
    echo "$1"
}
clang=$(installed '@clang@' clang)
lld=$(installed '@lld@' ld.lld)
#end

# build COMMAND...: the last word names the object, which must be one for the target's processor.
build() {
    for object; do object=${object#-*=}; done
    limit "$seconds" "$@" || skip "$1 cannot build ${object##*/}"
    kind=$(od -An -tx1 -j@first_mark@ -N2 "$object")$(od -An -tx1 -j@second_mark@ -N2 "$object")
    [ "$kind" = '@marks@' ] || skip "$1 does not build for @target@"
}

#if driver_script
@driver_script@
#else
# CC_UNDER_TEST='COMPILER FLAGS' replaces the accused compiler.
# The compiler under test becomes "$@". The target's flags go first, so yours prevail.
if [ -z "${CC_UNDER_TEST-}" ]; then
    set -- @accused@
else
    printf '%s\n' "$CC_UNDER_TEST" | xargs printf '%s\n' >"$work/words" ||
        skip 'the quotes in CC_UNDER_TEST do not match'
    sed '/^[-@]/,$d' "$work/words" >"$work/command"
    sed -n '/^[-@]/,$p' "$work/words" >"$work/flags"
    set --
#if language_environment
    set -- env @language_environment@
#end
    while IFS= read -r word; do set -- "$@" "$word"; done <"$work/command"
#if language_flags
    set -- "$@" @language_flags@
    grep -Eq '^--?target(=|$)' "$work/flags" || set -- "$@" @language_target@
    while IFS= read -r word; do set -- "$@" "$word"; done <"$work/flags"
#else
    : >"$work/empty.c"
    case $(limit "$seconds" "$@" -dM -E "$work/empty.c" 2>/dev/null) in
    *__clang__*) family=clang ;;
    *__PCC__*) family=other ;;
    *__GNUC__*) family=gcc ;;
    *) family=other ;;
    esac
    case $family$(limit "$seconds" "$@" -dM -E "$work/empty.c" 2>/dev/null) in
    clang*__cplusplus*) set -- "$@" @clang_c_mode@ ;;
    gcc*__cplusplus*) set -- "$@" @gcc_c_mode@ ;;
    esac
    if [ "$family" = clang ] && ! grep -Eq '^--?target(=|$)' "$work/flags"; then
        set -- "$@" --target=@triple@
    fi
    case $family$(grep -Ec '@names_processor@' "$work/flags") in
    clang0) set -- "$@" @clang_before@ ;;
    clang*) set -- "$@" @clang_without_processor@ ;;
    gcc0) set -- "$@" @gcc_before@ ;;
    gcc*) set -- "$@" @gcc_without_processor@ ;;
    esac
    case $family in
    clang) set -- "$@" @clang_always@ ;;
    gcc) set -- "$@" @gcc_always@ ;;
    esac
#if clang_types
    if [ "$family" = clang ] && "$@" @clang_types@ -E "$work/empty.c" >/dev/null 2>&1; then
        set -- "$@" @clang_types@
    fi
#end
    while IFS= read -r word; do set -- "$@" "$word"; done <"$work/flags"
    [ "$family" = other ] || set -- "$@" -w
#if link_flags
    set -- "$@" @link_flags@
#end
#end
fi
#end

#if is_internal
# Each builds the internal callee with its caller, given the compiler.
# shellcheck disable=SC2317
build_with_clang() {
    @clang_steps@
}

# shellcheck disable=SC2317
build_with_gcc() {
    @gcc_steps@
}

mkdir "$work/steps"
[ -n "${CC_UNDER_TEST-}" ] || family=@family@
[ "$family" != other ] || skip 'this needs GCC or clang'
#if is_lto
if [ "$family" = clang ]; then
    version=$("$@" -dumpversion | tr -cd '0-9.')
    "$@" @lld_version_flags@ 2>/dev/null | grep -qF "LLD $version" ||
        skip 'the compiler lacks an lld of its own version'
fi
#end

#end
#if is_call
## The fault is in a call or a layout: build the units, link them with main.c, and run that.
#if is_internal
"build_with_$family" limit "$seconds" "$@" || skip "$1 cannot build the test"
#else
@unit_builds@
#end

#if hosted_driver
# The rest is not under test.
set -- @hosted_driver@
[ -z "${TRUSTED_CC-}" ] || set -- "$TRUSTED_CC" -static
build "$@" -O1 -w -I "$here/runtime" -DUNIT_COUNT=@unit_count@ -c "$here/main.c" \
    @includes@ \
    -include "$here/runtime/guest/directory.c" -o "$work/main.o"
#if users_link
(cd "$work" && limit "$seconds" @users_link@) || skip 'cannot link'
#else
limit "$seconds" "$@" "$work"/*.o -o "$work/image" || skip 'cannot link'
#end
#else
#if helper_library_flag
helpers=$(limit "$seconds" "$@" @helper_library_flag@ 2>/dev/null) && [ -f "$helpers" ] || helpers=
#end

# The rest is not under test.
set -- "${TRUSTED_CLANG:-$clang}" @builder_flags@ -O1 -I "$here/runtime"
#if payload_linker_flags
build "$@" -DUNIT_COUNT=@unit_count@ -c "$here/runtime/guest/directory.c" \
    @payload_includes@ -o "$work/directory.o"
## The linker names symbols after the payload's path, so it runs in the payload's folder.
lld=${LLD:-$lld}
case $lld in [!/]*/*) lld=$PWD/$lld ;; esac
link_in_work() (cd "$work" && limit "$seconds" "$lld" "$@")
set --
for object in "$work"/*.o; do set -- "$@" "${object##*/}"; done
link_in_work @payload_linker_flags@ "$@" ||
    skip 'cannot link'

# A Linux program loads that image and calls into it.
set -- "${TRUSTED_CLANG:-$clang}" @loader_builder_flags@ -O1 -I "$here/runtime"
limit "$seconds" "$@" -c "$here/runtime/@probe@" -o "$work/probe.o" ||
    skip 'cannot build probe.o'
limit "$seconds" "$@" -c "$here/main.c" -o "$work/main.o" \
    @loader_includes@ || skip 'cannot build main.o'
link_in_work @linker_flags@ probe.o main.o -o image ||
    skip 'cannot link the loader'
#else
build "$@" -c "$here/runtime/@probe@" -o "$work/probe.o"
build "$@" -DUNIT_COUNT=@unit_count@ -c "$here/main.c" \
    @includes@ \
    -include "$here/runtime/guest/directory.c" -o "$work/main.o"

# A linker refuses to mix objects whose ELF flags name different ABIs.
for object in "$work"/*.o; do
    dd if="$work/main.o" of="$object" bs=1 skip=@elf_flags@ seek=@elf_flags@ count=4 conv=notrunc 2>/dev/null
done
#if is_board
cp "$here/runtime/board.ld" "$work"
#end
#if users_link
link() (cd "$work" && limit "$seconds" @users_link@ "$@")
#else
#if is_board
link() { limit "$seconds" "${LLD:-$lld}" @linker_flags@ -T "$work/board.ld" "$work"/*.o "$@" -o "$work/image"; }
#else
link() { limit "$seconds" "${LLD:-$lld}" @linker_flags@ "$work"/*.o "$@" -o "$work/image"; }
#end
#end
#if helper_library_flag
# The compiler's own helper library is used only if its code needs it.
link 2>/dev/null || link ${helpers:+"$helpers"} || skip 'cannot link'
#else
link || skip 'cannot link'
#end
#end
#end

#if users_run
cd "$work" || skip 'cannot enter its temporary folder'
set -- @users_run@
#else
set -- "${QEMU:-@qemu@}" @runner_flags@ "$work/image"
#if native_host
host_has() {
    for feature; do grep -qw "$feature" /proc/cpuinfo || return; done
}
[ -z "${QEMU-}" ] && [ "$(uname -m)" = @native_host@ ] && host_has @host_features@ &&
    set -- "$work/image"
#end
#end
limit 5 "$@" >"$work/output" </dev/null
status=$?
cat "$work/output"
[ -s "$work/output" ] || skip 'the program did not start'
case $status in
0) echo 'The fault does not show.' && exit 0 ;;
1) echo 'The fault shows.' ;;
152) echo 'The fault shows: the call does not return.' ;;
124 | 125 | 137 | 143) skip 'the program could not finish' ;;
*) echo "The fault shows: the program died with status $status." ;;
esac
#else
## The compiler itself crashes, hangs or fails: compile the one unit, and see how that ends.
#if verify_flag
"$@" @verify_flag@ -E -x c /dev/null >/dev/null 2>&1 &&
    set -- "$@" @verify_flag@
#end
@trivial_build@

#if hangs
# A compiler that does not finish may take all the memory that there is.
ulimit -d @memory_kilobytes@
#end
#if is_internal
"build_with_$family" limit @timeout@ "$@" >"$work/output" 2>&1
#else
build_input() {
    @input_steps@
}
build_input limit @timeout@ "$@" >"$work/output" 2>&1
#end
status=$?
cat "$work/output"
#if is_internal
grep -qE '@invalid_ir@' "$work/output" &&
    echo 'The fault shows: the IR is not valid.' && exit 1
#end
#if hangs
grep -qE 'out of memory|memory exhausted|bad_alloc' "$work/output" && status=152
#end
grep -qF 'CPU time limit exceeded' "$work/output" && status=152
case $status in
0) echo 'The fault does not show.' && exit 0 ;;
124) skip 'the compiler kept waiting for something' ;;
152) echo 'The fault shows: the compiler does not finish.' && exit 1 ;;
esac
grep -qF \
    @machine_phrases@ \
    @memory_phrases@ \
    "$work/output" && skip 'the machine failed the compiler'
case $status in 137 | 143) skip 'the compiler was stopped from outside' ;; esac
#if invalid_assembly
grep -qE '@invalid_assembly@' "$work/output" &&
    echo 'The fault shows: the assembly does not assemble.' && exit 1
#end
#if rejects
echo 'The fault shows: the compiler refuses the file.' && exit 1
#end
#if front_end_flags
limit "$seconds" "$@" @front_end_flags@ "$here/@source@" >/dev/null 2>&1 &&
    echo 'The fault shows: the front end accepts the file, and the back end fails.' && exit 1
#end
case $status in
13[2-6] | 139) ;;
*) grep -qF \
    @crash_phrases@ \
    "$work/output" || skip 'the compiler refuses the file' ;;
esac
echo 'The fault shows: the compiler crashes.'
#end
exit 1
