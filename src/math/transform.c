// Inverses and homographies. They work in double, since their terms cancel heavily.
#include <koma/math.h>

#include <float.h>

static bool fits_float(double value) { return fabs(value) <= (double)FLT_MAX; }

KmTransform km_transform_inverse(KmTransform t) {
    double a = (double)t.x.x, b = (double)t.x.y, c = (double)t.y.x, d = (double)t.y.y,
           x = (double)t.origin.x, y = (double)t.origin.y;
    double determinant = a * d - b * c;
    double terms[] = {d, -b, -c, a, c * y - d * x, b * x - a * y};
    float inverse[6];
    for (int i = 0; i < 6; i++) {
        if (!fits_float(terms[i] / determinant)) return (KmTransform){};
        inverse[i] = (float)(terms[i] / determinant);
    }
    return (KmTransform){
        {inverse[0], inverse[1]}, {inverse[2], inverse[3]}, {inverse[4], inverse[5]}};
}

static KmHomography divided(double m[3][3], double divisor) {
    KmHomography h;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            double value = m[row][column] / divisor;
            if (!fits_float(value)) return (KmHomography){};
            h.m[row][column] = (float)value;
        }
    return h;
}

static double turn(KmVec2 a, KmVec2 b, KmVec2 c) {
    double ax = (double)a.x, ay = (double)a.y, bx = (double)b.x, by = (double)b.y, cx = (double)c.x,
           cy = (double)c.y;
    return (bx - ax) * (cy - by) - (by - ay) * (cx - bx);
}

KmHomography km_homography(KmRect from, KmQuad to) {
    // A corner's homogeneous weight is in proportion to the triangle made by the other three.
    double a = turn(to.b, to.c, to.d), b = turn(to.c, to.d, to.a);
    double c = turn(to.d, to.a, to.b), d = turn(to.a, to.b, to.c);
    if (!(a * b > 0 && a * c > 0 && a * d > 0)) return (KmHomography){};

    double top_left[] = {(double)to.a.x, (double)to.a.y, 1},
           top_right[] = {(double)to.b.x, (double)to.b.y, 1};
    double bottom_left[] = {(double)to.d.x, (double)to.d.y, 1}, m[3][3];
    for (int row = 0; row < 3; row++) {
        m[row][0] = (b * top_right[row] - a * top_left[row]) / (double)from.w;
        m[row][1] = (d * bottom_left[row] - a * top_left[row]) / (double)from.h;
        m[row][2] = a * top_left[row] - m[row][0] * (double)from.x - m[row][1] * (double)from.y;
    }
    return divided(m, a);
}

KmHomography km_homography_inverse(KmHomography h) {
    double adjugate[3][3], determinant = 0;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            const float *next = h.m[(row + 1) % 3], *last = h.m[(row + 2) % 3];
            int i = (column + 1) % 3, j = (column + 2) % 3;
            adjugate[column][row] =
                (double)next[i] * (double)last[j] - (double)next[j] * (double)last[i];
        }
    for (int i = 0; i < 3; i++) determinant += (double)h.m[0][i] * adjugate[i][0];
    return divided(adjugate, determinant);
}

static float row_at(const float row[3], KmVec2 point) {
    return (float)((double)row[0] * (double)point.x + (double)row[1] * (double)point.y +
                   (double)row[2]);
}

// The weight falls from about 1 inside the mapped rectangle to 0 on the horizon.
constexpr float HORIZON_WEIGHT = 1e-6f;

KmVec2 km_project(KmHomography h, KmVec2 point) {
    float weight = fmaxf(row_at(h.m[2], point), HORIZON_WEIGHT);
    return km_vec2(row_at(h.m[0], point) / weight, row_at(h.m[1], point) / weight);
}

float km_local_scale(KmHomography h, KmVec2 point) {
    float weight = row_at(h.m[2], point);
    if (!(weight > HORIZON_WEIGHT)) return 0;
    KmVec2 drift = km_mul(km_project(h, point), h.m[2][0]);
    return km_distance(km_vec2(h.m[0][0], h.m[1][0]), drift) / weight;
}
