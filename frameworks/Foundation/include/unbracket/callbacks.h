// Blocks and methods whose types are known only at run time. This header is plain C; the functions are in Foundation.
//
// A malformed or unfitting type string raises NSInvalidArgumentException, and `dispose` is then not called.
#ifndef UNBRACKET_CALLBACKS_H
#define UNBRACKET_CALLBACKS_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <objc/objc.h>

// `arguments` points to each argument: for a block, its parameters; for a method, self, _cmd and its parameters.
// `result` has room for the result, and starts as zero. No object is retained or released on the way.
typedef void (*ub_callback)(void *context, void *result, void *const *arguments);

// Returns a retained block that calls `callback`. `types` is the result, "@?" and the parameters: "i@?ii" for
// int (^)(int, int). `dispose`, if it is not null, gets `context` when the block is freed.
OBJC_EXPORT id ub_make_block(const char *types, ub_callback callback, void *context,
                             void (*dispose)(void *context)) OBJC_RETURNS_RETAINED;

// The same for a method, of types such as "i@:ii". imp_removeBlock frees it.
OBJC_EXPORT IMP ub_make_imp(const char *types, ub_callback callback, void *context, void (*dispose)(void *context));

// Calls any block through its own signature, which _Block_signature gives. `result` may be null.
OBJC_EXPORT void ub_call_block(id block, void *result, void *const *arguments);

#endif
