#include "types/TypeString.h"

#include <gtest/gtest.h>

#include <string>

using namespace ub::types;

static std::optional<Type> parseWhole(std::string_view text) {
  std::optional<Type> type = takeType(text);
  return text.empty() ? type : std::nullopt;
}

TEST(TypeString, MeasuresAsTheCompilerDoes) {
  const struct {
    const char *text;
    size_t size, alignment;
  } rows[] = {
      {"c", 1, 1},          {"l", 4, 4},        {"D", 16, 16},        {"jf", 8, 4},        {"r^^{Opaque}", 8, 8},
      {"[3s]", 6, 2},       {"{?=cdc}", 24, 8}, {"(?=[9c]i)", 12, 4}, {"{?=}", 0, 1},      {"{?=cb3b30}", 8, 4},
      {"{?=b1b0b1}", 8, 4}, {"{?=b40}", 8, 8},  {"@?<v@?@>", 8, 8},   {"{?=c[0q]}", 8, 8}, {"{f<void (int)>=i}", 4, 4}};
  for (const auto &row : rows) {
    Type type = parseWhole(row.text).value_or(Type());
    EXPECT_EQ(type.text, row.text);
    EXPECT_EQ(type.size, row.size) << row.text;
    EXPECT_EQ(type.alignment, row.alignment) << row.text;
  }
}

TEST(TypeString, TellsAClassNameFromTheNextField) {
  Type type = parseWhole(R"({Pair="any"@"text"@"NSString""count"i})").value_or(Type());
  ASSERT_EQ(type.members.size(), 3U);
  EXPECT_EQ(type.members[0].name, "");
  EXPECT_EQ(type.members[1].field, "text");
  EXPECT_EQ(type.members[1].name, "NSString");
  EXPECT_EQ(type.members[2].offset, 16U);
}

TEST(TypeString, RefusesMalformedText) {
  for (const char *text : {"", "r", "^", "x", "{a=i", "{a", "(a=i}", "[3i", "[i]", "b", "b999", "@\"Name", "@?<v",
                           "[99999999999999999999i]", "[4294967296[4294967296i]]"})
    EXPECT_FALSE(parseWhole(text)) << text;
  EXPECT_FALSE(parseWhole(std::string(deepestNesting, '^') + "i"));
  EXPECT_TRUE(parseWhole(std::string(deepestNesting - 1, '^') + "i"));
  EXPECT_FALSE(parseSignature("v@:}"));
}

TEST(TypeString, SplitsASignatureFromItsOffsets) {
  auto parts = parseSignature("Vv24@0:8r*16").value_or(std::vector<SignaturePart>());
  ASSERT_EQ(parts.size(), 4U);
  EXPECT_EQ(parts[0].type.qualifiers, "V");
  EXPECT_EQ(parts[0].number, 24U);
  EXPECT_EQ(parts[3].type.text, "r*");
  EXPECT_EQ(parts[3].number, 16U);
}
