// The page's files, as strings inside the program.
  .section .rodata
  .globl unbracketPageHtml, unbracketPageStyle, unbracketPageScript
unbracketPageHtml:
  .incbin "page.html"
  .byte 0
unbracketPageStyle:
  .incbin "page.css"
  .byte 0
unbracketPageScript:
  .incbin "panes.js"
  .incbin "shapes.js"
  .incbin "page.js"
  .byte 0

  .section .note.GNU-stack, "", %progbits
