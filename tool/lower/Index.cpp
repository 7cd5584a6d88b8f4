#include "lower/Index.h"

#include "lower/Annotations.h"
#include "lower/Builtins.h"
#include "lower/Containers.h"
#include "lower/Declarations.h"
#include "lower/DotSyntax.h"
#include "lower/Expression.h"
#include "lower/FixedEnum.h"
#include "lower/Method.h"
#include "lower/Outlining.h"
#include "lower/Statement.h"
#include "lower/cxx/Closures.h"
#include "lower/cxx/Extensions.h"
#include "lower/cxx/OwnerTypes.h"
#include "lower/cxx/Values.h"

#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {
namespace {

class Indexer : public EvaluationVisitor {
public:
  Indexer(Unit &unit, const Chunk &chunk) : unit(unit), chunk(chunk) {}

  bool TraverseStmt(Stmt *statement) override {
    if (!statement || unit.isNumbered(statement))
      return true;
    unit.number(statement);
    ancestry.push({statement, nullptr});
    llvm::SaveAndRestore evaluation(ancestry.isUnevaluated, ancestry.isUnevaluated || isUnevaluatedOperand(statement));
    llvm::SaveAndRestore region(ancestry.region, regionAt(statement));
    llvm::SaveAndRestore remembered(unit.indexedRegion, unit.isCxx() ? ancestry.region : nullptr);
    if (isa<ForStmt, WhileStmt, DoStmt, ObjCForCollectionStmt, CXXForRangeStmt>(statement))
      noteLoop(unit.tokens.span(statement));
    if (auto *expression = dyn_cast<Expr>(statement))
      indexExpression(unit, ancestry, expression);
    else
      indexStatement(unit, ancestry, statement);
    EvaluationVisitor::TraverseStmt(statement);
    ancestry.pop();
    return true;
  }

  bool TraverseDecl(Decl *declaration) override {
    if (!declaration || unit.isNumbered(declaration))
      return true;
    unit.number(declaration);
    ancestry.push({nullptr, declaration});
    llvm::SaveAndRestore region(ancestry.region, regionAt(declaration));
    llvm::SaveAndRestore remembered(unit.indexedRegion, unit.isCxx() ? ancestry.region : nullptr);
    if (const auto *declarator = dyn_cast<DeclaratorDecl>(declaration); declarator && unit.isCxx())
      cxx::indexDeclarator(unit, declarator);
    llvm::SaveAndRestore hoisting(ancestry.isHoisted, unit.hoisted.contains(declaration) ||
                                                          (ancestry.isHoisted && !isa<BlockDecl>(declaration)));
    if (isa<TagDecl, EnumConstantDecl>(declaration))
      rename(cast<NamedDecl>(declaration), declaration->getLocation());
    EvaluationVisitor::TraverseDecl(declaration);
    ancestry.pop();
    return true;
  }

  bool TraverseTypeLoc(TypeLoc type, bool withQualifier) override {
    if (!unit.isCxx() && isa_and_nonnull<Expr>(ancestry.at(0).statement))
      indexTypeName(unit, type);
    ancestry.push({});
    EvaluationVisitor::TraverseTypeLoc(type, withQualifier);
    ancestry.pop();
    return true;
  }

  bool TraverseTypeOfExprTypeLoc(TypeOfExprTypeLoc type, bool) override {
    indexTypeOf(unit, type);
    llvm::SaveAndRestore evaluation(ancestry.isUnevaluated, !type.getType()->isVariablyModifiedType());
    return TraverseStmt(type.getUnderlyingExpr());
  }

  bool TraverseDecltypeTypeLoc(DecltypeTypeLoc type, bool) override {
    llvm::SaveAndRestore evaluation(ancestry.isUnevaluated, true);
    return TraverseStmt(type.getUnderlyingExpr());
  }

  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc &argument) override {
    cxx::indexTemplateArgument(unit, argument);
    return EvaluationVisitor::TraverseTemplateArgumentLoc(argument);
  }

  bool TraversePseudoObjectExpr(PseudoObjectExpr *expression) override {
    for (Expr *operand : writtenOperands(expression))
      TraverseStmt(operand);
    return true;
  }

