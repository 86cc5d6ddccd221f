// Changing a document. A value is overwritten in place wherever it can be, which keeps its text.
#ifndef KOMA_DATA_EDIT_H
#define KOMA_DATA_EDIT_H

#include "data/document.h"

// The node at `place`, made null if it is new, with room for `height` levels of tables and arrays
// and for `additions` values. On failure it logs why, and changes nothing.
Node km__make_place(KmDataPlace place, int height, uint32_t additions);

void km__assign_scalar(Node node, Scalar scalar);
// One that is already of that kind keeps what it holds.
void km__assign_container(Node node, KmDataKind kind);
// The member, or the item at an index up to the count; null if it is new.
Node km__make_member(Node table, Slice key);
Node km__make_item(Node array, uint32_t index);
void km__truncate(Node container, uint32_t count);
// Makes it equal to `source`, which is of another document. With `keep_others`, tables outside
// arrays keep the members that the source lacks.
void km__assign_copy(Node node, Node source, bool keep_others);
// Copies `source`, of another document, to `place`.
KmValue km__place_node(KmDataPlace place, Node source, bool keep_others);

// The float's shortest decimal, so that 0.1f is written as 0.1.
Scalar km__float_scalar(float value);
void km__assign_floats(Node node, const float *values, uint32_t count);
void km__assign_color(Node node, KmColor color);

#endif
