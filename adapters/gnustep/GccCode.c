// The driver links this into an image that has Objective-C from gcc.
#include "Hooks.h"

__attribute__((constructor)) UB_HIDDEN void ub_gnustep_announce_gcc_code(void) { ub_gnustep_load_module(0); }
