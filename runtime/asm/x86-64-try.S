// The frame that stops exceptions, and the way into the unwinder.
#include "Entry.inc"
#include "Offsets.h"

  .text

// Its language-specific data is the address that the body returns to. ub_try_personality resumes it a fixed distance
// after that, with the exception in rax and, in edx, whether the thread is exiting.
ENTRY ub_try
  .cfi_personality 0x9b, .Lpersonality
  .cfi_lsda 0x1b, .Lreturned
  push %rdx
  .cfi_def_cfa_offset 16
  mov %rdi, %rax
  mov %rsi, %rdi
  call *%rax
.Lreturned:
  pop %rdx
  .cfi_def_cfa_offset 8
  ret
  .org .Lreturned + UB_TRY_LANDING
  .cfi_def_cfa_offset 16
  _CET_ENDBR
  pop %rdi
  .cfi_def_cfa_offset 8
  mov %rax, %rsi
  jmp *ub_try_landed@GOTPCREL(%rip)
  .cfi_endproc
// gdb's `step` and `next` go on through a function of this name, and so follow the body of a @try in and out. It has
// the size, and ub_try none, so that gdb picks it.
  .set __x86_indirect_thunk_rax, .Lstart_ub_try
  .type __x86_indirect_thunk_rax, @function
  .size __x86_indirect_thunk_rax, . - ub_try

#ifndef UB_NONSHARED
.macro EACH_KEPT_REGISTER action
  \action %rbx, 3
  \action %rbp, 6
  .irp n, 12, 13, 14, 15
  \action %r\n, \n
  .endr
.endm
.macro STORE register, number
  mov \register, 8 * \number(%rsi)
.endm
.macro LOAD register, number
  mov 8 * \number(%rsi), \register
.endm

// Goes on with the registers at rsi, and the exception of rdi in rax.
  .hidden ub_land
ENTRY ub_land
  .cfi_undefined %rip
  mov %rdi, %rax
  xor %edx, %edx
  EACH_KEPT_REGISTER LOAD
  LOAD %rcx, 16
  LOAD %rsp, 7
  jmp *%rcx
END ub_land

// Calls a function with rdi and the registers of this one's caller.
.macro CALL_WITH_REGISTERS function
  mov (%rsp), %rax
  lea 8(%rsp), %rcx
  sub $UB_REGISTERS_SIZE, %rsp
  .cfi_def_cfa_offset UB_REGISTERS_SIZE + 8
  mov %rsp, %rsi
  EACH_KEPT_REGISTER STORE
  STORE %rax, 16
  STORE %rcx, 7
  call \function
  add $UB_REGISTERS_SIZE, %rsp
  .cfi_def_cfa_offset 8
.endm

// These two jump to the system's unwinder, since each frame that is left on the stack costs it a search or two.
ENTRY ub_resume
  CALL_WITH_REGISTERS ub_prepare_resume
  mov %rax, %rdi
  jmp *_Unwind_Resume@GOTPCREL(%rip)
END ub_resume

ENTRY objc_exception_throw
  CALL_WITH_REGISTERS ub_prepare_throw
  mov %rax, %rdi
  mov %rdx, %rsi
  lea ub_destroy_thrown(%rip), %rdx
  jmp *__cxa_throw@GOTPCREL(%rip)
END objc_exception_throw
#endif

  .section .data.rel.ro, "aw"
  .p2align 3
.Lpersonality:
  .quad ub_try_personality

  .section .note.GNU-stack, "", @progbits
