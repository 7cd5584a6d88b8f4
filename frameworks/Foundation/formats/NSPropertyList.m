#import "collections/Checks.h"
#import "formats/PropertyListReading.h"
#import "strings/Storage.h"

#include "formats/Json.h"

static void writeLine(NSMutableString *xml, unsigned depth, NSString *line) {
  while (depth--)
    [xml appendString:@"\t"];
  [xml appendString:line];
  [xml appendString:@"\n"];
}

// Returns NO for text that XML cannot hold. A carriage return is escaped because a parser would turn it into a line
// feed.
static BOOL writeLeaf(NSMutableString *xml, unsigned depth, NSString *name, NSString *content) {
  UBText text = [content ub_text];
  UB_BUILDER(escaped);
  for (size_t index = 0; index < text.length;) {
    uint32_t point = ub_text_next(text, &index);
    if (point < ' ' ? point != '\t' && point != '\n' && point != '\r'
                    : (point >= 0xD800 && point < 0xE000) || point == 0xFFFE || point == 0xFFFF)
      return NO;
    NSString *entity = point == '&' ? @"&amp;" : point == '<' ? @"&lt;" : point == '>' ? @"&gt;" : nil;
    if (entity || point == '\r')
      ub_builder_append(&escaped, [entity ?: @"&#13;" ub_text]);
    else
      ub_builder_append_point(&escaped, point);
  }
  writeLine(xml, depth, [NSString stringWithFormat:@"<%@>%@</%@>", name, ub_string_with_text(escaped.text), name]);
  return YES;
}

static BOOL writeNumber(NSMutableString *xml, unsigned depth, NSNumber *number) {
  if ([number class] == [@YES class]) {
    writeLine(xml, depth, number.boolValue ? @"<true/>" : @"<false/>");
    return YES;
  }
  if (!strchr("fd", *number.objCType))
    return writeLeaf(xml, depth, @"integer", number.stringValue);
  UB_BUILDER(digits);
  ub_json_append_real(&digits, number.doubleValue, false);
  return writeLeaf(xml, depth, @"real", ub_string_with_text(digits.text));
}

static BOOL writeDate(NSMutableString *xml, unsigned depth, NSDate *date) {
  double seconds = floor(date.timeIntervalSince1970);
  time_t time = fabs(seconds) < 1e12 ? (time_t)seconds : 0;
  struct tm parts;
  char text[32];
  return time == seconds && gmtime_r(&time, &parts) && strftime(text, sizeof text, "%m-%dT%H:%M:%SZ", &parts) &&
         writeLeaf(xml, depth, @"date", [NSString stringWithFormat:@"%04d-%s", parts.tm_year + 1900, text]);
}

static BOOL writeValue(NSMutableString *xml, unsigned depth, id object);

static BOOL writeContainer(NSMutableString *xml, unsigned depth, NSArray *items, NSDictionary *dictionary) {
  if (!items.count) {
    writeLine(xml, depth, dictionary ? @"<dict/>" : @"<array/>");
    return YES;
  }
  writeLine(xml, depth, dictionary ? @"<dict>" : @"<array>");
  for (id item in items)
    if ((dictionary && !writeLeaf(xml, depth + 1, @"key", item)) ||
        !writeValue(xml, depth + 1, dictionary ? dictionary[item] : item))
      return NO;
  writeLine(xml, depth, dictionary ? @"</dict>" : @"</array>");
  return YES;
}

static BOOL writeValue(NSMutableString *xml, unsigned depth, id object) {
  if (depth == UBDeepestPropertyList)
    return NO;
  if ([object isKindOfClass:[NSString class]])
    return writeLeaf(xml, depth, @"string", object);
  if ([object isKindOfClass:[NSNumber class]])
    return writeNumber(xml, depth, object);
  if ([object isKindOfClass:[NSDate class]])
    return writeDate(xml, depth, object);
  if ([object isKindOfClass:[NSData class]])
    return writeLeaf(xml, depth, @"data", [object base64EncodedStringWithOptions:0]);
  if ([object isKindOfClass:[NSArray class]])
    return writeContainer(xml, depth, object, nil);
  if (![object isKindOfClass:[NSDictionary class]])
    return NO;
  for (id key in object)
    if (![key isKindOfClass:[NSString class]])
      return NO;
  return writeContainer(xml, depth, [[object allKeys] sortedArrayUsingSelector:@selector(compare:)], object);
}

