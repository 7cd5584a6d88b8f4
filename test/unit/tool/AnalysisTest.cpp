#include "Sample.h"

#include "analysis/Analyses.h"
#include "analysis/Classes.h"

#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtObjC.h"

#include <gtest/gtest.h>

using namespace clang;

namespace unbracket {
namespace {

struct Row {
  std::string code;
  std::string expected;
};

template <typename Node> Node *firstIn(Stmt *statement) {
  if (!statement || isa<Node>(statement))
    return cast_or_null<Node>(statement);
  for (Stmt *child : statement->children())
    if (Node *found = firstIn<Node>(child))
      return found;
  return nullptr;
}

/// Describes each row's code as the body of a function.
void check(llvm::ArrayRef<Row> rows, llvm::function_ref<std::string(Decl *, const Analyses &)> describe) {
  const std::string prelude = "@interface A - (void)a:(int)a b:(int)b; - (int)next; @end\n"
                              "int global; const int limit = 1; int pull(void); struct Owner { id held; };\n";
  for (const Row &row : rows)
    Sample{prelude + "void f(A *o, int n, int m) {" + row.code + "}"}.inspect([&](Source &source, Decl *function) {
      EXPECT_EQ(describe(function, Analyses(source, {.optimizes = true})), row.expected) << row.code;
    });
}

TEST(Effects, AnArgumentGoesAheadOnlyIfItConflictsWithALaterOne) {
  const Row rows[] = {
      {"[o a:n b:m];", "inline inline"},
      {"[o a:n b:pull()];", "inline inline"},
      {"[o a:limit b:pull()];", "inline inline"},
      {"[o a:global b:global];", "inline inline"},
      {"[o a:sizeof(pull()) b:pull()];", "inline inline"},
      {"[o a:n b:n++];", "ahead inline"},
      {"[o a:global b:pull()];", "ahead inline"},
      {"[o a:[o next] b:[o next]];", "ahead inline"},
      {"int *p = &n; [o a:n b:pull()];", "ahead inline"},
      {"volatile int v; [o a:v b:v];", "ahead inline"},
  };
  check(rows, [](Decl *function, const Analyses &facts) {
    SmallVector<Effects> operands;
    for (const Expr *argument : firstIn<ObjCMessageExpr>(function->getBody())->arguments())
      operands.push_back(facts.effects.of(argument));
    const SmallVector<bool> needs = needsTemporary(operands);
    return std::string(needs[0] ? "ahead" : "inline") + (needs[1] ? " ahead" : " inline");
  });
}

TEST(Captures, KindAndOrderFollowTheVariables) {
  const Row rows[] = {
      {"^{ (void)global; };", ""},
      {"^{ (void)n, (void)o; };", "o:object n:bytes"},
      {"o = 0; ^{ (void)o; };", "o:object,owned"},
      {"void (^b)(void) = 0; ^{ b(); };", "b:block"},
      {"__weak id w; ^{ (void)w; };", "w:weak,owned"},
      {"__unsafe_unretained id u; ^{ (void)u; };", "u:bytes"},
      {"struct Owner s; ^{ (void)s; };", "s:aggregate,owned"},
      {"__block char c; ^{ c = n; };", "c:byref n:bytes"},
      {"^{ ^{ (void)m; }; };", "m:bytes"},
  };
  check(rows, [](Decl *function, const Analyses &facts) {
    static constexpr const char *Kinds[] = {"bytes", "object", "block", "weak", "aggregate", "byref"};
    SmallVector<std::string> words;
    for (const Capture &capture : facts.ownership.capturesOf(firstIn<BlockExpr>(function->getBody())->getBlockDecl()))
      words.push_back(capture.variable->getNameAsString() + ":" + Kinds[capture.kind] +
                      (capture.isOwnedOnStack ? ",owned" : ""));
    return llvm::join(words, " ");
  });
}

TEST(Regions, ATryKnowsWhatCrossesItsBorder) {
  const Row rows[] = {
      {"@try { int own = global; own++; } @finally { m++; }", ""},
      {"@try { n++; } @finally { }", "n"},
      {"@try { ^{ (void)m; return; }; } @finally { }", "m"},
      {"@try { if (n) return; return; } @finally { }", "n return"},
      {"for (;;) @try { break; continue; } @finally { }", "break continue"},
      {"for (;;) @try { switch (global) { case 1: break; default: continue; } } @finally { }", "continue"},
      {"@try { goto in; in: goto out; } @finally { } out:;", "goto"},
      {"struct Local { int x; }; @try { struct Local own; } @finally { }", "moves:Local"},
  };
  check(rows, [](Decl *function, const Analyses &facts) {
    static constexpr const char *Exits[] = {"return", "break", "continue", "goto"};
    const Regions &regions = facts.regions;
    SmallVector<std::string> words;
    for (const NamedDecl *moved : regions.hoistedFrom(function))
      words.push_back("moves:" + moved->getNameAsString());
    const Region *region = regions.openedBy(firstIn<ObjCAtTryStmt>(function->getBody())->getTryBody());
    for (const VarDecl *variable : region->captures)
      words.push_back(variable->getNameAsString());
    for (const Exit &exit : region->exits)
      words.emplace_back(Exits[exit.kind]);
    return llvm::join(words, " ");
  });
}

TEST(IvarLayout, ASubclassStartsInItsSuperclassesPadding) {
  // The bytes of the superclass that open the struct, then each ivar's offset in bits.
  const Row rows[] = {
      {"", "0:"},
      {"char c;", "0: 0"},
      {"char c; int i;", "1: 8 32"},
      {"char c; short s; double d;", "1: 8 16 64"},
      {"double d; char c;", "0: 0 64"},
      {"unsigned char a : 3, b : 4, c : 2, after;", "0: 0 3 8 16"},
  };
  for (const Row &row : rows)
    Sample{"@interface A { Class isa; char last; } @end @interface B : A {" + row.code +
           "} @end @implementation B @end"}
        .inspect([&](Source &, Decl *implementation) {
          const IvarLayout layout = ivarLayoutOf(cast<ObjCImplementationDecl>(implementation));
          std::string described = std::to_string(layout.start) + ":";
          for (const IvarPlace &place : layout.ivars)
            described += " " + std::to_string(place.bitOffset);
          EXPECT_EQ(described, row.expected);
        });
}

} // namespace
} // namespace unbracket
