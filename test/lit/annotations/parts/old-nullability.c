#include "old-nullability.h"
#include <string.h>
int lengthOf(const char *__nonnull text, int (*__nullable adjust)(int)) {
  return adjust ? adjust((int)strlen(text)) : (int)strlen(text);
}
