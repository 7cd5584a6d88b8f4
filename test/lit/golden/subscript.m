#import <objc/NSObject.h>

@interface Table : NSObject
- (id)objectAtIndexedSubscript:(int)index;
- (void)setObject:(id)object forKeyedSubscript:(id)key;
@end

void label(Table *table, id key) {
  table[key] = table[0];
}
