// One line on standard error: the time, the process and thread, and the message.
#import <Foundation/Foundation.h>

#include <sys/syscall.h>
#include <unistd.h>

void NSLogv(NSString *format, va_list arguments) {
  int savedError = errno;
  @autoreleasepool {
    NSString *message = [[NSString alloc] initWithFormat:format arguments:arguments];
    struct timespec now;
    struct tm local;
    char date[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S", localtime_r(&now.tv_sec, &local));
    NSString *line = [NSString stringWithFormat:@"%s.%03ld %@[%d:%ld] %@%s", date, now.tv_nsec / 1000000,
                                                NSProcessInfo.processInfo.processName, getpid(), syscall(SYS_gettid),
                                                message, [message hasSuffix:@"\n"] ? "" : "\n"];
    NSData *bytes = [line dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
    fwrite(bytes.bytes, 1, bytes.length, stderr);
  }
  errno = savedError;
}

void NSLog(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSLogv(format, arguments);
  va_end(arguments);
}
