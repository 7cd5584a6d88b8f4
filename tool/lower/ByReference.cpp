#include "lower/ByReference.h"

#include "lower/Aggregates.h"
#include "model/Lifetime.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace unbracket {

bool isInByReferenceVariable(const Unit &unit, const Expr *place) {
  place = place->IgnoreParenImpCasts();
  if (const auto *member = dyn_cast<MemberExpr>(place))
    return isInByReferenceVariable(unit, member->getBase());
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(place))
    return isInByReferenceVariable(unit, element->getBase());
  const VarDecl *variable = variableNamedBy(place);
  return variable && unit.variables.isByReference(variable);
}

Text byReferencePointer(Unit &unit, const VarDecl *variable) {
  return unit.text.format(unit.regions.isDeclaredIn(variable, unit.region) ? "&$0" : "$0", unit.names.of(variable));
}

/// Keeps a variable's ownership, which `declare` does not print, but not its constness.
static QualType storedType(const VarDecl *variable) {
  QualType type = variable->getType();
  type.removeLocalConst();
  return type;
}

StringRef byReferenceStruct(Unit &unit, const VarDecl *variable) {
  return unit.helper(variable, "struct", unit.declarationName + "_" + variable->getName(), [&](StringRef name) {
    Composer &text = unit.text;
    Text alignment = variable->hasAttr<AlignedAttr>() ? text.format("__attribute__((aligned($0)))",
                                                                    unit.context.getDeclAlign(variable).getQuantity())
                                                      : nullptr;
    return text.format("struct $0 {\n  struct ub_byref_header ub_header;\n  $1\n  $2 $3;\n};", name,
                       variable->getType().isDestructedType() ? "struct ub_byref_helpers ub_helpers;" : "", alignment,
                       unit.types.declare(storedType(variable), "ub_value"));
  });
}

static Text moveStatements(Unit &unit, QualType type) {
  Composer &text = unit.text;
  Text to = text.code("ub_to->ub_value"), from = text.code("ub_from->ub_value");
  if (lifetimeOf(type) == Lifetime::Strong)
    return text.format("$0 = $1;\n$1 = 0;", to, from);
  if (lifetimeOf(type) == Lifetime::Weak)
    return text.format("ub_move_weak($0, $1);", addressOfObject(unit, type, to), addressOfObject(unit, type, from));
  Text settled = settle(unit, type, to);
  return text.format("$0 = $1;\n$2", to, copyOf(unit, type, from), settled ? text.format("$0;", settled) : nullptr);
}

Text declareByReference(Unit &unit, const VarDecl *variable, Text value) {
  Composer &text = unit.text;
  QualType type = storedType(variable);
  StringRef tag = byReferenceStruct(unit, variable);
  StringRef name = unit.names.of(variable);
  bool owns = type.isDestructedType();
  SmallVector<Text> fields{
      text.format(".ub_header = UB_BYREF($0, $1)", name, owns ? "UB_BLOCK_HAS_COPY_DISPOSE" : "0")};
  Text destruction = destroy(unit, type, text.code("ub_byref->ub_value"));
  if (owns) {
    StringRef move = unit.helper(variable, "move", tag + "_move", [&](StringRef function) {
      return text.format("static void $0(struct $1 *ub_to, struct $1 *ub_from) {\n  $2\n}", function, tag,
                         moveStatements(unit, type));
    });
    StringRef destructor = unit.helper(variable, "destroy", tag + "_destroy", [&](StringRef function) {
      return text.format("static void $0(struct $1 *ub_byref) { $2 }", function, tag, destruction);
    });
    fields.push_back(text.format(".ub_helpers = UB_BYREF_HELPERS($0, $1)", move, destructor));
  }
  if (value)
    fields.push_back(text.format(".ub_value = $0", value));

  StringRef leave = "ub_dispose_byref";
  const auto *cleanup = variable->getAttr<CleanupAttr>();
  if (owns || cleanup)
    leave = unit.helper(variable, "leave", tag + "_leave", [&](StringRef function) {
      Text users =
          cleanup ? text.format("$0(&UB_SHARED(ub_byref));", unit.names.of(cleanup->getFunctionDecl())) : nullptr;
      return text.format("static inline void $0(struct $1 *ub_byref) {\n  $2\n  ub_dispose_byref(ub_byref);\n  $3\n}",
                         function, tag, users, destruction);
    });
  return text.format("UB_AT_EXIT($0) struct $1 $2 = {\n    $3};", leave, tag, name, text.join(fields, ",\n"));
}

} // namespace unbracket
