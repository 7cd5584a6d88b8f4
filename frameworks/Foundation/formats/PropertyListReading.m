#import "formats/PropertyListReading.h"
#import "strings/Storage.h"

#include <expat.h>

static NSNumber *integerFrom(NSString *text) {
  const char *start = text.UTF8String;
  char *end = NULL;
  int base = strpbrk(start, "xX") ? 16 : 10;
  errno = 0;
  long long negative = *start == '-' ? strtoll(start, &end, base) : 0;
  unsigned long long positive = *start == '-' ? 0 : strtoull(start, &end, base);
  if (errno || end == start || *end)
    return nil;
  return positive > LLONG_MAX ? @(positive) : @(negative + (long long)positive);
}

static NSNumber *realFrom(NSString *text) {
  NSScanner *scanner = [NSScanner scannerWithString:text];
  double value = 0;
  if ([scanner scanDouble:&value])
    return scanner.atEnd ? @(value) : nil;
  char *end = NULL;
  value = strtod(text.UTF8String, &end); // the spellings of infinity and NaN
  return text.length && !*end ? @(value) : nil;
}

static NSDate *dateFrom(NSString *text) {
  struct tm parts = {0};
  int length = 0;
  sscanf(text.UTF8String, "%5d-%2d-%2dT%2d:%2d:%2dZ%n", &parts.tm_year, &parts.tm_mon, &parts.tm_mday, &parts.tm_hour,
         &parts.tm_min, &parts.tm_sec, &length);
  parts.tm_year -= 1900;
  parts.tm_mon--;
  return length && (NSUInteger)length == text.length ? [NSDate dateWithTimeIntervalSince1970:timegm(&parts)] : nil;
}

static NSDictionary *dictionaryFrom(NSArray *children, BOOL isMutable) {
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
  for (NSUInteger index = 0; index + 1 < children.count; index += 2)
    dictionary[children[index]] = children[index + 1];
  return children.count % 2 ? nil : isMutable ? dictionary : [dictionary copy];
}

@interface UBPropertyListReader : NSObject {
@public
  XML_Parser _parser;
  NSPropertyListReadOptions _options;
  NSMutableArray<NSString *> *_openNames;
  NSMutableArray<NSMutableArray *> *_children; // of the document, and then of each open element
  NSMutableString *_text;
  NSString *_problem;
}
@end

@implementation UBPropertyListReader

- (void)refuse:(NSString *)problem {
  _problem = _problem ?: problem;
  XML_StopParser(_parser, XML_FALSE);
}

- (id)leafNamed:(NSString *)name {
  BOOL isMutable = _options == NSPropertyListMutableContainersAndLeaves;
  if ([name isEqual:@"string"] || [name isEqual:@"key"])
    return isMutable ? [_text mutableCopy] : [_text copy];
  if ([name isEqual:@"true"] || [name isEqual:@"false"])
    return [NSNumber numberWithBool:[name isEqual:@"true"]];
  // Apple's reader takes <data></data>, but not <data/>, which Expat closes without reading a byte.
  if ([name isEqual:@"data"] && XML_GetCurrentByteCount(_parser) > 0)
    return [(isMutable ? [NSMutableData alloc]
                       : [NSData alloc]) initWithBase64EncodedString:_text
                                                             options:NSDataBase64DecodingIgnoreUnknownCharacters];
  NSString *text = [_text stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet];
  if ([name isEqual:@"integer"])
    return integerFrom(text);
  return [name isEqual:@"real"] ? realFrom(text) : [name isEqual:@"date"] ? dateFrom(text) : nil;
}

- (id)valueNamed:(NSString *)name children:(NSMutableArray *)children {
  if ([name isEqual:@"plist"])
    return children.count == 1 ? children[0] : nil;
  if ([name isEqual:@"array"])
    return _options ? children : [children copy];
  if ([name isEqual:@"dict"])
    return dictionaryFrom(children, _options != NSPropertyListImmutable);
  return children.count ? nil : [self leafNamed:name];
}

static void openElement(void *context, const char *name, const char **attributes) {
  UBPropertyListReader *self = (__bridge id)context;
  BOOL wantsKey = [self->_openNames.lastObject isEqual:@"dict"] && self->_children.lastObject.count % 2 == 0;
  if (wantsKey != (strcmp(name, "key") == 0))
    [self refuse:[NSString stringWithFormat:@"Misplaced <%s>", name]];
  if (self->_openNames.count > UBDeepestPropertyList)
    [self refuse:@"Too many nested arrays or dictionaries"];
  [self->_openNames addObject:@(name)];
  [self->_children addObject:[NSMutableArray array]];
  [self->_text setString:@""];
}

static void closeElement(void *context, const char *name) {
  UBPropertyListReader *self = (__bridge id)context;
  id value = [self valueNamed:self->_openNames.lastObject children:self->_children.lastObject];
  [self->_openNames removeLastObject];
  [self->_children removeLastObject];
  if (value)
    [self->_children.lastObject addObject:value];
  else
    [self refuse:[NSString stringWithFormat:@"Invalid <%s>", name]];
}

static void addText(void *context, const char *utf8, int length) {
  UB_BUILDER(decoded);
  ub_builder_append_utf8(&decoded, utf8, length);
  [((__bridge UBPropertyListReader *)context)->_text appendString:ub_string_with_text(decoded.text)];
}

@end

static void freeParser(XML_Parser *parser) { XML_ParserFree(*parser); }

id UBReadPropertyList(NSData *data, NSPropertyListReadOptions options, NSString **problem) {
  __attribute__((cleanup(freeParser))) XML_Parser parser = XML_ParserCreate(NULL);
  if (!parser || data.length > INT_MAX) {
    *problem = @"The property list is too large";
    return nil;
  }
  UBPropertyListReader *reader = [UBPropertyListReader new];
  reader->_parser = parser;
  reader->_options = options;
  reader->_openNames = [NSMutableArray array];
  reader->_children = [NSMutableArray arrayWithObject:[NSMutableArray array]];
  reader->_text = [NSMutableString string];
  XML_SetUserData(parser, (__bridge void *)reader);
  XML_SetElementHandler(parser, openElement, closeElement);
  XML_SetCharacterDataHandler(parser, addText);
  if (XML_Parse(parser, data.bytes, (int)data.length, XML_TRUE) == XML_STATUS_OK)
    return reader->_children[0].firstObject;
  *problem =
      [NSString stringWithFormat:@"%@ at line %lu", reader->_problem ?: @(XML_ErrorString(XML_GetErrorCode(parser))),
                                 (unsigned long)XML_GetCurrentLineNumber(parser)];
  return nil;
}
