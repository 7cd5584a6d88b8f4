// The gdb script, inside a static program, which has no shared runtime for gdb to find it beside.
  .section .debug_gdb_scripts, "MS", %progbits, 1
  .byte 4 // the text of a Python script, after a line that names it
  .ascii "unbracket\n"
  .incbin "unbracket_gdb.py"
  .byte 0

// What a link asks for, to get this file.
  .section .rodata
  .globl ub_gdb_script
ub_gdb_script:
  .byte 0

#include "../asm/Marks.inc"
