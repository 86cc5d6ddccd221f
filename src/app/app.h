// What the rest of this folder asks of the frame loop.
#ifndef KOMA_APP_APP_H
#define KOMA_APP_APP_H

typedef enum Overlay { OVERLAY_PRINTS, OVERLAY_STATS, OVERLAY_COUNT } Overlay;

// Draws over each finished frame, unless it is NULL. It is a pointer so that a program which never
// prints does not link the text engine.
void km__set_overlay(Overlay which, void (*draw)(void));

#endif
