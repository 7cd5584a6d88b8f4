#include "lower/Literals.h"

#include "lower/Send.h"

#include "llvm/Support/ConvertUTF.h"

using namespace clang;

namespace unbracket {

/// A few of the string's first words, for its variable's name.
static std::string wordsOf(StringRef bytes) {
  constexpr size_t Longest = 24;
  std::string words;
  for (char c : bytes.take_front(4 * Longest)) {
    if (llvm::isAlnum(c))
      words += words.empty() ? std::string("_") + c : std::string(1, c);
    else if (!words.empty() && words.back() != '_')
      words += '_';
  }
  return StringRef(words).take_front(Longest).rtrim('_').str();
}

Text lowerString(Unit &unit, const StringLiteral *literal) {
  Composer &text = unit.text;
  StringRef bytes = literal->getBytes();
  StringRef &name = unit.symbols.strings[bytes];
  if (!name.empty())
    return text.format("UB_OBJECT($0)", name);

  name = unit.names.global("string" + wordsOf(bytes));
  StringRef className = unit.context.getLangOpts().ObjCConstantStringClass;
  if (className.empty())
    className = "NSConstantString";
  if (unit.symbols.strings.size() == 1)
    unit.symbols.declareAtTop(text.format("UB_STRING_CLASS($0);", className));
  SmallVector<llvm::UTF16> units;
  if (!llvm::convertUTF8ToUTF16String(bytes, units))
    unit.refuse(literal->getBeginLoc(), "a string object whose bytes are not UTF-8");
  std::string characters;
  for (llvm::UTF16 character : units)
    characters += "\\x" + llvm::utohexstr(character, true);
  Text contents = llvm::isASCII(bytes)
                      ? text.format("UB_ASCII($0, $1)", className, quoted(bytes))
                      : text.format("UB_UNICODE($0, $1,\n    u\"$2\")", className, quoted(bytes), characters);
  unit.symbols.declareAtTop(text.format("UB_STRING $0 = $1;", name, contents));
  return text.format("UB_OBJECT($0)", name);
}

static void addArgument(Message &message, Text value, bool hasBareComma = false) {
  message.operands.push_back(
      Operand::fixed(message.method->getParamDecl(message.operands.size() - 1)->getType(), value));
  message.operands.back().hasBareComma = hasBareComma;
}

static Message messageFor(Unit &unit, const Expr *literal, const ObjCMethodDecl *method) {
  return Message::toClass(unit, literal->getType()->castAs<ObjCObjectPointerType>()->getInterfaceDecl(), method);
}

Text lowerBoxed(Unit &unit, const ObjCBoxedExpr *boxed) {
  const Expr *operand = boxed->getSubExpr();
  if (boxed->isExpressibleAsConstantInitializer())
    return lowerString(unit, cast<StringLiteral>(operand->IgnoreParenCasts()));
  Message message = messageFor(unit, boxed, boxed->getBoxingMethod());
  QualType type = operand->getType();
  Operand value = Operand::of(unit, operand->IgnoreParens(), type);
  if (!type->isRecordType()) {
    addArgument(message, value.write(), value.hasBareComma);
    return writeMessage(unit, message);
  }
  std::string encoding;
  unit.context.getObjCEncodingForType(type, encoding);
  addArgument(message,
              unit.text.format(unit.isCxx() ? "ub::list<$0>({$1})" : "($0){$1}",
                               unit.types.declareValue(type, unit.isCxx() ? "" : "[]"), value.write()),
              value.hasBareComma);
  addArgument(message, unit.text.code(quoted(encoding)));
  return writeMessage(unit, message);
}

/// Objects as a C array, with the user's line breaks. gcc and clang evaluate an initializer's elements in order.
static Text arrayOf(Unit &unit, ArrayRef<Text> objects, ArrayRef<unsigned> leadTokens) {
  if (objects.empty())
    return unit.text.code("0");
  SmallVector<Text> parts;
  for (auto [object, lead] : llvm::zip_equal(objects, leadTokens)) {
    bool isFirst = parts.empty();
    parts.push_back(isFirst ? nullptr : unit.text.code(","));
    Text spacing = lead == NoIndex ? nullptr : unit.renderer.gaps.spacingBefore(lead);
    if (!isFirst || (spacing && spacing->breaksLine()))
      unit.renderer.appendSeparator(lead, parts);
    parts.push_back(object);
  }
  return unit.text.format(unit.isCxx() ? "const_cast<$0 *>(ub::list<$0>({$1}))" : "(($0[]){$1})", unit.types.id(),
                          unit.text.group(parts));
}

Text lowerArray(Unit &unit, const ObjCArrayLiteral *array) {
  SmallVector<Text> objects;
  SmallVector<unsigned> leadTokens;
  for (unsigned index = 0; index < array->getNumElements(); ++index) {
    objects.push_back(unit.value(array->getElement(index)));
    leadTokens.push_back(unit.tokens.find(array->getElement(index)->getBeginLoc()));
  }
  Message message = messageFor(unit, array, array->getArrayWithObjectsMethod());
  addArgument(message, arrayOf(unit, objects, leadTokens));
  addArgument(message, unit.text.format("$0", objects.size()));
  return writeMessage(unit, message);
}

// Keys and values go into two arrays, but each key is evaluated just before its value.
Text lowerDictionary(Unit &unit, const ObjCDictionaryLiteral *dictionary) {
  SmallVector<Operand> operands;
  SmallVector<unsigned> leadTokens;
  Effects ofKeys, ofValues;
  for (unsigned index = 0; index < dictionary->getNumElements(); ++index) {
    ObjCDictionaryElement element = dictionary->getKeyValueElement(index);
    for (const Expr *operand : {element.Key, element.Value})
      operands.push_back(Operand::of(unit, operand, unit.context.getObjCIdType()));
    ofKeys |= unit.effects.of(element.Key);
    ofValues |= unit.effects.of(element.Value);
    leadTokens.push_back(unit.tokens.find(element.Key->getBeginLoc()));
  }
  Sequence sequence(unit);
  SmallVector<Text> texts =
      ofKeys.conflictsWith(ofValues)
          ? evaluateInOrder(sequence, operands, "arg0", false, false)
          : llvm::to_vector_of<Text>(llvm::map_range(operands, [](const Operand &operand) { return operand.write(); }));
  SmallVector<Text> keys, values;
  for (auto [index, operand] : llvm::enumerate(texts))
    (index % 2 == 0 ? keys : values).push_back(operand);

  Message message = messageFor(unit, dictionary, dictionary->getDictWithObjectsMethod());
  addArgument(message, arrayOf(unit, values, leadTokens));
  addArgument(message, arrayOf(unit, keys, SmallVector<unsigned>(keys.size(), NoIndex)));
  addArgument(message, unit.text.format("$0", keys.size()));
  return sequence.finish(writeMessage(unit, message));
}

} // namespace unbracket
