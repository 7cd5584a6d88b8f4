#include "pipeline/Index.h"

#include "lower/arc/Ownership.h"
#include "lower/arc/Parameters.h"
#include "lower/arc/Pool.h"
#include "lower/arc/Return.h"
#include "lower/c/Annotations.h"
#include "lower/c/Constants.h"
#include "lower/c/Declarations.h"
#include "lower/c/FixedEnum.h"
#include "lower/c/Outlining.h"
#include "lower/exceptions/Jumps.h"
#include "lower/exceptions/Throw.h"
#include "lower/objc/Containers.h"
#include "lower/objc/Expression.h"
#include "lower/objc/ForIn.h"
#include "lower/objc/SelectorIdentity.h"
#include "lower/objc/Synchronized.h"

using namespace clang;

namespace unbracket {

/// gcc wants the loop right after its hint, where a call in the loop's head may put steps or storage.
static void indexHintedLoop(Site &site, const Stmt *loop) {
  for (const Stmt *part : loop->children())
    if (isa<ObjCForCollectionStmt>(loop) ||
        (isa_and_nonnull<Expr, DeclStmt>(part) && site.facts.effects.of(part).writesMemory) ||
        site.facts.steps.listOf(loop))
      site.gaps.dropLoopHint(site.tokens.span(loop).begin);
}

static void indexStatement(Site &site, const Stmt *statement) {
  if (const auto *attributed = dyn_cast<AttributedStmt>(statement))
    indexHintedLoop(site, attributed->getSubStmt());
  else if (const Exit *exit = site.facts.regions.exitOf(statement))
    indexExit(site, statement, *exit);
  else if (const auto *jump = dyn_cast<ReturnStmt>(statement))
    indexReturn(site, jump);
  else if (const auto *pool = dyn_cast<ObjCAutoreleasePoolStmt>(statement))
    site.replace(site.tokens.span(pool), pool, "autorelease pool",
                 [pool](Emitter &out) { return lowerPool(out, pool); });
  else if (const auto *section = dyn_cast<ObjCAtSynchronizedStmt>(statement))
    site.replace(site.tokens.span(section), section, "@synchronized",
                 [section](Emitter &out) { return lowerSynchronized(out, section); });
  else if (const auto *thrown = dyn_cast<ObjCAtThrowStmt>(statement))
    site.replace(thrown, "@throw", [thrown](Emitter &out) { return lowerThrow(out, thrown); });
  else if (const auto *each = dyn_cast<ObjCForCollectionStmt>(statement))
    site.replace(each, "for-in", [each](Emitter &out) { return lowerForIn(out, each); });
  else if (const auto *loop = dyn_cast<ForStmt>(statement))
    indexFor(site, loop);
  else if (const auto *declarations = dyn_cast<DeclStmt>(statement);
           declarations && !isa_and_nonnull<ObjCForCollectionStmt>(site.ancestry.parent()))
    indexDeclarationGroup(site, SmallVector<const Decl *>(declarations->decls()), site.tokens.span(statement),
                          statement);
}

namespace {

class Indexer : public AncestryVisitor {
public:
  Indexer(const Indexing &indexing, const Chunk &chunk)
      : AncestryVisitor(indexing.facts.regions), chunk(chunk),
        site{indexing.facts, ancestry,       indexing.dialect, indexing.edits,
             indexing.names, indexing.types, indexing.symbols, indexing.gaps} {}

  ChunkFacts index() {
    SmallVector<Decl *> walked = declarationsWithCode(chunk);
    Span head = chunk.tokens;
    for (const Decl *declaration : walked) {
      chooseNames(declaration);
      facts.standsAlone |= site.facts.regions.hasRegions(declaration);
      if (const auto *function = dyn_cast<FunctionDecl>(declaration); function && site.dialect.movesDeclarations()) {
        nameOverload(site.names, function);
        if (function->doesThisDeclarationHaveABody())
          head.end = site.tokens.span(function->getBody()).begin;
      }
    }
    facts.standsAlone |= !facts.hoisted.empty() || (site.facts.usesArc && head != chunk.tokens);
    if (chunk.kind == Chunk::Declaration) {
      site.edits.number(&chunk);
      indexDeclarationGroup(site, SmallVector<const Decl *>(walked.begin(), walked.end()), head, &chunk);
    } else if (chunk.kind != Chunk::Linkage) {
      indexContainerChunk(site, chunk);
    }

    for (Decl *declaration : walked)
      TraverseDecl(declaration);
    if (!walked.empty())
      indexAnnotations(site, chunk.tokens);
    facts.usesLaterDeclaration &= head != chunk.tokens || llvm::any_of(walked, llvm::IsaPred<ObjCMethodDecl>);
    return facts;
  }

  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc &argument) override {
    site.dialect.indexTemplateArgument(site, argument);
    return AncestryVisitor::TraverseTemplateArgumentLoc(argument);
  }

