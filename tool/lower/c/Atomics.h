// Atomic operations that gcc lacks, or does on fewer types. Its own <stdatomic.h> serves for the rest.
//
//   __c11_atomic_load(&count, order)     __atomic_load_n((int *)&count, order)
//   atomic_fetch_add(&cursor, 2)         __atomic_fetch_add((long **)&cursor, 2 * (ub_offset)sizeof(long), order)
//   atomic_fetch_add(&sum, 0.5)          UB_ATOMIC_UPDATE(double, double, &sum, 0.5, order, ub_old + ub_operand,
//   ub_old)
#pragma once

#include "emit/Site.h"

namespace unbracket {

void indexAtomic(Site &site, const clang::AtomicExpr *atomic);

/// Returns whether the call is of a __sync builtin that has been rewritten.
bool indexSyncBuiltin(Site &site, const clang::CallExpr *call);

/// `+=`, `++` and the like on an atomic floating-point variable, for which gcc would call libatomic.
void indexAtomicOperator(Site &site, const clang::Expr *expression);

} // namespace unbracket
