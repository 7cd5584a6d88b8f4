#include "Types.h"

#include <map>

using namespace clang;

namespace unbracket {
namespace {

class TypeCheck {
public:
  TypeCheck(Comparison &both, const Counterparts &counterparts) : both(both), counterparts(counterparts) {
    for (const Expr *expression : both.before.expressions) {
      const Span tokens = both.source.tokens.span(expression);
      if (tokens.empty())
        continue;
      if (const QualType type = expression->IgnoreParens()->getType(); !type.isNull() && !type->isPlaceholderType())
        types[{tokens.begin, tokens.end}].push_back(type);
      if (const auto *send = dyn_cast<ObjCMessageExpr>(expression); send && send->getMethodDecl())
        sends[both.lowering.symbols.selector(send->getSelector())].emplace(tokens.begin, send->getMethodDecl());
    }
  }

  void checkSend(const CallExpr *call) {
    const auto *selector = call->getNumArgs() < 2 ? nullptr : dyn_cast<DeclRefExpr>(call->getArg(1)->IgnoreImpCasts());
    const auto *cast = dyn_cast<CStyleCastExpr>(call->getCallee()->IgnoreParenImpCasts());
    if (!selector || !cast || !cast->getType()->isFunctionPointerType() ||
        both.copiedFrom(call->getBeginLoc()).isValid())
      return;
    const auto *function = cast->getType()->getPointeeType()->getAs<FunctionProtoType>();
    const auto around = both.constructsAround(call->getBeginLoc());
    const auto named = sends.find(selector->getDecl()->getNameAsString());
    if (!function || around.empty() || named == sends.end())
      return;
    // A literal's send has no node of its own.
    const auto candidates = llvm::make_range(named->second.lower_bound(around.front().tokens.begin),
                                             named->second.lower_bound(around.front().tokens.end));
    if (candidates.empty())
      return;
    ++count;
    if (llvm::none_of(candidates, [&](const auto &send) { return fits(function, send.second); }))
      both.fault(call->getBeginLoc(), "the cast to '" + cast->getType().getAsString() + "' is not the method's type");
  }

  void checkStep(const Mention &use) {
    const auto *step = dyn_cast<VarDecl>(use.declaration);
    const auto around = both.constructsAround(use.location);
    if (!step || around.empty() || around.front().label != "step" || !isLocal(step) ||
        !counterparts.originsOf(step).empty())
      return;
    // A condition's result may be its truth, and an out-parameter's step is a loan.
    const RecordDecl *record = step->getType()->getAsRecordDecl();
    if (step->getType()->isBooleanType() || (record && record->getName() == "ub_loan"))
      return;
    const auto &meant = types[{around.front().tokens.begin, around.front().tokens.end}];
    if (meant.empty())
      return;
    ++count;
    if (llvm::none_of(meant, [&](QualType type) { return isSame(step->getType(), type); }))
      report(step, meant.front());
  }

  void checkVariable(const VarDecl *variable) {
    if (!isLocal(variable) || both.copiedFrom(variable->getLocation()).isValid())
      return;
    const auto origins = counterparts.originsOf(variable);
    const auto *origin = origins.size() == 1 ? dyn_cast<VarDecl>(origins.front()) : nullptr;
    if (!origin || origin->hasAttr<BlocksAttr>())
      return;
    ++count;
    const QualType type = variable->getType().getNonReferenceType(), meant = origin->getType().getNonReferenceType();
    const bool mayPointToIt = counterparts.originalOf(variable) != variable && type->isPointerType();
    if (!isSame(type, meant) && !(mayPointToIt && isSame(type->getPointeeType(), meant)))
      report(variable, meant);
  }

  unsigned count = 0;

private:
  void report(const VarDecl *variable, QualType meant) {
    both.fault(variable->getLocation(), "'" + variable->getName() + "' is declared '" +
                                            variable->getType().getAsString() + "', which is not the source's '" +
                                            meant.getAsString() + "'");
  }

  bool fits(const FunctionProtoType *function, const ObjCMethodDecl *method) const {
    return isSame(function->getReturnType(), method->getReturnType()) &&
           function->isVariadic() == method->isVariadic() &&
           llvm::equal(function->param_types().drop_front(2), method->parameters(),
                       [&](QualType type, const ParmVarDecl *meant) { return isSame(type, meant->getType()); });
  }

  /// Whether it is one of the templates that own an object or hold a block in C++.
  static bool isWrapper(QualType type) {
    const RecordDecl *record = type->getAsRecordDecl();
    const auto *scope = record ? dyn_cast<NamespaceDecl>(record->getDeclContext()) : nullptr;
    return scope && scope->getName() == "ub";
  }

