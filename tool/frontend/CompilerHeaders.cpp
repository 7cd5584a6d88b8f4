#include "frontend/CompilerHeaders.h"

#include "llvm/ADT/STLExtras.h"

namespace unbracket {

bool gccHasHeader(llvm::StringRef name) {
  static constexpr llvm::StringRef Shared[] = {
      // The language's.
      "float.h", "inttypes.h", "iso646.h", "limits.h", "stdalign.h", "stdarg.h", "stdatomic.h", "stdbool.h", "stddef.h",
      "stdint.h", "stdnoreturn.h", "tgmath.h", "unwind.h", "varargs.h",
      // The sanitizers'.
      "sanitizer/asan_interface.h", "sanitizer/common_interface_defs.h", "sanitizer/hwasan_interface.h",
      "sanitizer/lsan_interface.h", "sanitizer/tsan_interface.h",
      // x86's. The other headers of intrinsics can be reached only through these.
      "ammintrin.h", "cet.h", "cpuid.h", "emmintrin.h", "immintrin.h", "mm3dnow.h", "mm_malloc.h", "mmintrin.h",
      "nmmintrin.h", "pmmintrin.h", "popcntintrin.h", "smmintrin.h", "tmmintrin.h", "wmmintrin.h", "x86gprintrin.h",
      "x86intrin.h", "xmmintrin.h",
      // Those of Arm, PowerPC and IBM Z.
      "arm_acle.h", "arm_bf16.h", "arm_cde.h", "arm_cmse.h", "arm_fp16.h", "arm_mve.h", "arm_neon.h", "arm_sve.h",
      "altivec.h", "htmintrin.h", "htmxlintrin.h", "s390intrin.h", "vecintrin.h"};
  name.consume_front("ppc_wrappers/");
  return llvm::is_contained(Shared, name);
}

} // namespace unbracket
