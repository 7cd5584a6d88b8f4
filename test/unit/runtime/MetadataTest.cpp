#include "Tables.h"

#include <string>

namespace {

std::string taken(char *text) {
  std::string copy = text ? text : "(null)";
  std::free(text);
  return copy;
}

void registerClass(ClassTables &tables, ub_category *categories = nullptr) {
  ub_defined_class classes[] = {{&tables.cls}, {}};
  ub_unit unit{};
  unit.classes = classes;
  unit.categories = categories;
  registerUnit(unit);
}

TEST(Image, LoadWaitsForTheSuperclassAndCategoriesComeLast) {
  static std::string order;
  static ClassTables base("LoadBase", &OBJC_CLASS_NSObject), derived("LoadDerived", &base.cls);
  static ub_method baseLoad[] = {{"load", "", functionOf([] { order += "base "; })}, {}};
  static ub_method derivedLoad[] = {{"load", "", functionOf([] { order += "derived "; })}, {}};
  static ub_method categoryLoad[] = {{"load", "", functionOf([] { order += "category"; })}, {}};
  static ub_category categories[] = {{"Extra", &base.cls, nullptr, categoryLoad, nullptr, nullptr, nullptr}, {}};
  base.meta.methods = baseLoad;
  derived.meta.methods = derivedLoad;
  registerClass(derived, categories);
  EXPECT_EQ(order, "");
  registerClass(base);
  EXPECT_EQ(order, "base derived category");
}

TEST(Image, IvarsSlideByMultiplesOfTheirAlignment) {
  static ClassTables base("SlideBase", &OBJC_CLASS_NSObject), derived("SlideDerived", &base.cls);
  static ub_offset baseOffset, derivedOffset, exported;
  static ub_ivar ivars[] = {{"small", "c", 1, &exported, 0, 0}, {}};
  base.cls.layout = {&baseOffset, 0, 9, 8};
  derived.cls.layout = {&derivedOffset, 1, 16, 8};
  derived.cls.ivars = ivars;
  registerClass(base);
  registerClass(derived);
  EXPECT_EQ(baseOffset, 8);
  EXPECT_EQ(derivedOffset, 16);
  EXPECT_EQ(exported, 17);
  EXPECT_EQ(class_getInstanceSize(objc_getClass("SlideDerived")), 32U);
}

TEST(Image, AnotherAbiVersionIsRefused) {
  ub_unit unit{};
  unit.abi_version = 99;
  EXPECT_DEATH(registerUnit(unit), "ABI version 99");
}

TEST(Classes, AddedIvarsAreAligned) {
  Class cls = objc_allocateClassPair(objc_getClass("NSObject"), "Aligned", 0);
  EXPECT_TRUE(class_addIvar(cls, "vector", 64, 6, ""));
  EXPECT_FALSE(class_addIvar(cls, "vector", 1, 0, "c"));
  EXPECT_EQ(objc_getClass("Aligned"), nullptr);
  objc_registerClassPair(cls);
  EXPECT_FALSE(class_addIvar(cls, "late", 1, 0, "c"));
  EXPECT_EQ(ivar_getOffset(class_getInstanceVariable(cls, "vector")), 64);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(make(cls)) % 64, 0U);
}

TEST(Methods, TypeStringsSplitIntoArguments) {
  Class cls = makeClass();
  class_addMethod(cls, sel("typed"), impOf([] {}), "Vv48@0:8r^{A=[2{B=i}]}16@\"Name\"24@?32");
  Method method = class_getInstanceMethod(cls, sel("typed"));
  EXPECT_EQ(method_getNumberOfArguments(method), 5U);
  EXPECT_EQ(taken(method_copyReturnType(method)), "Vv");
  EXPECT_EQ(taken(method_copyArgumentType(method, 2)), "r^{A=[2{B=i}]}");
  EXPECT_EQ(taken(method_copyArgumentType(method, 3)), "@\"Name\"");
  EXPECT_EQ(taken(method_copyArgumentType(method, 4)), "@?");
  EXPECT_EQ(taken(method_copyArgumentType(method, 5)), "(null)");
}

TEST(Properties, AttributesRoundTrip) {
  Class cls = makeClass();
  objc_property_attribute_t attributes[] = {{"T", "{pair<int, int>=ii}"}, {"N", ""}, {"long", "x"}};
  class_addProperty(cls, "range", attributes, 3);
  objc_property_t property = class_getProperty(makeClass(cls), "range");
  EXPECT_STREQ(property_getAttributes(property), "T{pair<int, int>=ii},N,\"long\"x");
  EXPECT_EQ(taken(property_copyAttributeValue(property, "T")), "{pair<int, int>=ii}");
  unsigned count = 0;
  objc_property_attribute_t *list = property_copyAttributeList(property, &count);
  ASSERT_EQ(count, 3U);
  EXPECT_STREQ(list[2].name, "long");
  EXPECT_STREQ(list[2].value, "x");
  std::free(list);
}

TEST(Protocols, InheritWhatTheyAdopt) {
  Protocol *base = objc_allocateProtocol("Base"), *derived = objc_allocateProtocol("Derived");
  protocol_addMethodDescription(base, sel("read"), "i@:", YES, YES);
  objc_registerProtocol(base);
  protocol_addProtocol(derived, base);
  objc_registerProtocol(derived);
  EXPECT_STREQ(protocol_getMethodDescription(derived, sel("read"), YES, YES).types, "i@:");
  EXPECT_EQ(protocol_getMethodDescription(derived, sel("read"), NO, YES).name, nullptr);
  Class cls = makeClass();
  EXPECT_TRUE(class_addProtocol(cls, objc_getProtocol("Derived")));
  EXPECT_TRUE(class_conformsToProtocol(cls, base));
  EXPECT_FALSE(protocol_conformsToProtocol(base, derived));
}

} // namespace
