// The test program's main: finds the tests, keeps those that the arguments name, runs them and counts.
#import "Run.h"

#include <fnmatch.h>
#include <getopt.h>
#include <objc/runtime.h>

typedef struct {
  NSUInteger tests, skipped, failures, unexpected;
} Tally;

static const char usage[] = "usage: %s [--list] [Class | Class/testMethod]...\n"
                            "Runs the named tests, or all of them. A name may hold * and ?.\n";

static NSTimeInterval now(void) { return NSProcessInfo.processInfo.systemUptime; }

// Sends no message, which would initialise every class in the process.
static NSArray<NSString *> *testClassNames(void) {
  NSMutableArray *names = [NSMutableArray array];
  Class base = XCTestCase.class;
  unsigned count;
  Class *classes = objc_copyClassList(&count);
  for (unsigned index = 0; index < count; index++)
    for (Class cls = class_getSuperclass(classes[index]); cls; cls = class_getSuperclass(cls))
      if (cls == base)
        [names addObject:@(class_getName(classes[index]))];
  free(classes);
  return [names sortedArrayUsingSelector:@selector(compare:)];
}

static NSString *identifierOf(NSString *className, NSInvocation *test) {
  return [NSString stringWithFormat:@"%@/%@", className, NSStringFromSelector(test.selector)];
}

// Takes the filters that name a test out of `unused`.
static NSArray<NSInvocation *> *chosenTests(NSString *className, NSArray *filters, NSMutableArray *unused) {
  NSMutableArray *chosen = [NSMutableArray array];
  for (NSInvocation *test in [NSClassFromString(className) testInvocations]) {
    BOOL isChosen = filters.count == 0;
    for (NSString *filter in filters) {
      NSString *name = [filter containsString:@"/"] ? identifierOf(className, test) : className;
      if (fnmatch(filter.UTF8String, name.UTF8String, 0) == 0) {
        isChosen = YES;
        [unused removeObject:filter];
      }
    }
    if (isChosen)
      [chosen addObject:test];
  }
  return chosen;
}

// The step's autorelease pool is drained inside the run, as a dealloc method may assert.
static UBTestRun *perform(XCTestCase *test, Tally *tally, void (^step)(void)) {
  UBTestRun *run = [[UBTestRun alloc] initWithTest:test];
  UBTestRun.current = run;
  @autoreleasepool {
    [run attempt:step];
  }
  tally->failures += run.failures;
  tally->unexpected += run.unexpectedFailures;
  return run;
}

static void runTest(XCTestCase *test, Tally *tally) {
  report(@"Test Case '%@' started.", test.name);
  NSTimeInterval start = now();
  UBTestRun *run = perform(test, tally, ^{
    [test invokeTest];
  });
  const char *verdict = run.failures ? "failed" : run.skipped ? "skipped" : "passed";
  report(@"Test Case '%@' %s (%.3f seconds).", test.name, verdict, now() - start);
  tally->tests++;
  tally->skipped += run.skipped && !run.failures;
}

static void runClass(Class cls, NSArray<NSInvocation *> *tests, Tally *tally) {
  XCTestCase *whole = [cls testCaseWithInvocation:nil];
  UBTestRun *setUp = perform(whole, tally, ^{
    [cls setUp];
  });
  if (setUp.skipped) {
    tally->tests += tests.count;
    tally->skipped += tests.count;
    return;
  }
  for (NSInvocation *invocation in tests) {
    @autoreleasepool {
      runTest([cls testCaseWithInvocation:invocation], tally);
    }
  }
  perform(whole, tally, ^{
    [cls tearDown];
  });
}

static NSString *counted(NSUInteger count, const char *noun) {
  return [NSString stringWithFormat:@"%lu %s%s", count, noun, count == 1 ? "" : "s"];
}

static int runAll(NSArray<NSString *> *classNames, NSDictionary<NSString *, NSArray *> *tests) {
  Tally tally = {0};
  NSTimeInterval start = now();
  for (NSString *name in classNames)
    if (tests[name].count)
      runClass(NSClassFromString(name), tests[name], &tally);
  UBTestRun.current = nil;
  NSString *skipped = tally.skipped ? [counted(tally.skipped, "test") stringByAppendingString:@" skipped and "] : @"";
  report(@"Executed %@, with %@%@ (%lu unexpected) in %.3f seconds", counted(tally.tests, "test"), skipped,
         counted(tally.failures, "failure"), tally.unexpected, now() - start);
  return tally.failures ? 1 : 0;
}

// Weak, so that a program with a main of its own links statically too.
__attribute__((weak, visibility("default"))) int main(int count, char **arguments) {
  @autoreleasepool {
    BOOL lists = NO;
    NSMutableArray<NSString *> *filters = [NSMutableArray array];
    static const struct option options[] = {{"list", no_argument, NULL, 'l'}, {"help", no_argument, NULL, 'h'}, {0}};
    for (int option; (option = getopt_long(count, arguments, "lh", options, NULL)) != -1;) {
      if (option != 'l') {
        fprintf(option == 'h' ? stdout : stderr, usage, arguments[0]);
        return option == 'h' ? 0 : 2;
      }
      lists = YES;
    }
    for (int index = optind; index < count; index++)
      [filters addObject:[NSString stringWithFormat:@"%s", arguments[index]]];
    // The code under test may parse options too.
    optind = 1;

    NSArray<NSString *> *classNames = testClassNames();
    NSMutableArray<NSString *> *unused = [filters mutableCopy];
    NSMutableDictionary<NSString *, NSArray *> *tests = [NSMutableDictionary dictionary];
    for (NSString *name in classNames)
      tests[name] = chosenTests(name, filters, unused);
    if (unused.count) {
      fprintf(stderr, "%s: no test matches '%s'\n", arguments[0], unused[0].UTF8String);
      return 2;
    }
    if (!lists)
      return runAll(classNames, tests);
    for (NSString *name in classNames)
      for (NSInvocation *test in tests[name])
        report(@"%@", identifierOf(name, test));
    return 0;
  }
}
