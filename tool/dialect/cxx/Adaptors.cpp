#include "dialect/cxx/Adaptors.h"

#include "analysis/Transfers.h"
#include "dialect/cxx/Conversions.h"
#include "dialect/cxx/TemplateParameters.h"

#include "clang/AST/StmtObjC.h"

#include <set>

using namespace clang;

namespace unbracket::cxx {

namespace {

/// Innermost first.
enum Adaptor : unsigned {
  View = 1 << 0,
  WriteBack = 1 << 1,
  Lend = 1 << 2,
  LendEmpty = 1 << 3,
  Adopt = 1 << 4,
  ToBlock = 1 << 5,
  Owning = 1 << 6,
  Hold = 1 << 7,
  CopyBlock = 1 << 8,
  Load = 1 << 9,
  Retain = 1 << 10,
  Autorelease = 1 << 11,
  Convert = 1 << 12,
  Own = 1 << 13,
  OwnWeakly = 1 << 14,
  OwnLastingly = 1 << 15,
  // These write nothing, and only tell which of the others are needed.
  Stored = 1 << 16,
  Returned = 1 << 17,
  NeedsPointer = 1 << 18,
};

constexpr std::pair<Adaptor, StringRef> Patterns[] = {
    {View, "ub::viewed($0)"},
    {WriteBack, "[&]() UB_INLINED -> decltype(auto) { return $0; }()"},
    {Lend, "ub::lend($0, true).address()"},
    {LendEmpty, "ub::lend($0, false).address()"},
    {Adopt, "ub::adopted($0)"},
    {ToBlock, "ub::to_block($0)"},
    {Owning, "ub::owning($0)"},
    {Hold, "ub::hold($0)"},
    {CopyBlock, "ub::own($0)"},
    {Load, "ub::get($0)"},
    {Retain, "ub::retained($0)"},
    {Autorelease, "ub::autoreleased($0)"},
    {Convert, "$0"},

    {Own, "ub::own($0)"},
    {OwnWeakly, "ub::own_weakly($0)"},
    {OwnLastingly, "ub::own_lastingly($0)"},
};

} // namespace

static bool isLoaded(const Instance &use) {
  return llvm::any_of(use.conversions, [](const Expr *conversion) {
    return isa<CastExpr>(conversion) && cast<CastExpr>(conversion)->getCastKind() == CK_LValueToRValue;
  });
}

bool isOnlyLoaded(const Site &site, const Expr *place) {
  ArrayRef<Instance> instances = site.facts.instantiations.of(place);
  return !instances.empty() && lifetimeOf(place->getType()) == Lifetime::Strong && llvm::all_of(instances, isLoaded);
}

static unsigned adaptorsOf(const Site &site, const Instance &use, const ImplicitCastExpr *cast) {
  const bool isCall = isa<CallExpr>(use.written);
  switch (cast->getCastKind()) {
  case CK_LValueToRValue:
    return isOwner(cast->getSubExpr()->getType()) ? Load : 0;
  case CK_ARCConsumeObject:
    return isCall || isa<ObjCBridgedCastExpr>(use.written) ? Adopt | Load : 0;
  case CK_ARCReclaimReturnedObject:
    return isCall ? Hold | Load : 0;
  case CK_ARCExtendBlockObject:
    return CopyBlock | Load;
  case CK_ARCProduceObject:
    return isa_and_nonnull<ReturnStmt>(use.consumer) ? Returned : Retain;
  case CK_NullToPointer:
    return 0;
  default:
    const bool isCompared =
        isa_and_nonnull<BinaryOperator>(use.consumer) && llvm::cast<BinaryOperator>(use.consumer)->isComparisonOp();
    return !isCompared && !cast->isPartOfExplicitCast() &&
                   needsCast(site.types, cast, isa_and_nonnull<AbstractConditionalOperator>(use.consumer))
               ? Convert
               : 0;
  }
}

static unsigned adaptorsForVariable(const VarDecl *variable, const Expr *value) {
  QualType type = variable->getType();
  if (lifetimeOf(type) == Lifetime::Autoreleasing)
    return Autorelease;
  if (!isOwner(type))
    return 0;
  if (isStoredPlainly(variable))
    return lifetimeOf(type) == Lifetime::Strong && !isa<ParmVarDecl>(variable) && !isNil(value) ? Retain : 0;
  if (!type->getContainedAutoType() && !variable->isInitCapture())
    return Stored;
  return lifetimeOf(type) == Lifetime::Weak ? OwnWeakly : Own;
}

/// What the consumer asks for, beyond the conversions that clang has made for it.
static unsigned adaptorsForConsumer(const Site &site, const Instance &use, const Stmt *consumer, const Expr *value) {
  if (storesResultOf(site.facts, consumer, value))
    return Owning;
  if (takesPointer(site.facts, consumer, value))
    return NeedsPointer;

  if (!value->isPRValue() || !isCounted(site.facts, value->getType()))
    return 0;
  if (takesOwner(site.facts, consumer, value))
    return Own;
  if (const auto *assignment = dyn_cast_or_null<BinaryOperator>(consumer);
      assignment && assignment->getOpcode() == BO_Assign)
    return lifetimeOf(assignment->getLHS()->getType()) == Lifetime::Autoreleasing ? Autorelease
           : isOwner(assignment->getLHS()->getType())                             ? Stored
                                                                                  : 0;
  const auto *variable = dyn_cast<VarDecl>(use.declaration);
  if (variable && writtenInitializer(variable) == value)
    return adaptorsForVariable(variable, value);
  return !consumer || isa<CompoundStmt>(consumer) ? Stored : 0;
}

static unsigned adaptorsOf(const Site &site, const Instance &use) {
  const Expr *value = use.written;
  if (value->getType().isNull() || value->isTypeDependent())
    return 0;
  unsigned adaptors = 0;
  if (isa<CallExpr, ObjCMessageExpr>(value) &&
      llvm::any_of(value->children(), llvm::IsaPred<ObjCIndirectCopyRestoreExpr>))
    adaptors |= WriteBack;
  if (value->isPRValue() && isCounted(site.facts, value->getType()) &&
      isa<CallExpr, ObjCMessageExpr, PseudoObjectExpr, CXXScalarValueInitExpr, CXXFunctionalCastExpr,
          CompoundLiteralExpr, CoroutineSuspendExpr, ObjCBoxedExpr>(value))
    adaptors |= Load;
  if (const VarDecl *variable = isa<ParenExpr>(value) ? nullptr : variableIn(value);
      variable && isStoredPlainly(variable) && !isLoaded(use) && use.consumer && isOwner(variable->getType()) &&
      lifetimeOf(variable->getType()) == Lifetime::Strong)
    adaptors |= View;

  const Stmt *consumer = use.consumer;
  for (const Expr *conversion : use.conversions) {
    if (convertedLambda(conversion)) {
      adaptors |= ToBlock;
    } else if (const auto *cast = dyn_cast<ImplicitCastExpr>(conversion)) {
      adaptors |= adaptorsOf(site, use, cast);
    } else if (const auto *loan = dyn_cast<ObjCIndirectCopyRestoreExpr>(conversion)) {
      adaptors |= loan->shouldCopy() ? Lend : LendEmpty;
    } else if (isa<MaterializeTemporaryExpr>(conversion) && isCounted(site.facts, conversion->getType())) {
      adaptors |= isOwner(conversion->getType()) || !conversion->getType().getObjCLifetime() ? Own : 0;
    } else if (isa<CXXConstructExpr, CXXMemberCallExpr>(conversion) && !isa<LambdaExpr>(use.written)) {
      consumer = conversion;
      break;
    }
    value = conversion;
  }
  return adaptors | adaptorsForConsumer(site, use, consumer, value);
}

/// A result is an owner where a template's argument or `auto` gives its type, and else a plain pointer.
static unsigned adaptorsForResult(Site &site, const Expr *value) {
  const FunctionType *type = site.ancestry.functionType();
  const auto *function = dyn_cast<FunctionDecl>(site.ancestry.function());
  if (!type || !(type->getReturnType()->isDependentType() || type->getReturnType()->isUndeducedType()))
    return Stored;
  if (function) {
    QualType declared = function->getDeclaredReturnType();
    const auto *parameter = declared->getAs<TemplateTypeParmType>();
    if (parameter && !mayBePlain(parameter->getDecl()))
      return Stored;
    if (isa<AutoType>(declared) || declared->isSpecificBuiltinType(BuiltinType::Dependent))
      return Own;
  }
  for (const Ancestry::Level &level : site.ancestry.outwards()) {
    if (level.declaration == site.ancestry.function())
      break;
    if (isa_and_nonnull<ObjCAutoreleasePoolStmt>(level.statement))
      site.refuse(value->getExprLoc(), "returning this from inside a pool in a template; return it after the pool");
  }
  return Autorelease;
}

/// Those that suit every instance.
static unsigned chooseAdaptors(Site &site, const Instance &pattern, ArrayRef<Instance> instances) {
  unsigned adaptors = 0, unwanted = adaptorsOf(site, pattern);
  bool isAlwaysStored = true;
  for (const Instance &instance : instances) {
    const unsigned own = adaptorsOf(site, instance);
    adaptors |= own;
    isAlwaysStored &= !(own & Load) || (own & (Stored | Returned));

    QualType type = instance.written->getType();
    if (type.isNull())
      continue;
    if (instance.whole() == instance.written && instance.written->isGLValue() && isOwner(type))
      unwanted |= Load | Convert | Own; // an owner does these itself
    if (type->isVoidType() || (type->isRecordType() && isa_and_nonnull<ReturnStmt>(instance.consumer) &&
                               !isa<BlockDecl>(site.ancestry.function())))
      unwanted |= ~(WriteBack | ToBlock);
  }
  adaptors &= ~unwanted;
  if (adaptors & Returned)
    adaptors |= adaptorsForResult(site, pattern.written);
  if (adaptors & ((isAlwaysStored ? Stored : 0) | Own | Retain | Autorelease))
    adaptors &= ~((adaptors & Autorelease ? 0 : Hold) | CopyBlock | Load);

  if (const VarDecl *variable = variableIn(pattern.written)) {
    const bool isPlain = isPlainHere(site.facts, variable, site.ancestry.region);
    if (!isPlain || !variable->getType()->isDependentType())
      adaptors &= ~View;
    if (isPlain && !(adaptors & (CopyBlock | View)) &&
        (variable->getType()->isPointerType() || isOnlyLoaded(site, pattern.written)))
      adaptors &= ~Load;
  }
  if (const auto *variable = dyn_cast<VarDecl>(pattern.declaration);
      variable && variable->getType()->isReferenceType() && !pattern.consumer && (adaptors & Own))
    adaptors = (adaptors & ~Own) | OwnLastingly;
  if (adaptors & NeedsPointer)
    adaptors = (adaptors & ~Own) | Load;
  return adaptors & (Stored - 1);
}

/// The arguments of each ub::converted. A class is converted only where clang did, since that may choose an overload.
static SmallVector<std::string> conversionsOf(const Site &site, ArrayRef<Instance> instances) {
  std::map<std::string, std::set<std::string>> targets;
  std::set<std::string> unconverted;
  for (const Instance &instance : instances) {
    QualType from = instance.written->getType();
    const bool converts = adaptorsOf(site, instance) & Convert;
    const auto casts = ArrayRef(instance.conversions).take_until(llvm::IsaPred<CXXConstructExpr, CXXMemberCallExpr>);
    const auto last = llvm::find_if(llvm::reverse(casts), llvm::IsaPred<ImplicitCastExpr>);

    if (converts && !from->isObjCObjectPointerType())
      return {""};
    if (converts)
      targets[site.types.declareValue(from.getCanonicalType())].insert(
          (*last)->getType()->isObjCObjectPointerType() ? site.types.declareValue((*last)->getType().getCanonicalType())
                                                        : "");
    else if (from->isObjCObjectPointerType())
      unconverted.insert(site.types.declareValue(from.getCanonicalType()));
  }
  SmallVector<std::string> all;
  for (const auto &[from, to] : targets) {
    const bool isKnown = to.size() == 1 && !to.begin()->empty() && !unconverted.contains(from) &&
                         (targets.size() == 1 || !targets.contains(*to.begin()));
    all.push_back("<" + from + (isKnown ? ", " + *to.begin() : "") + ">");
  }
  return all;
}

/// The types that must be owners, if there are others that must not.
static std::string ownedTypes(const Site &site, ArrayRef<Instance> instances) {
  std::set<std::string> owned;
  bool hasOthers = false;
  for (const Instance &instance : instances) {
    const unsigned adaptors = adaptorsOf(site, instance);
    if (adaptors & Own)
      owned.insert(site.types.declareValue(instance.written->getType().getCanonicalType()));
    hasOthers |= (adaptors & (Own | Load)) == Load;
  }
  return hasOthers ? llvm::join(owned, ", ") : "";
}

/// The owners that the instances get from conversion functions.
static std::set<std::string> convertedOwners(const Site &site, const Instance &pattern, ArrayRef<Instance> instances) {
  auto functionOf = [](const Instance &use) -> const CXXConversionDecl * {
    const auto *call = llvm::find_if(use.conversions, llvm::IsaPred<CXXMemberCallExpr>);
    return call == use.conversions.end() ? nullptr
                                         : dyn_cast<CXXConversionDecl>(cast<CXXMemberCallExpr>(*call)->getMethodDecl());
  };
  std::set<std::string> owners;
  for (const Instance &instance : instances)
    if (const CXXConversionDecl *function = functionOf(instance);
        function && returnsOwner(function) && !functionOf(pattern))
      owners.insert(resultOfConversion(site, function));
  return owners;
}

/// A cast to a template's argument would yield an owner, and a named one would not make Objective-C's conversions.
static void indexCast(Site &site, const Expr *pattern, ArrayRef<Instance> instances) {
  const auto *conversion = dyn_cast<ExplicitCastExpr>(pattern);
  const auto *construction = dyn_cast<CXXUnresolvedConstructExpr>(pattern);
  const Expr *operand = conversion ? conversion->getSubExpr()
                        : construction && construction->getNumArgs() == 1 && !construction->isListInitialization()
                            ? construction->getArg(0)
                            : nullptr;
  if (!operand || !pattern->isTypeDependent() || isa<PackExpansionExpr, InitListExpr>(operand) ||
      llvm::none_of(instances, [](const Instance &instance) {
        return instance.written->isPRValue() && instance.written->getType()->isObjCRetainableType();
      }))
    return;
  TypeLoc type = (conversion ? conversion->getTypeInfoAsWritten() : construction->getTypeSourceInfo())->getTypeLoc();
  site.replace(pattern, "conversion", [operand, type](Emitter &out) {
    Text spelled = out.render(out.tokens.span(type.getSourceRange()), EditPlace::LastOrder - 1);
    return out.text.format(type.getType()->isPointerType() ? "(($0)$1)" : "((ub::unwrapped<$0>)$1)", spelled,
                           out.primary(operand));
  });
}

static void indexThrow(Site &site, const CXXThrowExpr *thrown) {
  const Expr *value = thrown->getSubExpr();
  if (value && value->isTypeDependent() &&
      llvm::any_of(site.facts.instantiations.of(value),
                   [](const Instance &instance) { return instance.written->getType()->isObjCObjectPointerType(); }))
    site.replace(thrown, "@throw",
                 [value](Emitter &out) { return out.text.format("ub::raise($0)", out.value(value)); });
}

void indexAdaptors(Site &site, const Expr *expression) {
  const Instance *pattern = site.facts.instantiations.asWritten(expression);
  // The instances of a pack's expansion are its pattern's.
  if (!pattern || isa<PackExpansionExpr, InitListExpr>(expression))
    return;
  ArrayRef<Instance> instances = site.facts.instantiations.of(expression);
  indexCast(site, expression, instances);
  if (const auto *thrown = dyn_cast<CXXThrowExpr>(expression))
    indexThrow(site, thrown);
  const std::set<std::string> owners = convertedOwners(site, *pattern, instances);
  const unsigned adaptors = chooseAdaptors(site, *pattern, instances) | (owners.empty() ? 0 : Load);
  const auto conversions = adaptors & Convert ? conversionsOf(site, instances) : SmallVector<std::string>();
  const std::string owned = ownedTypes(site, instances);
  // They go around the conversions that the template has already.
  const Expr *whole = expression;
  for (const Expr *conversion : pattern->conversions)
    whole = site.edits.isNumbered(conversion) && !isa<FullExpr>(conversion) ? conversion : whole;
  if (adaptors)
    site.replace(
        site.tokens.span(expression), whole, "adaptor",
        [=](Emitter &out) {
          Text value = out.operand(whole, Layer::Discard);
          for (const std::string &owner : owners)
            value = out.text.format("ub::converted_by<$0>($1)", owner, value);
          for (auto [adaptor, form] : Patterns) {
            if (adaptors & adaptor)
              value = out.text.format(adaptor == Own && !owned.empty() ? "ub::own_only<$1>($0)" : form, value, owned);
            for (const std::string &types : adaptor == Convert ? ArrayRef(conversions) : ArrayRef<std::string>())
              value = out.text.format("ub::converted$0($1)", types, value);
          }
          return value;
        },
        Layer::Step);
}

} // namespace unbracket::cxx
