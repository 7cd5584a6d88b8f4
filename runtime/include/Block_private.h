// Asking a block about itself.
#ifndef UNBRACKET_BLOCK_PRIVATE_H
#define UNBRACKET_BLOCK_PRIVATE_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <Block.h>
#include <stdbool.h>
#include <stddef.h>

OBJC_EXPORT void *_NSConcreteMallocBlock[32];

OBJC_EXPORT size_t Block_size(void *block);
OBJC_EXPORT bool _Block_has_signature(void *block);
// The block's type encoding, or null.
OBJC_EXPORT const char *_Block_signature(void *block);
// Whether it returns its result in memory.
OBJC_EXPORT bool _Block_use_stret(void *block);
OBJC_EXPORT bool _Block_tryRetain(const void *block);
OBJC_EXPORT bool _Block_isDeallocating(const void *block);

#endif
