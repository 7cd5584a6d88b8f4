int (^const twice)(int) = ^(int value) {
  return value * 2;
};

int four(void) {
  return twice(2);
}
