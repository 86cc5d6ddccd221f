// Labels whose sizes swing between 8 and 160, out of step.
#include "crowd.h"

int main(void) {
    EACH_THING(50) {
        float size = 84 + 76 * sinf(km_frame_count() * 0.05f + (thing - things));
        km_fill(km_text("Level up! 勝利", moved(thing), size, .anchor = KM_TOP_LEFT), thing->color);
    }
}
