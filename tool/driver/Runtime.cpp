#include "driver/Runtime.h"

#include "clang/Options/Options.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

namespace unbracket {

using namespace clang::options;

static llvm::Error checkGNUstep(const Request &request, const std::string &adapter) {
  const Flag *target = request.find({OPT_target});
  if ((target && !llvm::StringRef(target->words.back()).starts_with("x86_64-")) ||
      !llvm::sys::fs::is_directory(adapter))
    return llvm::createStringError("--runtime=gnustep works only on x86-64");
  if (request.stage == Stage::Linked && request.find({OPT_static, OPT_static_pie}))
    return llvm::createStringError("--runtime=gnustep cannot link with -static: GNUstep has only shared libraries");
  return llvm::Error::success();
}

llvm::Error applyRuntime(Request &request, const Installation &installation) {
  if (!request.usesGNUstep)
    return llvm::Error::success();
  const std::string adapter = installation.includeFolder() + "/unbracket/gnustep";
  if (llvm::Error error = checkGNUstep(request, adapter))
    return error;

  for (Flag &flag : request.flags) {
    llvm::StringRef framework = flag.words.back();
    if (!flag.option.matches(OPT_l) || !framework.consume_front("-lunbracket-") || framework == "gnustep")
      continue;
    if (!llvm::is_contained({"foundation", "corefoundation", "appkit", "cocoa"}, framework))
      return llvm::createStringError("--runtime=gnustep has no framework '" + framework +
                                     "'; it has Foundation, AppKit and Cocoa");
    flag.words = {framework.ends_with("foundation") ? "-lgnustep-base" : "-lgnustep-gui"};
  }
  // As the flags of no option, these stay out of the lowered file's opening comment.
  request.flags.push_back({{"-isystem", adapter, "-isystem", "/usr/include/GNUstep", "-DGNUSTEP"},
                           clang::getDriverOptTable().getOption(OPT_UNKNOWN),
                           {.parser = true, .lowered = true, .direct = true}});
  return llvm::Error::success();
}

} // namespace unbracket
