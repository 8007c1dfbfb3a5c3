// What the objc2 crates write by hand, and so cannot be tabulated from them.
typedef NS_OPTIONS(NSUInteger, UIAxis) { UIAxisNeither = 0, UIAxisHorizontal = 1, UIAxisVertical = 2, UIAxisBoth = 3 };
