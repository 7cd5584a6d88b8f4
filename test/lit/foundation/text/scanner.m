// A scanner skips white space, saturates numbers, and stays where it is when a scan fails.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    NSScanner *scanner = [NSScanner scannerWithString:@" -12 99999999999 0xfF 1.5e2e 0x1.8p1 Näme = a b;\n"];
    int small = 0, large = 0;
    unsigned hex = 0;
    double real = 0, hexReal = 0;
    [scanner scanInt:&small];
    [scanner scanInt:&large];
    [scanner scanHexInt:&hex];
    [scanner scanDouble:&real];
    [scanner scanString:@"E" intoString:NULL];
    [scanner scanHexDouble:&hexReal];
    printf("%d %d %u %g %g\n", small, large, hex, real, hexReal);

    BOOL found = [scanner scanInt:&small];
    printf("%d %d %lu\n", found, small, scanner.scanLocation);
    NSString *name = nil, *value = nil;
    [scanner scanCharactersFromSet:NSCharacterSet.letterCharacterSet intoString:&name];
    [scanner scanString:@"=" intoString:NULL];
    [scanner scanUpToString:@";" intoString:&value];
    printf("%s|%s|%d", name.UTF8String, value.UTF8String, scanner.atEnd);
    scanner.scanLocation++;
    printf(" %d", scanner.atEnd);
    scanner.charactersToBeSkipped = nil;
    printf(" %d\n", scanner.atEnd);

    printf("%d %d\n", [[NSScanner scannerWithString:@"-."] scanDouble:NULL],
           [[NSScanner scannerWithString:@"-1"] scanUnsignedLongLong:NULL]);
    @try {
      scanner.scanLocation = 1000;
    } @catch (NSException *exception) {
      puts(exception.name.UTF8String);
    }
  }
}
