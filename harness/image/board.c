#include "harness/image/board.h"

#include "base/machine_fault.h"
#include "base/words.h"
#include "guest/transcript.h"
#include "harness/image/exchange.h"
#include "harness/image/transcript.h"
#include "harness/toolchain/compile.h"

#include <string.h>

enum { OUTPUT_LIMIT = 256 << 20 };

#define LOADED_IMAGE "image.elf"

char *board_script(const struct platform *platform, bool is_emulated)
{
    const struct memory_map *memory = platform_memory(platform, is_emulated);
    /* The emulator has fixed addresses, so on it only the sizes of the user's board apply. */
    bool is_here = !(platform->profile && platform->profile->run) && !platform->exchange;
    const struct memory_map *places = platform_memory(platform, is_emulated || is_here);

    return g_strdup_printf(
        "MEMORY {\n"
        "    FLASH (rx) : ORIGIN = 0x%x, LENGTH = 0x%x\n"
        "    RAM (rw) : ORIGIN = 0x%x, LENGTH = 0x%x\n"
        "}\n"
        "ENTRY(_start)\n"
        "abide_flash_start = ORIGIN(FLASH);\n"
        "abide_flash_end = ORIGIN(FLASH) + LENGTH(FLASH);\n"
        "abide_ram_start = ORIGIN(RAM);\n"
        "abide_ram_end = ORIGIN(RAM) + LENGTH(RAM);\n"
        "%s"
        "SECTIONS {\n"
        "    .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.* .srodata*) } > FLASH\n"
        "    .bss (NOLOAD) : { *(SORT_BY_ALIGNMENT(.bss*)) *(.sbss* COMMON) } > RAM\n"
        "    .data : ALIGN(8) { *(.data .data.* .sdata* .got .got.*) } > RAM AT > FLASH\n"
        "    .stack (NOLOAD) : { *(.stack) } > RAM AT > RAM\n"
        "    /DISCARD/ : { *(.eh_frame .*.exidx* .*.extab*) }\n"
        "}\n"
        "abide_bss_start = ADDR(.bss);\n"
        "abide_bss_end = ADDR(.bss) + SIZEOF(.bss);\n"
        "abide_data_start = ADDR(.data);\n"
        "abide_data_end = ADDR(.data) + SIZEOF(.data);\n"
        "abide_data_image = LOADADDR(.data);\n",
        places->flash.origin, MIN(memory->flash.size, places->flash.size), places->ram.origin,
        MIN(memory->ram.size, places->ram.size),
        is_emulated || is_here ? "abide_is_emulated = 1;\n" : "");
}

bool board_write_script(const struct platform *platform, const struct scratch *folder,
                        bool is_emulated, GError **error)
{
    g_autofree char *script =
        platform->target->tools.board ? board_script(platform, is_emulated) : NULL;

    return !script || scratch_write(folder, BOARD_SCRIPT, script, strlen(script), error);
}

struct image {
    char *data;
    size_t size;
    char id[2 * IMAGE_ID_SIZE + 1];
};

static bool read_file(const struct scratch *folder, const char *name, char **data, size_t *size,
                      GError **error)
{
    g_autofree char *path = scratch_path(folder, name);

    return g_file_get_contents(path, data, size, error);
}

/* Symbols and debugging data may name a temporary folder, so the id covers only what is loaded. */
static bool insert_plan(const struct platform *platform, struct image *image, const char *plan,
                        size_t size, GError **error)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    char *place = memmem(image->data, image->size, PLAN_MARK, sizeof PLAN_MARK);
    struct plan_header header = {.mark = PLAN_MARK};
    uint8_t digest[32];
    size_t digest_size = sizeof digest;

    if (!place || sizeof header + size > image->size - (size_t)(place - image->data))
        return fail(error, ERROR_INPUT,
                    "the linked image has no room for its plan; have the link command write "
                    "uncompressed ELF, with all of {objects}");
    g_assert(size <= platform_plan_room(platform));
    memcpy(place + sizeof header, plan, size);
    image_add_to_checksum(image->data, image->size, checksum);
    g_checksum_get_digest(checksum, digest, &digest_size);
    memcpy(header.id, digest, sizeof header.id);
    header.size = platform->target->model->big_endian ? GUINT32_TO_BE(size) : GUINT32_TO_LE(size);
    memcpy(place, &header, sizeof header);
    for (size_t i = 0; i < IMAGE_ID_SIZE; i++)
        g_snprintf(image->id + 2 * i, 3, "%02x", digest[i]);
    return true;
}

static bool run_image(const struct platform *platform, const struct scratch *folder, const char *id,
                      bool is_emulated, unsigned timeout, struct finished *finished, GError **error)
{
    const struct profile *profile = is_emulated ? NULL : platform->profile;
    bool is_users = profile && profile->run;
    g_autofree char *path = scratch_path(folder, LOADED_IMAGE);
    g_auto(GStrv) argv = platform_run_command(platform, is_users, path, 0);
    struct command command = {.argv = WORDS(argv),
                              .directory = folder->path,
                              .timeout = is_users ? MAX(timeout, DEFAULT_TIMEOUT) : timeout,
                              .output_limit = OUTPUT_LIMIT,
                              .account = CPU_RUN};
    static GMutex one_board;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = is_users ? g_mutex_locker_new(&one_board) : NULL;

    if (profile && profile->run_timeout)
        command.timeout = profile->run_timeout;
    command.patience = is_users ? command.timeout : 0;
    if (!process_run(&command, finished, error) ||
        (!is_users && !check_machine(command.argv, finished, error)))
        return false;

    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autofree char *problem =
        transcript_read(finished->output->str, finished->output->len, id, bytes);

    /* A user's board may lose output, so a transcript that ends early is an error there. The
     * emulator loses none, so there it means that the guest died. */
    if (problem && (is_users || !bytes->len)) {
        g_autofree char *description = finished_describe(command.argv, finished);

        return fail(error, ERROR_MACHINE, "the output of the image for %s is refused: %s; %s\n  %s",
                    platform->target->name, problem,
                    is_users ? "the run command must load {image}, and print all that it prints"
                             : "check the emulator",
                    description);
    }
    g_string_free(finished->output, true);
    finished->output = g_steal_pointer(&bytes);
    return true;
}

bool board_execute(const struct platform *platform, const struct scratch *folder, const char *plan,
                   bool is_emulated, unsigned timeout, struct finished *finished, GError **error)
{
    g_autofree char *plan_bytes = NULL, *linked = NULL;
    struct image image = {0};
    size_t plan_size;

    if (!read_file(folder, plan, &plan_bytes, &plan_size, error) ||
        !read_file(folder, IMAGE_FILE, &linked, &image.size, error))
        return false;
    image.data = linked;
    if (!insert_plan(platform, &image, plan_bytes, plan_size, error))
        return false;
    if (is_emulated || !platform->exchange)
        return scratch_write(folder, LOADED_IMAGE, image.data, image.size, error) &&
               run_image(platform, folder, image.id, is_emulated, timeout, finished, error);

    g_autofree char *name = g_strdup_printf("%s-%s", platform->target->name, image.id);

    *finished = (struct finished){.output = g_string_new(NULL), .messages = g_string_new(NULL)};
    return exchange_mode(platform->exchange) == EXCHANGE_EXPORT
               ? exchange_export(platform->exchange, name, image.data, image.size, error)
               : exchange_import(platform->exchange, name, image.id, finished->output, error);
}
