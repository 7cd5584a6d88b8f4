// Memory that grows, for data and strings. Its owner keeps the capacity, and gives it to each call.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Like realloc: `bytes` may be null, and a failure returns null and leaves them alone. `wanted` exceeds `capacity`.
void *ub_buffer_grow(void *bytes, size_t capacity, size_t wanted);
void ub_buffer_free(void *bytes, size_t capacity);

#ifdef __cplusplus
}
#endif
