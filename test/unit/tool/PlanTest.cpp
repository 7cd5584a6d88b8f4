// The plans that are made before anything is written: who holds a reference, what runs when, and what is renamed.
#include "Sample.h"

#include "analysis/Analyses.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/StmtObjC.h"
#include "clang/Lex/Lexer.h"

#include <gtest/gtest.h>

using namespace clang;

namespace unbracket {
namespace {

struct Row {
  std::string code;
  std::string expected;
};

/// Describes each row's code as the body of a function.
void check(llvm::ArrayRef<Row> rows, llvm::function_ref<std::string(Decl *, const Analyses &)> describe) {
  const std::string prelude = "@interface A @property A *peer; @property int size; - (void)a:(int)a b:(int)b;\n"
                              "- (struct Pair { int x, y; })pair; - (void)fill:(A **)out; @end\n"
                              "A *shared; int global, *cells; int pull(void); void push(int, int);\n";
  for (const Row &row : rows)
    Sample{prelude + "void f(A *o, int n) {" + row.code + "}"}.inspect([&](Source &source, Decl *function) {
      EXPECT_EQ(describe(function, Analyses(source, {.optimizes = true})), row.expected) << row.code;
    });
}

const VarDecl *variableNamed(StringRef name, Decl *function) {
  struct Finder : DynamicRecursiveASTVisitor {
    StringRef name;
    const VarDecl *found = nullptr;
    bool VisitVarDecl(VarDecl *variable) override {
      found = variable->getName() == name ? variable : found;
      return true;
    }
  } finder;
  finder.name = name;
  finder.TraverseDecl(function);
  return finder.found;
}

TEST(OwnershipPlan, AVariableBorrowsOnlyFromOneThatLasts) {
  const Row rows[] = {
      {"A *first = o.peer; A *copy = first; pull();", "borrows"},
      {"A *first = o.peer; A *copy = first; first = 0;", "owns"},
      {"A *first = o.peer; A *copy = first; copy = o;", "owns"},
      {"__block A *first = o.peer; A *copy = first; pull();", "owns"},
      {"A *first = o.peer; ^{ A *copy = first; pull(); };", "owns"},
      {"A *copy = shared; pull();", "owns"},
      {"for (A *each in (id)o) { A *copy = each; pull(); }", "owns"},
      {"__unsafe_unretained A *first = o; A *copy = first; pull();", "owns"},
  };
  check(rows, [](Decl *function, const Analyses &facts) {
    return facts.ownership.lifetimeOf(variableNamed("copy", function)) == Lifetime::Trivial ? "borrows" : "owns";
  });
}

TEST(OwnershipPlan, AParameterIsRetainedIfItsOwnerCouldBeReleased) {
  const Row rows[] = {
      {"global = o != 0;", "as it is"},
      {"pull(); global = o.size;", "retained"},
      {"shared = 0; global = o.size;", "retained"},
  };
  check(rows, [](Decl *function, const Analyses &facts) {
    return facts.ownership.planOf(variableNamed("o", function)) == ParameterPlan::Retain ? "retained" : "as it is";
  });
}

TEST(Steps, AnOperandIsAStepOnlyIfThatCanBeSeen) {
  const Row rows[] = {
      {"push(n, n + 1);", ""},
      {"push(n, pull());", ""},
      {"push(global, pull());", "value global"},
      {"push(pull(), global);", "value pull()"},
      {"cells[0] = pull();", "value pull()"},
      {"[o a:n b:2];", ""},
      {"[o.peer a:n b:2];", "owned peer"},
      {"[[o peer] a:[o size] b:2];", "owned [o peer], value [o size]"},
      {"[o fill:&o];", "value o, loan &o, statement [o fill:&o], write-back &o"},
  };
  check(rows, [](Decl *function, const Analyses &facts) {
    static constexpr const char *Kinds[] = {"value",     "retained", "held", "owned",
                                            "statement", "self",     "loan", "write-back"};
    const StepList *list = facts.steps.listOf(cast<CompoundStmt>(function->getBody())->body_front());
    SmallVector<std::string> words;
    for (const Step *step : list ? ArrayRef(list->steps) : ArrayRef<const Step *>()) {
      const StringRef written = Lexer::getSourceText(CharSourceRange::getTokenRange(step->node->getSourceRange()),
                                                     facts.source.manager, facts.source.context.getLangOpts());
      words.push_back((Kinds[step->kind] + (" " + written)).str());
    }
    return llvm::join(words, ", ");
  });
}

TEST(Shadows, ALocalIsRenamedOnlyIfItWouldCatchAName) {
  const Row rows[] = {
      {"int global = n; push(global, 0);", ""},
      {"struct Other { char c; } mine; [o pair];", ""},
      {"struct Pair { char c; } mine; [o pair];", "Pair"},
      {"@try { push(n, 0); int n = 1; } @finally { }", "n"},
  };
  check(rows, [](Decl *function, const Analyses &facts) {
    SmallVector<StringRef> names;
    for (const NamedDecl *renamed : facts.shadowsIn(function).renamed)
      names.push_back(renamed->getName());
    return llvm::join(names, " ");
  });
}

} // namespace
} // namespace unbracket
