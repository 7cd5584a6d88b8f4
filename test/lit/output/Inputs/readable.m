#import <Foundation/Foundation.h>

#define TWICE(value) ((value) + (value))

static const char *const usersLongLine = "..........................................................................................";

NSUInteger measure(id kept) {
  id copy = kept;
  NSUInteger temp2 = ({ 1; });
  while ([[copy description] length] > temp2)
    temp2++;
  if (!temp2)
    return *usersLongLine;
  else if ([[copy description] length])
    return temp2 && [[copy description] length];
  return TWICE([[copy description] length]);
}
