// Where messages go on Windows, which gives a program with a window no console of its own.
#ifndef KOMA_BASE_CONSOLE_H
#define KOMA_BASE_CONSOLE_H

// Shows the message in a box, if the program has nowhere to print: it was started by a double
// click.
void km__alert(const char *message);

#endif
