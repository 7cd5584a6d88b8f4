// Exceptions in Objective-C++ are C++'s own: the runtime throws an object so that a handler matches it by class.
//
//   @try { ... } @catch (Failure *failure) { ... }       try { ... } catch (Failure *failure) { ... }
//
//   @try { ... } @finally { tidy(); }                    ub::finally finally([&] { tidy(); });
//                                                        try { auto leaving = finally.guard(); ... }
//                                                        catch (...) { finally(); throw; }
#pragma once

#include "lower/Unit.h"

#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"

namespace unbracket::cxx {

Text lowerTry(Unit &unit, const clang::ObjCAtTryStmt *attempt);
void indexHandler(Unit &unit, const clang::CXXCatchStmt *handler);

} // namespace unbracket::cxx
