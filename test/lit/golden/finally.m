int step(void);
void finish(void);

int guarded(void) {
  @try {
    if (step())
      return 1;
  } @finally {
    finish();
  }
  return 0;
}
