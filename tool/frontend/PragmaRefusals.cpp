#include "frontend/PragmaRefusals.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"

using namespace clang;

namespace unbracket {
namespace {

void refuse(const Note &pragma, StringRef reason, ASTContext &context) {
  DiagnosticsEngine &diagnostics = context.getDiagnostics();
  diagnostics.Report(pragma.location,
                     diagnostics.getCustomDiagID(DiagnosticsEngine::Error, "cannot lower '#pragma %0'%1"))
      << pragma.text << reason;
}

/// Finds a struct for which `pack` in the middle of a declaration would mean something else to gcc.
class PackingChecker : public DynamicRecursiveASTVisitor {
public:
  PackingChecker(const Tokens &tokens, ArrayRef<const Note *> packs) : tokens(tokens), packs(packs) {}

  // Clang takes the packing at a struct's start, and gcc the one at its end.
  bool VisitRecordDecl(RecordDecl *record) override {
    if (!record->isThisDeclarationADefinition())
      return true;
    const Span span = tokens.span(record->getBraceRange());
    int depth = 0;
    const Note *first = nullptr;
    bool isRestored = true;
    for (const Note *pack : packs) {
      if (pack->before <= span.begin || pack->before >= span.end)
        continue;
      first = first ? first : pack;
      depth += pack->forGcc.contains("push");
      isRestored &= depth > 0;
      depth -= pack->forGcc.contains("pop");
    }
    if (first && (!isRestored || depth != 0))
      splitsStruct = first;
    definesStruct = true;
    return true;
  }

  bool VisitBlockExpr(BlockExpr *) override { return movesCode = true; }
  bool VisitObjCAtTryStmt(ObjCAtTryStmt *) override { return movesCode = true; }

  const Note *splitsStruct = nullptr;
  bool definesStruct = false;
  bool movesCode = false;

private:
  const Tokens &tokens;
  ArrayRef<const Note *> packs;
};

void checkPacking(const Chunk &chunk, const Tokens &tokens, ArrayRef<const Note *> packs, ASTContext &context) {
  PackingChecker checker(tokens, packs);
  for (Decl *declaration : chunk.declarations)
    checker.TraverseDecl(declaration);
  if (checker.splitsStruct)
    refuse(*checker.splitsStruct, " inside a struct; put it before the struct", context);
  else if (checker.definesStruct && checker.movesCode && !context.getLangOpts().CPlusPlus)
    refuse(*packs.front(), " in a function that has a block or a @try; define the struct outside the function",
           context);
}

} // namespace

void refusePragmas(const Transcript &transcript, const Tokens &tokens, const Headers &headers, ArrayRef<Chunk> chunks,
                   ASTContext &context) {
  SmallVector<const Note *> packs;
  for (const Note &note : transcript.notes) {
    if (note.kind != Note::Pragma || !headers.candidates()[note.inclusion])
      continue;
    const bool isLeftToGcc = (!note.forGcc.empty() && !headers.isInlined(note.inclusion)) ||
                             headers.isPlainSystemFile(context.getSourceManager().getSpellingLoc(note.location));
    if (note.isRefused && !isLeftToGcc)
      refuse(note, ", which gcc would not follow as clang does", context);
    if (note.forGcc.starts_with("pack"))
      packs.push_back(&note);
  }
  for (const Chunk &chunk : chunks) {
    const auto inside = ArrayRef(packs)
                            .drop_while([&](const Note *pack) { return pack->before <= chunk.tokens.begin; })
                            .take_while([&](const Note *pack) { return pack->before < chunk.tokens.end; });
    if (!inside.empty())
      checkPacking(chunk, tokens, inside, context);
  }
}

} // namespace unbracket
