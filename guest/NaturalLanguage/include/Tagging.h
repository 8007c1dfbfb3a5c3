// The classes that the overlay extends.
#import <Foundation/Foundation.h>

typedef NSString *NLTag __attribute__((swift_wrapper(struct)));
typedef NSString *NLTagScheme __attribute__((swift_wrapper(struct)));
typedef NS_ENUM(NSInteger, NLTokenUnit) { NLTokenUnitWord, NLTokenUnitSentence, NLTokenUnitParagraph, NLTokenUnitDocument };
typedef NS_OPTIONS(NSUInteger, NLTaggerOptions) { NLTaggerOmitWords = 1 };
typedef NS_OPTIONS(NSUInteger, NLTokenizerAttributes) { NLTokenizerAttributeNumeric = 1 };

@interface NLTokenizer : NSObject
@property (readonly) NLTokenUnit unit;
@property (retain, nullable) NSString *string;
- (nonnull instancetype)initWithUnit:(NLTokenUnit)unit;
@end

@interface NLTagger : NSObject
@property (retain, nullable) NSString *string;
@end
