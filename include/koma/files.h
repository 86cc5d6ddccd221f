// The player's save folder, and the files in folders.
#ifndef KM_FILES_H
#define KM_FILES_H

#include "base.h"

KM_BEGIN_C

// Gives the path of `file` in the player's save folder for this game. It makes the folder if
// needed, and "" gives the folder itself. The text lasts until the program ends. On failure it
// gives "", which nothing loads from or saves to.
const char *km_save_path(const char *game, const char *file);

// A list in frame memory, for km_each.
typedef struct KmPaths {
    const char **items;
    int count;
} KmPaths;

// Lists the paths of a folder's files that match a pattern such as "*.toml". Upper and lower case
// match alike. The list is sorted, and has no hidden files. A missing folder has no files.
KmPaths km_list_files(const char *folder, const char *pattern);
// Tells whether there is something at `path`, wherever a load would look.
bool km_file_exists(const char *path);
// Deletes a file, and tells whether it is gone. As with saving, a relative path starts at the
// working directory only, never at the executable's folder.
bool km_delete_file(const char *path);

KM_END_C

#endif
