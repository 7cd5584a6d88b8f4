// The dispatcher, ub_try and the trampolines for AArch64, under AAPCS64. It may use only x9 to x17: the other
// registers belong to the method. Jumps go through x17, which may land on a function's BTI mark.
//
// With UB_NONSHARED this gives the copy of the sends and of ub_try that is linked, hidden, into each image.
//
// The address of a result in memory travels in x8 and moves no argument. So each _stret entry is the plain one under
// another name, and a frame's `stret` is always zero.
#include "Entry.inc"
#include "Offsets.h"

// Jumps to the function that the class in x15 has for the selector. Loading the bucket's selector with acquire orders
// it before the load of the function, and before whatever the method reads that +initialize wrote.
.macro PROBE
  ldr x10, [x15, #UB_CLASS_CACHE]
  ldr w11, [x10, #UB_CACHE_MASK]
  add x10, x10, #UB_CACHE_BUCKETS + UB_BUCKET_SELECTOR
  and w12, w1, w11
.Lbucket\@:
  add x13, x10, x12
  ldar x14, [x13]
  cmp x14, x1
  b.ne .Lother\@
  ldr x17, [x13, #UB_BUCKET_FUNCTION - UB_BUCKET_SELECTOR]
  br x17
.Lother\@:
  add w12, w12, #UB_BUCKET_SIZE
  and w12, w12, w11
  cbnz x14, .Lbucket\@
  b ub_miss
.endm

.macro EACH_ARGUMENT move, frame
  \move q0, q1, [\frame, #UB_FRAME_VECTORS]
  \move q2, q3, [\frame, #UB_FRAME_VECTORS + 32]
  \move q4, q5, [\frame, #UB_FRAME_VECTORS + 64]
  \move q6, q7, [\frame, #UB_FRAME_VECTORS + 96]
  \move x0, x1, [\frame, #UB_FRAME_INTEGERS]
  \move x2, x3, [\frame, #UB_FRAME_INTEGERS + 16]
  \move x4, x5, [\frame, #UB_FRAME_INTEGERS + 32]
  \move x6, x7, [\frame, #UB_FRAME_INTEGERS + 48]
.endm

.macro EACH_RESULT move, frame
  \move q0, q1, [\frame, #UB_FRAME_VECTORS]
  \move q2, q3, [\frame, #UB_FRAME_VECTORS + 32]
  \move x0, x1, [\frame, #UB_FRAME_INTEGER_RESULTS]
.endm

.macro ENTER_FRAME size
  stp x29, x30, [sp, #-\size]!
  .cfi_def_cfa_offset \size
  .cfi_offset x29, -\size
  .cfi_offset x30, 8 - \size
  mov x29, sp
  .cfi_def_cfa_register x29
.endm

.macro LEAVE_FRAME size
  ldp x29, x30, [sp], #\size
  .cfi_def_cfa sp, 0
  .cfi_restore x29
  .cfi_restore x30
.endm

// Builds a struct ub_frame at sp.
.macro SAVE_FRAME
  ENTER_FRAME 16
  sub sp, sp, #UB_FRAME_SIZE
  EACH_ARGUMENT stp, sp
  str x8, [sp, #UB_FRAME_RESULT_ADDRESS]
  add x9, x29, #16
  str x9, [sp, #UB_FRAME_STACK]
  str wzr, [sp, #UB_FRAME_STRET]
.endm

// Leaves the frame, and jumps to the function in x0 with the frame's arguments.
.macro RESUME
  mov x17, x0
  EACH_ARGUMENT ldp, sp
  ldr x8, [sp, #UB_FRAME_RESULT_ADDRESS]
  mov sp, x29
  LEAVE_FRAME 16
  br x17
.endm

// Leaves the frame, and returns the result that it holds.
.macro ANSWER
  EACH_RESULT ldp, sp
  mov sp, x29
  LEAVE_FRAME 16
  ret
.endm

  .text

// Only the caller knows the size of a result in memory, so it is the caller that zeroes it for nil.
ENTRY objc_msgSend
  cbz x0, .Lnil
  ldr x15, [x0]
  PROBE
.Lnil:
  mov x1, #0
  .irp n, 0, 1, 2, 3
  movi v\n\().2d, #0
  .endr
  ret
END_DISPATCHER objc_msgSend
ALIASES objc_msgSend, objc_msgSend_stret, objc_msgSend_fpret, objc_msgSend_fp2ret

ENTRY objc_msgSendSuper
  ldp x0, x15, [x0]
  PROBE
END_DISPATCHER objc_msgSendSuper
ALIASES objc_msgSendSuper, objc_msgSendSuper_stret

// x15 is the class to search.
  .type ub_miss, @function
ub_miss:
.Lstart_ub_miss:
  .cfi_startproc
  SAVE_FRAME
  mov x0, sp
  mov x1, x15
  bl ub_dispatch_miss
  RESUME
END_DISPATCHER ub_miss

// Its language-specific data is the address that the body returns to. ub_try_personality resumes it a fixed distance
// after that, with the exception in x0 and, in x1, whether the thread is exiting.
ENTRY ub_try
  .cfi_personality 0x9b, .Lpersonality
  .cfi_lsda 0x1b, .Lreturned
  ENTER_FRAME 32
  str x2, [sp, #16]
  mov x9, x0
  mov x0, x1
  blr x9
.Lreturned:
  .cfi_remember_state
  LEAVE_FRAME 32
  ret
  .org .Lreturned + UB_TRY_LANDING
  .cfi_restore_state
  bti j
  mov x2, x1
  mov x1, x0
  ldr x0, [sp, #16]
  LEAVE_FRAME 32
  b ub_try_landed
END ub_try

#ifndef UB_NONSHARED

ENTRY method_invoke
  ldr x17, [x1, #UB_METHOD_FUNCTION]
  ldr x1, [x1, #UB_METHOD_SELECTOR]
  br x17
END method_invoke
ALIASES method_invoke, method_invoke_stret

  .hidden ub_forward_to_handler, ub_forward_to_handler_stret
ENTRY ub_forward_to_handler
  adrp x15, ub_dispatch_to_handler
  add x15, x15, :lo12:ub_dispatch_to_handler
  b .Lforward_with
END ub_forward_to_handler
ALIASES ub_forward_to_handler, ub_forward_to_handler_stret

// It has an address of its own, as a class may have it for a method.
ENTRY _objc_msgForward
  b ub_forward_cached
END _objc_msgForward
ALIASES _objc_msgForward, _objc_msgForward_stret

  .hidden ub_forward_cached
ENTRY ub_forward_cached
  adrp x15, ub_dispatch_forward
  add x15, x15, :lo12:ub_dispatch_forward
.Lforward_with: // the function in x15
  SAVE_FRAME
  mov x0, sp
  blr x15
  cbz x0, .Lanswered
  .cfi_remember_state
  RESUME
  .cfi_restore_state
.Lanswered:
  ANSWER
END ub_forward_cached

ENTRY ub_frame_block_invoke
  mov x15, x0
  b .Lframe_block
END ub_frame_block_invoke
ALIASES ub_frame_block_invoke, ub_frame_block_invoke_stret

// x15 is the block.
ENTRY ub_frame_method_invoke
.Lframe_block:
  SAVE_FRAME
  mov x0, x15
  mov x1, sp
  ldr x9, [x15, #UB_FRAME_BLOCK_ANSWER]
  blr x9
  ANSWER
END ub_frame_method_invoke

ENTRY ub_call_with_frame
  ENTER_FRAME 32
  str x0, [sp, #16]
  mov x15, x0
  mov x17, x1
  cbz x2, .Lpushed
  ldr x9, [x15, #UB_FRAME_STACK]
  add x10, x9, x2
.Lpush:
  ldp x11, x12, [x10, #-16]!
  stp x11, x12, [sp, #-16]!
  cmp x10, x9
  b.ne .Lpush
.Lpushed:
  EACH_ARGUMENT ldp, x15
  ldr x8, [x15, #UB_FRAME_RESULT_ADDRESS]
  blr x17
  ldr x15, [x29, #16]
  EACH_RESULT stp, x15
  mov sp, x29
  LEAVE_FRAME 32
  ret
END ub_call_with_frame

// The patterns that TrampolinePages.cpp fills pages with. Each finds its block one page after itself, moves self over
// the selector, and jumps to the block's function. For a struct ub_frame_block, the arguments stay and x15 is the block.
.macro TRAMPOLINE name, receiver, selector
  PATTERN \name
  bti c
  .ifnb \selector
  mov \selector, \receiver
  .endif
  ldr \receiver, .Lstart_\name + UB_TRAMPOLINE_PAGE
  ldr x17, [\receiver, #UB_BLOCK_INVOKE]
  br x17
  END_PATTERN \name, 0
.endm

  .section .rodata
TRAMPOLINE ub_trampoline, x0, x1
TRAMPOLINE ub_trampoline_stret, x0, x1
TRAMPOLINE ub_trampoline_frame, x15

#endif

  .section .data.rel.ro, "aw"
  .p2align 3
.Lpersonality:
  .quad ub_try_personality
