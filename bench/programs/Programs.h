// Small whole programs. Each does its job once, and returns whether the answer was right.
#import <Foundation/Foundation.h>

/// Parses a formula, differentiates it three times and evaluates the result.
BOOL differentiate(void);

/// Splits a text into words, indexes them by line and ranks them.
BOOL buildConcordance(void);
