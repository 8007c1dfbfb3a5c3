// What the objc2 crates leave out.
@interface NSManagedObjectContext (Counting)
- (NSUInteger)countForFetchRequest:(nonnull NSFetchRequest *)request error:(NSError *_Nullable *_Nullable)error
  SWIFT_NAME(__count(for:error:)) __attribute__((swift_error(none)));
@end
