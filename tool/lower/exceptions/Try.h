// @try, @catch and @finally. The body becomes a function, which the runtime calls from a frame that can catch.
//
//   @try { steps++; } @catch (Failure *failure) { ... }
//
//   struct main_try_frame frame = {.steps = &steps};
//   UB_END_CATCH_AT_EXIT struct ub_caught caught = {0};
//   int outcome = ub_try_simple(main_try, &frame, &caught);
//   if (outcome == UB_THROWN) {
//     if (ub_caught_instance_of(&caught, class_Failure)) { Failure *failure = caught.ub_object; ... }
//     else ub_rethrow();
//   }
//
// A body that can jump out returns how it did, through ub_try.
// With both handlers and a @finally, all of the above is itself the body of a second @try.
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

#include "clang/AST/StmtObjC.h"

namespace unbracket {

void indexTry(Site &site, const clang::ObjCAtTryStmt *attempt);

/// The body is a function of its own, so it has neither the user's arguments nor the user's stack frame.
void indexCallInTry(Site &site, const clang::CallExpr *call);

} // namespace unbracket
