// The tables from which the runtime registers a file's classes, categories and protocols.
//
//   UB_EXPORT struct ub_class OBJC_CLASS_Shelf = {
//     .isa = &OBJC_METACLASS_Shelf,
//     .superclass = &OBJC_CLASS_NSObject,
//     .name = "Shelf",
//     .methods = UB_LIST(struct ub_method,
//       {.name = "take:", .types = "i20@0:8i16", .function = (ub_function)Shelf_take_},
//     ),
//   };
#pragma once

#include "emit/Emitter.h"

namespace unbracket {

/// Call once everything else has been rendered. Empty for a file with nothing to register.
Text writeTables(Emitter &out);

} // namespace unbracket
