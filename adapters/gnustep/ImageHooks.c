// The part of the adapter that is linked, hidden, into each image. The image's own code then reaches the adapter in
// place of a few functions of other libraries, whatever order those are loaded in and however they were linked.
#include "Hooks.h"

#include <Block.h>

__asm__(".hidden ub_gnustep_image, ub_register_units");
const char ub_gnustep_image = 0;

#define SECTION(type, name) extern UB_HIDDEN UB_WEAK_IMPORT __typeof__(type) __start_##name[], __stop_##name[]
SECTION(struct ub_unit *const, ub_units);
SECTION(struct ub_ivar_slot, ub_ivar_slots);
SECTION(struct ub_string, ub_strings);

__attribute__((constructor(101))) static void load_image(void) {
  static const struct ub_image image = {__start_ub_units,     __stop_ub_units,    __start_ub_ivar_slots,
                                        __stop_ub_ivar_slots, __start_ub_strings, __stop_ub_strings};
  static int is_loaded;
  if (!is_loaded++)
    ub_gnustep_load_image(&image);
}

void ub_register_units(struct ub_unit *const *first, struct ub_unit *const *end) { load_image(); }

// Each file that gcc built calls this as the image loads.
UB_HIDDEN void __objc_exec_class(void *module) { ub_gnustep_load_module(module); }

// These give such a file our blocks runtime too.
UB_HIDDEN void *copy_block(const void *block) __asm__("_Block_copy");
UB_HIDDEN void release_block(const void *block) __asm__("_Block_release");
void *copy_block(const void *block) { return _Block_copy(block); }
void release_block(const void *block) { _Block_release(block); }

// See Exceptions.cpp.
UB_HIDDEN UB_PERSONALITY(__gcc_personality_v0) {
  return ub_gnustep_c_personality(version, actions, kind, exception, context);
}
UB_HIDDEN UB_PERSONALITY(__gxx_personality_v0) {
  return ub_gnustep_cxx_personality(version, actions, kind, exception, context);
}
UB_HIDDEN void __cxa_rethrow(void) { ub_gnustep_rethrow(); }
