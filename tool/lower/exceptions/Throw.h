// @throw hands its object to the runtime. Under ARC the object must outlive the scopes that the exception leaves.
//
//   @throw failure;      ub_throw(ub_autorelease(ub_retain(failure)));
#pragma once

#include "emit/Emitter.h"

#include "clang/AST/StmtObjC.h"

namespace unbracket {

Text lowerThrow(Emitter &out, const clang::ObjCAtThrowStmt *statement);

} // namespace unbracket
