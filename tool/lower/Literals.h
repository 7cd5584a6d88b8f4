// Literals. A string is a static object; the others are sends of the methods that clang looked up.
//
//   @"pear"          UB_OBJECT(string_pear)       with  UB_STRING string_pear = UB_ASCII(..., "pear");
//   @(count)         <send>(class_NSNumber, sel_numberWithInt_, count)
//   @[ a, b ]        <send>(class_NSArray, sel_arrayWithObjects_count_, ((id[]){a, b}), 2)
#pragma once

#include "lower/Unit.h"

#include "clang/AST/ExprObjC.h"

namespace unbracket {

Text lowerString(Unit &unit, const clang::StringLiteral *literal);
Text lowerBoxed(Unit &unit, const clang::ObjCBoxedExpr *boxed);
Text lowerArray(Unit &unit, const clang::ObjCArrayLiteral *array);
Text lowerDictionary(Unit &unit, const clang::ObjCDictionaryLiteral *dictionary);

} // namespace unbracket
