// Resources that lie beside a program or library, or in a folder that the caller names.
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSURL;

NS_ASSUME_NONNULL_BEGIN

@interface NSBundle : NSObject

@property(class, readonly, strong) NSBundle *mainBundle;
+ (NSBundle *)bundleForClass:(Class)aClass;
+ (nullable instancetype)bundleWithPath:(NSString *)path;
+ (nullable instancetype)bundleWithURL:(NSURL *)url;
- (nullable instancetype)initWithPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;

@property(readonly, copy) NSString *bundlePath;
@property(readonly, copy) NSURL *bundleURL;
@property(nullable, readonly, copy) NSString *resourcePath, *executablePath;
@property(nullable, readonly, copy) NSURL *resourceURL, *executableURL;

- (nullable NSString *)pathForResource:(nullable NSString *)name ofType:(nullable NSString *)extension;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension
                           inDirectory:(nullable NSString *)folder;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)extension inDirectory:(nullable NSString *)folder;
- (nullable NSURL *)URLForResource:(nullable NSString *)name withExtension:(nullable NSString *)extension;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension
                      subdirectory:(nullable NSString *)folder;
- (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)extension
                                                subdirectory:(nullable NSString *)folder;

// No table of translations is read: the result is the value, or the key if the value is empty.
- (NSString *)localizedStringForKey:(NSString *)key
                              value:(nullable NSString *)value
                              table:(nullable NSString *)table NS_FORMAT_ARGUMENT(1);

@end

#define NSLocalizedStringWithDefaultValue(key, name, bundle, fallback, comment)                                        \
  [bundle localizedStringForKey:(key) value:(fallback)table:(name)]
#define NSLocalizedStringFromTableInBundle(key, name, bundle, comment)                                                 \
  NSLocalizedStringWithDefaultValue(key, name, bundle, @"", comment)
#define NSLocalizedStringFromTable(key, name, comment)                                                                 \
  NSLocalizedStringFromTableInBundle(key, name, NSBundle.mainBundle, comment)
#define NSLocalizedString(key, comment) NSLocalizedStringFromTable(key, nil, comment)

NS_ASSUME_NONNULL_END
