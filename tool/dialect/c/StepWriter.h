// Writes the steps of a full expression, one to a statement, each result typed and named for what it is.
//
//   [self spread:note.total.integerValue];
//
//   {
//     UB_OWNED NSNumber *total = ub_claim(<send>(note, sel_total));
//     NSInteger integerValue = <send>(total, sel_integerValue);
//     <send>(self, sel_spread_, integerValue);
//   }
//
// An object that a conditional step owns is declared ahead as nil, so a branch that did not run releases nothing.
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

/// Gives the current statement or expression the edits that its steps need.
void indexSteps(Site &site, const clang::Stmt *node);

/// Braces that hold the steps of a list, if there is one, and then `finish`.
Text withSteps(Emitter &out, const StepList *list, llvm::function_ref<Text(Emitter &)> finish);
/// Statements after which what is left of the list's expression can stand in the same scope.
Text stepsAhead(Emitter &out, const StepList &list, bool isCondition = false);

} // namespace unbracket
