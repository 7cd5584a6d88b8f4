#include "render/Names.h"

using namespace clang;

namespace unbracket {

const IdentifierInfo *Names::find(StringRef name) const {
  auto found = source.context.Idents.find(name);
  return found == source.context.Idents.end() ? nullptr : found->second;
}

bool Names::isDeclaredAtFileScope(const IdentifierInfo *name) const {
  return !source.context.getTranslationUnitDecl()->lookup(name).empty() || name->getFETokenInfo();
}

StringRef Names::global(const Twine &wanted) {
  std::string name = wanted.str();
  unsigned &count = globalCounts[name];
  while (find(name) || globals.contains(name) || locals.contains(name))
    name = (wanted + "_" + Twine(++count + 1)).str();
  return globals.insert(name).first->getKey();
}

void Names::enterDeclaration(Span tokens) {
  declaration = tokens;
  usedInDeclaration.clear();
  freshCounts.clear();
  localsHere.clear();
  stepsHere.clear();
}

bool Names::isFree(StringRef name) const {
  const IdentifierInfo *word = find(name);
  return !globals.contains(name) && (!word || !(word->getTokenID() != tok::identifier || word->hadMacroDefinition() ||
                                                isDeclaredAtFileScope(word)));
}

bool Names::claimForStep(StringRef name) {
  // gcc has these as keywords in some dialects where clang has not.
  if (!isFree(name) || localsHere.contains(name) ||
      llvm::is_contained({"asm", "typeof", "inline", "restrict", "linux", "unix"}, name))
    return false;
  stepsHere.insert(name);
  locals.insert(name);
  return true;
}

bool Names::isShadowed(StringRef name) const {
  const IdentifierInfo *word = find(name);
  return usersLocals.contains(name) || (word && word->hadMacroDefinition());
}

bool Names::isFreeLocally(StringRef name) {
  for (; !declaration.empty(); ++declaration.begin)
    if (const IdentifierInfo *word = source.tokens[declaration.begin].getIdentifierInfo())
      usedInDeclaration.insert(word);
  return isFree(name) && !usedInDeclaration.contains(find(name)) && !stepsHere.contains(name);
}

StringRef Names::local(const Twine &wanted) {
  std::string name = wanted.str();
  while (!isFreeLocally(name))
    name += '_';
  localsHere.insert(name);
  return locals.insert(name).first->getKey();
}

StringRef Names::freshLocal(const Twine &wanted) { return local(wanted + Twine(++freshCounts[wanted.str()])); }

StringRef Names::of(const NamedDecl *named) const {
  StringRef name = renamed.lookup(named->getCanonicalDecl());
  return name.empty() && named->getIdentifier() ? named->getName() : name;
}

void Names::rename(const NamedDecl *named, StringRef name) { renamed[named->getCanonicalDecl()] = name; }

bool Names::isRenamed(const NamedDecl *named) const { return renamed.contains(named->getCanonicalDecl()); }

void Names::moveToFileScope(const NamedDecl *named, StringRef owner, bool hasNamesake) {
  if (isRenamed(named))
    return;
  const IdentifierInfo *name = named->getIdentifier();
  // A static's name becomes its symbol, which would catch the calls that we and gcc make of a library's function.
  const bool isLibraryName =
      name && isa<VarDecl>(named) && !named->hasLinkage() &&
      (name->getBuiltinID() || name->getName().starts_with("objc_") || name->getName().starts_with("_"));
  if (!name)
    rename(named, global(owner + "_type"));
  else if (hasNamesake || isLibraryName || isDeclaredAtFileScope(name) || !globals.insert(name->getName()).second)
    rename(named, global(owner + "_" + name->getName()));
}

} // namespace unbracket
