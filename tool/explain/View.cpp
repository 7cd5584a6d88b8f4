#include "explain/View.h"

#include "explain/Highlighting.h"
#include "explain/Page.h"
#include "explain/Selection.h"

namespace unbracket {

static Text textToShow(const Rendering &rendering, const View &view) {
  Composer &text = rendering.output.text;
  if (!view.only.empty())
    return select(rendering, view.only, view.hidesTables);
  if (view.hidesTables && rendering.tables)
    return text.paragraphs(
        {rendering.code, text.comment("// The metadata tables are left out, so this file is only for reading.")});
  return rendering.whole;
}

Presenter presenterFor(View view) {
  return [view = std::move(view)](const Rendering &rendering) {
    Text shown = textToShow(rendering, view);
    if (view.isPage)
      return writePage(rendering, shown);
    std::string code = layOut(shown, rendering.layout);
    return view.isColored ? colorForTerminal(code, rendering.output.context.getLangOpts()) : code;
  };
}

} // namespace unbracket
