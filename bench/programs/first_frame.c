// Shows one frame with text, and ends at once.
#include <koma.h>

#include <stdlib.h>

int main(void) {
    km_open("First frame", .size = {800, 600});
    km_frame();
    km_fill(km_text("Hello, 世界 🐈", km_center(), 48), KM_WHITE);
    _Exit(!km_frame());
}
