// The basic types, with the unsigned BOOL that GNUstep's type strings name.
#ifndef UNBRACKET_GNUSTEP_OBJC_H
#define UNBRACKET_GNUSTEP_OBJC_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#define BOOL ub_signed_bool
#include_next <objc/objc.h>
#undef BOOL
typedef unsigned char BOOL;

#endif
