void repeat(void (^body)(void));

int count(void) {
  __block int calls = 0;
  repeat(^{
    calls++;
  });
  return calls;
}
