// Ogg Vorbis, through libvorbis, a packet at a time. With an index of the packets, seeking is exact
// and allocates nothing, and the pages' own positions count only at the two ends.
#include "audio/clip.h"

#include "base/bytes.h"

#include <vorbis/codec.h>

#include <math.h>

constexpr int HEADER_COUNT = 3;
constexpr int PAGE_HEADER = 27;
constexpr int FULL_SEGMENT = 255;
constexpr int LAST_PAGE = 4;
// Encoders stay under half of this. libvorbis sorts each codebook on the stack.
constexpr int LARGEST_CODEBOOK = 1 << 17;

// In cmake/vorbis/additions.c.
long km__vorbis_largest_codebook(const vorbis_info *info);

#define CAUSE_BAD_HEADER "its Vorbis header is damaged"

typedef struct Packet {
    uint32_t start, size; // in the file, whose packets have been moved together
    int64_t end;          // the frames that all up to here decode to
} Packet;

struct VorbisIndex {
    vorbis_info info;
    vorbis_comment comments;
    int header_count;
    long last_block;
    BUFFER(Packet) packets;
    int64_t lead; // frames that come before the sound
};

struct VorbisReader {
    vorbis_dsp_state state;
    vorbis_block block;
    int next_packet;
    int64_t next_frame; // the first that `state` holds, or -1 if it must seek
};

static ogg_packet contents_of(const Clip *clip, Packet packet, int number) {
    return (ogg_packet){clip->file.bytes + packet.start, (long)packet.size, .b_o_s = !number,
                        .granulepos = -1, .packetno = number};
}

static int64_t frames_in(const VorbisIndex *index) {
    return index->packets.count ? index->packets.items[index->packets.count - 1].end : 0;
}

static bool add_packet(const Clip *clip, VorbisIndex *index, Packet packet) {
    ogg_packet contents = contents_of(clip, packet, index->header_count);
    if (index->header_count < HEADER_COUNT) {
        index->header_count++;
        return !vorbis_synthesis_headerin(&index->info, &index->comments, &contents);
    }
    long block = vorbis_packet_blocksize(&index->info, &contents);
    if (block <= 0) return true; // The format says to pass over a packet that is not sound.
    packet.end = index->packets.count ? frames_in(index) + (index->last_block + block) / 4 : 0;
    index->last_block = block;
    BUFFER_PUSH(index->packets, packet);
    return true;
}

// The pages are known to be whole. Those of any other stream in the file are passed over.
static const char *read_pages(Clip *clip, VorbisIndex *index) {
    uint8_t *bytes = clip->file.bytes, header[PAGE_HEADER + 255];
    uint32_t serial = little_endian(bytes + 14, 4);
    Packet packet = {};
    double offset = 0, end = 0; // of the pages' positions, from the count of frames
    for (size_t at = 0; at < clip->file.size;) {
        size_t segments = bytes[at + PAGE_HEADER - 1];
        memcpy(header, bytes + at, PAGE_HEADER + segments);
        at += PAGE_HEADER + segments;
        bool is_ours = little_endian(header + 14, 4) == serial;
        int64_t frames_before = frames_in(index);
        for (const uint8_t *size = header + PAGE_HEADER; segments--; at += *size++) {
            if (!is_ours) continue;
            memmove(bytes + packet.start + packet.size, bytes + at, *size);
            packet.size += *size;
            if (*size == FULL_SEGMENT) continue;
            if (!add_packet(clip, index, packet)) return CAUSE_BAD_HEADER;
            packet = (Packet){.start = packet.start + packet.size};
        }
        if (frames_in(index) == frames_before) continue;
        end = little_endian(header + 6, 4) + little_endian(header + 10, 4) * 0x1p32;
        // A first page that falls short drops frames from the start, and a last one from the end.
        if (!frames_before && !(header[5] & LAST_PAGE)) offset = end - (double)frames_in(index);
    }
    if (!frames_in(index)) return "the file is cut off";
    index->lead = (int64_t)fmax(-offset, 0);
    clip->frames = (int64_t)fmax(fmin(end - offset, (double)frames_in(index)), 0) - index->lead;
    return nullptr;
}

