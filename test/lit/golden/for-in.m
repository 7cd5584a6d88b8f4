#import <objc/NSObject.h>

int count(id collection, id wanted) {
  int found = 0;
  for (id item in collection)
    found += item == wanted;
  return found;
}
