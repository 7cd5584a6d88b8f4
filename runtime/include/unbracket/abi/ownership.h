// Reference counts, autorelease pools and synthesized accessors.
#ifndef UNBRACKET_ABI_OWNERSHIP_H
#define UNBRACKET_ABI_OWNERSHIP_H

#include "base.h"

UB_EXTERN ub_id ub_retain(ub_id) UB_SYMBOL("objc_retain");
UB_EXTERN void ub_release(ub_id) UB_SYMBOL("objc_release");
UB_EXTERN ub_id ub_autorelease(ub_id) UB_SYMBOL("objc_autorelease");

// Stores a retained `value` in a variable, releases what it held, and returns `value`.
UB_INLINE ub_id ub_store_strong(ub_id *ub_variable, ub_id ub_value) {
  ub_id ub_old = *ub_variable;
  *ub_variable = ub_retain(ub_value);
  ub_release(ub_old);
  return ub_value;
}

// ub_pool_leave pops the pool, unless an exception thrown inside it is passing: what was thrown may be in the pool.
UB_EXTERN void *ub_pool_enter(void);
UB_EXTERN void ub_pool_leave(void *ub_pool);
UB_INLINE void ub_pool_at_exit(void **ub_pool) { ub_pool_leave(*ub_pool); }
#define UB_POP_AT_EXIT UB_AT_EXIT(ub_pool_at_exit)

// The getter returns its object retained. A copying setter stores the result of -copyWithZone:.
UB_EXTERN ub_id ub_get_atomic(ub_id *ub_ivar);
UB_EXTERN void ub_set_atomic(ub_id *ub_ivar, ub_id ub_value);
UB_EXTERN void ub_set_copy(ub_id *ub_ivar, ub_id ub_value);
UB_EXTERN void ub_set_atomic_copy(ub_id *ub_ivar, ub_id ub_value);

// For atomic properties that are wider than one load. The lock is chosen by the ivar's address.
UB_EXTERN void ub_get_atomic_bytes(const void *ub_ivar, void *ub_result, ub_size ub_count);
UB_EXTERN void ub_set_atomic_bytes(void *ub_ivar, const void *ub_value, ub_size ub_count);

// An atomic property that is not counted: one load or store where the CPU can, and a lock where it cannot.
#define UB_IS_ONE_WORD(ivar) (sizeof(ivar) <= sizeof(void *) && sizeof(ivar) == __alignof__(ivar))
#define UB_GET_ATOMIC(ivar)                                                                                            \
  (__extension__({                                                                                                     \
    __typeof__(((void)0, ivar)) ub_result;                                                                             \
    __builtin_choose_expr(UB_IS_ONE_WORD(ivar), __atomic_load(&(ivar), &ub_result, __ATOMIC_RELAXED),                  \
                          ub_get_atomic_bytes((const void *)&(ivar), (void *)&ub_result, sizeof ub_result));           \
    ub_result;                                                                                                         \
  }))
#define UB_SET_ATOMIC(ivar, value)                                                                                     \
  (__extension__({                                                                                                     \
    __typeof__(((void)0, ivar)) ub_value = (value);                                                                    \
    __builtin_choose_expr(UB_IS_ONE_WORD(ivar), __atomic_store(&(ivar), &ub_value, __ATOMIC_RELAXED),                  \
                          ub_set_atomic_bytes((void *)&(ivar), (const void *)&ub_value, sizeof ub_value));             \
  }))

#endif
