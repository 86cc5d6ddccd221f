// What the rest of this folder asks of the frame loop.
#ifndef KOMA_APP_APP_H
#define KOMA_APP_APP_H

// Draws over each finished frame. It is a pointer so that a program which never prints does not
// link the text engine.
void km__set_overlay(void (*draw)(void));

#endif
