#include "lower/c/Atomics.h"

#include "lower/c/Casts.h"

using namespace clang;

namespace unbracket {
namespace {

/// An operation that reads, changes and writes a value.
struct Update {
  StringRef operation; ///< As in the builtin's name: add, nand, max.
  bool yieldsNew = false;
  QualType type;
  const Expr *pointer = nullptr;
  const Expr *operand = nullptr;
  const Expr *order = nullptr; ///< Null for sequential consistency.
  bool countsElements = false; ///< Whether a pointer moves by elements, and not by bytes.
};

} // namespace

/// Whether gcc's builtins take the type by value.
static bool isWord(QualType type) {
  return type->isIntegralOrEnumerationType() || type->isAnyPointerType() || type->isBlockPointerType();
}

/// As the argument of a macro.
static std::string nameOf(Emitter &out, QualType type) {
  return TypePrinter::withoutCommas(out.types.declareValue(type));
}

/// A clang that serves as the back end takes no _Atomic object in gcc's builtins.
static Text pointerTo(Emitter &out, QualType type, const Expr *pointer) {
  QualType object = pointer->getType()->getPointeeType();
  if (!object->isAtomicType() && out.context.hasSameUnqualifiedType(object, type))
    return out.primary(pointer);
  QualType plain = type.getUnqualifiedType().withCVRQualifiers(object.getCVRQualifiers());
  return out.text.format("($0)$1", TypePrinter::withoutCommas(out.types.declare(out.context.getPointerType(plain))),
                         out.primary(pointer));
}

static Text orderOf(Emitter &out, const Expr *order) {
  return order ? out.value(order) : out.text.code("__ATOMIC_SEQ_CST");
}

/// The new value, for an operation that takes a loop. Empty if gcc has a builtin for it.
static StringRef formulaOf(const Update &update) {
  bool isFloating = update.type->isRealFloatingType();
  return llvm::StringSwitch<StringRef>(update.operation)
      .Case("add", isFloating ? "ub_old + ub_operand" : "")
      .Case("sub", isFloating ? "ub_old - ub_operand" : "")
      .Case("max", isFloating ? "ub_operand > ub_old || ub_old != ub_old ? ub_operand : ub_old"
                              : "ub_operand > ub_old ? ub_operand : ub_old")
      .Case("min", isFloating ? "ub_operand < ub_old || ub_old != ub_old ? ub_operand : ub_old"
                              : "ub_operand < ub_old ? ub_operand : ub_old")
      .Case("uinc", "ub_old >= ub_operand ? 0 : ub_old + 1")
      .Case("udec", "ub_old == 0 || ub_old > ub_operand ? ub_operand : ub_old - 1")
      .Default("");
}

static bool needsScaling(const Update &update) { return update.countsElements && update.type->isPointerType(); }

static bool differsInGcc(const Update &update) {
  return update.type->isBooleanType() || needsScaling(update) || !formulaOf(update).empty();
}

static Text writeUpdate(Emitter &out, const Update &update) {
  Composer &text = out.text;
  Text operand = out.primary(update.operand);
  Text order = orderOf(out, update.order);
  if (StringRef formula = formulaOf(update); !formula.empty())
    return text.format("UB_ATOMIC_UPDATE($0, $0, $1, $2, $3, $4, $5)", nameOf(out, update.type),
                       out.primary(update.pointer), operand, order, formula, update.yieldsNew ? "ub_new" : "ub_old");
  Text builtin = text.format(update.yieldsNew ? "__atomic_$0_fetch" : "__atomic_fetch_$0", update.operation);
  if (update.type->isBooleanType())
    return castTo(out, update.type,
                  text.format("($0($1, !!$2, $3) & 1)", builtin,
                              pointerTo(out, out.context.UnsignedCharTy, update.pointer), operand, order));
  if (needsScaling(update))
    operand =
        text.format("(ub_offset)$0 * (ub_offset)sizeof($1)", operand, out.types.declare(update.type->getPointeeType()));
  return text.format("$0($1, $2, $3)", builtin, pointerTo(out, update.type, update.pointer), operand, order);
}

static void replaceUpdate(Site &site, const Expr *node, const Update &update) {
  site.replace(node, "atomic builtin", [update](Emitter &out) { return writeUpdate(out, update); });
}

/// A load, a store or an exchange that takes its operand by value.
static Text writeTransfer(Emitter &out, const AtomicExpr *atomic, StringRef operation) {
  Composer &text = out.text;
  QualType type = atomic->getValueType();
  SmallVector<Text> arguments;
  if (isWord(type))
    arguments = {pointerTo(out, type, atomic->getPtr())};
  else
    arguments = {text.code(nameOf(out, type)), out.primary(atomic->getPtr())};
  if (operation != "load")
    arguments.push_back(out.primary(atomic->getVal1()));
  if (atomic->isCmpXChg())
    arguments.append({out.primary(atomic->getVal2()), text.code("0")});
  arguments.push_back(operation == "init" ? text.code("__ATOMIC_RELAXED") : out.value(atomic->getOrder()));
  if (atomic->isCmpXChg())
    arguments.push_back(out.value(atomic->getOrderFail()));
  StringRef name = atomic->isCmpXChg() ? "compare_exchange" : operation == "init" ? "store" : operation;
  return isWord(type) ? text.format("__atomic_$0_n($1)", name, text.join(arguments, ", "))
                      : text.format("UB_ATOMIC_$0($1)", name.upper(), text.join(arguments, ", "));
}

void indexAtomic(Site &site, const AtomicExpr *atomic) {
  StringRef operation = atomic->getOpAsString();
  bool isC11 = operation.consume_front("__c11_atomic_");
  if (!isC11 && !operation.consume_front("__atomic_"))
    return site.refuse(atomic->getExprLoc(), "'" + operation + "', which gcc lacks");
  bool isKnownToGcc = !isC11 || isFromSystemMacro(site, atomic);
  if (atomic->getPtr()->isTypeDependent() || atomic->getPtr()->getType()->getPointeeType().isNull())
    return;

  bool yieldsNew = operation.consume_back("_fetch");
  if (yieldsNew || operation.consume_front("fetch_")) {
    Update update{operation,          yieldsNew, atomic->getValueType(), atomic->getPtr(), atomic->getVal1(),
                  atomic->getOrder(), isC11};
    if (!isKnownToGcc || differsInGcc(update))
      replaceUpdate(site, atomic, update);
  } else if (!isKnownToGcc || (operation.consume_back("_n") && !isWord(atomic->getValueType()))) {
    site.replace(atomic, "atomic builtin",
                 [atomic, operation](Emitter &out) { return writeTransfer(out, atomic, operation); });
  }
}

bool indexSyncBuiltin(Site &site, const CallExpr *call) {
  // Clang has added the operand's size to the name.
  StringRef operation = call->getDirectCallee()->getName().rtrim("0123456789").rtrim('_');
  if (!operation.consume_front("__sync_") || call->getNumArgs() < 2 || call->isInstantiationDependent())
    return false;
  if (operation == "swap") {
    site.replace(call, "atomic builtin", [call](Emitter &out) {
      return out.text.format("__atomic_exchange_n($0, $1, __ATOMIC_SEQ_CST)", out.value(call->getArg(0)),
                             out.value(call->getArg(1)));
    });
    return true;
  }
  bool yieldsNew = operation.consume_back("_and_fetch");
  if (!yieldsNew && !operation.consume_front("fetch_and_"))
    return false;
  operation.consume_front("u");
  Update update{operation, yieldsNew, call->getType(), call->getArg(0), call->getArg(1)};
  if (!differsInGcc(update))
    return false;
  replaceUpdate(site, call, update);
  return true;
}

void indexAtomicOperator(Site &site, const Expr *expression) {
  const auto *update = dyn_cast<CompoundAssignOperator>(expression);
  const auto *increment = dyn_cast<UnaryOperator>(expression);
  if (!update && !(increment && increment->isIncrementDecrementOp()))
    return;
  const Expr *place = update ? update->getLHS() : increment->getSubExpr();
  QualType type = place->getType().getAtomicUnqualifiedType();
  QualType operandType = update ? update->getRHS()->getType().getAtomicUnqualifiedType() : type;
  if (!place->getType()->isAtomicType() || !(type->isRealFloatingType() || operandType->isRealFloatingType()) ||
      site.ancestry.isUnevaluated)
    return;
  site.replace(expression, "atomic builtin", [=](Emitter &out) {
    StringRef sign = update ? update->getOpcodeStr() : UnaryOperator::getOpcodeStr(increment->getOpcode());
    return out.text.format("UB_ATOMIC_UPDATE($0, $1, &$2, $3, __ATOMIC_SEQ_CST, ub_old $4 ub_operand, $5)",
                           nameOf(out, type), nameOf(out, operandType), out.primary(place),
                           update ? out.primary(update->getRHS()) : out.text.code("1"), sign.drop_back(),
                           update || increment->isPrefix() ? "ub_new" : "ub_old");
  });
}

} // namespace unbracket
