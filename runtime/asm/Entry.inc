// The start and end of an exported function.
#include <cet.h>

.macro ENTRY name
  .p2align 6
#ifdef UB_NONSHARED
  // Weak, so that a static link may pull in both copies.
  .weak \name
  .hidden \name
#else
  .globl \name
#endif
  .type \name, @function
\name:
  .cfi_startproc
  _CET_ENDBR
.endm

.macro END name
  .cfi_endproc
  .size \name, . - \name
.endm
