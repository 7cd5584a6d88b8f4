// Literals. A string is a static object; the others are sends of the methods that clang looked up.
//
//   @"pear"          UB_OBJECT(string_pear)       with  UB_STRING string_pear = UB_ASCII(..., "pear");
//   @(count)         <send>(class_NSNumber, sel_numberWithInt_, count)
//   @[ a, b ]        <send>(class_NSArray, sel_arrayWithObjects_count_, ((id[]){a, b}), 2)
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

#include "clang/AST/ExprObjC.h"

namespace unbracket {

Text lowerString(Emitter &out, const clang::StringLiteral *literal);
Text lowerBoxed(Emitter &out, const clang::ObjCBoxedExpr *boxed);
Text lowerArray(Emitter &out, const clang::ObjCArrayLiteral *array);
Text lowerDictionary(Emitter &out, const clang::ObjCDictionaryLiteral *dictionary);

/// The sends of those, for operands that are written already.
Text box(Emitter &out, const clang::ObjCBoxedExpr *boxed, Operand value);
Text makeCollection(Emitter &out, const clang::Expr *literal, const clang::ObjCMethodDecl *method,
                    llvm::ArrayRef<Text> arguments);

/// What CFSTR stands for.
void indexConstantStringCall(Site &site, const clang::CallExpr *call);

} // namespace unbracket
