#import <Foundation/Foundation.h>

NSErrorDomain const NSCocoaErrorDomain = @"NSCocoaErrorDomain";
NSErrorDomain const NSPOSIXErrorDomain = @"NSPOSIXErrorDomain";
NSErrorDomain const NSOSStatusErrorDomain = @"NSOSStatusErrorDomain";
NSErrorDomain const NSMachErrorDomain = @"NSMachErrorDomain";

NSErrorUserInfoKey const NSLocalizedDescriptionKey = @"NSLocalizedDescription";
NSErrorUserInfoKey const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";
NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey = @"NSLocalizedFailureReason";
NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey = @"NSLocalizedRecoverySuggestion";
NSErrorUserInfoKey const NSLocalizedRecoveryOptionsErrorKey = @"NSLocalizedRecoveryOptions";
NSErrorUserInfoKey const NSRecoveryAttempterErrorKey = @"NSRecoveryAttempter";
NSErrorUserInfoKey const NSHelpAnchorErrorKey = @"NSHelpAnchor";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSUnderlyingErrorKey = @"NSUnderlyingError";
NSErrorUserInfoKey const NSMultipleUnderlyingErrorsKey = @"NSMultipleUnderlyingErrorsKey";
NSErrorUserInfoKey const NSStringEncodingErrorKey = @"NSStringEncoding";
NSErrorUserInfoKey const NSFilePathErrorKey = @"NSFilePath";
NSErrorUserInfoKey const NSURLErrorKey = @"NSURL";

@implementation NSError {
  NSErrorDomain _domain;
  NSInteger _code;
  NSDictionary *_userInfo;
}

+ (instancetype)errorWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
  return [[self alloc] initWithDomain:domain code:code userInfo:userInfo];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
  if (!domain)
    [NSException raise:NSInvalidArgumentException format:@"*** -[NSError initWithDomain:code:userInfo:]: nil domain"];
  if ((self = [super init])) {
    _domain = [domain copy];
    _code = code;
    _userInfo = [userInfo copy];
  }
  return self;
}

- (NSErrorDomain)domain {
  return _domain;
}
- (NSInteger)code {
  return _code;
}
- (NSDictionary *)userInfo {
  return _userInfo ?: @{};
}
- (NSString *)localizedRecoverySuggestion {
  return self.userInfo[NSLocalizedRecoverySuggestionErrorKey];
}
- (NSArray *)localizedRecoveryOptions {
  return self.userInfo[NSLocalizedRecoveryOptionsErrorKey];
}
- (id)recoveryAttempter {
  return self.userInfo[NSRecoveryAttempterErrorKey];
}
- (NSString *)helpAnchor {
  return self.userInfo[NSHelpAnchorErrorKey];
}

- (NSString *)localizedFailureReason {
  NSString *reason = self.userInfo[NSLocalizedFailureReasonErrorKey];
  return !reason && [self.domain isEqual:NSPOSIXErrorDomain] ? @(strerror((int)self.code)) : reason;
}

- (NSString *)localizedDescription {
  NSString *given = self.userInfo[NSLocalizedDescriptionKey];
  if (given)
    return given;
  NSString *failure = self.userInfo[NSLocalizedFailureErrorKey], *reason = self.localizedFailureReason;
  if (failure && !reason)
    return failure;
  if (!reason) {
    NSString *domain = [self.domain isEqual:NSCocoaErrorDomain] ? @"Cocoa" : self.domain;
    reason = [NSString stringWithFormat:@"(%@ error %ld.)", domain, self.code];
  }
  return [NSString stringWithFormat:@"%@ %@", failure ?: @"The operation couldn’t be completed.", reason];
}

- (NSArray<NSError *> *)underlyingErrors {
  NSError *one = self.userInfo[NSUnderlyingErrorKey];
  return [one ? @[ one ] : @[] arrayByAddingObjectsFromArray:self.userInfo[NSMultipleUnderlyingErrorsKey] ?: @[]];
}

- (BOOL)isEqual:(NSError *)other {
  return other == self || ([other isKindOfClass:[NSError class]] && self.code == other.code &&
                           [self.domain isEqual:other.domain] && [self.userInfo isEqual:other.userInfo]);
}

- (NSUInteger)hash {
  return self.domain.hash ^ (NSUInteger)self.code;
}
- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSString *)description {
  NSDictionary *info = self.userInfo;
  NSString *summary = info[NSLocalizedDescriptionKey] ?: self.localizedFailureReason ?: info[NSDebugDescriptionErrorKey];
  NSString *head = [NSString stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code, summary];
  if (!info.count)
    return head;
  NSMutableArray *entries = [NSMutableArray array];
  for (id key in info)
    [entries addObject:[NSString stringWithFormat:@"%@=%@", key, info[key]]];
  [entries sortUsingSelector:@selector(compare:)];
  return [NSString stringWithFormat:@"%@ UserInfo={%@}", head, [entries componentsJoinedByString:@", "]];
}

@end
