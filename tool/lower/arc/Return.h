// Returning an object.
//
//   return item;      return ub_autorelease_returned(ub_retain(item));
//
// Where the C compiler may inline across files, code that counts by hand first makes sure that no caller can claim
// what some function that it called has returned:
//
//   return item;      return ub_unclaimed(item);
#pragma once

#include "analysis/Results.h"
#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

/// One that does not leave a @try.
void indexReturn(Site &site, const clang::ReturnStmt *jump);

/// The statement that returns a value which has been retained, if the result wants that.
Text returnOwned(Emitter &out, const Result &result, Text value);

/// What a return statement yields: retained if the result wants that.
Text returnedValue(Emitter &out, const Result &result, const clang::Expr *written);

} // namespace unbracket
