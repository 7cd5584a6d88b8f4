#include "dialect/cxx/Conversions.h"

#include "analysis/StandardLibrary.h"

using namespace clang;

namespace unbracket::cxx {

bool isCounted(const Analyses &facts, QualType type) {
  return facts.usesArc && (type->isObjCObjectPointerType() || type->isBlockPointerType()) &&
         !type->isObjCARCImplicitlyUnretainedType();
}

bool needsCast(const TypePrinter &types, const ImplicitCastExpr *cast, bool mustBeExact) {
  QualType from = cast->getSubExpr()->getType(), to = cast->getType();
  if (!cast->isPRValue() || cast->getCastKind() == CK_LValueToRValue || to->isDependentType())
    return false;
  if (cast->getCastKind() == CK_NullToPointer)
    return to->isBlockPointerType();
  bool isPointerPair =
      (from->isAnyPointerType() || from->isBlockPointerType()) && (to->isAnyPointerType() || to->isBlockPointerType());
  if (!isPointerPair || !(losesIdentityInC(from) || losesIdentityInC(to)) ||
      types.declareValue(from.getCanonicalType()) == types.declareValue(to.getCanonicalType()))
    return false;
  const auto *source = from->getAs<ObjCObjectPointerType>(), *target = to->getAs<ObjCObjectPointerType>();
  bool isUpwards =
      source && target &&
      (target->getObjectType()->isObjCId() || (target->getInterfaceDecl() && source->getInterfaceDecl() &&
                                               target->getInterfaceDecl()->isSuperClassOf(source->getInterfaceDecl())));
  return mustBeExact || !isUpwards;
}

Text castTo(Emitter &out, QualType type, const Expr *operand) {
  return out.text.format("(($0)$1)", out.types.declareValue(type), out.primary(operand));
}

std::string resultOfConversion(const Site &site, const CXXConversionDecl *conversion) {
  QualType type = conversion->getConversionType();
  if (!returnsOwner(conversion))
    return site.types.declareValue(type);
  return site.types.declare(isOwner(type) ? type : site.context.getLifetimeQualifiedType(type, Qualifiers::OCL_Strong));
}

const VarDecl *variableIn(const Expr *place) {
  place = place->IgnoreParens();
  const auto *member = dyn_cast<MemberExpr>(place);
  return member                    ? dyn_cast<VarDecl>(member->getMemberDecl())
         : isa<DeclRefExpr>(place) ? variableNamedBy(place)
                                   : nullptr;
}

bool isPlainHere(const Analyses &facts, const VarDecl *variable, const Region *region) {
  return isStoredPlainly(variable) && !facts.regions.copierOf(variable, region);
}

bool mayYieldOwner(const Expr *expression) {
  expression = expression->IgnoreParenImpCasts();
  const auto *call = dyn_cast<CallExpr>(expression);
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  const bool isWrittenAsPointer =
      callee && isa<ObjCObjectPointerType, BlockPointerType>(callee->getDeclaredReturnType().IgnoreParens());
  return isa<CoroutineSuspendExpr>(expression) ||
         (callee && ((callee->isTemplateInstantiation() && !isWrittenAsPointer) || returnsOwner(callee)));
}

static const ParmVarDecl *parameterFor(const Stmt *consumer, const Expr *operand) {
  const auto *call = dyn_cast<CallExpr>(consumer);
  const auto *construction = dyn_cast<CXXConstructExpr>(consumer);
  const FunctionDecl *callee = call ? call->getDirectCallee() : construction ? construction->getConstructor() : nullptr;
  if (!callee)
    return nullptr;
  ArrayRef<const Expr *> arguments = call ? ArrayRef(call->getArgs(), call->getNumArgs())
                                          : ArrayRef(construction->getArgs(), construction->getNumArgs());
  if (isa<CXXOperatorCallExpr>(consumer) && isa<CXXMethodDecl>(callee))
    arguments = arguments.drop_front();
  for (auto [parameter, argument] : llvm::zip(callee->parameters(), arguments))
    if (argument == operand)
      return parameter;
  return nullptr;
}

bool takesOwner(const Analyses &facts, const Stmt *consumer, const Expr *operand) {
  if (!consumer || !operand->isPRValue() || operand->getType().isNull() || !isCounted(facts, operand->getType()))
    return false;
  if (isa<InitListExpr, CXXParenListInitExpr>(consumer)) {
    QualType whole = cast<Expr>(consumer)->getType();
    return whole->isArrayType() ? isOwner(facts.source.context.getBaseElementType(whole))
                                : isa_and_nonnull<ClassTemplateSpecializationDecl>(whole->getAsCXXRecordDecl());
  }
  const ParmVarDecl *parameter = parameterFor(consumer, operand);
  return parameter && isPassedAsOwner(parameter) && lifetimeOf(parameter->getType()) == Lifetime::Strong;
}

static bool holdsOwner(QualType type) {
  type = type.getNonReferenceType();
  const auto *record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  return isOwner(type) || (record && anyTypeArgument(record->getTemplateArgs().asArray(), holdsOwner));
}

bool storesResultOf(const Analyses &facts, const Stmt *consumer, const Expr *operand) {
  const auto *call = dyn_cast_or_null<CallExpr>(consumer);
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  if (!facts.usesArc || !callee || !callee->getPrimaryTemplate() ||
      !facts.source.manager.isInSystemHeader(callee->getLocation()) || !call->getType()->isRecordType() ||
      !holdsOwner(call->getType()) || !parameterFor(call, operand))
    return false;
  QualType type = operand->getType();
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  if (type->isFunctionPointerType() || type->isBlockPointerType())
    type = type->getPointeeType();
  if (record && record->hasDefinition())
    for (const NamedDecl *member : record->lookup(facts.source.context.DeclarationNames.getCXXOperatorName(OO_Call)))
      if (const auto *method = dyn_cast<CXXMethodDecl>(member))
        type = method->getType();
  // A pair or a tuple of the function itself has its type among its arguments.
  const auto *result = dyn_cast<ClassTemplateSpecializationDecl>(call->getType()->getAsCXXRecordDecl());
  auto isOperand = [&](QualType argument) {
    return facts.source.context.hasSameUnqualifiedType(argument.getNonReferenceType(), operand->getType());
  };
  return type->isFunctionType() && isCounted(facts, type->castAs<FunctionType>()->getReturnType()) &&
         !anyTypeArgument(result->getTemplateArgs().asArray(), isOperand);
}

bool takesPointer(const Analyses &facts, const Stmt *consumer, const Expr *operand) {
  const auto *construction = dyn_cast_or_null<CXXConstructExpr>(consumer);
  const CXXRecordDecl *made = construction ? construction->getConstructor()->getParent() : nullptr;
  return made && operand->isGLValue() && isCounted(facts, operand->getType()) && made->isInStdNamespace() &&
         construction->getConstructor()->getPrimaryTemplate() &&
         llvm::is_contained({"pair", "tuple", "optional", "variant"}, made->getName()) &&
         !holdsOwner(construction->getType()) &&
         anyTypeArgument(cast<ClassTemplateSpecializationDecl>(made)->getTemplateArgs().asArray(),
                         [](QualType part) { return part->isRecordType() && !isStandard(part->getAsCXXRecordDecl()); });
}

std::string visitedPointers(const Site &site, const Stmt *consumer, const Expr *operand) {
  const auto *call = dyn_cast_or_null<CallExpr>(consumer);
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  if (!callee || !callee->isInStdNamespace() || !callee->getIdentifier() || callee->getName() != "visit" ||
      call->getArg(0) != operand || !operand->getType()->getAsCXXRecordDecl())
    return "";
  SmallVector<std::string> pointers;
  bool isGeneric = false;
  for (const NamedDecl *member :
       operand->getType()->getAsCXXRecordDecl()->lookup(site.context.DeclarationNames.getCXXOperatorName(OO_Call))) {
    isGeneric |= isa<FunctionTemplateDecl>(member->getUnderlyingDecl());
    if (const auto *method = dyn_cast<CXXMethodDecl>(member->getUnderlyingDecl()))
      for (const ParmVarDecl *parameter : method->parameters())
        if (isCounted(site.facts, parameter->getType()))
          pointers.push_back(site.types.declareValue(parameter->getType()));
  }
  return isGeneric ? llvm::join(pointers, ", ") : "";
}

const Expr *convertedLambda(const Expr *node) {
  if (const auto *block = dyn_cast<BlockExpr>(node); block && block->getBlockDecl()->isConversionFromLambda())
    return block->getBlockDecl()->captures().front().getCopyExpr();
  const auto *call = dyn_cast<CXXMemberCallExpr>(node);
  const auto *conversion = call ? dyn_cast_or_null<CXXConversionDecl>(call->getMethodDecl()) : nullptr;
  return conversion && conversion->isLambdaToBlockPointerConversion() ? call->getImplicitObjectArgument() : nullptr;
}

} // namespace unbracket::cxx
