#include "explain/Page.h"

#include "explain/Mapping.h"
#include "explain/Shapes.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

// From page/Embedded.S.
extern "C" const char unbracketPageHtml[], unbracketPageStyle[], unbracketPageScript[];

namespace unbracket {

static std::string pageData(const Rendering &rendering, Text shown) {
  const Output &output = rendering.output;
  const Constructs constructs(output.context);
  llvm::json::Object data = mapSourceToCode(rendering, shown, constructs);
  const clang::SourceManager &manager = output.source.manager;
  data["file"] = jsonString(
      llvm::sys::path::filename(manager.getBufferName(manager.getLocForStartOfFile(manager.getMainFileID()))));
  data["language"] = output.context.getLangOpts().CPlusPlus ? "C++" : "C";
  data["isGuessed"] = rendering.caveat != nullptr;
  data["classes"] = describeClasses(output);
  llvm::json::Array blocks;
  for (const clang::BlockExpr *block : constructs.blocks)
    blocks.push_back(describeBlock(output, block));
  data["blocks"] = std::move(blocks);

  std::string json;
  llvm::raw_string_ostream(json) << llvm::json::Value(std::move(data));
  // Only a < can end a script element or change how it is parsed, and JSON has one only inside a string.
  llvm::SmallVector<llvm::StringRef> parts;
  llvm::StringRef(json).split(parts, '<');
  return llvm::join(parts, "\\u003c");
}

std::string writePage(const Rendering &rendering, Text shown) {
  const std::string data = pageData(rendering, shown);
  std::string page;
  for (llvm::StringRef rest = unbracketPageHtml; !rest.empty();) {
    const auto [literal, hole] = rest.split("{{");
    const auto [name, after] = hole.split("}}");
    page += literal;
    page += llvm::StringSwitch<llvm::StringRef>(name)
                .Case("style", unbracketPageStyle)
                .Case("script", unbracketPageScript)
                .Case("data", data)
                .Default("");
    rest = after;
  }
  return page;
}

} // namespace unbracket
