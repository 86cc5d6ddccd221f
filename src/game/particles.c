// A particle keeps only what it was born with. Where it is at any age is a formula, so nothing is
// stepped, and no frame rate can change its path.
#include <koma.h>

#include <stdlib.h>

constexpr int SHADES = 256;
constexpr int BATCH = 256;
// Births are floats that count from an epoch, which moves up this often to keep them precise.
#define EPOCH_SECONDS 16

typedef struct Particle {
    KmVec2 origin, velocity;
    KmColor color;
    float birth, ageing; // the share of its life that passes in a second
    float size, angle, spin;
} Particle;

typedef struct System {
    KmParticleStyle style;
    KmColor shades[SHADES]; // what multiplies a colour at each stage of life
    KmArray(Particle) particles;
    double time, checked_at; // its own, since the epoch; and km_time() when that was right
    float pace;
    uint64_t random; // of its own, so that effects leave the game's random numbers alone
    int stream_frame, stream_count;
} System;

static void destroy(void *object) {
    System *system = object;
    km_array_free(system->particles);
    free(system);
}

static const KmHandleType type = {"particle system", destroy};

static float stage_of(const Particle *particle, float now) {
    return (now - particle->birth) * particle->ageing;
}

// With no branch, since which ones have died cannot be predicted. Gives the end of those kept.
static Particle *keep_living(const Particle *from, int count, Particle *to, float now) {
    for (int i = 0; i < count; i++) {
        Particle particle = from[i];
        *to = particle;
        to += stage_of(&particle, now) < 1;
    }
    return to;
}

static void bury_dead(System *system) {
    Particle *all = system->particles.items;
    if (all)
        system->particles.count =
            (int)(keep_living(all, system->particles.count, all, (float)system->time) - all);
}

// With its time brought up to date.
static System *system_of(KmParticles particles) {
    System *system = km_handle_object(&type, particles.id);
    if (!system) return nullptr;
    system->time += (km_time() - system->checked_at) * (double)system->pace;
    system->checked_at = km_time();
    if (system->time > EPOCH_SECONDS) {
        float shift = (float)floor(system->time);
        km_each(Particle, particle, system->particles) particle->birth -= shift;
        system->time -= (double)shift;
    }
    return system;
}

static KmColor shade_at(const KmParticleStyle *style, float stage) {
    KmColor color = KM_WHITE;
    if (style->colors && style->color_count > 0) {
        float place = stage * (float)(style->color_count - 1);
        int before = (int)place, after = before + (before + 1 < style->color_count);
        color = km_lerp(style->colors[before], style->colors[after], place - (float)before);
    }
    return km_faded(color, 1 - style->fade * stage);
}

KmParticles km_particles_new(const KmParticleStyle *style) {
    if (!style || !(style->life.low > 0 || style->life.high > 0) ||
        !(style->size.low > 0 || style->size.high > 0))
        return (KmParticles){
            km_handle_failed(&type, "km_particles needs a life and a size above 0")};
    System *system = km_allocate(sizeof *system);
    system->style = *style;
    for (int i = 0; i < SHADES; i++) system->shades[i] = shade_at(style, (float)i / (SHADES - 1));
    system->style.colors = nullptr;
    system->checked_at = km_time();
    system->pace = 1;
    system->random = km_random_bits();
    return (KmParticles){km_handle_new(&type, system)};
}

// From 0 up to 1, by Knuth's linear congruential generator.
static float chance(System *system) {
    system->random = system->random * 6364136223846793005U + 1442695040888963407U;
    return (float)(system->random >> 40) * 0x1p-24f;
}

static float pick(System *system, KmRange range) {
    return km_lerp(range.low, range.high, chance(system));
}

static void give_birth(System *system, KmVec2 origin, float age, const KmEmission *how) {
    bool aimed = how->direction.x != 0 || how->direction.y != 0;
    float turn = (chance(system) - 0.5f) * (aimed ? how->spread : KM_TAU);
    KmVec2 way = aimed ? km_rotated(km_normalize(how->direction), turn) : km_polar(1, turn);
    if (how->radius > 0) {
        float distance = how->radius * sqrtf(chance(system));
        origin = km_add(origin, km_polar(distance, KM_TAU * chance(system)));
    }
    origin.x += how->area.x * (chance(system) - 0.5f);
    origin.y += how->area.y * (chance(system) - 0.5f);

    const KmParticleStyle *style = &system->style;
    Particle particle = {origin, .color = how->color, .birth = (float)system->time - age};
    particle.velocity = km_advance(how->velocity, way, pick(system, style->speed));
    particle.ageing = 1 / pick(system, style->life);
    particle.size = pick(system, style->size);
    particle.spin = pick(system, style->spin);
    if (particle.spin != 0) particle.angle = KM_TAU * chance(system);
    if (particle.ageing >= 0) km_push(system->particles, particle);
}

