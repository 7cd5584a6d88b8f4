#include "dialect/cxx/SharedSignatures.h"

#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace unbracket::cxx {

static bool isWrittenInC(const CXXRecordDecl *record) {
  return record->getDeclContext()->getRedeclContext()->isTranslationUnit() && record->getNumBases() == 0 &&
         !record->hasInClassInitializer() &&
         llvm::all_of(record->methods(), [](const CXXMethodDecl *method) { return method->isImplicit(); }) &&
         llvm::all_of(record->fields(), [](const FieldDecl *field) {
           const CXXRecordDecl *inner = field->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
           return !inner || inner->getDeclContext()->isRecord() || isWrittenInC(inner);
         });
}

static void checkPassedByValue(Site &site, QualType result, ArrayRef<QualType> parameters, SourceLocation use) {
  auto isShared = [&](QualType type) {
    const CXXRecordDecl *record = type->getAsCXXRecordDecl();
    // C can name a struct only with its keyword or by a typedef.
    const auto *tag = dyn_cast<TagType>(type.IgnoreParens().getTypePtr());
    const bool hasNameInC = !tag || tag->isCanonicalUnqualified() || tag->getKeyword() != ElaboratedTypeKeyword::None ||
                            llvm::any_of(record ? site.context.getTranslationUnitDecl()->lookup(record->getDeclName())
                                                : DeclContextLookupResult(),
                                         llvm::IsaPred<TypedefDecl>);
    return record && record->hasDefinition() && hasNameInC && isWrittenInC(record) && record->isAggregate() &&
           !isa<ClassTemplateSpecializationDecl>(record) && record->hasNonTrivialDestructor() &&
           record->canPassInRegisters() && !site.source.manager.isInMainFile(record->getLocation());
  };
  if (site.facts.usesArc && (isShared(result) || llvm::any_of(parameters, isShared)))
    site.refuse(use, "a C struct that owns objects and is passed by value; pass a pointer to it");
}

static void checkFunctionType(Site &site, QualType type, SourceLocation use) {
  if (const auto *function = type->getAs<FunctionProtoType>())
    checkPassedByValue(site, function->getReturnType(), function->getParamTypes(), use);
}

void checkSharedSignature(Site &site, const Decl *callee, SourceLocation use) {
  if (const auto *method = dyn_cast_or_null<ObjCMethodDecl>(callee))
    checkPassedByValue(site, method->getReturnType(),
                       llvm::to_vector(llvm::make_range(method->param_type_begin(), method->param_type_end())), use);
  else if (const auto *function = dyn_cast_or_null<FunctionDecl>(callee); function && function->isExternC())
    checkFunctionType(site, function->getType(), use);
}

void checkSharedCallback(Site &site, const Expr *value) {
  if (!value->getType().isNull() &&
      (value->getType()->isBlockPointerType() || value->getType()->isFunctionPointerType()))
    checkFunctionType(site, value->getType()->getPointeeType(), value->getExprLoc());
}

} // namespace unbracket::cxx
