// What the abstract classes of this folder have in common.
#pragma once

#import <Foundation/Foundation.h>
#include <objc/runtime.h>

__attribute__((noreturn)) static inline void UBRaiseNotOverridden(id object, SEL selector) {
  [NSException
       raise:NSInvalidArgumentException
      format:@"*** -[%s %s]: a subclass must override this method", object_getClassName(object), sel_getName(selector)];
  __builtin_unreachable();
}
