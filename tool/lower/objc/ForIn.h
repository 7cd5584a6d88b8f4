// Fast enumeration. It stays one loop, so break and continue keep their meaning.
//
//   for (Item *item in shelf) { ... }
//
//   UB_ENUMERATION(each, sel_countByEnumeratingWithState_objects_count_, shelf);
//   while (ub_next(&each)) { Item *item = each.ub_item; ... }
#pragma once

#include "emit/Emitter.h"

#include "clang/AST/StmtObjC.h"

namespace unbracket {

Text lowerForIn(Emitter &out, const clang::ObjCForCollectionStmt *loop);

} // namespace unbracket
