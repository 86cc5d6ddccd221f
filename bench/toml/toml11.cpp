#include "load_meter.h"

#include <toml.hpp>

int main(int, char **argv) {
    return meter_loading([](const char *path) { (void)toml::parse(path); }, argv[1]);
}