const char *km__index_vorbis(Clip *clip) {
    VorbisIndex *index = clip->vorbis = km__allocate(sizeof *index);
    vorbis_info_init(&index->info);
    const char *cause = read_pages(clip, index);
    vorbis_comment_clear(&index->comments);
    if (cause) return cause;
    if (index->info.channels > 2) return "Ogg Vorbis with more than two channels is not supported";
    if (km__vorbis_largest_codebook(&index->info) > LARGEST_CODEBOOK) return CAUSE_BAD_HEADER;
    clip->channels = index->info.channels;
    clip->rate = (int)index->info.rate;
    // The first decoder unpacks the codebooks, which all then share.
    VorbisReader *first = km__new_vorbis_reader(clip);
    km__free_vorbis_reader(first);
    return first ? nullptr : CAUSE_BAD_HEADER;
}

void km__free_vorbis_index(VorbisIndex *index) {
    if (!index) return;
    vorbis_comment_clear(&index->comments);
    vorbis_info_clear(&index->info);
    free(index->packets.items);
    free(index);
}

VorbisReader *km__new_vorbis_reader(const Clip *clip) {
    VorbisReader *reader = km__allocate(sizeof *reader);
    if (vorbis_synthesis_init(&reader->state, &clip->vorbis->info)) {
        free(reader);
        return nullptr;
    }
    vorbis_block_init(&reader->state, &reader->block);
    // Room for a block's samples, floors and partitions, which it would otherwise grow as it plays.
    reader->block.localalloc =
        8 * clip->channels * vorbis_info_blocksize(&clip->vorbis->info, 1) + 4096;
    reader->block.localstore = km__allocate((size_t)reader->block.localalloc);
    reader->next_frame = -1;
    return reader;
}

void km__free_vorbis_reader(VorbisReader *reader) {
    if (!reader) return;
    vorbis_block_clear(&reader->block);
    vorbis_dsp_clear(&reader->state);
    free(reader);
}

// Starts at the last packet that ends by then. It gives no frames, but the next overlaps it.
static void seek(VorbisReader *reader, const VorbisIndex *index, int64_t frame) {
    int low = 0;
    for (int count = index->packets.count; count > 1; count -= count / 2)
        if (index->packets.items[low + count / 2].end <= frame) low += count / 2;
    vorbis_synthesis_restart(&reader->state);
    reader->next_packet = low;
    reader->next_frame = index->packets.items[low].end;
}

static bool decode_packet(VorbisReader *reader, const Clip *clip) {
    int number = reader->next_packet++;
    if (number >= clip->vorbis->packets.count) return false;
    ogg_packet contents =
        contents_of(clip, clip->vorbis->packets.items[number], HEADER_COUNT + number);
    return !vorbis_synthesis(&reader->block, &contents) &&
           !vorbis_synthesis_blockin(&reader->state, &reader->block);
}

int km__read_vorbis(VorbisReader *reader, const Clip *clip, int64_t first, int count,
                    float *samples) {
    first += clip->vorbis->lead;
    if (first != reader->next_frame) seek(reader, clip->vorbis, first);
    for (int done = 0; done < count;) {
        float **planes;
        int held = vorbis_synthesis_pcmout(&reader->state, &planes);
        if (!held && !decode_packet(reader, clip)) {
            reader->next_frame = -1;
            return done;
        }
        int early = min_int((int)(first + done - reader->next_frame), held);
        int used = min_int(early + count - done, held);
        for (int i = early; i < used; i++, done++)
            for (int channel = 0; channel < clip->channels; channel++)
                *samples++ = planes[channel][i];
        vorbis_synthesis_read(&reader->state, used);
        reader->next_frame += used;
    }
    return count;
}
