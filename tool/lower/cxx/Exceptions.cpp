#include "lower/cxx/Exceptions.h"

#include "lower/Locals.h"

using namespace clang;

namespace unbracket::cxx {

static Text retainCaught(Unit &unit, const VarDecl *caught) {
  return caught && isManagedParameter(unit, caught) ? unit.text.format("UB_RETAIN_UNTIL_EXIT($0);", caught->getName())
                                                    : nullptr;
}

void indexHandler(Unit &unit, const CXXCatchStmt *handler) {
  if (handler->getExceptionDecl() && isManagedParameter(unit, handler->getExceptionDecl()))
    unit.replace(unit.tokens.span(handler->getHandlerBlock()), handler, "ownership", [&unit, handler] {
      return unit.braces(handler->getHandlerBlock(), {retainCaught(unit, handler->getExceptionDecl())});
    });
}

Text lowerTry(Unit &unit, const ObjCAtTryStmt *attempt) {
  Composer &text = unit.text;
  Text guarded = unit.braces(attempt->getTryBody(), {});
  SmallVector<Text> handlers;
  for (const ObjCAtCatchStmt *handler : attempt->catch_stmts()) {
    const VarDecl *caught = handler->getCatchParamDecl();
    handlers.push_back(text.format("catch ($0) $1",
                                   caught ? unit.types.declareValue(caught->getType(), unit.names.of(caught)) : "...",
                                   unit.braces(handler->getCatchBody(), {retainCaught(unit, caught)})));
  }
  if (!handlers.empty())
    guarded = text.format("try $0 $1", guarded, text.join(handlers, " "));
  const ObjCAtFinallyStmt *finally = attempt->getFinallyStmt();
  if (!finally)
    return guarded;
  return text.format("{\n  ub::finally $0([&] $1);\n  try {\n    auto $2 = $0.guard();\n    $3\n  } catch (...) {\n    "
                     "$0();\n    throw;\n  }\n}",
                     unit.names.local("finally"), unit.braces(finally->getFinallyBody(), {}),
                     unit.names.local("leaving"), guarded);
}

} // namespace unbracket::cxx
