#include "driver/Factories.h"

#include <gtest/gtest.h>

namespace unbracket {
namespace {

TEST(Factories, AreNamedForTheirClass) {
  EXPECT_TRUE(isFactoryName("NSString", "stringWithFormat"));
  EXPECT_TRUE(isFactoryName("NSMutableArray", "array"));
  EXPECT_TRUE(isFactoryName("NSURL", "fileURLWithPath"));
  EXPECT_TRUE(isFactoryName("NSURL", "URLWithString"));
  EXPECT_TRUE(isFactoryName("NSTimeZone", "timeZoneWithName"));
  EXPECT_TRUE(isFactoryName("NSHashTable", "weakObjectsHashTable"));
}

TEST(Factories, AreNotOtherClassMethods) {
  EXPECT_FALSE(isFactoryName("NSKeyedUnarchiver", "unarchiveObjectWithData"));
  EXPECT_FALSE(isFactoryName("NSJSONSerialization", "JSONObjectWithData"));
  EXPECT_FALSE(isFactoryName("NSSet", "settings"));
}

} // namespace
} // namespace unbracket
