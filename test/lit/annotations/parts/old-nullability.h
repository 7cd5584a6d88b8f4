#ifndef __nonnull
#define __nonnull
#endif
int lengthOf(const char *__nonnull text, int (*__nullable adjust)(int));
