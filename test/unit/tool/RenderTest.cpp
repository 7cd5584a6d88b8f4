#include "Sample.h"

#include "render/Layout.h"
#include "render/TypePrinter.h"

#include <gtest/gtest.h>

namespace unbracket {
namespace {

struct Row {
  std::string input;
  std::string expected;
};

std::string laidOut(Text text) {
  const auto isNeeded = [](llvm::StringRef macro) { return macro == "NEEDED"; };
  return llvm::StringRef(layOut(text, {.isMacroNeeded = isNeeded})).trim('\n').str();
}

TEST(Quoting, ALiteralHoldsExactlyItsBytes) {
  const Row rows[] = {
      {"", R"("")"},         {"a\"b\\c", R"("a\"b\\c")"},
      {"\n\t", R"("\n\t")"}, {std::string{'\0', '1'}, R"("\0001")"},
      {"?\?/", R"("?\?/")"}, {"é", R"("é")"},
      {"\xff", R"("\377")"},
  };
  for (const Row &row : rows)
    EXPECT_EQ(quoted(llvm::StringRef(row.input)), row.expected);
}

TEST(Quoting, TextCannotLeaveAComment) {
  const Row rows[] = {{"plain.m", "plain.m"}, {"a\nint b;", R"("a\nint b;")"}, {"a\\", R"("a\\")"}};
  for (const Row &row : rows)
    EXPECT_EQ(commentSafe(row.input), row.expected);
}

TEST(Layout, NestedTextIndentsFromItsHole) {
  Composer text;
  Text inner = text.format("if ($0) {\n  $1;\n}", "a", "b()");
  EXPECT_EQ(laidOut(text.format("{\n  $0\n}", inner)), "{\n  if (a) {\n    b();\n  }\n}");
}

TEST(Layout, AHoleIsNotAPattern) {
  Composer text;
  EXPECT_EQ(laidOut(text.format("f($0, $1)", "a$1", 2)), "f(a$1, 2)");
}

TEST(Layout, JoinLeavesOutEmptyParts) {
  Composer text;
  EXPECT_EQ(laidOut(text.join({text.code("a"), nullptr, text.code("b")}, ", ")), "a, b");
}

TEST(Layout, CodeAfterALineCommentStartsANewLine) {
  Composer text;
  const std::string code = laidOut(text.group({text.comment("// why"), text.code("a;")}));
  EXPECT_TRUE(llvm::StringRef(code).starts_with("// why\n")) << code;
  EXPECT_TRUE(llvm::StringRef(code).ends_with("a;")) << code;
}

TEST(Layout, OnlyANeededMacroIsDefined) {
  Composer text;
  EXPECT_EQ(laidOut(text.directive("#define NEEDED 1", "NEEDED")), "#define NEEDED 1");
  EXPECT_EQ(laidOut(text.directive("#define IDLE 1", "IDLE")), "");
}

TEST(TypePrinter, SpellsTypesInC) {
  const Row rows[] = {
      {"Box<id<P>> *__strong _Nullable x;", "Box *x"},
      {"__weak id<P> x;", "id x"},
      {"void (^x[2])(int);", "ub_block x[2]"},
      {"int (^(*x)(id))(void);", "ub_block (*x)(id)"},
      {"enum Level : unsigned char { Low }; enum Level x;", "unsigned char x"},
      {"const char *const x[3];", "const char *const x[3]"},
      {"int (*(*x)(int, ...))[4];", "int (*(*x)(int, ...))[4]"},
      {"struct Point { int a; }; volatile struct Point *x;", "volatile struct Point *x"},
  };
  for (const Row &row : rows)
    Sample{"#import <objc/NSObject.h>\n@protocol P @end @interface Box<T> : NSObject @end\n" + row.input}.inspect(
        [&](Source &source, clang::Decl *variable) {
          const Names names(source);
          const TypePrinter printer(source.context, names);
          EXPECT_EQ(printer.declare(llvm::cast<clang::VarDecl>(variable)->getType(), "x"), row.expected);
        });
}

} // namespace
} // namespace unbracket
