// What every assembly file tells the linker: it needs no executable stack, and its entries are marked for the
// processor's checks of indirect branches. One file without these notes would turn both off for its whole image.
#if defined(__x86_64__) || defined(__i386__)
#include <cet.h>
#define BRANCH_TARGET _CET_ENDBR
#elif defined(__aarch64__) && defined(__LP64__)
#define BRANCH_TARGET bti c
  .pushsection .note.gnu.property, "a"
  .p2align 3
  .long 4, 16, 5 // the sizes of the name and of the property, and NT_GNU_PROPERTY_TYPE_0
  .asciz "GNU"
  .long 0xc0000000, 4, 1, 0 // GNU_PROPERTY_AARCH64_FEATURE_1_AND, of four bytes: BTI
  .popsection
#else
#define BRANCH_TARGET
#endif

  .pushsection .note.GNU-stack, "", %progbits
  .popsection
