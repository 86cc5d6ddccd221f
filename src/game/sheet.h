// What a sprite sheet is made of.
#ifndef KOMA_GAME_SHEET_H
#define KOMA_GAME_SHEET_H

#include <koma.h>

typedef struct Frame {
    KmRect source;
    KmVec2 whole_size, shift; // before trimming, and from that box's centre to the source's
    double start, end;        // in seconds, with all the frames played in order
} Frame;

typedef struct Tag {
    char *name;
    KmTag run;
} Tag;

typedef struct Sheet {
    KmTexture texture;
    bool owns_texture;
    KmArray(Frame) frames;
    KmArray(Tag) tags;
} Sheet;

void km__add_frame(Sheet *sheet, Frame frame, double seconds);
// False if the tag's frames are not in the sheet.
bool km__add_tag(Sheet *sheet, const char *name, KmTag run);
// Gives the sheet a handle or, if there is a message, destroys it and gives a failed one.
KmSheet km__finish_sheet(Sheet *sheet, const char *message);

#endif
