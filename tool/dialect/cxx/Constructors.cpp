#include "dialect/cxx/Constructors.h"

#include "dialect/cxx/TemplateTypes.h"
#include "lower/arc/Parameters.h"

using namespace clang;

namespace unbracket::cxx {

static bool isRetained(const Analyses &facts, const ParmVarDecl *parameter) {
  return llvm::is_contained({ParameterPlan::Retain, ParameterPlan::RetainIfObject}, facts.ownership.planOf(parameter));
}

static bool initializersMayRelease(const Analyses &facts, const CXXConstructorDecl *constructor) {
  return llvm::any_of(constructor->inits(), [&](const CXXCtorInitializer *initializer) {
    return facts.effects.of(initializer->getInit()).writesMemory;
  });
}

static bool needsTwin(const Analyses &facts, const CXXConstructorDecl *definition) {
  if (!definition || definition->isDefaulted() || definition->isVariadic() || definition->isDeleted() ||
      llvm::none_of(definition->parameters(),
                    [&](const ParmVarDecl *parameter) { return isRetained(facts, parameter); }))
    return false;
  if (!definition->isTemplated())
    return initializersMayRelease(facts, definition);
  return llvm::any_of(facts.instantiations.of(definition), [&](const DeclaratorDecl *instance) {
    return initializersMayRelease(facts, cast<CXXConstructorDecl>(instance));
  });
}

static Text delegation(Emitter &out, const CXXConstructorDecl *constructor) {
  SmallVector<Text> owners, arguments;
  for (const ParmVarDecl *parameter : constructor->parameters()) {
    if (isRetained(out.facts, parameter))
      owners.push_back(out.text.format("ub::own($0)", out.names.of(parameter)));
    arguments.push_back(out.text.format(parameter->isParameterPack() ? "UB_FORWARD($0)..." : "UB_FORWARD($0)",
                                        out.names.of(parameter)));
  }
  return out.text.format(" : $0(ub::keep($1), $2) {}", constructor->getParent()->getName(), out.text.join(owners, ", "),
                         out.text.join(arguments, ", "));
}

void indexConstructor(Site &site, const CXXConstructorDecl *constructor) {
  if (!needsTwin(site.facts, cast_or_null<CXXConstructorDecl>(constructor->getDefinition())))
    return;
  const Tokens &tokens = site.tokens;
  const bool isDefinition = constructor->doesThisDeclarationHaveABody();
  const Span whole = spanOfDeclaration(tokens, constructor);
  const unsigned open = tokens.find(constructor->getFunctionTypeLoc().getLParenLoc());
  unsigned headEnd = tokens.afterMatch(open);
  while (headEnd < whole.end && !tokens[headEnd].isOneOf(tok::colon, tok::l_brace, tok::kw_try, tok::semi))
    headEnd = tokens[headEnd].is(tok::l_paren) ? tokens.afterMatch(headEnd) : headEnd + 1;
  if (isDefinition)
    for (const ParmVarDecl *parameter : constructor->parameters())
      nameParameter(site, parameter);
  site.replace(
      whole, constructor, "ownership",
      [=](Emitter &out) {
        auto part = [&](unsigned begin, unsigned end) {
          return out.inside({begin, end}, constructor, Layer::Statement);
        };
        return out.text.format("$0$1\n$2ub::kept, $3", part(whole.begin, headEnd),
                               isDefinition ? delegation(out, constructor) : out.text.code(";"),
                               part(whole.begin, open + 1), part(open + 1, whole.end));
      },
      Layer::Statement);
}

} // namespace unbracket::cxx
