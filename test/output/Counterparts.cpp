#include "Counterparts.h"

using namespace clang;

namespace unbracket {

bool isLocal(const NamedDecl *declaration) {
  return isa<ParmVarDecl>(declaration) ||
         (declaration->getParentFunctionOrMethod() && !declaration->isLocalExternDecl());
}

/// C keeps tags and members apart from other names.
static bool shareNamespace(const NamedDecl *written, const NamedDecl *meant) {
  return isa<ObjCInterfaceDecl>(meant)
             ? isa<TypeDecl>(written)
             : isa<TagDecl>(written) == isa<TagDecl>(meant) && isa<FieldDecl>(written) == isa<FieldDecl>(meant);
}

MentionIndex::MentionIndex(const Comparison &both, ArrayRef<Mention> mentions) : both(both) {
  for (const Mention &mention : mentions) {
    byFilePlace[both.source.manager.getFileLoc(mention.location)].push_back(mention);
    if (const unsigned token = both.source.tokens.find(mention.location); token != NoIndex)
      byNewName[both.lowering.names.of(mention.declaration)].emplace_back(token, mention.declaration);
  }
  for (auto &named : byNewName)
    llvm::stable_sort(named.second, llvm::less_first());
}

SmallVector<const NamedDecl *, 1> MentionIndex::at(SourceLocation inOutput, StringRef name) const {
  const SourceLocation origin = both.copiedFrom(inOutput);
  SmallVector<const NamedDecl *, 1> found;
  if (const auto here = byFilePlace.find(both.source.manager.getFileLoc(origin)); here != byFilePlace.end())
    for (const Mention &mention : here->second)
      if (inOutput.isFileID() ? mention.location == origin : mention.declaration->getName() == name)
        found.push_back(mention.declaration);
  return found;
}

SmallVector<const NamedDecl *, 1> MentionIndex::atToken(unsigned token) const {
  const SourceLocation location = both.source.tokens[token].getLocation();
  SmallVector<const NamedDecl *, 1> found;
  for (const Mention &mention : byFilePlace.lookup(both.source.manager.getFileLoc(location)))
    if (mention.location == location && mention.declaration->getName() == both.source.tokens.word(token))
      found.push_back(mention.declaration);
  return found;
}

SmallVector<const NamedDecl *, 1> MentionIndex::within(Span tokens, const NamedDecl *written) const {
  SmallVector<const NamedDecl *, 1> found;
  const auto named = byNewName.find(written->getName());
  if (named == byNewName.end())
    return found;
  for (auto entry = llvm::lower_bound(named->second, Entry(tokens.begin, nullptr), llvm::less_first());
       entry != named->second.end() && entry->first < tokens.end; ++entry)
    if (shareNamespace(written, entry->second))
      found.push_back(entry->second);
  return found;
}

Counterparts::Counterparts(const Comparison &both) : declarations(both, both.before.declarations), both(both) {
  for (const Expr *expression : both.after.expressions)
    if (const auto *entry = dyn_cast<DesignatedInitExpr>(expression))
      if (const auto *field = entry->getDesignator(0);
          field->isFieldDesignator() && both.copiedFrom(field->getFieldLoc()).isInvalid())
        fieldValues[field->getFieldDecl()] = entry->getInit();
}

const NamedDecl *Counterparts::namesakeIn(const Stmt *value, const NamedDecl *holder) const {
  if (!value)
    return nullptr;
  const NamedDecl *named = nullptr;
  if (const auto *reference = dyn_cast<DeclRefExpr>(value))
    named = reference->getDecl();
  else if (const auto *member = dyn_cast<MemberExpr>(value); member && fieldValues.contains(member->getMemberDecl()))
    named = member->getMemberDecl();
  if (named && named != holder && named->getDeclName() == holder->getDeclName())
    return named;
  for (const Stmt *child : value->children())
    if (const NamedDecl *found = namesakeIn(child, holder))
      return found;
  return nullptr;
}

const NamedDecl *Counterparts::originalOf(const NamedDecl *written) const {
  // A damaged output may have a copy of itself.
  for (llvm::SmallPtrSet<const Decl *, 4> seen; seen.insert(written).second;) {
    const Expr *value = fieldValues.lookup(written);
    if (const auto *variable = dyn_cast<VarDecl>(written);
        variable && variable->hasInit() && both.copiedFrom(variable->getLocation()).isInvalid() &&
        (variable->isInitCapture() || isa<MemberExpr>(variable->getInit()->IgnoreImpCasts())))
      value = variable->getInit();
    if (const NamedDecl *copied = namesakeIn(value, written))
      written = copied;
  }
  return written;
}

static bool isHandlersVariable(const NamedDecl *declaration) {
  const auto *variable = dyn_cast<VarDecl>(declaration);
  return variable && variable->isExceptionVariable();
}

SmallVector<const NamedDecl *, 1> Counterparts::originsOf(const NamedDecl *written) const {
  written = originalOf(written);
  if (both.copiedFrom(written->getLocation()).isValid())
    return declarations.at(written->getLocation(), written->getName());
  const auto around = both.constructsAround(written->getLocation());
  if (around.empty())
    return {};
  auto found = declarations.within(around.front().tokens, written);
  // One construct declares the variables of all the handlers of a @try, after whatever its body declares.
  if (both.source.tokens.word(around.front().tokens.begin + 1) == "try")
    llvm::erase_if(found, std::not_fn(isHandlersVariable));
  else
    found.truncate(std::min<size_t>(found.size(), 1));
  return found;
}

/// The namespaces and classes around a declaration.
static std::string scopeOf(const NamedDecl *declaration) {
  std::string scope;
  if (declaration->getASTContext().getLangOpts().CPlusPlus && !declaration->isLocalExternDecl())
    for (const DeclContext *outer = declaration->getDeclContext(); outer; outer = outer->getParent())
      if (isa<NamespaceDecl, RecordDecl>(outer) && cast<NamedDecl>(outer)->getIdentifier())
        scope += cast<NamedDecl>(outer)->getName().str() + " in ";
  return scope;
}

static bool isHoisted(const Regions &regions, const Decl *declaration) {
  for (; isa<NamedDecl>(declaration); declaration = cast<Decl>(declaration->getLexicalDeclContext()))
    if (llvm::any_of(declaration->redecls(), [&](const Decl *one) { return regions.isHoisted(one); }))
      return true;
  return false;
}

static bool isAliasOf(StringRef name, const NamedDecl *interface) {
  ASTContext &context = interface->getASTContext();
  const auto *alias =
      context.getTranslationUnitDecl()->lookup(&context.Idents.get(name)).find_first<ObjCCompatibleAliasDecl>();
  return alias && declaresSameEntity(alias->getClassInterface(), interface);
}

bool Counterparts::standsFor(const NamedDecl *written, const NamedDecl *meant) const {
  written = originalOf(written);
  if (!shareNamespace(written, meant))
    return false;
  const auto isMeant = [&](const NamedDecl *origin) { return declaresSameEntity(origin, meant); };
  // A member is found through its struct's type, which is checked in its own right.
  if (isa<FieldDecl, CXXMethodDecl>(written))
    return written->getName() == meant->getName();
  if (isLocal(written) && written->getIdentifier())
    return llvm::any_of(originsOf(written), isMeant);
  if ((isLocal(meant) && !isHoisted(both.lowering.facts.regions, meant)) || scopeOf(written) != scopeOf(meant))
    return false;
  if (isa<ObjCInterfaceDecl>(meant) && isAliasOf(written->getName(), meant))
    return true;
  // Overloads share a name, so only the place tells them apart.
  if (const auto *function = dyn_cast<FunctionDecl>(written);
      function && !function->isTemplateInstantiation() && both.copiedFrom(written->getLocation()).isValid())
    if (const auto origins = declarations.at(written->getLocation(), written->getName()); !origins.empty())
      return llvm::any_of(origins, isMeant);
  return llvm::any_of(meant->redecls(), [&](const Decl *one) {
    return both.lowering.names.of(cast<NamedDecl>(one)) == written->getName();
  });
}

} // namespace unbracket
