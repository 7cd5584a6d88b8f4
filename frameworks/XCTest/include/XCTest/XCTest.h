// Unit tests. The library supplies main, which finds every subclass of XCTestCase and runs its test methods.
#import <Foundation/Foundation.h>

#import <XCTest/XCTestAssertions.h>
#import <XCTest/XCTestCase.h>
#import <XCTest/XCTestExpectation.h>
