#include "draw/texture.h"
#include "image/reel.h"

#include <koma/flipbook.h>

typedef struct Page {
    KmTexture texture;
    int64_t start, end; // in milliseconds
} Page;

typedef struct Flipbook {
    int count;
    Page pages[];
} Flipbook;

static void destroy(void *object) {
    Flipbook *book = object;
    // At exit, or through the program, a frame may have gone first.
    for (int i = 0; i < book->count; i++)
        if (km_ok(book->pages[i].texture)) km_free(book->pages[i].texture);
    free(book);
}

static const KmHandleType flipbook_type = {"flipbook", destroy};

static KmFlipbook from_reel(Reel *reel, const char *cause, const char *action) {
    ReelFrame *frames = reel->frames.items;
    if (!cause) cause = km__texture_size_fault(frames[0].bitmap.w, frames[0].bitmap.h);
    if (cause) {
        km__reel_free(reel);
        return (KmFlipbook){km_handle_failed(&flipbook_type, "cannot %s: %s", action, cause)};
    }
    Flipbook *book = km__allocate(sizeof *book + (size_t)reel->frames.count * sizeof(Page));
    for (int64_t time = 0; book->count < reel->frames.count; book->count++) {
        const ReelFrame *frame = &frames[book->count];
        book->pages[book->count] =
            (Page){km__texture_owning(frame->bitmap), time, time + frame->milliseconds};
        time += frame->milliseconds;
    }
    BUFFER_FREE(reel->frames);
    return (KmFlipbook){km_handle_new(&flipbook_type, book)};
}

KmFlipbook km_flipbook_load(const char *path) {
    Reel reel = {};
    const char *cause = km__reel_load(path, &reel);
    return from_reel(&reel, cause, km_format("load flipbook \"%s\"", path ? path : ""));
}

KmFlipbook km_flipbook_decode(const void *bytes, size_t size) {
    Reel reel = {};
    return from_reel(&reel, km__reel_decode(bytes, size, &reel), "decode a flipbook");
}

// Drawing it shows the placeholder, and says nothing more than the failed load did.
static KmTexture missing_texture(void) {
    static KmTexture missing;
    if (missing.id) return missing;
    missing.id = km_handle_new(&km__texture_type, nullptr);
    km__handle_set_error(missing.id, "its flipbook is not ok");
    return missing;
}

static Page page_of(KmFlipbook flipbook, int index) {
    const Flipbook *book = km__handle_get(&flipbook_type, flipbook.id);
    if (!book) return (Page){missing_texture(), 0, 0};
    index %= book->count;
    return book->pages[index < 0 ? index + book->count : index];
}

KmTexture km_flipbook_at(KmFlipbook flipbook, double seconds) {
    const Flipbook *book = km__handle_get(&flipbook_type, flipbook.id);
    if (!book) return missing_texture();
    double length = (double)book->pages[book->count - 1].end;
    // The slack keeps rounding from holding back a frame that is due exactly now.
    double time = fmod(seconds * 1000 + 1e-3, length);
    if (time < 0) time += length;
    int low = 0;
    for (int high = book->count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if ((double)book->pages[middle].start <= time)
            low = middle;
        else
            high = middle - 1;
    }
    return book->pages[low].texture;
}

float km_flipbook_duration(KmFlipbook flipbook) { return (float)page_of(flipbook, -1).end / 1000; }

int km_flipbook_count(KmFlipbook flipbook) {
    const Flipbook *book = km__handle_get(&flipbook_type, flipbook.id);
    return book ? book->count : 0;
}

KmTexture km_flipbook_frame(KmFlipbook flipbook, int index) {
    return page_of(flipbook, index).texture;
}

float km_flipbook_delay(KmFlipbook flipbook, int index) {
    Page page = page_of(flipbook, index);
    return (float)(page.end - page.start) / 1000;
}