// Gives how many of `count` there is room for.
static int make_room(System *system, double count) {
    // Drawing buries the dead too, but a system that is never drawn must not grow for ever.
    if (system->particles.count + count > system->particles.capacity) {
        bury_dead(system);
        km_reserve(system->particles,
                   (int64_t)fmin(1.5 * (system->particles.count + count), KM_MAX_PARTICLES));
    }
    int room = KM_MAX_PARTICLES - system->particles.count;
    if (count > room)
        km_log("over %d particles would be alive, so some are left out", KM_MAX_PARTICLES);
    return count > room ? room : (int)count;
}

void km_particles_burst(KmParticles particles, KmVec2 position, int count, const KmEmission *how) {
    System *system = system_of(particles);
    if (!system || !how || count <= 0) return;
    for (int left = make_room(system, count); left > 0; left--)
        give_birth(system, position, 0, how);
}

void km_particles_emit(KmParticles particles, KmVec2 position, float rate, const KmEmission *how) {
    System *system = system_of(particles);
    if (!system || !how || !(rate > 0 && isfinite(rate))) return;
    if (system->stream_frame != km_frame_count()) system->stream_count = 0;
    system->stream_frame = km_frame_count();

    // One is born whenever the clock times the rate passes a whole number, so a stream needs no
    // memory. Each stream of a frame has a phase of its own, so that they do not pulse together.
    double own_rate = (double)(rate * system->pace), dt = (double)km_dt();
    double now = km_time() * own_rate + 0.381966 * ++system->stream_count;
    double newest = floor(now);
    for (int left = make_room(system, newest - floor(now - dt * own_rate)); left > 0; left--) {
        double ago = (now - (newest - (left - 1))) / own_rate;
        give_birth(system, km_advance(position, how->travel, (float)(-ago / dt)),
                   (float)ago * system->pace, how);
    }
}

// How far a particle has got for each unit of its first velocity, and for each unit of gravity.
typedef struct Progress {
    float coasted, fallen;
} Progress;

static Progress progress_at(float age, float drag) {
    float lost = drag * age;
    // The exact form cancels itself away where little is lost.
    if (fabsf(lost) < 0.1f) {
        float fallen = age * age * (0.5f - lost * (1.0f / 6 - lost * (1.0f / 24)));
        return (Progress){age - drag * fallen, fallen};
    }
    float coasted = (1 - expf(-lost)) / drag;
    return (Progress){coasted, (age - coasted) / drag};
}

static void draw_batch(const System *system, const Particle *particle, const Particle *end) {
    const KmParticleStyle style = system->style;
    float now = (float)system->time;
    float unit = style.texture.id ? 1 / km_texture_size(style.texture).x : 0.5f;
    KmPaint paint = {};
    for (; particle < end; particle++) {
        float age = now - particle->birth, stage = age * particle->ageing;
        Progress got =
            style.drag == 0 ? (Progress){age, age * age / 2} : progress_at(age, style.drag);
        KmVec2 at = km_advance(km_advance(particle->origin, particle->velocity, got.coasted),
                               style.gravity, got.fallen);
        KmColor own = particle->color, shade = system->shades[(int)(stage * SHADES) & (SHADES - 1)];
        paint.color = km_tinted(own, shade);
        float size = particle->size * unit * (1 + style.grow * stage);
        float angle = particle->angle + particle->spin * age;
        if (!(size > 0)) continue;
        if (style.texture.id)
            km_fill_sprite(km_sprite(style.texture, at, size, .angle = angle), &paint);
        else
            km_fill_circle(km_circle(at, size), &paint);
    }
}

void km_draw_particles(KmParticles particles) {
    System *system = system_of(particles);
    if (!system || system->particles.count == 0) return;
    Particle *all = system->particles.items, *kept = all;
    km_with(system->style.glow ? km_blend(KM_BLEND_ADD) : (void)0) {
        // In batches, so that each particle comes from memory once.
        for (int first = 0, count = system->particles.count; first < count; first += BATCH) {
            Particle *batch = kept;
            kept = keep_living(all + first, count - first < BATCH ? count - first : BATCH, kept,
                               (float)system->time);
            draw_batch(system, batch, kept);
        }
    }
    system->particles.count = (int)(kept - all);
}

int km_particles_count(KmParticles particles) {
    System *system = system_of(particles);
    if (!system) return 0;
    bury_dead(system);
    return system->particles.count;
}

void km_particles_clear(KmParticles particles) {
    System *system = system_of(particles);
    if (system) km_array_clear(system->particles);
}

void km_particles_set_pace(KmParticles particles, float pace) {
    System *system = system_of(particles);
    if (system) system->pace = km_clamp(pace, 0, 1000);
}
