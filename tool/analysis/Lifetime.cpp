#include "analysis/Lifetime.h"

#include "analysis/StandardLibrary.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace unbracket {

Lifetime lifetimeOf(QualType type) {
  if (type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl())
    return Lifetime::Trivial; // C++ copies and destroys it
  if (type->isArrayType() || type->isRecordType())
    return type.isDestructedType() ? Lifetime::Aggregate : Lifetime::Trivial;
  switch (type.getObjCLifetime()) {
  case Qualifiers::OCL_Strong:
    return Lifetime::Strong;
  case Qualifiers::OCL_Weak:
    return Lifetime::Weak;
  case Qualifiers::OCL_Autoreleasing:
    return Lifetime::Autoreleasing;
  default:
    return Lifetime::Trivial;
  }
}

bool isOwner(QualType type) {
  Lifetime lifetime = lifetimeOf(type);
  return (lifetime == Lifetime::Strong || lifetime == Lifetime::Weak) &&
         !(type->isObjCLifetimeType() && type->isObjCARCImplicitlyUnretainedType());
}

/// Whether a part of a function's signature is a template's type parameter, there or in what the function must match.
static bool isTypeArgument(const FunctionDecl *function, llvm::function_ref<QualType(const FunctionDecl *)> part) {
  const FunctionDecl *pattern = function->getPrimaryTemplate() ? function->getPrimaryTemplate()->getTemplatedDecl()
                                                               : function->getInstantiatedFromMemberFunction();
  QualType type = part(function);
  if (type->getAs<TemplateTypeParmType>() ||
      (function->isTemplateInstantiation() && type->getAs<SubstTemplateTypeParmType>()))
    return true;
  if (pattern && pattern->getNumParams() == function->getNumParams() && isTypeArgument(pattern, part))
    return true;
  const auto *method = dyn_cast<CXXMethodDecl>(function);
  return method && llvm::any_of(method->getCanonicalDecl()->overridden_methods(), [&](const CXXMethodDecl *base) {
           return isOwner(part(base)) && isTypeArgument(base, part);
         });
}

bool isCalledWithPlainPointers(const FunctionDecl *function) {
  return function->getOverloadedOperator() == OO_Call &&
         (function->getPrimaryTemplate() || function->getDescribedFunctionTemplate() || isStandard(function));
}

/// Its declaration must tell, since another file may hold the definition.
static bool mayBeCoroutine(const FunctionDecl *function) {
  const CXXRecordDecl *result = function->getReturnType()->getAsCXXRecordDecl();
  return isa_and_nonnull<CoroutineBodyStmt>(function->getBody()) ||
         (result && result->hasDefinition() &&
          !result->lookup(&function->getASTContext().Idents.get("promise_type")).empty());
}

bool isPassedAsOwner(const VarDecl *variable) {
  const auto *parameter = dyn_cast<ParmVarDecl>(variable);
  const auto *function = parameter ? dyn_cast<FunctionDecl>(parameter->getDeclContext()) : nullptr;
  if (!function || !function->getASTContext().getLangOpts().CPlusPlus ||
      !llvm::is_contained(function->parameters(), parameter) ||
      !(isOwner(parameter->getType()) || parameter->getType()->isDependentType()))
    return false;
  const size_t index = llvm::find(function->parameters(), parameter) - function->param_begin();
  if (mayBeCoroutine(function))
    return true;
  return !isCalledWithPlainPointers(function) && isTypeArgument(function, [&](const FunctionDecl *each) {
    return each->getParamDecl(index)->getType().getNonPackExpansionType();
  });
}

bool returnsOwner(const FunctionDecl *function) {
  QualType type = function->getReturnType();
  return function->getASTContext().getLangOpts().ObjCAutoRefCount && type->isObjCRetainableType() &&
         !type->isObjCARCImplicitlyUnretainedType() &&
         isTypeArgument(function, [](const FunctionDecl *each) { return each->getDeclaredReturnType(); });
}

bool isStoredPlainly(const VarDecl *variable) {
  QualType type = variable->getType();
  if (type->isReferenceType() || isPassedAsOwner(variable))
    return false;
  const Expr *elements = variable->getAnyInitializer();
  bool isTable = type->isArrayType() && elements && !isa<ImplicitValueInitExpr>(elements) &&
                 !variable->getASTContext().getBaseElementType(type).isConstQualified();
  return isa<ParmVarDecl, ImplicitParamDecl>(variable) || variable->isExceptionVariable() ||
         variable->isARCPseudoStrong() || (variable->getStorageDuration() == SD_Static && !isTable);
}

bool isCountedByHand(QualType type) {
  return type->isObjCRetainableType() && !type.getQualifiers().hasObjCLifetime() &&
         !type->isObjCInertUnsafeUnretainedType();
}

bool holdsWeak(QualType type) {
  if (type.getObjCLifetime() == Qualifiers::OCL_Weak)
    return true;
  if (const ArrayType *array = type->getAsArrayTypeUnsafe())
    return holdsWeak(array->getElementType());
  const RecordDecl *record = type->getAsRecordDecl();
  return record && record->isNonTrivialToPrimitiveDestroy() &&
         llvm::any_of(record->fields(), [](const FieldDecl *field) { return holdsWeak(field->getType()); });
}

bool isOwningValue(const Expr *expression) {
  return expression->isPRValue() && expression->getType()->isRecordType() &&
         lifetimeOf(expression->getType()) == Lifetime::Aggregate;
}

using Counts = llvm::MapVector<const Expr *, unsigned>;

static void collect(const InitListExpr *list, Counts &counts);

static void collect(const Expr *element, bool isOwned, Counts &counts) {
  if (const auto *update = dyn_cast_or_null<DesignatedInitUpdateExpr>(element))
    element = update->getUpdater();
  if (const auto *nested = dyn_cast_or_null<InitListExpr>(element)) {
    if (!nested->getSyntacticForm())
      collect(nested, counts);
  } else if (element && (isOwned || isOwningValue(element)) && !isa<ImplicitValueInitExpr, NoInitExpr>(element)) {
    ++counts[element];
  }
}

static void collect(const InitListExpr *list, Counts &counts) {
  QualType type = list->getType();
  const RecordDecl *record = type->getAsRecordDecl();
  if (!record) {
    bool isOwned = type->isArrayType() ? (type.isDestructedType() &&
                                          type->getAsArrayTypeUnsafe()->getElementType()->isObjCRetainableType())
                                       : isOwner(type);
    for (const Expr *element : list->inits())
      collect(element, isOwned, counts);
    return;
  }
  unsigned index = 0;
  for (const FieldDecl *field : record->fields())
    if (!field->isUnnamedBitField() && index < list->getNumInits() &&
        (!record->isUnion() || field == list->getInitializedFieldInUnion()))
      collect(list->getInit(index++), isOwner(field->getType()), counts);
}

SmallVector<OwnedElement> ownedElementsOf(const InitListExpr *list) {
  Counts counts;
  collect(list->isSemanticForm() ? list : list->getSemanticForm(), counts);
  SmallVector<OwnedElement> elements;
  for (auto [value, count] : counts)
    elements.push_back({value, count > 1});
  return elements;
}

} // namespace unbracket
