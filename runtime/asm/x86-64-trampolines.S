// The patterns that Trampolines.cpp fills pages with. Each finds its block one page after itself, moves self over the
// selector, and jumps to the block's function.
#include "Offsets.h"

#include <cet.h>

.macro TRAMPOLINE name, receiver, selector
  .globl \name
  .hidden \name
  .type \name, @object
\name:
.Lstart\@:
  endbr64
  mov \receiver, \selector
  mov .Lstart\@ + UB_TRAMPOLINE_PAGE(%rip), \receiver
  jmp *UB_BLOCK_INVOKE(\receiver)
  .org .Lstart\@ + UB_TRAMPOLINE_SIZE, 0xcc
  .size \name, UB_TRAMPOLINE_SIZE
.endm

  .section .rodata
TRAMPOLINE ub_trampoline, %rdi, %rsi
TRAMPOLINE ub_trampoline_stret, %rsi, %rdx

  .section .note.GNU-stack, "", @progbits
