// What ImageHooks.c, of which each image has a hidden copy, calls in the shared library.
#pragma once

#include <unbracket/abi.h>
#include <unwind.h>

// The sections that the linker has gathered.
struct ub_image {
  struct ub_unit *const *units, *const *units_end;
  struct ub_ivar_slot *ivar_slots, *ivar_slots_end;
  struct ub_string *strings, *strings_end;
};

UB_EXTERN void ub_gnustep_load_image(const struct ub_image *image);
// For a file that gcc built. The module is null if the file has nothing to register.
UB_EXTERN void ub_gnustep_load_module(void *module);

#define UB_PERSONALITY(name)                                                                                           \
  _Unwind_Reason_Code name(int version, _Unwind_Action actions, _Unwind_Exception_Class kind,                          \
                           struct _Unwind_Exception *exception, struct _Unwind_Context *context)
UB_EXTERN UB_PERSONALITY(ub_gnustep_c_personality);
UB_EXTERN UB_PERSONALITY(ub_gnustep_cxx_personality);
UB_EXTERN void ub_gnustep_rethrow(void) __attribute__((__noreturn__));