  bool VisitTypeLoc(TypeLoc type) override {
    indexObjectType(unit, type);
    if (unit.isCxx())
      cxx::indexType(unit, type);
    if (auto array = type.getAs<ConstantArrayTypeLoc>(); array && array.getSizeExpr())
      foldConstant(unit, array.getSizeExpr());
    if (auto enumeration = type.getAs<EnumTypeLoc>(); enumeration && !unit.isCxx())
      indexEnumType(unit, enumeration);
    if (auto alias = type.getAs<TypedefTypeLoc>())
      mention(alias.getDecl(), alias.getNameLoc());
    else if (auto tag = type.getAs<TagTypeLoc>(); tag && !tag.isDefinition())
      mention(tag.getDecl()->getDefinitionOrSelf(), tag.getNameLoc());
    else if (tag)
      defineInExpression(tag.getDecl());
    return true;
  }

  bool VisitStaticAssertDecl(StaticAssertDecl *assertion) override {
    foldConstant(unit, assertion->getAssertExpr());
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl *function) override {
    if (unit.isCxx() && function->doesThisDeclarationHaveABody()) {
      cxx::checkOverload(unit, function);
      cxx::checkSharedSignature(unit, function, function->getLocation());
    }
    indexFunction(unit, function);
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *reference) override {
    mention(cast<NamedDecl>(reference->getDecl()->getCanonicalDecl()), reference->getLocation());
    return true;
  }

  bool VisitMemberExpr(MemberExpr *member) override {
    mention(member->getMemberDecl(), {});
    return true;
  }

  bool VisitVarDecl(VarDecl *variable) override {
    if (variable->isLocalVarDeclOrParm() && variable->getIdentifier() && ancestry.function())
      unit.names.noteVariable(variable->getName());
    if (unit.isCxx()) {
      cxx::indexConstant(unit, variable);
      cxx::indexVariable(unit, variable);
      return true;
    }
    if (variable->getStorageClass() == SC_Register && unit.variables.useOf(variable).isMentioned && chunkHasRegions)
      dropRegister(variable);
    if (auto *parameter = dyn_cast<ParmVarDecl>(variable))
      indexParameter(unit, parameter);
    return true;
  }

  bool VisitTypedefDecl(TypedefDecl *alias) override {
    if (unit.isCxx())
      cxx::indexEnumTypedef(unit, alias);
    return true;
  }

  bool VisitEnumDecl(EnumDecl *enumeration) override {
    if (!unit.isCxx())
      indexFixedEnum(unit, enumeration);
    return true;
  }

  bool VisitRecordDecl(RecordDecl *record) override {
    if (record->isThisDeclarationADefinition() && !unit.isCxx())
      indexFields(unit, record);
    else if (record->isThisDeclarationADefinition())
      cxx::indexRecord(unit, record);
    return true;
  }

  ChunkFacts facts;
  bool chunkHasRegions = false;

private:
  bool isUnevaluatedOperand(const Stmt *operand) const {
    const Stmt *holder = ancestry.parent();
    if (const auto *size = dyn_cast_or_null<UnaryExprOrTypeTraitExpr>(holder))
      return !size->getTypeOfArgument()->isVariableArrayType();
    if (isa_and_nonnull<CXXNoexceptExpr>(holder))
      return true;
    const auto *selection = dyn_cast_or_null<GenericSelectionExpr>(holder);
    return selection && selection->isExprPredicate() && operand == selection->getControllingExpr();
  }

  void noteLoop(Span loop) {
    constexpr unsigned MostTokens = 80;
    if (loop.end - loop.begin <= MostTokens)
      unit.inTightLoop.set(loop.begin, loop.end);
  }

  /// A @try may need the variable's address.
  void dropRegister(const VarDecl *variable) {
    Span specifiers = unit.tokens.span({variable->getBeginLoc(), variable->getLocation()});
    for (unsigned token = specifiers.begin; token < specifiers.end; ++token)
      if (unit.tokens[token].is(tok::kw_register) && !variable->hasAttr<AsmLabelAttr>())
        unit.replaceTokens(Span::at(token), "annotation", "");
  }

  const Region *regionAt(const void *node) const {
    const Region *opened = unit.regions.openedBy(node);
    return opened ? opened : ancestry.region;
  }

