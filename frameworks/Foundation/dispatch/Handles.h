// Between the classes of the handles and the C++ objects inside them.
#pragma once

#include <objc/objc.h>

typedef enum { QueueHandle, GlobalQueueHandle, GroupHandle, SemaphoreHandle } HandleKind; // NOLINT(modernize-use-using)

Class handleClass(HandleKind kind);
void destroyContents(void *handle);
