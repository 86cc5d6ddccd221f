// The system libraries that SDL loads as it opens a window.
#ifndef KOMA_APP_LIBRARIES_H
#define KOMA_APP_LIBRARIES_H

// SDL unloads them with the last window. Whatever their globals point to would then show as leaked,
// with no name, to everyone who runs a program under a leak checker.
void km__keep_libraries_loaded(void);

#endif
