#include "load_meter.h"

#include <toml++/toml.h>

int main(int, char **argv) {
    return meter_loading([](const char *path) { (void)toml::parse_file(path); }, argv[1]);
}
