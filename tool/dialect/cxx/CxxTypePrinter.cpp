#include "dialect/cxx/CxxTypePrinter.h"

#include "dialect/cxx/TemplateParameters.h"

using namespace clang;

namespace unbracket::cxx {

void CxxTypePrinter::spellArguments(ArrayRef<TemplateArgument> arguments, SmallVectorImpl<std::string> &spelled) const {
  for (const TemplateArgument &argument : arguments) {
    if (argument.getKind() == TemplateArgument::Pack) {
      spellArguments(argument.pack_elements(), spelled);
    } else if (argument.getKind() == TemplateArgument::Type) {
      spelled.push_back(declare(argument.getAsType()));
    } else {
      llvm::raw_string_ostream stream(spelled.emplace_back());
      argument.print(context.getPrintingPolicy(), stream, /*IncludeType=*/true);
    }
  }
}

std::string CxxTypePrinter::qualifiedName(const NamedDecl *declaration) const {
  std::string name = names.of(declaration).str();
  if (const auto *tag = dyn_cast<TagDecl>(declaration); tag && name.empty() && tag->getTypedefNameForAnonDecl())
    name = tag->getTypedefNameForAnonDecl()->getName();
  if (const auto *instance = dyn_cast<ClassTemplateSpecializationDecl>(declaration)) {
    SmallVector<std::string> arguments;
    spellArguments(instance->getTemplateArgs().asArray(), arguments);
    name += "<" + llvm::join(arguments, ", ") + ">";
  }
  const DeclContext *scope = declaration->getDeclContext()->getRedeclContext();
  while (scope->isInlineNamespace() || (scope->isNamespace() && cast<NamespaceDecl>(scope)->isAnonymousNamespace()))
    scope = scope->getParent()->getRedeclContext();
  if (scope->isTranslationUnit() && names.isShadowed(StringRef(name).split('<').first))
    return "::" + name;
  if (!isa<NamespaceDecl, TagDecl>(scope) || scope->isDependentContext())
    return name;
  return qualifiedName(cast<NamedDecl>(scope)) + "::" + name;
}

std::string CxxTypePrinter::nameOfTag(const TagDecl *tag) const {
  if (tag == context.getVaListTagDecl())
    return TypePrinter::nameOfTag(tag);
  tag = tag->getDefinitionOrSelf();
  if (const auto *record = dyn_cast<CXXRecordDecl>(tag); record && record->isLambda())
    return "auto";
  if (names.of(tag).empty() && !tag->getTypedefNameForAnonDecl())
    return tag->isEnum() ? declare(cast<EnumDecl>(tag)->getIntegerType()) : nameThroughDeclarator(tag);
  // A function or a variable may have the same name, as with `stat`.
  bool isHidden =
      tag->getIdentifier() &&
      (names.isShadowed(tag->getName()) ||
       llvm::any_of(tag->getDeclContext()->getRedeclContext()->lookup(tag->getDeclName()), llvm::IsaPred<ValueDecl>));
  return (isHidden ? tag->getKindName().str() + " " : "") + qualifiedName(tag);
}

std::string CxxTypePrinter::nameOfTypedef(const TypedefNameDecl *declaration) const {
  QualType meant = declaration->getUnderlyingType();
  bool keepsName = canName(declaration) && declaration->getDeclContext()->getRedeclContext()->isFileContext() &&
                   !(meant->isObjCLifetimeType() && meant.getObjCLifetime());
  return keepsName ? qualifiedName(declaration) : "";
}

std::string CxxTypePrinter::spell(QualType qualified, StringRef declarator) const {
  const Type *type = qualified.getTypePtr();
  auto named = [&](const std::string &name) { return join(qualified.getQualifiers(), name, declarator); };
  Qualifiers::ObjCLifetime lifetime = qualified.getObjCLifetime();
  bool isClass = type->isObjCLifetimeType() && type->isObjCARCImplicitlyUnretainedType();
  if ((lifetime == Qualifiers::OCL_Strong || lifetime == Qualifiers::OCL_Weak) && !type->isArrayType() && !isClass)
    // A template's argument cannot be deduced through the alias.
    return named((lifetime == Qualifiers::OCL_Weak ? "ub::weak<"
                  : !type->isDependentType()       ? "ub::strong<"
                  : type->isBlockPointerType()     ? "ub::strong_pointer<"
                                                   : "ub::owner<") +
                 declareValue(qualified) + ">");
  if (const auto *function = isa<BlockPointerType>(type) ? type->getPointeeType()->getAs<FunctionProtoType>() : nullptr;
      function && type->isDependentType()) {
    auto parameters = llvm::map_to_vector(function->param_types(),
                                          [&](QualType each) { return declareInSignature(*this, context, each); });
    if (function->isVariadic())
      parameters.emplace_back("...");
    return named("ub::block<" + declareInSignature(*this, context, function->getReturnType().getUnqualifiedType()) +
                 "(" + llvm::join(parameters, ", ") + ")>");
  }

  if (isa<BlockPointerType>(type))
    return named("ub::block<" + declare(type->getPointeeType()) + ">");
  if (isa<ReferenceType>(type))
    return declare(type->getPointeeType(), ((type->isLValueReferenceType() ? "&" : "&&") + declarator).str());
  if (const auto *member = dyn_cast<MemberPointerType>(type); member && !type->isDependentType())
    return declare(member->getPointeeType(),
                   ("(" + nameOfTag(member->getMostRecentCXXRecordDecl()) + "::*" + declarator + ")").str());
  if (type->isNullPtrType())
    return named("decltype(nullptr)");
  if (type->isBooleanType() && isa<BuiltinType>(type))
    return named("bool");
  if (type->isDependentType() && !isa<PointerType, ArrayType, FunctionType, ParenType>(type))
    return named(QualType(type, 0).getAsString(context.getPrintingPolicy()));
  return TypePrinter::spell(qualified, declarator);
}

} // namespace unbracket::cxx
