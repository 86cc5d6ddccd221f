// MP3 with exact seeking, and without the silence that an encoder adds at each end: loops need
// both. What the standard calls a frame is a packet here, since a frame is one instant of sound.
#include "audio/clip.h"

#include <miniaudio_decoders.h>

#include <string.h>

constexpr int MOST_PACKET_SAMPLES = 2304;
constexpr int DECODER_DELAY = 529;
constexpr int RESERVOIR_BYTES = 511;  // a packet's data can start this far back, in earlier packets
constexpr int MOST_HEADER_BYTES = 38; // of a packet that are not such data
constexpr int MOST_LEADING_JUNK = 16384; // bytes before the first packet

typedef struct Packet {
    int size; // 0 if there is no packet
    int rate, channels, frames;
    int tag_offset;
} Packet;

static Packet packet_at(FileBytes file, size_t at) {
    static const int rates[] = {44100, 48000, 32000, 0};
    static const int kilobits[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    if (at + 4 > file.size) return (Packet){};
    const uint8_t *header = file.bytes + at;
    int version = header[1] >> 3 & 3;
    if (header[0] != 0xFF || (header[1] & 0xE6) != 0xE2 || version == 1) return (Packet){};
    bool mpeg1 = version == 3, mono = header[3] >> 6 == 3;
    int rate = rates[header[2] >> 2 & 3] / (mpeg1 ? 1 : version ? 2 : 4);
    int bits = kilobits[mpeg1][header[2] >> 4] * 1000, frames = mpeg1 ? 1152 : 576;
    if (!rate || !bits) return (Packet){};
    return (Packet){frames / 8 * bits / rate + (header[2] >> 1 & 1), rate, mono ? 1 : 2, frames,
                    4 + (mpeg1 ? (mono ? 17 : 32) : (mono ? 9 : 17))};
}

static bool alike(Packet a, Packet b) {
    return a.size && b.size && a.rate == b.rate && a.channels == b.channels;
}

// Any bytes can look like one header, so it takes a run of them to be sure.
static bool starts_run(FileBytes file, size_t at) {
    Packet first = packet_at(file, at);
    for (int i = 0; i < 3; i++) {
        Packet packet = packet_at(file, at);
        if (!alike(first, packet)) return i > 1 && at <= file.size && at + 128 >= file.size;
        at += (size_t)packet.size;
    }
    return true;
}

typedef struct EncoderTag {
    bool present;
    uint32_t packets;   // 0 if it does not say
    int lead, trailing; // frames
} EncoderTag;

// LAME and its followers put a "Xing" or "Info" tag in a first packet that holds no sound.
static EncoderTag read_tag(const uint8_t *bytes, Packet packet) {
    const uint8_t *at = bytes + packet.tag_offset, *end = bytes + packet.size;
    if (end - at < 12 || (memcmp(at, "Xing", 4) != 0 && memcmp(at, "Info", 4) != 0))
        return (EncoderTag){};
    EncoderTag tag = {.present = true};
    int flags = at[7];
    for (int i = 8; flags & 1 && i < 12; i++) tag.packets = tag.packets << 8 | at[i];
    int more = 8 + (flags & 1) * 4 + (flags & 2) * 2 + (flags & 4) * 25 + (flags & 8) / 2;
    if (end - at < more + 24 || !at[more]) return tag;
    at += more + 21;
    tag.lead = (at[0] << 4 | at[1] >> 4) + DECODER_DELAY;
    tag.trailing = max_int(((at[1] & 15) << 8 | at[2]) - DECODER_DELAY, 0);
    return tag;
}

const char *km__index_mp3(Clip *clip, size_t start) {
    FileBytes file = clip->file;
    size_t at = start;
    while (!starts_run(file, at))
        if (++at > start + MOST_LEADING_JUNK) return "it is not WAV, Ogg Vorbis, MP3 or FLAC";
    Packet first = packet_at(file, at);
    EncoderTag tag = read_tag(file.bytes + at, first);
    if (tag.present) at += (size_t)first.size;

    Mp3Index *index = &clip->mp3;
    for (bool in_step = true; at < file.size;) {
        Packet packet = packet_at(file, at);
        in_step = alike(first, packet) && (size_t)packet.size <= file.size - at &&
                  (in_step || starts_run(file, at));
        if (in_step) BUFFER_PUSH(index->starts, (uint32_t)at);
        at += in_step ? (size_t)packet.size : 1;
    }
    // Encoders differ on whether the tag's own packet counts.
    if ((uint32_t)index->starts.count + 1 < tag.packets) return "the file is cut off or damaged";
    index->packet_frames = first.frames;
    index->lead = tag.lead;
    clip->channels = first.channels;
    clip->rate = first.rate;
    clip->frames = (int64_t)index->starts.count * first.frames - tag.lead - tag.trailing;
    return nullptr;
}

struct Mp3Reader {
    int next; // `samples` holds the packet before this one
    float samples[MOST_PACKET_SAMPLES];
    alignas(16) uint8_t state[];
};

Mp3Reader *km__new_mp3_reader(void) {
    return km__allocate(sizeof(Mp3Reader) + km__mp3_state_size());
}

// Where to start decoding so that `packet` comes out right: the filters remember two packets, and
// the first of those needs its reservoir.
static int run_up(const Clip *clip, int packet) {
    int first = max_int(packet - 2, 0);
    for (int bytes = 0; first && bytes < RESERVOIR_BYTES;) {
        Packet earlier = packet_at(clip->file, clip->mp3.starts.items[--first]);
        bytes += max_int(earlier.size - MOST_HEADER_BYTES, 1);
    }
    return first;
}

static void load_packet(Mp3Reader *reader, const Clip *clip, int packet) {
    if (packet != reader->next && packet != reader->next - 1) {
        memset(reader->state, 0, km__mp3_state_size());
        reader->next = run_up(clip, packet);
    }
    while (reader->next <= packet) {
        uint32_t at = clip->mp3.starts.items[reader->next++];
        if (!km__mp3_decode(reader->state, clip->file.bytes + at, packet_at(clip->file, at).size,
                            reader->samples))
            memset(reader->samples, 0, sizeof reader->samples);
    }
}

void km__read_mp3(Mp3Reader *reader, const Clip *clip, int64_t first, int count, float *samples) {
    int packet_frames = clip->mp3.packet_frames;
    for (int done = 0; done < count;) {
        int64_t frame = first + done + clip->mp3.lead;
        int offset = (int)(frame % packet_frames);
        int run = min_int(count - done, packet_frames - offset);
        load_packet(reader, clip, (int)(frame / packet_frames));
        memcpy(samples + done * clip->channels, reader->samples + offset * clip->channels,
               (size_t)(run * clip->channels) * sizeof(float));
        done += run;
    }
}
