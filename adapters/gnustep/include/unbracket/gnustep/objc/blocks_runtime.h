// GNUstep's headers ask for this when the compiler has blocks. GCC's runtime has none.
#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <Block.h>
