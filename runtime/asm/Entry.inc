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
.Lstart_\name:
  .cfi_startproc
  _CET_ENDBR
.endm

// gdb's `step` goes on through code that a global symbol of this type covers, and so reaches the method. Nothing may
// refer to the symbol. Each copy has its own, because a static link may hold both.
.macro STEP_THROUGH marker, name
  .weak \marker
  .set \marker, .Lstart_\name
  .type \marker, @gnu_indirect_function
  .size \marker, . - \name
.endm

.macro END_DISPATCHER name
  END \name
#ifdef UB_NONSHARED
  STEP_THROUGH ub_step_local_\name, \name
#else
  STEP_THROUGH ub_step_\name, \name
#endif
.endm

.macro END name
  .cfi_endproc
  .size \name, . - \name
.endm
