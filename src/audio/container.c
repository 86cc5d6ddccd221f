// The decoders take a cut-off file for a short one, so each file's framing is checked here first.
#include "audio/clip.h"

#include "base/bytes.h"
#include "base/digits.h"

#include <SDL3/SDL_stdinc.h>

#include <string.h>

static bool has_at(FileBytes file, size_t at, const char *mark) {
    size_t length = strlen(mark);
    return at <= file.size && length <= file.size - at && !memcmp(file.bytes + at, mark, length);
}

static const char *inspect_wav(Clip *clip) {
    constexpr int HEADER = 8;
    constexpr int FIRST_LOOP = 36;
    constexpr int LOOP_SIZE = 24;
    FileBytes file = clip->file;
    bool has_data = false;
    for (size_t at = 12; at + HEADER <= file.size;) {
        const uint8_t *body = file.bytes + at + HEADER;
        uint32_t size = little_endian(body - 4, 4);
        bool is_data = has_at(file, at, "data"), fits = size <= file.size - at - HEADER;
        // A program that writes to a pipe cannot know the size, and puts a huge one.
        if (is_data && size >= 0x7FFF0000) {
            for (size_t i = 0; i < 4; i++)
                file.bytes[at + 4 + i] = (uint8_t)((file.size - at - HEADER) >> 8 * i);
            return nullptr;
        }
        if (!fits) return has_data ? nullptr : "the file is cut off";
        has_data |= is_data;
        if (has_at(file, at, "smpl") && size >= FIRST_LOOP + LOOP_SIZE) {
            clip->loop_start = little_endian(body + FIRST_LOOP + 8, 4);
            clip->loop_end = (int64_t)little_endian(body + FIRST_LOOP + 12, 4) + 1;
        }
        at += HEADER + size + size % 2;
    }
    return has_data ? nullptr : "the file is cut off";
}

// Ogg's checksum runs from the high bit, unlike the CRC-32 that libraries have.
static uint32_t ogg_checksum(const uint8_t *page, size_t size) {
    static uint32_t table[256];
    for (uint32_t byte = table[255] ? 256 : 0; byte < 256; byte++) {
        table[byte] = byte << 24;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] << 1 ^ (table[byte] >> 31) * 0x04C11DB7;
    }
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++)
        sum = sum << 8 ^ table[sum >> 24 ^ (i >= 22 && i < 26 ? 0U : page[i])];
    return sum;
}

// The number in a comment such as "LOOPSTART=44100", or 0. Each comment follows its length.
static int64_t number_in_comment(const uint8_t *bytes, size_t size, const char *key) {
    size_t key_length = strlen(key);
    for (size_t at = 4; at + key_length < size; at++) {
        char digits[16] = "";
        size_t length = little_endian(bytes + at - 4, 4);
        if (length <= key_length || length - key_length >= sizeof digits || length > size - at ||
            SDL_strncasecmp((const char *)bytes + at, key, key_length))
            continue;
        memcpy(digits, bytes + at + key_length, length - key_length);
        uint64_t number;
        if (km__parse_whole(digits, INT64_MAX, &number)) return (int64_t)number;
    }
    return 0;
}

static void read_loop_comments(Clip *clip, size_t header_size) {
    clip->loop_start = number_in_comment(clip->file.bytes, header_size, "LOOPSTART=");
    int64_t length = number_in_comment(clip->file.bytes, header_size, "LOOPLENGTH=");
    clip->loop_end = length ? clip->loop_start + length
                            : number_in_comment(clip->file.bytes, header_size, "LOOPEND=");
}

static const char *inspect_ogg(Clip *clip) {
    constexpr int HEADER = 27;
    constexpr int LAST_PAGE = 4;
    FileBytes file = clip->file;
    size_t at = 0, header_size = 0;
    for (bool last = false; !last && at < file.size;) {
        const uint8_t *page = file.bytes + at;
        size_t left = file.size - at, size = HEADER + (left < HEADER ? 0 : page[HEADER - 1]);
        if (size > left) return "the file is cut off";
        for (int i = 0; i < page[HEADER - 1]; i++) size += page[HEADER + i];
        if (size > left) return "the file is cut off";
        if (little_endian(page + 22, 4) != ogg_checksum(page, size))
            return km_format("the Ogg page at byte %zu is damaged", at);
        if (!at && !has_at(file, HEADER + page[HEADER - 1], "\1vorbis"))
            return "it is an Ogg file, but holds something other than Vorbis, such as Opus";
        last = page[5] & LAST_PAGE;
        at += size;
        // The headers' pages have a position of 0, or of -1 if no packet ends in them.
        if (header_size + size == at && little_endian(page + 6, 4) + 1 <= 1) header_size = at;
    }
    clip->file.size = at;
    read_loop_comments(clip, header_size);
    return km__index_vorbis(clip);
}

static const char *inspect_flac(Clip *clip, size_t at) {
    for (bool last = false; !last;) {
        if (at + 4 > clip->file.size) return "the file is cut off";
        const uint8_t *block = clip->file.bytes + at;
        last = block[0] >> 7;
        at += 4 + (size_t)(block[1] << 16 | block[2] << 8 | block[3]);
    }
    if (at >= clip->file.size) return "the file is cut off";
    read_loop_comments(clip, at);
    return nullptr;
}

static size_t after_id3_tags(FileBytes file) {
    size_t at = 0;
    while (has_at(file, at, "ID3") && file.size - at >= 10) {
        const uint8_t *tag = file.bytes + at;
        size_t size = 0;
        for (int i = 6; i < 10; i++) size = size << 7 | (tag[i] & 0x7F);
        at += size + (tag[5] & 0x10 ? 20 : 10);
    }
    return at;
}

const char *km__inspect_container(Clip *clip) {
    FileBytes file = clip->file;
    size_t start = after_id3_tags(file);
    if (!file.size) return "the file is empty";
    if (start >= file.size) return "the file is cut off";
    if ((has_at(file, 0, "RIFF") || has_at(file, 0, "RF64")) && has_at(file, 8, "WAVE")) {
        clip->encoding = ENCODING_WAV;
        return inspect_wav(clip);
    }
    if (has_at(file, 0, "OggS")) {
        clip->encoding = ENCODING_VORBIS;
        return inspect_ogg(clip);
    }
    if (has_at(file, start, "fLaC")) {
        clip->encoding = ENCODING_FLAC;
        return inspect_flac(clip, start + 4);
    }
    clip->encoding = ENCODING_MP3;
    return km__index_mp3(clip, start);
}
