// The names of C++ types, which must mean the same wherever they are written.
#include "render/TypePrinter.h"

#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace unbracket {

void TypePrinter::spellArguments(ArrayRef<TemplateArgument> arguments, SmallVectorImpl<std::string> &spelled) const {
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

std::string TypePrinter::qualifiedName(const NamedDecl *declaration) const {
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
  if (!isa<NamespaceDecl, TagDecl>(scope) || scope->isDependentContext())
    return name;
  return qualifiedName(cast<NamedDecl>(scope)) + "::" + name;
}

std::string TypePrinter::nameOfCxxTag(const TagDecl *tag) const {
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

} // namespace unbracket
