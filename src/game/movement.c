// Bodies, and the runner on top of them.
#include "sweep.h"

// A frame at 30, 60, 120 or 144 a second is a whole number of these, so all take the same steps.
#define RUNNER_STEPS_A_SECOND 720
constexpr float FARTHEST = 1e18f;

static bool begin_move(KmBody *body, Obstacles *obstacles, float seconds) {
    KmRect box = body->box;
    if (!isfinite(box.x + box.y + box.w + box.h + seconds) || isnan(body->velocity.x) ||
        isnan(body->velocity.y)) {
        km_log("a body was not moved: its box, its velocity or the time is not a number");
        return false;
    }
    if (box.w < 0 || box.h < 0) body->box = km_bounds(box);
    body->hit = (KmSides){};
    body->crushed = false;
    km__ride_solids(obstacles, body);
    return true;
}

static float goal_of(float place, float motion, float *owed) {
    double exact = (double)place + (double)km_clamp(motion, -FARTHEST, FARTHEST) + (double)*owed;
    float goal = (float)exact;
    *owed = (float)(exact - (double)goal);
    return goal;
}

static void displace(KmBody *body, Obstacles *obstacles, KmVec2 motion) {
    KmVec2 *owed = &body->detail_owed, *velocity = &body->velocity;
    KmVec2 goal = {goal_of(body->box.x, motion.x, &owed->x),
                   goal_of(body->box.y, motion.y, &owed->y)};
    KmSides hit = km__slide(obstacles, body, goal);
    if (hit.left || hit.right) owed->x = 0;
    if (hit.top || hit.bottom) owed->y = 0;
    if (velocity->x > 0 ? hit.right : hit.left) velocity->x = 0;
    if (velocity->y > 0 ? hit.bottom : hit.top) velocity->y = 0;
    body->hit = (KmSides){body->hit.left || hit.left, body->hit.right || hit.right,
                          body->hit.top || hit.top, body->hit.bottom || hit.bottom};
}

static bool is_standing(const KmBody *body, Obstacles *obstacles) {
    return body->velocity.y >= 0 && km__is_blocked(obstacles, body, Y, 1);
}

static void end_move(KmBody *body, Obstacles *obstacles) {
    body->touching = (KmSides) {
        km__is_blocked(obstacles, body, X, -1), km__is_blocked(obstacles, body, X, 1),
            km__is_blocked(obstacles, body, Y, -1), is_standing(body, obstacles)
    };
}

void km_move_body(KmBody *body, KmWorld world, float seconds) {
    Obstacles obstacles = km__obstacles(world);
    if (!body || !begin_move(body, &obstacles, seconds)) return;
    if (seconds > 0) displace(body, &obstacles, km_mul(body->velocity, seconds));
    end_move(body, &obstacles);
}

static float steered_speed(const KmRunner *runner, float steer, bool standing, float dt) {
    float speed = runner->body.velocity.x, goal = steer * runner->top_speed;
    float drag = standing ? runner->ground_drag : runner->air_drag;
    if (steer == 0 || (speed * steer > 0 && fabsf(speed) > fabsf(goal)))
        return copysignf(fmaxf(fabsf(speed) * km_decay(drag, dt), fabsf(goal)), speed);
    float push = runner->acceleration + (speed * steer < 0 ? runner->turn_boost : 0);
    return km_move_towards(speed, goal, push * (standing ? 1 : 1 - runner->air_slip) * dt);
}

static void jump_if_due(KmRunner *runner, bool jump_held, bool standing, float dt) {
    KmVec2 *velocity = &runner->body.velocity;
    // Half a step more, so that a time of 0 still lasts for this step.
    if (standing) runner->detail_footing = runner->coyote_time + dt / 2;
    if (runner->detail_wish > 0 && runner->detail_footing > 0) {
        velocity->y = -runner->jump_speed;
        runner->detail_wish = runner->detail_footing = 0;
        runner->jumped = runner->detail_rising = true;
    }
    runner->detail_footing = fmaxf(runner->detail_footing - dt, 0);
    runner->detail_wish = fmaxf(runner->detail_wish - dt, 0);

    if (velocity->y >= 0) runner->detail_rising = false;
    if (runner->detail_rising && !jump_held) {
        velocity->y *= 1 - km_clamp(runner->jump_cut, 0, 1);
        runner->detail_rising = false;
    }
}

void km_runner_step(KmRunner *runner, KmRun run) {
    if (!runner) return;
    KmBody *body = &runner->body;
    Obstacles obstacles = km__obstacles(run.world);
    body->dropping = run.drop;
    runner->jumped = runner->landed = false;
    if (!begin_move(body, &obstacles, run.seconds)) return;

    float seconds = km_clamp(run.seconds, 0, (float)KM_MAX_DT);
    float steer = isnan(run.steer) ? 0 : km_clamp(run.steer, -1, 1);
    int steps = seconds > 0 ? (int)(seconds * RUNNER_STEPS_A_SECOND + 0.99f) : 0;
    if (seconds > 0 && steps == 0) steps = 1;
    float dt = steps ? seconds / (float)steps : 0;
    // A press lasts for its frame, wherever in that frame the runner lands.
    if (run.jump) runner->detail_wish = fmaxf(runner->jump_buffer, seconds - dt / 2);

    bool standing = is_standing(body, &obstacles);
    for (int step = 0; step < steps; step++) {
        jump_if_due(runner, run.jump_held, standing, dt);
        KmVec2 before = body->velocity;
        KmVec2 after = {steered_speed(runner, steer, standing, dt),
                        before.y + runner->gravity * dt};
        if (runner->fall_limit > 0 && after.y > runner->fall_limit) after.y = runner->fall_limit;
        if (!isfinite(after.x + after.y)) {
            km_log("a runner was not moved: one of its numbers is not finite");
            break;
        }
        if (standing && before.y >= 0 && after.y > 0) before.y = after.y = 0;
        body->velocity = after;
        // The mean of the two speeds makes the arc of a jump exact.
        displace(body, &obstacles, km_mul(km_add(before, after), dt / 2));

        bool was_standing = standing;
        standing = is_standing(body, &obstacles);
        runner->landed |= standing && !was_standing;
    }
    end_move(body, &obstacles);
}
