// Particles: sparks, smoke and rain. They move by themselves on the frame clock, alike at any frame
// rate.
//
//     KmParticles sparks = km_particles(.life = {0.3f, 0.8f}, .size = {6, 6}, .speed = {50, 300},
//                                       .grow = -1);
//     if (hit) km_burst(sparks, spot, 40, KM_GOLD);
//     km_draw_particles(sparks);
#ifndef KM_PARTICLES_H
#define KM_PARTICLES_H

#include "random.h"
#include "texture.h"

// km_particles(...) makes an empty set of particles, all of one style. It needs at least `.life`
// and `.size`.
#define km_particles(...) km_particles_new(KM_OPTIONS(KmParticleStyle, __VA_ARGS__))
// km_burst(particles, position, count, color, ...) adds `count` particles at once. The options are
// the fields of KmEmission.
#define km_burst(particles, at, count, ...) \
    km_particles_burst(particles, at, count, KM_OPTIONS(KmEmission, .color = __VA_ARGS__))
// km_emit(particles, position, rate, color, ...) adds a stream of `rate` particles a second. Call
// it in every frame while the stream runs. Many streams can share one KmParticles.
#define km_emit(particles, at, rate, ...) \
    km_particles_emit(particles, at, rate, KM_OPTIONS(KmEmission, .color = __VA_ARGS__))

KM_BEGIN_C

typedef struct KmParticles {
    uint32_t id;
} KmParticles;

// While this many are alive in one KmParticles, no more are born.
enum { KM_MAX_PARTICLES = 1 << 22 };

// How particles look and move. Each picks its own number from each range.
typedef struct KmParticleStyle {
    KmRange life;   // in seconds
    KmRange size;   // the width at birth
    KmRange speed;  // at birth, in pixels a second
    KmVec2 gravity; // added to its velocity each second
    float drag;     // as for km_decay
    float grow;     // the share of its size that it gains by the end: -1 shrinks it to nothing
    float fade;     // the share of its opacity that it loses
    // Evenly spaced over its life, these multiply its colour. They are copied.
    const KmColor *colors;
    int color_count;
    KmTexture texture; // left out, they are discs
    KmRange spin;      // of a texture, in radians a second, from a random angle
    bool glow;         // they add light
} KmParticleStyle;

// Where new particles start, and which way they go.
typedef struct KmEmission {
    KmColor color;
    KmVec2 direction; // of any length; left out, they fly every way
    float spread;     // the angle of the fan about that direction
    KmVec2 velocity;  // added to their own
    float radius;     // they start anywhere this near
    KmVec2 area;      // or anywhere in a box of this size about the position
    KmVec2 travel;    // how far a stream's source came in this frame, so that it leaves no gaps
} KmEmission;

KmParticles km_particles_new(const KmParticleStyle *style);
void km_particles_burst(KmParticles particles, KmVec2 position, int count, const KmEmission *how);
void km_particles_emit(KmParticles particles, KmVec2 position, float rate, const KmEmission *how);
// Draws the living particles, oldest first.
void km_draw_particles(KmParticles particles);

// Gives how many are alive.
int km_particles_count(KmParticles particles);
// Removes them all.
void km_particles_clear(KmParticles particles);
// Sets how fast their time passes: 1 is normal, and 0 is a pause.
void km_particles_set_pace(KmParticles particles, float pace);

KM_END_C

#endif
