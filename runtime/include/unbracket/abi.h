// The contract between the C that unbracket writes and the runtime. Every lowered file includes it first.
//
// It includes no header of the C library, whose feature macros the user may be about to set, and none of objc/,
// because real programs declare BOOL and objc_msgSend in their own ways. Apart from the language's built-in types,
// its names start with ub_ or UB_, and an asm label supplies a symbol's name where that is fixed.
#ifndef UNBRACKET_ABI_H
#define UNBRACKET_ABI_H

#include "abi/arc.h"
#include "abi/base.h"
#include "abi/blocks.h"
#include "abi/builtins.h"
#include "abi/collections.h"
#include "abi/direct.h"
#include "abi/exceptions.h"
#include "abi/metadata.h"
#include "abi/names.h"
#include "abi/ownership.h"
#include "abi/send.h"

#endif
