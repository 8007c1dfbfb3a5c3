#import "prelude.h"

@interface Book : NSManagedObject
@property NSString *title;
@property int64_t pages;
@property NSManagedObject *shelf;
@end
@implementation Book
@dynamic title, pages, shelf;
@end

@interface Watcher : NSObject <NSFetchedResultsControllerDelegate>
@property int changes;
@end
@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(id)change context:(void *)context {
    self.changes++;
}
- (void)controllerDidChangeContent:(NSFetchedResultsController *)controller {
    self.changes++;
}
@end

static NSAttributeDescription *attribute(NSString *name, NSAttributeType type) {
    NSAttributeDescription *attribute = [NSAttributeDescription new];
    attribute.name = name, attribute.attributeType = type;
    return attribute;
}

static NSManagedObjectModel *model(void) {
    NSEntityDescription *book = [NSEntityDescription new], *shelf = [NSEntityDescription new];
    book.name = book.managedObjectClassName = @"Book", shelf.name = @"Shelf";
    NSRelationshipDescription *place = [NSRelationshipDescription new], *books = [NSRelationshipDescription new];
    place.name = @"shelf", place.destinationEntity = shelf, place.inverseRelationship = books, place.maxCount = 1;
    books.name = @"books", books.destinationEntity = book, books.inverseRelationship = place, books.deleteRule = NSCascadeDeleteRule;
    book.properties = @[ attribute(@"title", NSStringAttributeType), attribute(@"pages", NSInteger64AttributeType), place ];
    shelf.properties = @[ books ];
    NSManagedObjectModel *model = [NSManagedObjectModel new];
    model.entities = @[ book, shelf ];
    return model;
}

static Book *add(NSManagedObjectContext *context, NSString *title, int pages) {
    Book *book = [[Book alloc] initWithContext:context];
    book.title = title, book.pages = pages;
    return book;
}

static NSPersistentContainer *scratch(NSManagedObjectModel *model) {
    NSPersistentContainer *container = [[NSPersistentContainer alloc] initWithName:@"Scratch" managedObjectModel:model];
    NSPersistentStoreDescription *description = [NSPersistentStoreDescription new];
    [description setOption:@YES forKey:NSPersistentHistoryTrackingKey];
    [description setOption:@YES forKey:NSPersistentStoreRemoteChangeNotificationPostOptionKey];
    container.persistentStoreDescriptions = @[ description ];
    [container loadPersistentStoresWithCompletionHandler:^(id store, NSError *error) {}];
    return container;
}

static NSString *titles(NSManagedObjectContext *context, NSPredicate *predicate) {
    NSFetchRequest *request = [NSFetchRequest fetchRequestWithEntityName:@"Book"];
    request.predicate = predicate;
    __block NSArray *books;
    [context performBlockAndWait:^{ books = [request execute:NULL]; }];
    return JOINED([books valueForKey:@"title"]);
}

static void checkRules(void) {
    NSManagedObjectModel *strict = model();
    strict.entitiesByName[@"Book"].propertiesByName[@"title"].optional = NO;
    strict.entitiesByName[@"Shelf"].relationshipsByName[@"books"].deleteRule = NSDenyDeleteRule;
    NSManagedObjectContext *context = scratch(strict).viewContext;
    Book *book = add(context, nil, 20);
    NSError *error;
    [context save:&error];
    IS(@"1570 title", @"%ld %@", error.code, error.userInfo[NSValidationKeyErrorKey]);
    book.title = @"Emma", book.shelf = [NSEntityDescription insertNewObjectForEntityForName:@"Shelf" inManagedObjectContext:context];
    [context save:NULL], [context deleteObject:book.shelf], [context save:&error], [context rollback];
    IS(@"1600", @"%ld", error.code);

    IS(@"Emma", @"%@", titles(context, [NSPredicate predicateWithFormat:@"pages == %@ AND pages IN %@", @"20", @[ @"20" ]]));
    NSFetchRequest *request = [NSFetchRequest fetchRequestWithEntityName:@"Book"];
    request.sortDescriptors = @[ [NSSortDescriptor sortDescriptorWithKey:@"author" ascending:YES] ];
    IS(@"NSInvalidArgumentException", @"%@", RAISED([context executeFetchRequest:request error:NULL]));
    IS(@"NSInvalidArgumentException", @"%@", RAISED([book setValue:@"many" forKey:@"pages"]));

    Watcher *watcher = [Watcher new];
    book.title = @"Emma";
    IS(@"1 0", @"%d %d", book.hasChanges, book.hasPersistentChangedValues);
    [book addObserver:watcher forKeyPath:@"title" options:0 context:NULL];
    [context rollback];
    IS(@"1", @"%d", watcher.changes);
    NSManagedObjectContext *child = [[NSManagedObjectContext alloc] initWithConcurrencyType:NSMainQueueConcurrencyType];
    child.parentContext = context;
    ((Book *)[child objectWithID:book.objectID]).title = @"Dune";
    [child save:NULL];
    IS(@"2 Dune", @"%d %@", watcher.changes, book.title);
}

