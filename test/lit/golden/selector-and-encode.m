struct Point { double x, y; };

SEL action(void) { return @selector(moveTo:animated:); }
const char *pointType = @encode(struct Point);
