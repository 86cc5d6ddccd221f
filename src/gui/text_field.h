#ifndef KOMA_GUI_TEXT_FIELD_H
#define KOMA_GUI_TEXT_FIELD_H

#include "gui/widget.h"

// A field that fills a widget's rectangle. Of the options it reads the size, hint and `entered`.
bool km__gui_edit_text(Widget *field, char *buffer, const KmGuiTextField *options);

#endif