/// As in Apple's samples: a batch insert reaches the view context through the store's history.
static void checkHistory(void) {
    NSPersistentContainer *container = scratch(model());
    NSManagedObjectContext *context = container.viewContext;
    Book *book = add(context, @"Emma", 1);
    [context save:NULL], SPIN(1);
    __block NSPersistentHistoryToken *token = [container.persistentStoreCoordinator currentPersistentHistoryTokenFromStores:nil];
    NSMutableArray *news = [NSMutableArray new];
    NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
    [center addObserverForName:NSPersistentStoreRemoteChangeNotification object:container.persistentStoreCoordinator queue:NSOperationQueue.mainQueue usingBlock:^(id note) {
        NSPersistentHistoryResult *history = [context executeRequest:[NSPersistentHistoryChangeRequest fetchHistoryAfterToken:token] error:NULL];
        for (NSPersistentHistoryTransaction *transaction in history.result) {
            [news addObject:transaction.author], token = transaction.token;
            [context mergeChangesFromContextDidSaveNotification:transaction.objectIDNotification];
        }
    }];
    [center addObserverForName:NSManagedObjectContextObjectsDidChangeNotification object:context queue:nil usingBlock:^(NSNotification *note) {
        [news addObjectsFromArray:note.userInfo.allKeys];
    }];
    NSManagedObjectContext *importer = [container newBackgroundContext];
    importer.transactionAuthor = @"importer";
    [importer executeRequest:[[NSBatchInsertRequest alloc] initWithEntityName:@"Book" objects:@[ @{@"title": @"Dune"} ]] error:NULL];
    SPIN(1);
    ((Book *)[importer objectWithID:book.objectID]).pages = 2;
    [importer save:NULL], SPIN(1);
    IS(@"importer|inserted|importer|refreshed 2", @"%@ %lld", JOINED(news), book.pages);

    context.mergePolicy = NSMergePolicy.mergeByPropertyStoreTrumpMergePolicy;
    book.pages = 3, ((Book *)[importer objectWithID:book.objectID]).pages = 4;
    [importer save:NULL], [context save:NULL];
    IS(@"4", @"%lld", book.pages);
}

int main(void) {
    NSPersistentContainer *container = [[NSPersistentContainer alloc] initWithName:@"Library" managedObjectModel:model()];
    [container loadPersistentStoresWithCompletionHandler:^(id store, NSError *error) { IS(@"(null)", @"%@", error); }];
    NSManagedObjectContext *context = container.viewContext;
    context.automaticallyMergesChangesFromParent = YES;
    NSFetchRequest *request = [NSFetchRequest fetchRequestWithEntityName:@"Book"];
    request.sortDescriptors = @[ [NSSortDescriptor sortDescriptorWithKey:@"title" ascending:YES] ];
    #define TITLES JOINED([[context executeFetchRequest:request error:NULL] valueForKey:@"title"])

    if (RELAUNCHED) {
        IS(@"Dune|Emma|Ulysses", @"%@", TITLES);
        [context deleteObject:[[context executeFetchRequest:request error:NULL].firstObject shelf]];
        IS(@"1", @"%d", [context save:NULL]);
        IS(@"Ulysses", @"%@", TITLES);
        __block int left = 1;
        [context executeRequest:[[NSBatchInsertRequest alloc] initWithEntityName:@"Book" objects:@[ @{@"title": @"Beloved"} ]] error:NULL];
        [context executeRequest:[[NSBatchInsertRequest alloc] initWithEntityName:@"Book" managedObjectHandler:^BOOL(NSManagedObject *book) {
            [book setValue:@"Walden" forKey:@"title"];
            return left-- == 0;
        }] error:NULL];
        IS(@"Beloved|Ulysses|Walden 0", @"%@ %d", TITLES, context.hasChanges);
        return 0;
    }
    NSManagedObject *shelf = [NSEntityDescription insertNewObjectForEntityForName:@"Shelf" inManagedObjectContext:context];
    add(context, @"Emma", 474).shelf = shelf, add(context, @"Dune", 412).shelf = shelf;
    IS(@"2 1", @"%lu %d", [(NSSet *)[shelf valueForKey:@"books"] count], context.hasChanges);
    IS(@"1", @"%d", [context save:NULL]);
    add(context, @"Draft", 1), [context rollback];
    request.predicate = [NSPredicate predicateWithFormat:@"pages > %d AND title BEGINSWITH[c] %@", 420, @"e"];
    IS(@"Emma", @"%@", TITLES);

    request.predicate = nil;
    Watcher *watcher = [Watcher new];
    NSFetchedResultsController *results = [[NSFetchedResultsController alloc] initWithFetchRequest:request managedObjectContext:context sectionNameKeyPath:nil cacheName:nil];
    results.delegate = watcher;
    [results performFetch:NULL];
    [container performBackgroundTask:^(NSManagedObjectContext *background) { add(background, @"Ulysses", 730), [background save:NULL]; }];
    SPIN(1);
    IS(@"1 3", @"%d %lu", watcher.changes, results.fetchedObjects.count);
    checkRules();
    checkHistory();
}
