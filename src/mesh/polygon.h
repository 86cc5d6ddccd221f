// Cuts a face with many corners into triangles.
#ifndef KOMA_MESH_POLYGON_H
#define KOMA_MESH_POLYGON_H

#include "mesh/mesh.h"

// Cutting takes time by the square of this.
constexpr int MOST_CONCAVE_CORNERS = 10000;

// Its length is twice the face's area.
KmVec3 km__polygon_normal(const Vertex *vertices, const uint32_t *corners, int count);
// Adds `count` - 2 triangles, wound as the face is, to the indices. False if it is concave and has
// too many corners.
bool km__add_polygon(Geometry *geometry, const uint32_t *corners, int count);

#endif
