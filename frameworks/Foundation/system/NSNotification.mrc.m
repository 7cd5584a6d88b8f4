// An object may post from its -dealloc, so no getter may leave it in a pool. This file therefore counts by hand.
#import <Foundation/Foundation.h>

@implementation NSNotification {
  NSNotificationName _name;
  id _object;
  NSDictionary *_userInfo;
}

+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object {
  return [self notificationWithName:name object:object userInfo:nil];
}
+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
  return [[[self alloc] initWithName:name object:object userInfo:userInfo] autorelease];
}

- (instancetype)initWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
  if ((self = [super init])) {
    _name = [name copy];
    _object = [object retain];
    _userInfo = [userInfo retain];
  }
  return self;
}

- (void)dealloc {
  [_name release];
  [_object release];
  [_userInfo release];
  [super dealloc];
}

- (NSNotificationName)name {
  return _name;
}
- (id)object {
  return _object;
}
- (NSDictionary *)userInfo {
  return _userInfo;
}
- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}
- (NSUInteger)hash {
  return self.name.hash ^ (NSUInteger)self.object;
}

- (BOOL)isEqual:(NSNotification *)other {
  return other == self ||
         ([other isKindOfClass:[NSNotification class]] && [self.name isEqual:other.name] &&
          self.object == other.object && (self.userInfo == other.userInfo || [self.userInfo isEqual:other.userInfo]));
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithFormat:@"%@ %p {name = %@", [self class], self, self.name];
  if (self.object)
    [text appendFormat:@"; object = %@", self.object];
  if (self.userInfo)
    [text appendFormat:@"; userInfo = %@", self.userInfo];
  return [text stringByAppendingString:@"}"];
}

@end
