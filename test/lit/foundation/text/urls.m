// Components, references, paths and queries of URLs; and identifiers.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

static void show(id object) { puts([object description].UTF8String ?: "nil"); }

int main(void) {
  @autoreleasepool {
    NSURL *url = [NSURL URLWithString:@"https://me:pw@[::1]:8080/a%20b/c.txt/?q=%26#top"];
    show([@[ url.scheme, url.user, url.password, url.host, url.port, url.path, url.query, url.fragment ]
        componentsJoinedByString:@"|"]);
    for (NSString *invalid in @[ @"http://a b", @"http://a/%zz", @"http://a:x/", @"é" ])
      show([NSURL URLWithString:invalid]);
    show([NSURL URLWithString:@"http://a/é %41" encodingInvalidCharacters:YES]);

    NSURL *base = [NSURL URLWithString:@"http://a/b/c/d?q"];
    for (NSString *reference in @[ @"g", @"../g?y", @"../../../g", @"//h", @"#s", @".", @"mailto:x" ])
      show([NSURL URLWithString:reference relativeToURL:base].absoluteString);
    show([base URLByAppendingPathComponent:@"e f?"]);
    show([[NSURL URLWithString:@"http://a"] URLByAppendingPathComponent:@"b"]);
    show(base.URLByDeletingLastPathComponent);

    NSURL *file = [NSURL fileURLWithPath:@"/no such/é#1.tar"];
    show(file);
    show(file.lastPathComponent);
    show([file.URLByDeletingPathExtension URLByAppendingPathExtension:@"gz"].path);
    show([NSURL fileURLWithPath:@"/usr"]);
    show([NSURL fileURLWithPath:@"a:b" relativeToURL:[NSURL fileURLWithPath:@"/usr"]].path);
    NSError *error = nil;
    [NSData dataWithContentsOfURL:file options:0 error:&error];
    printf("%ld\n", error.code);
    [NSData dataWithContentsOfURL:[NSURL URLWithString:@"mailto:x"] options:0 error:&error];
    printf("%ld\n", error.code);

    NSURLComponents *parts = [NSURLComponents componentsWithString:@"http://a"];
    parts.path = @"/x y";
    parts.queryItems =
        @[ [NSURLQueryItem queryItemWithName:@"k" value:@"a&b=c"], [NSURLQueryItem queryItemWithName:@"n" value:nil] ];
    show(parts.URL);
    show(parts.queryItems[0].value);

    NSUUID *fresh = [NSUUID UUID];
    printf("%c %d %d\n", [fresh.UUIDString characterAtIndex:14], [fresh isEqual:[NSUUID UUID]],
           [fresh isEqual:[[NSUUID alloc] initWithUUIDString:fresh.UUIDString]]);
    show([[NSUUID alloc] initWithUUIDString:@"e621e1f8-c36c-495a-93fc-0c247a3e6e5f"]);
    show([[NSUUID alloc] initWithUUIDString:@"e621e1f8-c36c-495a-93fc-0c247a3e6e5g"]);
  }
}
