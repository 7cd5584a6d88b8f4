// What becomes of an expression's value, which says whether its exact type matters.
//
//   total = flags.count;        Converted
//   sizeof(0, flags.count)      Inspected
//   flags.count << 12           Operand
#pragma once

#include "analysis/Ancestry.h"

namespace unbracket {

enum class Fate {
  Discarded,
  Tested,    ///< Compared with zero.
  Converted, ///< To a type that does not depend on its own.
  Inspected, ///< By sizeof, typeof, _Generic or __auto_type.
  Yielded,   ///< By a statement expression.
  Operand,
};

/// Of the current node.
Fate fateOf(const Ancestry &ancestry);

} // namespace unbracket
