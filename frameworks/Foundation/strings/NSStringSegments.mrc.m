// Composed characters, lines, paragraphs and words.
#import "strings/Storage.h"

#import <Foundation/NSData.h>

typedef struct Segment {
  UBSpan contents, enclosing;
} Segment;

enum { SegmentKindMask = 0xFF };

// The enclosing spans of a text's segments cover it. There are no more once that span is empty.
static Segment segmentFrom(UBText text, size_t start, NSUInteger kind) {
  if (start >= text.length)
    return (Segment){{start, start}, {start, start}};
  if (kind == NSStringEnumerationByComposedCharacterSequences) {
    UBSpan cluster = {start, ub_text_cluster_end(text, start)};
    return (Segment){cluster, cluster};
  }
  if (kind == NSStringEnumerationByWords) {
    UBSpan word = ub_text_next_word(text, start);
    return (Segment){word, {start, word.start == word.end ? start : ub_text_next_word(text, word.end).start}};
  }
  UBSpan terminator = ub_text_line_terminator(text, start, kind == NSStringEnumerationByParagraphs);
  return (Segment){{start, terminator.start}, {start, terminator.end}};
}

static BOOL exists(Segment segment) { return segment.enclosing.end > segment.enclosing.start; }

typedef void (^SegmentBlock)(NSString *substring, NSRange range, NSRange enclosingRange, BOOL *stop);

// Returns whether to go on.
static BOOL visit(NSString *string, Segment segment, NSUInteger offset, NSUInteger options, SegmentBlock block) {
  NSRange range = ub_range_of_span(segment.contents), enclosing = ub_range_of_span(segment.enclosing);
  range.location += offset;
  enclosing.location += offset;
  BOOL stop = NO;
  block(options & NSStringEnumerationSubstringNotRequired ? nil : [string substringWithRange:range], range, enclosing,
        &stop);
  return !stop;
}

static void getBounds(SEL method, NSString *string, NSRange range, bool isParagraph, NSUInteger *start, NSUInteger *end,
                      NSUInteger *contentsEnd) {
  UBText text = [string ub_text];
  ub_string_check_range(method, range, text.length);
  if (start)
    *start = ub_text_line_start(text, range.location, isParagraph);
  if (!end && !contentsEnd)
    return;
  UBSpan terminator = ub_text_line_terminator(text, NSMaxRange(range) - (range.length > 0), isParagraph);
  if (end)
    *end = terminator.end;
  if (contentsEnd)
    *contentsEnd = terminator.start;
}

@implementation NSString (NSStringSegments)

- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index {
  UBText text = [self ub_text];
  ub_string_check_range(_cmd, NSMakeRange(index, 1), text.length);
  return ub_range_of_span(ub_text_cluster_around(text, index));
}

- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range {
  UBText text = [self ub_text];
  ub_string_check_range(_cmd, range, text.length);
  if (range.location == text.length)
    return range;
  UBSpan span = ub_text_cluster_around(text, range.location);
  if (NSMaxRange(range) > span.end)
    span.end = ub_text_cluster_around(text, NSMaxRange(range) - 1).end;
  return ub_range_of_span(span);
}

- (void)getLineStart:(NSUInteger *)start
                 end:(NSUInteger *)end
         contentsEnd:(NSUInteger *)contentsEnd
            forRange:(NSRange)range {
  getBounds(_cmd, self, range, false, start, end, contentsEnd);
}

- (void)getParagraphStart:(NSUInteger *)start
                      end:(NSUInteger *)end
              contentsEnd:(NSUInteger *)contentsEnd
                 forRange:(NSRange)range {
  getBounds(_cmd, self, range, true, start, end, contentsEnd);
}

- (NSRange)lineRangeForRange:(NSRange)range {
  UBSpan span;
  getBounds(_cmd, self, range, false, &span.start, &span.end, NULL);
  return ub_range_of_span(span);
}

- (NSRange)paragraphRangeForRange:(NSRange)range {
  UBSpan span;
  getBounds(_cmd, self, range, true, &span.start, &span.end, NULL);
  return ub_range_of_span(span);
}

- (void)enumerateLinesUsingBlock:(void (^)(NSString *, BOOL *))block {
  [self enumerateSubstringsInRange:NSMakeRange(0, self.length)
                           options:NSStringEnumerationByLines
                        usingBlock:^(NSString *line, NSRange range, NSRange enclosing, BOOL *stop) {
                          block(line, stop);
                        }];
}

// The block may edit a mutable string inside the enclosing range, so segments are found in a copy, and those still to
// come move with the string's end.
- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(SegmentBlock)block {
  UBText text = ub_text_of_range(_cmd, self, range);
  text = [self isKindOfClass:[NSMutableString class]] ? [ub_string_with_text(text) ub_text] : text;
  NSUInteger kind = options & SegmentKindMask, firstLength = self.length;
  NSMutableData *postponed = options & NSStringEnumerationReverse ? [NSMutableData data] : nil;
  for (Segment segment = segmentFrom(text, 0, kind); exists(segment);
       segment = segmentFrom(text, segment.enclosing.end, kind)) {
    if (postponed)
      [postponed appendBytes:&segment length:sizeof segment];
    else if (!visit(self, segment, range.location + self.length - firstLength, options, block))
      return;
  }
  const Segment *segments = postponed.bytes;
  for (NSUInteger index = postponed.length / sizeof(Segment); index--;)
    if (!visit(self, segments[index], range.location, options, block))
      return;
}

@end
