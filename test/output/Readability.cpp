#include "Readability.h"

#include "clang/AST/ParentMapContext.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace unbracket {

constexpr size_t WidestLine = 120;
constexpr size_t MostOpeningIncludes = 5;

static bool isLong(StringRef line) {
  return static_cast<size_t>(llvm::count_if(line, [](char c) { return (c & 0xC0) != 0x80; })) > WidestLine;
}

static StringRef lineAt(StringRef text, size_t offset) {
  return text.slice(text.take_front(offset).rfind('\n') + 1, text.find('\n', offset));
}

static bool comesFromLongLine(const SourceManager &manager, const Fragment &fragment) {
  if (fragment.kind == Fragment::Code) {
    const auto [file, offset] = manager.getDecomposedLoc(manager.getFileLoc(fragment.source.getBegin()));
    return isLong(lineAt(manager.getBufferData(file), offset)) ||
           llvm::any_of(llvm::split(fragment.text, '\n'), isLong);
  }
  // A comment or a directive does not know its place, so it is looked for.
  for (auto file = manager.fileinfo_begin(); fragment.kind != Fragment::Group && file != manager.fileinfo_end(); ++file)
    for (const StringRef line : llvm::split(file->second->getBufferDataIfLoaded().value_or(""), '\n'))
      if (isLong(line) && (line.contains(fragment.text) || fragment.text.contains(line.trim())))
        return true;
  return false;
}

static void checkLines(Comparison &both) {
  const StringRef code = both.listing.code;
  for (const StringRef line : llvm::split(code, '\n')) {
    const size_t begin = line.begin() - code.begin(), end = begin + line.size();
    const auto excuses = [&](const Listing::Piece &piece) {
      return piece.begin < end && piece.end > begin && comesFromLongLine(both.source.manager, *piece.fragment);
    };
    if (isLong(line) && llvm::none_of(both.listing.pieces, excuses))
      both.fault(end - 1, "the line passes " + Twine(WidestLine) + " columns");
  }
}

static void checkTemporaries(Comparison &both) {
  const llvm::Regex numbered("^temp_?[0-9]*$");
  for (const Mention &declared : both.after.declarations)
    if (const StringRef name = declared.declaration->getName();
        numbered.match(name) && both.copiedFrom(declared.location).isInvalid() &&
        llvm::none_of(both.before.declarations, [&](const Mention &own) { return own.declaration->getName() == name; }))
      both.fault(declared.location, "the temporary '" + name + "' is not named for what it is");
}

static const Stmt *parentOf(ASTContext &context, const Stmt *node) {
  const DynTypedNodeList parents = context.getParents(*node);
  return parents.empty() ? nullptr : parents[0].get<Stmt>();
}

static bool runsConditionallyOrRepeatedly(ASTContext &context, const Stmt *node) {
  const Stmt *parent = parentOf(context, node);
  if (!parent)
    return false;
  if (const auto *choice = dyn_cast<AbstractConditionalOperator>(parent))
    return node == choice->getTrueExpr() || node == choice->getFalseExpr() ||
           runsConditionallyOrRepeatedly(context, parent);
  if (const auto *binary = dyn_cast<BinaryOperator>(parent);
      binary && binary->isLogicalOp() && node == binary->getRHS())
    return true;
  if (const auto *branch = dyn_cast<IfStmt>(parent)) {
    const auto *outer = dyn_cast_or_null<IfStmt>(parentOf(context, branch));
    return node == branch->getCond() && outer && outer->getElse() == branch;
  }
  if (const auto *loop = dyn_cast<ForStmt>(parent))
    return node == loop->getCond() || node == loop->getInc();
  if (const auto *loop = dyn_cast<WhileStmt>(parent))
    return node == loop->getCond();
  if (const auto *loop = dyn_cast<DoStmt>(parent))
    return node == loop->getCond();
  return isa<Expr>(parent) && runsConditionallyOrRepeatedly(context, parent);
}

static void checkStatementExpressions(Comparison &both) {
  // One in a macro's body was not written here, and one in its argument has nowhere else to go.
  for (const Expr *expression : both.after.expressions)
    if (const SourceLocation start = expression->getBeginLoc(); isa<StmtExpr>(expression) && start.isFileID() &&
                                                                both.copiedFrom(start).isInvalid() &&
                                                                !runsConditionallyOrRepeatedly(both.output, expression))
      both.fault(start, "a statement expression is not conditional, repeated or in a macro's argument");
}

static void checkOpening(Comparison &both) {
  const SourceManager &manager = both.source.manager;
  if (llvm::none_of(llvm::make_range(manager.fileinfo_begin(), manager.fileinfo_end()),
                    [](const auto &file) { return file.first.getName().ends_with("/Foundation/Foundation.h"); }))
    return;
  size_t firstCode = both.listing.code.size();
  for (const Listing::Piece &piece : both.listing.pieces)
    if (const SourceLocation origin = piece.fragment->source.getBegin();
        origin.isValid() && manager.isWrittenInMainFile(manager.getFileLoc(origin)))
      firstCode = std::min(firstCode, piece.begin);
  const StringRef opening = StringRef(both.listing.code).take_front(firstCode);
  if (const size_t count = opening.count("\n#include"); count > MostOpeningIncludes)
    both.fault(opening.rfind("\n#include") + 1, "the file opens with " + Twine(count) + " includes");
}

void checkReadability(Comparison &both) {
  checkLines(both);
  checkTemporaries(both);
  checkStatementExpressions(both);
  checkOpening(both);
}

} // namespace unbracket
