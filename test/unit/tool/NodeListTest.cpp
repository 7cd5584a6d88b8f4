// No node that clang has for Objective-C or blocks is missed. A clang with a new one fails until it has a sample.
#include "Sample.h"

#include "pipeline/Lower.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Frontend/FrontendActions.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

using namespace clang;

namespace unbracket {
namespace {

std::vector<std::string> languageNodes() {
  std::vector<std::string> nodes = {
#define ABSTRACT_STMT(Node)
#define STMT(Node, Base) #Node,
#include "clang/AST/StmtNodes.inc"
#define ABSTRACT_DECL(Node)
#define DECL(Node, Base) #Node "Decl",
#include "clang/AST/DeclNodes.inc"
#define ABSTRACT_TYPE(Node, Base)
#define TYPE(Node, Base) #Node "Type",
#include "clang/AST/TypeNodes.inc"
  };
  std::erase_if(nodes, [](StringRef node) {
    return !node.contains("ObjC") && !node.contains("Block") && node != "PseudoObjectExpr";
  });
  return nodes;
}

constexpr const char *Prelude = R"(#import <objc/NSObject.h>
@interface NSString : NSObject @end
@interface NSConstantString : NSString @end
@interface NSNumber : NSObject + (NSNumber *)numberWithInt:(int)value; @end
@interface NSArray : NSObject
+ (id)arrayWithObjects:(const id[])objects count:(NSUInteger)count;
- (id)objectAtIndexedSubscript:(NSUInteger)index;
@end
@interface NSDictionary : NSObject
+ (id)dictionaryWithObjects:(const id[])objects forKeys:(const id[])keys count:(NSUInteger)count;
@end
@interface Shelf : NSObject { @public int stock; } @property int size; @end
#line 100
)";
constexpr unsigned SampleLine = 100;

const std::map<std::string, std::string> &loweredSamples() {
  static const std::map<std::string, std::string> samples = {
      {"BlockDecl", "int f(int n) { return ^(int m) { return n + m; }(1); }"},
      {"BlockExpr", "void (^idle)(void) = ^{ };"},
      {"BlockPointerType", "struct Task { int (^(*make)(void))(int); };"},
      {"ObjCArrayLiteral", "id f(id a) { return @[a, a]; }"},
      {"ObjCAtCatchStmt", "void f(id a) { @try { [a hash]; } @catch (Shelf *s) { } @catch (...) { } }"},
      {"ObjCAtFinallyStmt", "void f(id a) { @try { return; } @finally { [a hash]; } }"},
      {"ObjCAtSynchronizedStmt", "void f(id a) { @synchronized(a) { } }"},
      {"ObjCAtThrowStmt", "void f(id a) { @throw a; }"},
      {"ObjCAtTryStmt", "void f(void) { @try { } @catch (id e) { } @finally { } }"},
      {"ObjCAutoreleasePoolStmt", "void f(void) { @autoreleasepool { } }"},
      {"ObjCAvailabilityCheckExpr", "int f(void) { if (@available(macOS 11, *)) return 1; return 0; }"},
      {"ObjCBoolLiteralExpr", "BOOL yes = __objc_yes;"},
      {"ObjCBoxedExpr", "id f(int n) { return @(n + 1); }"},
      {"ObjCBridgedCastExpr", "void *f(id a) { return (__bridge_retained void *)a; }"},
      {"ObjCCategoryDecl", "@interface Shelf (Sorting) - (void)sort; @end"},
      {"ObjCCategoryImplDecl", "@implementation Shelf (Sorting) - (void)sort { } @end"},
      {"ObjCCompatibleAliasDecl", "@compatibility_alias Rack Shelf; id f(Rack *r) { return [Rack new]; }"},
      {"ObjCDictionaryLiteral", "id f(id a) { return @{a : a}; }"},
      {"ObjCEncodeExpr", "const char *type = @encode(int);"},
      {"ObjCImplementationDecl", "@implementation Shelf @end"},
      {"ObjCIndirectCopyRestoreExpr", "void fill(id *out); void f(void) { id a; fill(&a); }"},
      {"ObjCInterfaceDecl", "@class Later; @interface Box : NSObject @end"},
      {"ObjCInterfaceType", "Shelf *shelf;"},
      {"ObjCIsaExpr", "Class f(id a) { return a->isa; }"},
      {"ObjCIvarDecl", "@implementation Shelf { id held; } @end"},
      {"ObjCIvarRefExpr", "int f(Shelf *s) { return s->stock; }"},
      {"ObjCForCollectionStmt", "void f(id all) { for (id one in all) [one hash]; }"},
      {"ObjCMessageExpr", "id f(void) { return [Shelf new]; }"},
      {"ObjCMethodDecl", "@implementation Shelf + (int)add:(int)a to:(int)b { return a + b; } @end"},
      {"ObjCObjectPointerType", "__kindof Shelf *shelf;"},
      {"ObjCObjectType", "id<NSObject> any; Shelf<NSObject> *shelf;"},
      {"ObjCPropertyDecl", "@interface Shelf () @property(weak) id owner; @end"},
      {"ObjCPropertyImplDecl", "@implementation Shelf @synthesize size = stock; @end"},
      {"ObjCPropertyRefExpr", "int f(Shelf *s) { return s.size; }"},
      {"ObjCProtocolDecl", "@protocol Later; @protocol Sorted <NSObject> @optional - (void)sort; @end"},
      {"ObjCProtocolExpr", "id f(void) { return @protocol(NSObject); }"},
      {"ObjCSelectorExpr", "SEL f(void) { return @selector(add:to:); }"},
      {"ObjCStringLiteral", "id name = @\"shelf\";"},
      {"ObjCSubscriptRefExpr", "id f(NSArray *a) { return a[0]; }"},
      {"ObjCTypeParamDecl", "@interface Box<__covariant T : id<NSObject>> : NSObject @end Box<Shelf *> *box;"},
      {"ObjCTypeParamType", "@interface Box<T> : NSObject - (T)item; @end id f(Box<Shelf *> *b) { return [b item]; }"},
      {"PseudoObjectExpr", "int f(Shelf *s) { return s.size++; }"},
  };
  return samples;
}

Sample sampleOf(const std::string &node, const std::string &code) {
  Sample sample{Prelude + code};
  // ARC forbids both.
  if (node == "ObjCIsaExpr" || node == "ObjCAtDefsFieldDecl")
    sample.flags = {"-Wno-deprecated-objc-isa-usage"};
  return sample;
}

class NodeCollector : public DynamicRecursiveASTVisitor {
public:
  bool VisitStmt(Stmt *statement) override { return add(statement->getStmtClassName()); }
  bool VisitDecl(Decl *declaration) override { return add(declaration->getDeclKindName() + std::string("Decl")); }
  bool VisitType(Type *type) override { return add(type->getTypeClassName() + std::string("Type")); }

