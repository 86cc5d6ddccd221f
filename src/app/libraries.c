#define _GNU_SOURCE

#include "app/libraries.h"

#include <stddef.h>
#include <stdlib.h>

#ifdef __GLIBC__
#include <dlfcn.h>
#include <link.h>
#endif

void km__keep_libraries_loaded(void) {
#ifdef __GLIBC__
    struct link_map *library = nullptr;
    dlinfo(dlopen(nullptr, RTLD_LAZY), RTLD_DI_LINKMAP, &library);
    for (; library; library = library->l_next) dlopen(library->l_name, RTLD_LAZY | RTLD_NOLOAD);
#endif
}