static NSData *dataFor(id list) {
  NSMutableString *xml =
      [@"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
       @"<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "
       @"\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n<plist version=\"1.0\">\n" mutableCopy];
  if (!writeValue(xml, 0, list))
    return nil;
  [xml appendString:@"</plist>\n"];
  return [xml dataUsingEncoding:NSUTF8StringEncoding];
}

static id listOfClass(Class wanted, NSData *data) {
  NSString *problem = nil;
  id list = data ? UBReadPropertyList(data, NSPropertyListImmutable, &problem) : nil;
  return [list isKindOfClass:wanted] ? list : nil;
}

static NSError *errorFor(NSInteger code, NSString *problem) {
  return [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:@{NSDebugDescriptionErrorKey : problem}];
}

@implementation NSPropertyListSerialization

+ (id)propertyListWithData:(NSData *)data
                   options:(NSPropertyListReadOptions)options
                    format:(NSPropertyListFormat *)format
                     error:(NSError **)error {
  UBCheckObject(self, _cmd, data);
  NSString *problem = nil;
  id list = UBReadPropertyList(data, options, &problem);
  if (list && format)
    *format = NSPropertyListXMLFormat_v1_0;
  if (!list && error)
    *error = errorFor(NSPropertyListReadCorruptError, problem);
  return list;
}

+ (NSData *)dataWithPropertyList:(id)list
                          format:(NSPropertyListFormat)format
                         options:(NSPropertyListWriteOptions)options
                           error:(NSError **)error {
  NSData *data = format == NSPropertyListXMLFormat_v1_0 ? dataFor(list) : nil;
  if (!data && error)
    *error = errorFor(NSPropertyListWriteInvalidError, @"Property list invalid for format");
  return data;
}

+ (BOOL)propertyList:(id)list isValidForFormat:(NSPropertyListFormat)format {
  return [self dataWithPropertyList:list format:format options:0 error:NULL] != nil;
}

@end

#define FILE_METHODS(kind, Kind)                                                                                       \
  +(instancetype)kind##WithContentsOfFile : (NSString *)path {                                                         \
    return [[self alloc] initWithContentsOfFile:path];                                                                 \
  }                                                                                                                    \
  +(instancetype)kind##WithContentsOfURL : (NSURL *)url {                                                              \
    return [[self alloc] initWithContentsOfURL:url];                                                                   \
  }                                                                                                                    \
  -(instancetype)initWithContentsOfFile : (NSString *)path {                                                           \
    id list = listOfClass([NS##Kind class], [NSData dataWithContentsOfFile:path]);                                     \
    return list ? [self initWith##Kind:list] : nil;                                                                    \
  }                                                                                                                    \
  -(instancetype)initWithContentsOfURL : (NSURL *)url {                                                                \
    return url.isFileURL ? [self initWithContentsOfFile:url.path] : nil;                                               \
  }                                                                                                                    \
  -(BOOL)writeToFile : (NSString *)path atomically : (BOOL)atomically {                                                \
    return [dataFor(self) writeToFile:path atomically:atomically];                                                     \
  }                                                                                                                    \
  -(BOOL)writeToURL : (NSURL *)url atomically : (BOOL)atomically {                                                     \
    return [dataFor(self) writeToURL:url atomically:atomically];                                                       \
  }

@implementation NSArray (NSPropertyListFiles)
FILE_METHODS(array, Array)
@end

@implementation NSDictionary (NSPropertyListFiles)
FILE_METHODS(dictionary, Dictionary)
@end