  std::set<std::string> nodes;

private:
  bool add(std::string node) {
    nodes.insert(std::move(node));
    return true;
  }
};

/// The prelude's own nodes do not count.
bool holds(const Sample &sample, const std::string &node) {
  NodeCollector collector;
  sample.inspect([&](Source &source, Decl *) {
    for (Decl *declaration : source.context.getTranslationUnitDecl()->decls())
      if (source.manager.isWrittenInMainFile(declaration->getLocation()) &&
          source.manager.getPresumedLineNumber(declaration->getLocation()) == SampleLine)
        collector.TraverseDecl(declaration);
  });
  return collector.nodes.contains(node);
}

std::string errorsAsPlainC(const std::string &code) {
  SyntaxOnlyAction action;
  return Sample{code, {"-fno-blocks", "-std=gnu11", "-fexceptions"}, "c"}.run(action);
}

/// Only the fragile ABI has @defs, so that is where its sample is shown to hold the node.
void expectDefsRefused(const std::string &node) {
  Sample sample = sampleOf(node, "struct Fields { @defs(Shelf) };");
  LoweredFile lowered;
  const std::string errors = sample.run(*createLoweringAction({}, lowered));
  EXPECT_TRUE(StringRef(errors).contains("sample.m:" + std::to_string(SampleLine) + ":")) << errors;
  EXPECT_EQ(lowered.code, "");
  sample.flags.emplace_back("-fobjc-runtime=macosx-fragile");
  EXPECT_TRUE(holds(sample, node));
}

class Node : public testing::TestWithParam<std::string> {};

TEST_P(Node, IsLoweredToPlainCOrRefusedAtItsLine) {
  const std::string &node = GetParam();
  if (node == "ObjCAtDefsFieldDecl") {
    expectDefsRefused(node);
    return;
  }
  ASSERT_TRUE(loweredSamples().contains(node)) << "lower or refuse this node, and give it a sample";
  const Sample sample = sampleOf(node, loweredSamples().at(node));
  EXPECT_TRUE(holds(sample, node));
  LoweredFile lowered;
  ASSERT_EQ(sample.run(*createLoweringAction({}, lowered)), "");
  EXPECT_NE(lowered.code, "");
  EXPECT_EQ(errorsAsPlainC(lowered.code), "") << lowered.code;
}

INSTANTIATE_TEST_SUITE_P(ClangsLists, Node, testing::ValuesIn(languageNodes()),
                         [](const testing::TestParamInfo<std::string> &node) { return node.param; });

TEST(NodeList, HasTheNodeOfEverySample) {
  const std::vector<std::string> nodes = languageNodes();
  for (const auto &[node, code] : loweredSamples())
    EXPECT_TRUE(llvm::is_contained(nodes, node)) << node;
}

TEST(NodeList, PlainCHasNoObjectiveCAndNoBlocks) {
  for (const char *code : {"@class A;", "void (^b)(void);", "void f(void *a) { [a hash]; }", "void *__strong a;"})
    EXPECT_NE(errorsAsPlainC(code), "") << code;
}

} // namespace
} // namespace unbracket