  bool isSameTag(const TagDecl *written, const TagDecl *meant) const {
    written = written->getDefinitionOrSelf();
    meant = meant->getDefinitionOrSelf();
    if (written->getIdentifier())
      return counterparts.standsFor(written, meant);
    const TypedefNameDecl *alias = written->getTypedefNameForAnonDecl();
    if (alias && meant->getTypedefNameForAnonDecl())
      return counterparts.standsFor(alias, meant->getTypedefNameForAnonDecl());
    const SourceLocation origin = both.copiedFrom(written->getBeginLoc());
    const SourceManager &manager = both.source.manager;
    return !meant->getIdentifier() &&
           (origin.isInvalid() || manager.getFileLoc(origin) == manager.getFileLoc(meant->getBeginLoc()));
  }

  bool isSameFunction(const FunctionType *written, const FunctionType *meant) const {
    const auto *left = dyn_cast<FunctionProtoType>(written), *right = dyn_cast<FunctionProtoType>(meant);
    return isSame(written->getReturnType(), meant->getReturnType()) &&
           (!left || !right ||
            llvm::equal(left->param_types(), right->param_types(), [&](auto a, auto b) { return isSame(a, b); }));
  }

  /// But for qualifiers, and for what C cannot tell apart: one class from another, and an enum from its integer.
  bool isSame(QualType written, QualType meant) const {
    written = written.getCanonicalType().getAtomicUnqualifiedType();
    meant = meant.getCanonicalType().getAtomicUnqualifiedType();
    if (meant->isDependentType() || written->isDependentType() || meant->isVariablyModifiedType())
      return true;
    if (meant->isObjCObjectPointerType() || meant->isBlockPointerType() || meant->isObjCSelType()) {
      const RecordDecl *record = written->isPointerType() ? written->getPointeeType()->getAsRecordDecl() : nullptr;
      return isWrapper(written) ||
             (record && (both.output.getLangOpts().CPlusPlus || record->getName().starts_with("objc_")));
    }
    if (const EnumDecl *enumeration = meant->getAsEnumDecl(); enumeration && !written->isEnumeralType())
      return isSame(written, enumeration->getIntegerType());
    if (const EnumDecl *enumeration = written->getAsEnumDecl(); enumeration && !meant->isEnumeralType())
      return isSame(enumeration->getIntegerType(), meant);
    if (written->getTypeClass() != meant->getTypeClass())
      return meant->isObjCObjectType() || (meant->isArrayType() && written->isArrayType()) ||
             (meant->isVectorType() && written->isVectorType()) || (meant->isPointerType() && isWrapper(written));
    if (const auto *builtin = dyn_cast<BuiltinType>(meant))
      return cast<BuiltinType>(written)->getKind() == builtin->getKind();
    if (const TagDecl *tag = meant->getAsTagDecl())
      return isSameTag(written->getAsTagDecl(), tag);
    if (const auto *function = dyn_cast<FunctionType>(meant))
      return isSameFunction(cast<FunctionType>(written), function);
    if (const auto *array = dyn_cast<ConstantArrayType>(meant);
        array && array->getZExtSize() != cast<ConstantArrayType>(written)->getZExtSize())
      return false;
    if (const auto *array = dyn_cast<ArrayType>(meant))
      return isSame(cast<ArrayType>(written)->getElementType(), array->getElementType());
    return meant->getPointeeType().isNull() || isSame(written->getPointeeType(), meant->getPointeeType());
  }

  Comparison &both;
  const Counterparts &counterparts;
  /// Of the source's expressions, by their tokens.
  std::map<std::pair<unsigned, unsigned>, SmallVector<QualType, 2>> types;
  /// By the name of the selector's variable, then by their first token.
  llvm::StringMap<std::multimap<unsigned, const ObjCMethodDecl *>> sends;
};

} // namespace

unsigned checkTypes(Comparison &both, const Counterparts &counterparts) {
  TypeCheck types(both, counterparts);
  for (const Expr *expression : both.after.expressions)
    if (const auto *call = dyn_cast<CallExpr>(expression))
      types.checkSend(call);
  for (const Mention &use : both.after.uses)
    types.checkStep(use);
  for (const Mention &declared : both.after.declarations)
    if (const auto *variable = dyn_cast<VarDecl>(declared.declaration))
      types.checkVariable(variable);
  return types.count;
}

} // namespace unbracket