  /// A tag that a cast or sizeof defines belongs to no declaration, so the walk would miss it.
  void defineInExpression(TagDecl *tag) {
    if (unit.isNumbered(tag))
      return;
    TraverseDecl(tag);
    if (unit.hoisted.contains(tag))
      unit.replace(spanOfTag(unit, tag), tag, "type", [&unit = unit, tag] {
        return unit.text.code(unit.types.declare(unit.context.getCanonicalTagType(tag)));
      });
  }

  void rename(const NamedDecl *declaration, SourceLocation name) {
    if (unit.names.isRenamed(declaration) && declaration->getIdentifier() && name.isValid())
      unit.replaceTokens(unit.tokens.span(name), "renamed", unit.names.of(declaration).str());
  }

  void mention(const NamedDecl *declaration, SourceLocation name) {
    rename(declaration, name);
    const auto *alias = dyn_cast<TypedefNameDecl>(declaration);
    if (alias && !unit.isCxx() && alias->getUnderlyingType()->isVariablyModifiedType() &&
        !unit.regions.isDeclaredIn(alias, ancestry.region))
      unit.refuse(name, "a variable-length array type that is defined outside this @try; define it inside");
    unsigned declared = unit.tokens.find(declaration->getLocation());
    facts.usesLaterDeclaration |= declared != NoIndex && declared >= chunk.tokens.end;
  }

  Unit &unit;
  const Chunk &chunk;
  Ancestry ancestry;
};

/// A container's members are chunks of their own, and what is only declared is written from the AST.
bool hasTokensToIndex(const Decl *declaration) {
  const auto *method = dyn_cast<ObjCMethodDecl>(declaration);
  return method ? method->hasBody()
                : !isa<ObjCContainerDecl, ObjCPropertyDecl, ObjCPropertyImplDecl, ObjCCompatibleAliasDecl>(declaration);
}

} // namespace

ChunkFacts indexChunk(Unit &unit, const Chunk &chunk) {
  SmallVector<Decl *> walked = llvm::filter_to_vector(chunk.declarations, hasTokensToIndex);
  Span head = chunk.tokens;
  Indexer indexer(unit, chunk);
  size_t regionsBefore = unit.regions.count();
  for (Decl *declaration : walked) {
    if (unit.isCxx())
      cxx::mendLambdaConversions(declaration);
    if (unit.isCxx() && isa<ObjCMethodDecl>(declaration))
      cxx::checkSharedSignature(unit, declaration, declaration->getLocation());
    if (!unit.variables.analyse(declaration))
      return {};
    if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration))
      indexer.facts.name = unit.symbols.function(method);
    else if (isa<FunctionDecl, VarDecl>(declaration) && cast<NamedDecl>(declaration)->getIdentifier())
      indexer.facts.name = cast<NamedDecl>(declaration)->getName();
    indexer.facts.hoisted.append(planHoisting(unit, unit.regions.analyse(declaration), indexer.facts.name));
    if (const auto *function = dyn_cast<FunctionDecl>(declaration); function && !unit.isCxx()) {
      nameOverload(unit, function);
      if (function->doesThisDeclarationHaveABody())
        head.end = unit.tokens.span(function->getBody()).begin;
    }
  }
  if (chunk.kind == Chunk::Declaration) {
    unit.number(&chunk);
    indexDeclarationGroup(unit, SmallVector<const Decl *>(walked.begin(), walked.end()), head, &chunk);
  } else if (chunk.kind != Chunk::Linkage) {
    indexContainerChunk(unit, chunk);
  }

  indexer.chunkHasRegions = unit.regions.count() > regionsBefore;
  indexer.facts.standsAlone =
      indexer.chunkHasRegions || !indexer.facts.hoisted.empty() || (unit.usesArc() && head != chunk.tokens);
  for (Decl *declaration : walked)
    indexer.TraverseDecl(declaration);
  if (!walked.empty())
    indexAnnotations(unit, chunk.tokens);
  indexer.facts.usesLaterDeclaration &= llvm::any_of(walked, [&](const Decl *declaration) {
    return isa<ObjCMethodDecl>(declaration) ||
           (isa<FunctionDecl>(declaration) && declaration->hasBody() && !unit.isCxx());
  });
  return indexer.facts;
}

} // namespace unbracket