  bool VisitDeclRefExpr(DeclRefExpr *reference) override {
    mention(cast<NamedDecl>(reference->getDecl()->getCanonicalDecl()), reference->getLocation());
    return true;
  }

  bool VisitMemberExpr(MemberExpr *member) override {
    mention(member->getMemberDecl(), {});
    return true;
  }

private:
  bool isFirstVisit(const void *node) override { return site.edits.number(node); }

  void enter(Stmt *statement) override {
    const auto *expression = dyn_cast<Expr>(statement);
    if (!expression) {
      if (!site.dialect.indexStatement(site, statement))
        indexStatement(site, statement);
      return;
    }
    indexSelectorIdentity(site, expression);
    if (site.dialect.indexExpression(site, expression))
      return;
    indexOwnership(site, expression);
    indexExpression(site, expression);
    if (const auto *constant = dyn_cast<ConstantExpr>(expression);
        constant && constant->getType()->isIntegralOrEnumerationType())
      foldConstant(site, constant->getSubExpr());
  }

  void enter(Decl *declaration) override {
    site.dialect.indexDeclaration(site, declaration);
    if (const auto *function = dyn_cast<FunctionDecl>(declaration)) {
      if (!site.dialect.movesDeclarations())
        rename(function, function->getLocation());
      indexFunction(site, function);
    } else if (const auto *block = dyn_cast<BlockDecl>(declaration))
      nameManagedParameters(site, block->parameters());
    else if (const auto *assertion = dyn_cast<StaticAssertDecl>(declaration))
      foldConstant(site, assertion->getAssertExpr());
    else if (const auto *named = dyn_cast<NamedDecl>(declaration))
      rename(named, declaration->getLocation());
  }

  void enter(TypeLoc type) override {
    indexObjectType(site, type);
    site.dialect.indexType(site, type);
    if (auto array = type.getAs<ConstantArrayTypeLoc>(); array && array.getSizeExpr())
      foldConstant(site, array.getSizeExpr());
    if (auto alias = type.getAs<TypedefTypeLoc>())
      mention(alias.getDecl(), alias.getNameLoc());
    else if (auto tag = type.getAs<TagTypeLoc>(); tag && !tag.isDefinition())
      mention(tag.getDecl()->getDefinitionOrSelf(), tag.getNameLoc());
    else if (tag)
      defineInExpression(tag.getDecl());
  }

  void chooseNames(const Decl *declaration) {
    if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration))
      facts.name = site.symbols.function(method);
    else if (isa<FunctionDecl, VarDecl>(declaration) && cast<NamedDecl>(declaration)->getIdentifier())
      facts.name = cast<NamedDecl>(declaration)->getName();
    const Shadows &shadows = site.facts.shadowsIn(declaration);
    for (const NamedDecl *local : shadows.renamed)
      site.names.rename(local, site.names.global(local->getName()));
    for (const IdentifierInfo *name : shadows.hidingNames)
      site.names.noteLocal(name->getName());
    llvm::append_range(facts.hoisted, site.facts.regions.hoistedFrom(declaration));
    nameHoisted(site.names, site.facts.regions, site.facts.regions.hoistedFrom(declaration), facts.name);
  }

  /// A tag that a cast or sizeof defines belongs to no declaration, so the walk would miss it.
  void defineInExpression(TagDecl *tag) {
    if (site.edits.isNumbered(tag))
      return;
    TraverseDecl(tag);
    if (site.facts.regions.isHoisted(tag))
      site.replace(spanOfTag(site.tokens, tag), tag, "type", [tag](Emitter &out) {
        return out.text.code(out.types.declare(out.context.getCanonicalTagType(tag)));
      });
  }

  void rename(const NamedDecl *declaration, SourceLocation name) {
    if (site.names.isRenamed(declaration) && declaration->getIdentifier() && name.isValid())
      site.replaceTokens(site.tokens.span(name), "renamed", site.names.of(declaration).str());
  }

  void mention(const NamedDecl *declaration, SourceLocation name) {
    rename(declaration, name);
    unsigned declared = site.tokens.find(declaration->getLocation());
    facts.usesLaterDeclaration |= declared != NoIndex && declared >= chunk.tokens.end;
  }

  const Chunk &chunk;
  Site site;
  ChunkFacts facts;
};

} // namespace

ChunkFacts indexChunk(const Indexing &indexing, const Chunk &chunk) { return Indexer(indexing, chunk).index(); }

} // namespace unbracket
