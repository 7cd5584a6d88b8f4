#include "lower/exceptions/Jumps.h"

#include "lower/arc/Aggregates.h"
#include "lower/arc/Return.h"

using namespace clang;

namespace unbracket {

Text outcomeOf(Emitter &out, const Exit &exit) {
  static constexpr StringRef Names[] = {"UB_RETURN", "UB_BREAK", "UB_CONTINUE", "UB_GOTO"};
  return out.text.format(exit.labelNumber ? "$0 + $1" : "$0", Names[exit.kind], exit.labelNumber);
}

static Text storeResult(Emitter &out, const Result &result, const Expr *written) {
  Text value = returnedValue(out, result, written);
  Text place = out.text.format("*$0", out.names.local("result"));
  if (result.owns())
    return assignOwned(out, result.type, place, value);
  return result.type->isVoidType() ? value : out.text.format("$0 = $1", place, value);
}

void indexExit(Site &site, const Stmt *jump, const Exit &exit) {
  if (site.ancestry.region->kind == Region::Finally)
    return site.refuse(jump->getBeginLoc(), "a jump out of @finally in Objective-C++");
  const auto *leaving = dyn_cast<ReturnStmt>(jump);
  if (!leaving || !leaving->getRetValue())
    return site.replace(jump, "jump out of @try",
                        [exit](Emitter &out) { return out.text.format("return $0;", outcomeOf(out, exit)); });
  site.replace(jump, "return", [value = leaving->getRetValue(), result = Result::of(site.ancestry)](Emitter &out) {
    return out.text.format("{\n  $0;\n  return UB_RETURN;\n}", storeResult(out, result, value));
  });
}

} // namespace unbracket
