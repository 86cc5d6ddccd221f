// Handles, memory, the log, arrays, files, and what serves libraries. To ask for more memory than
// there is ends the program, as documented, so those sizes stay small.
#include "base/watch.h"
#include "calls/area.h"
#include "calls/assets.h"

#include <SDL3/SDL_timer.h>

typedef struct Item {
    float size;
    double weight;
    int16_t rank;
} Item;

static KmArray(Item) items;

void reset_base(void) { km_array_free(items); }

static Item any_item(void) { return (Item){any_length(), any_double(-1, 1), (int16_t)below(9)}; }
static int any_place(void) { return any_int(0, items.count); }

static int compare_ranks(const void *a, const void *b) {
    return ((const Item *)a)->rank - ((const Item *)b)->rank;
}

static int compare_at_random(const void *a, const void *b) { return below(3) - 1; }

static void expect_ranked(void) {
    for (int i = 1; i < items.count; i++) expect(items.items[i - 1].rank <= items.items[i].rank);
}

static void array_calls(void) {
    OFTEN(Item item = any_item(); km_push(items, item));
    CALL(Item item = any_item(); km_insert(items, any_place(), item));
    CALL(km_pop(items));
    CALL(km_remove(items, any_place()));
    CALL(km_reserve(items, any_count(500)));
    CALL(km_sort(items, compare_ranks), expect_ranked());
    CALL(km_sort(items, is_wild() ? nullptr : compare_at_random));
    CALL(km_sort_by(items, rank), expect_ranked());
    CALL(km_sort_by(items, size));
    CALL(km_sort_by(items, weight));
    CALL(km_shuffle(items.items, any_count(items.count)));
    RARELY(km_array_free(items));
}

// Destroying one frees another handle, as a sheet frees its texture.
static void destroy_own(void *object) {
    km_handle_free(*(uint32_t *)object);
    free(object);
}

static const KmHandleType own_type = {"own", destroy_own};

static uint32_t new_own_handle(void) {
    uint32_t *object = km_allocate(sizeof *object);
    *object = MAYBE(any_handle());
    return km_handle_new(&own_type, object);
}

static const char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = km_format_list(format, arguments);
    va_end(arguments);
    return text;
}

static void handle_calls(void) {
    CALL(keep(OWN_HANDLE, new_own_handle()));
    CALL(keep(OWN_HANDLE, km_handle_failed(&own_type, "%s", km_last_error())));
    CALL(uint32_t id = any_id(OWN_HANDLE);
         expect(!km_handle_object(&own_type, id) || km_handle_ok(id)));
    CALL(uint32_t id = any_handle(); expect(km_handle_ok(id) == !*km_handle_error(id)));
    OFTEN(km_handle_free(any_handle()));
    CALL(km_handle_watch(any_bool() ? any_handle() : any_id(any_bool() ? DATA : PICTURE)));
    CALL(km_handle_reloaded(any_handle()));

    CALL(size_t size = below(40000); memset(km_frame_memory(size), 1, size));
    CALL(km_reset_frame_memory());
    CALL(expect_text(km_format(OR_NULL("%*s %f"), below(20000), "", any_double(0, 1))));
    SELDOM(expect_text(formatted(OR_NULL("%s%lc"), km_last_error(), any_int(32, 126))));
    CALL(km_log(OR_NULL("%s, %*d"), km_last_error(), below(5000), 1));
    SELDOM(km_set_logger(nullptr, nullptr), km_set_logger(ignore_message, nullptr));
}

static void expect_bytes(KmBytes bytes) {
    expect(bytes.data ? !bytes.error && !bytes.data[bytes.size] : bytes.error && *bytes.error);
    free(bytes.data);
}

static size_t any_byte_count(size_t usual) {
    return is_wild() ? ONE_OF(size_t, 0, usual - 1, INT_MAX, SIZE_MAX - 1, SIZE_MAX) : usual;
}

static void inflate_any(void) {
    // 24 bytes, packed by zlib and by gzip.
    KmBytes packed = km_decode_base64(
        any_string_of("eJxjZIAAJgTdwAikAQLkAIc=", "H4sIAAAAAAACA2NkgAAmBN3ACKQB7lo77hgAAAA="));
    expect_bytes(km_inflate(packed.data, packed.size, any_byte_count(24)));
    expect_bytes(packed);
}

static void read_code_points(const char *text) {
    for (int code; (code = km_read_code_point(OR_NULL(&text)));) expect_within(code, 1, 0x10ffff);
}

static void expect_paths(KmPaths paths) {
    km_each(const char *, path, paths) expect(km_file_exists(*path));
}

// Whatever is then made of the files, or is using them, meets a reload.
static void edit_watched_files(void) {
    KmTexture texture = km_texture_load("out.png");
    KmData data = km_data_open("out.toml");
    keep(PICTURE, texture.id);
    keep(DATA, data.id);
    km_watch(texture);
    km_watch(data);
    km_image_save(any_image(), "out.png");
    km_data_save(any_data(), "out.toml");
    // A change counts at the second look.
    for (int i = 0; i < 2; i++) SDL_Delay(WATCH_POLL_MS), next_frame();
}

static void file_calls(void) {
    RARELY(edit_watched_files());
    CALL(expect_bytes(km_read_file(any_path_of("a.toml", "empty"), any_byte_count(1000))));
    CALL(inflate_any());
    CALL(expect_text(km_path_beside(any_string_of("a/b.png", "c"), any_string_of("../d", "e\\f"))));
    CALL(read_code_points(any_string()));
    SELDOM(expect_text(km_save_path(any_name(), any_name())));
    SELDOM(expect_paths(km_list_files(any_path_of("."), any_string_of("*.toml", "A.*", "?"))));
    CALL(km_file_exists(any_path_of("a.png")));
    SELDOM(km_delete_file(any_output("out.toml")));
}

void base_calls(void) {
    array_calls();
    handle_calls();
    file_calls();
}
