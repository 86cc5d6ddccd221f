// The meshes of the built-in solids. A box and a plane are 1 wide, a cylinder and a cone 1 high,
// and all that is round has radius 1.
#ifndef KOMA_MESH_PRIMITIVES_H
#define KOMA_MESH_PRIMITIVES_H

#include "mesh/mesh.h"

// Of the tube of a torus. Other ones swell or shrink from it along their normals.
constexpr float TORUS_THICKNESS = 0.25f;

Mesh km__build_primitive(KmShape3dKind kind, int sides);
// A shared one, with enough sides to look round at a radius of so many pixels.
Mesh *km__primitive(KmShape3dKind kind, float pixels);

#endif
