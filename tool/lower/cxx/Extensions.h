// What clang takes in C++ as an extension, and g++ does not.
//
//   typedef enum Level : int Level;      enum Level : int;
//   int sparse[3] = {[2] = 7};           int sparse[3] = {{}, {}, 7};
#pragma once

#include "lower/Unit.h"

namespace unbracket::cxx {

void indexEnumTypedef(Unit &unit, const clang::TypedefDecl *alias);
void indexDesignators(Unit &unit, const clang::InitListExpr *list);

} // namespace unbracket::cxx
