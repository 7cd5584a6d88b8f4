int isRecent(void) {
  if (@available(macOS 11, *))
    return 1;
  return 0;
}
