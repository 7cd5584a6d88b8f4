// The CPUs that have a dispatcher in assembly, each for one calling convention. Any other takes the portable path.
#ifndef UNBRACKET_ABI_CPU_H
#define UNBRACKET_ABI_CPU_H

#if defined(__x86_64__) && defined(__LP64__)
#define UB_CPU_X86_64 1
#elif defined(__AARCH64EL__) && defined(__LP64__)
#define UB_CPU_AARCH64 1
#elif defined(__riscv_float_abi_double) && defined(__LP64__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define UB_CPU_RISCV64 1
#else
#define UB_CPU_OTHER 1
#endif

#endif
