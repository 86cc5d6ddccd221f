#include "geometry/body.h"

typedef struct Ray {
    KmVec2 origin, direction;
    KmRayHit first;
} Ray;

// A point as the ray sees it.
typedef struct Seen {
    double ahead, aside;
} Seen;

static Seen seen_from(const Ray *ray, KmVec2 point) {
    double x = (double)point.x - (double)ray->origin.x, dx = (double)ray->direction.x;
    double y = (double)point.y - (double)ray->origin.y, dy = (double)ray->direction.y;
    return (Seen){x * dx + y * dy, y * dx - x * dy};
}

static bool is_nearer(const Ray *ray, double distance) {
    return distance >= 0 && distance < (double)ray->first.distance;
}

static void record(Ray *ray, double distance, KmVec2 normal) {
    if (km_dot(normal, ray->direction) > 0) normal = km_mul(normal, -1);
    ray->first = (KmRayHit){true, (float)distance,
                            km_advance(ray->origin, ray->direction, (float)distance), normal};
}

// With no radius, this is what stops a ray that runs exactly along a line.
static void cast_at_disc(Ray *ray, KmVec2 center, double radius) {
    Seen seen = seen_from(ray, center);
    if (fabs(seen.aside) > radius) return;
    double half_chord = sqrt(radius * radius - seen.aside * seen.aside);
    if (!is_nearer(ray, seen.ahead - half_chord)) return;
    KmVec2 normal = km_advance(km_mul(ray->direction, (float)half_chord),
                               km_perpendicular(ray->direction), (float)seen.aside);
    record(ray, seen.ahead - half_chord, radius > 0 ? km_normalize(normal) : ray->direction);
}

static void cast_at_segment(Ray *ray, const Body *body, Contour contour, int segment) {
    KmLine line = contour_segment(body->core, contour, segment);
    Seen a = seen_from(ray, line.a), b = seen_from(ray, line.b);
    double ahead = b.ahead - a.ahead, aside = b.aside - a.aside;
    if (aside == 0) return;
    // Only the side of the capsule that faces the ray can be met first.
    double shift = 0;
    if (body->radius > 0)
        shift = copysign((double)body->radius, aside) / sqrt(ahead * ahead + aside * aside);
    double t = -(a.aside + shift * ahead) / aside, distance = a.ahead + t * ahead - shift * aside;
    if (t >= 0 && t <= 1 && is_nearer(ray, distance))
        record(ray, distance, km_perpendicular(km__core_tangent(body, contour, segment, (float)t)));
}

static bool cast_at_body(const Body *body, void *context) {
    Ray *ray = context;
    if (km__body_holds(body, ray->origin)) {
        record(ray, 0, ray->direction);
        return true;
    }
    for (int c = 0; c < body->core->contours.count; c++) {
        Contour contour = body->core->contours.items[c];
        for (int i = 0; i < segment_count(contour); i++) cast_at_segment(ray, body, contour, i);
    }
    for (int i = 0; i < body->core->points.count; i++)
        cast_at_disc(ray, body->core->points.items[i], (double)body->radius);
    return false;
}

KmRayHit km_ray_cast_any(KmShape shape, KmVec2 origin, KmVec2 direction) {
    Ray ray = {origin, km_normalize(direction), {.distance = INFINITY}};
    if (is_finite_point(origin) && km_length(ray.direction) > 0)
        km__visit_bodies(&shape, EVERYWHERE, cast_at_body, &ray);
    return ray.first;
}
