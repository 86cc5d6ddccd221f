// The player's save folder, and the files in folders.
#ifndef KM_FILES_H
#define KM_FILES_H

#include "base.h"

KM_BEGIN_C

// The path of `file` in this user's folder for the game, which is made if need be. With "" for the
// file, it is the folder's. The text lasts until the program ends. On failure it logs why, and
// gives "", which nothing loads from or saves to.
const char *km_save_path(const char *game, const char *file);

// In frame memory. km_each can loop over it.
typedef struct KmPaths {
    const char **items;
    int count;
} KmPaths;

// The paths of the files in a folder whose names match, in any case, a pattern such as "*.toml";
// sorted, and without hidden ones. A folder that is not there has none.
KmPaths km_list_files(const char *folder, const char *pattern);
// Whether a load would find something there.
bool km_file_exists(const char *path);
// True if the file is gone afterwards. Otherwise it logs why.
bool km_delete_file(const char *path);

KM_END_C

#endif
