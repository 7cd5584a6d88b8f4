// Work on whole trees of files. Each function that returns an int gives zero or a value of errno. Links are never
// followed, and nothing is overwritten.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

int ub_tree_remove(const char *path);
// A copy that fails leaves nothing behind. With `links`, files become hard links.
int ub_tree_copy(const char *source, const char *destination, bool links);
int ub_tree_move(const char *source, const char *destination);

// Seconds since 1970, or NaN where the file system keeps no such time.
double ub_file_birth(const char *path);

// The path of the shared library that holds the address. Null for the program itself and for the heap.
const char *ub_library_holding(const void *address);

#ifdef __cplusplus
}
#endif
