// libFuzzer's target. An input is TOML, and then after a byte 0xFF, choices of edits to make.
#include "base/utf8.h"
#include "data/edits.h"

#include <stdio.h>

enum { MOST_EDITS = 12 };

static void ignore(const char *message, void *context) {}

static void require(bool holds, const char *what, const char *text) {
    if (holds) return;
    fprintf(stderr, "%s:\n%s\n", what, text ? text : km_last_error());
    abort();
}

static KmData read_copy(const uint8_t *bytes, size_t size, KmDataFormat format) {
    return km__data_from_bytes(memcpy(km__allocate(size + 1), bytes, size), size, format, nullptr);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    km_set_logger(ignore, nullptr);
    const uint8_t *mark = memchr(bytes, 0xFF, size);
    size_t text_size = mark ? (size_t)(mark - bytes) : size;
    KmData data = read_copy(bytes, text_size, KM_TOML);
    if (km_ok(data)) {
        const char *text = rewritten(data);
        require(text && same_slice(slice_of(text), (Slice){(const char *)bytes, text_size}),
                "with no edit, the text changed", text);
        Choices choices = {bytes + text_size, size - text_size};
        for (int i = 0; i < MOST_EDITS && choices.count; i++) make_edit(data, &choices);
        text = km_data_text(data, KM_TOML);
        require(reads_back(km_at(data), text, KM_TOML), "the edited text reads wrongly", text);

        KmData copy = km_data();
        km_set_copy(copy, km_at(data));
        text = km_data_text(copy, KM_TOML);
        require(reads_back(km_at(data), text, KM_TOML), "the fresh text reads wrongly", text);
        km_free(copy);

        copy = km_data_parse(text = km_data_text(data, KM_JSON), KM_JSON);
        require(km_ok(copy), "the JSON is broken", text);
        km_free(copy);
    } else {
        KmDataFault fault = km_data_fault(data);
        require(*fault.cause && km__is_utf8(km_error(data)), "a poor message", km_error(data));
        km_free(read_copy(bytes, text_size, KM_JSON));
    }
    km_free(data);
    km_reset_frame_memory();
    return 0;
}
