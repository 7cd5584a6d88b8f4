#include "lower/c/KnownBuiltins.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/Builtins.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace unbracket {

// Each name follows `__builtin_`.

/// These come for double, and with the suffixes f and l.
static constexpr StringRef Mathematical =
    "acos acosh asin asinh atan atan2 atanh cabs cacos cacosh carg casin casinh catan catanh cbrt ccos ccosh ceil "
    "cexp cimag clog conj copysign cos cosh cpow cproj creal csin csinh csqrt ctan ctanh erf erfc exp exp10 exp2 "
    "expm1 fabs fdim floor fma fmax fmin fmod frexp huge_val hypot ilogb inf ldexp lgamma llrint llround log log10 "
    "log1p log2 logb lrint lround modf nan nans nearbyint nextafter nexttoward pow powi remainder remquo rint round "
    "roundeven scalbln scalbn signbit sin sincos sinh sqrt tan tanh tgamma trunc ";

/// Those of them that also come with the suffixes f16 and f128.
static constexpr StringRef ForEveryFloat =
    "ceil copysign fabs floor fma fmax fmin huge_val inf nan nans rint round roundeven sqrt trunc ";

static constexpr StringRef Others =
    "__CFStringMakeConstantString __NSStringMakeConstantString __clear_cache __fprintf_chk __memcpy_chk "
    "__memmove_chk __mempcpy_chk __memset_chk __printf_chk __snprintf_chk __sprintf_chk __stpcpy_chk __stpncpy_chk "
    "__strcat_chk __strcpy_chk __strncat_chk __strncpy_chk __vfprintf_chk __vprintf_chk __vsnprintf_chk "
    "__vsprintf_chk abort abs add_overflow addressof alloca alloca_with_align assume_aligned bcmp bcopy bswap16 "
    "bswap32 bswap64 bzero c23_va_start calloc classify_type clrsb clrsbl clrsbll clz clzl clzll complex constant_p "
    "coro_destroy coro_done coro_promise coro_resume cpu_init cpu_is cpu_supports ctz ctzl ctzll dwarf_cfa "
    "dwarf_sp_column dynamic_object_size eh_return eh_return_data_regno expect expect_with_probability "
    "extend_pointer extract_return_addr ffs ffsl ffsll fpclassify fprintf frame_address free frob_return_addr "
    "fscanf index init_dwarf_reg_size_table is_constant_evaluated isfinite isgreater isgreaterequal isinf "
    "isinf_sign isless islessequal islessgreater isnan isnormal isunordered labs launder llabs longjmp malloc "
    "memchr memcmp memcpy memmove mempcpy memset ms_va_copy ms_va_end ms_va_start mul_overflow nearbyintf128 "
    "object_size parity parityl parityll popcount popcountl popcountll prefetch printf realloc return_address "
    "rindex sadd_overflow saddl_overflow saddll_overflow scanf setjmp smul_overflow smull_overflow smulll_overflow "
    "snprintf source_location sprintf sscanf ssub_overflow ssubl_overflow ssubll_overflow stpcpy stpncpy strcasecmp "
    "strcat strchr strcmp strcpy strcspn strdup strlen strncasecmp strncat strncmp strncpy strndup strpbrk strrchr "
    "strspn strstr sub_overflow thread_pointer trap uadd_overflow uaddl_overflow uaddll_overflow umul_overflow "
    "umull_overflow umulll_overflow unreachable unwind_init usub_overflow usubl_overflow usubll_overflow va_copy "
    "va_end va_start vfprintf vfscanf vprintf vscanf vsnprintf vsprintf vsscanf ";

static llvm::StringSet<> agreeingNames() {
  llvm::StringSet<> names;
  auto add = [&](StringRef list, std::initializer_list<StringRef> suffixes) {
    for (StringRef name : llvm::split(list.rtrim(), ' '))
      for (StringRef suffix : suffixes)
        names.insert((name + suffix).str());
  };
  add(Mathematical, {"", "f", "l"});
  add(ForEveryFloat, {"f16", "f128"});
  add(Others, {""});
  return names;
}

bool agreesWithGcc(const FunctionDecl *builtin) {
  static const llvm::StringSet<> Agreeing = agreeingNames();
  const Builtin::Context &all = builtin->getASTContext().BuiltinInfo;
  StringRef name = builtin->getName();
  // A library's function needs no more than its declaration, and a CPU's builtins have their names from gcc.
  if (all.isPredefinedLibFunction(builtin->getBuiltinID()) || all.isTSBuiltin(builtin->getBuiltinID()) ||
      !name.starts_with("__"))
    return true;
  if (name.consume_front("__builtin_"))
    return Agreeing.contains(name);
  return name.starts_with("__sync_") || name.starts_with("__atomic_");
}

} // namespace unbracket
