// Written by scripts/tabulate_headers.py. Do not edit.
#import <Foundation/Foundation.h>
#pragma clang assume_nonnull begin
@class NSAtomicStore;
@class NSAtomicStoreCacheNode;
@class NSAttributeDescription;
@class NSBatchDeleteRequest;
@class NSBatchInsertRequest;
@class NSBatchUpdateRequest;
@class NSCompositeAttributeDescription;
@class NSCoreDataCoreSpotlightDelegate;
@class NSCustomMigrationStage;
@class NSDerivedAttributeDescription;
@class NSEntityDescription;
@class NSEntityMapping;
@class NSEntityMigrationPolicy;
@class NSExpressionDescription;
@class NSFetchIndexDescription;
@class NSFetchIndexElementDescription;
@class NSFetchRequest<ResultType>;
@class NSAsynchronousFetchRequest<ResultType>;
@class NSFetchRequestExpression;
@class NSFetchedPropertyDescription;
@class NSFetchedResultsController<ResultType>;
@class NSIncrementalStore;
@class NSIncrementalStoreNode;
@class NSLightweightMigrationStage;
@class NSManagedObject;
@class NSManagedObjectContext;
@class NSManagedObjectID;
@class NSManagedObjectModel;
@class NSManagedObjectModelReference;
@class NSMappingModel;
@class NSMergeConflict;
@class NSConstraintConflict;
@class NSMergePolicy;
@class NSMigrationManager;
@class NSMigrationStage;
@class NSPersistentCloudKitContainer;
@class NSPersistentCloudKitContainerEvent;
@class NSPersistentCloudKitContainerEventRequest;
@class NSPersistentCloudKitContainerOptions;
@class NSPersistentContainer;
@class NSPersistentHistoryChange;
@class NSPersistentHistoryChangeRequest;
@class NSPersistentHistoryToken;
@class NSPersistentHistoryTransaction;
@class NSPersistentStore;
@class NSPersistentStoreCoordinator;
@class NSPersistentStoreDescription;
@class NSPersistentStoreRequest;
@class NSPersistentStoreResult;
@class NSPersistentStoreAsynchronousResult;
@class NSAsynchronousFetchResult<ResultType>;
@class NSBatchInsertResult;
@class NSBatchUpdateResult;
@class NSBatchDeleteResult;
@class NSPersistentHistoryResult;
@class NSPersistentCloudKitContainerEventResult;
@class NSPropertyDescription;
@class NSPropertyMapping;
@class NSQueryGenerationToken;
@class NSRelationshipDescription;
@class NSSaveChangesRequest;
@class NSStagedMigrationManager;
@protocol NSFetchRequestResult;
@protocol NSFetchedResultsSectionInfo;
@protocol NSFetchedResultsControllerDelegate;
typedef NS_ENUM(NSUInteger, NSAttributeType) {
  NSUndefinedAttributeType SWIFT_NAME(undefinedAttributeType) = (NSUInteger)0,
  NSInteger16AttributeType SWIFT_NAME(integer16AttributeType) = (NSUInteger)100,
  NSInteger32AttributeType SWIFT_NAME(integer32AttributeType) = (NSUInteger)200,
  NSInteger64AttributeType SWIFT_NAME(integer64AttributeType) = (NSUInteger)300,
  NSDecimalAttributeType SWIFT_NAME(decimalAttributeType) = (NSUInteger)400,
  NSDoubleAttributeType SWIFT_NAME(doubleAttributeType) = (NSUInteger)500,
  NSFloatAttributeType SWIFT_NAME(floatAttributeType) = (NSUInteger)600,
  NSStringAttributeType SWIFT_NAME(stringAttributeType) = (NSUInteger)700,
  NSBooleanAttributeType SWIFT_NAME(booleanAttributeType) = (NSUInteger)800,
  NSDateAttributeType SWIFT_NAME(dateAttributeType) = (NSUInteger)900,
  NSBinaryDataAttributeType SWIFT_NAME(binaryDataAttributeType) = (NSUInteger)1000,
  NSUUIDAttributeType SWIFT_NAME(uuidAttributeType) = (NSUInteger)1100,
  NSURIAttributeType SWIFT_NAME(uriAttributeType) = (NSUInteger)1200,
  NSTransformableAttributeType SWIFT_NAME(transformableAttributeType) = (NSUInteger)1800,
  NSObjectIDAttributeType SWIFT_NAME(objectIDAttributeType) = (NSUInteger)2000,
  NSCompositeAttributeType SWIFT_NAME(compositeAttributeType) = (NSUInteger)2100,
};
typedef NS_ENUM(NSUInteger, NSEntityMappingType) {
  NSUndefinedEntityMappingType SWIFT_NAME(undefinedEntityMappingType) = (NSUInteger)0,
  NSCustomEntityMappingType SWIFT_NAME(customEntityMappingType) = (NSUInteger)1,
  NSAddEntityMappingType SWIFT_NAME(addEntityMappingType) = (NSUInteger)2,
  NSRemoveEntityMappingType SWIFT_NAME(removeEntityMappingType) = (NSUInteger)3,
  NSCopyEntityMappingType SWIFT_NAME(copyEntityMappingType) = (NSUInteger)4,
  NSTransformEntityMappingType SWIFT_NAME(transformEntityMappingType) = (NSUInteger)5,
};
typedef NS_ENUM(NSUInteger, NSFetchIndexElementType) {
  NSFetchIndexElementTypeBinary SWIFT_NAME(binary) = (NSUInteger)0,
  NSFetchIndexElementTypeRTree SWIFT_NAME(rTree) = (NSUInteger)1,
};
typedef NS_OPTIONS(NSUInteger, NSFetchRequestResultType) {
  NSManagedObjectResultType SWIFT_NAME(managedObjectResultType) = (NSUInteger)0,
  NSManagedObjectIDResultType SWIFT_NAME(managedObjectIDResultType) = (NSUInteger)1,
  NSDictionaryResultType SWIFT_NAME(dictionaryResultType) = (NSUInteger)2,
  NSCountResultType SWIFT_NAME(countResultType) = (NSUInteger)4,
};
typedef NS_ENUM(NSUInteger, NSFetchedResultsChangeType) {
  NSFetchedResultsChangeInsert SWIFT_NAME(insert) = (NSUInteger)1,
  NSFetchedResultsChangeDelete SWIFT_NAME(delete) = (NSUInteger)2,
  NSFetchedResultsChangeMove SWIFT_NAME(move) = (NSUInteger)3,
  NSFetchedResultsChangeUpdate SWIFT_NAME(update) = (NSUInteger)4,
};
typedef NS_OPTIONS(NSUInteger, NSSnapshotEventType) {
  NSSnapshotEventUndoInsertion SWIFT_NAME(undoInsertion) = (NSUInteger)2,
  NSSnapshotEventUndoDeletion SWIFT_NAME(undoDeletion) = (NSUInteger)4,
  NSSnapshotEventUndoUpdate SWIFT_NAME(undoUpdate) = (NSUInteger)8,
  NSSnapshotEventRollback SWIFT_NAME(rollback) = (NSUInteger)16,
  NSSnapshotEventRefresh SWIFT_NAME(refresh) = (NSUInteger)32,
  NSSnapshotEventMergePolicy SWIFT_NAME(mergePolicy) = (NSUInteger)64,
};
typedef NS_ENUM(NSUInteger, NSManagedObjectContextConcurrencyType) {
  NSConfinementConcurrencyType SWIFT_NAME(confinementConcurrencyType) = (NSUInteger)0,
  NSPrivateQueueConcurrencyType SWIFT_NAME(privateQueueConcurrencyType) = (NSUInteger)1,
  NSMainQueueConcurrencyType SWIFT_NAME(mainQueueConcurrencyType) = (NSUInteger)2,
};
typedef NS_ENUM(NSUInteger, NSMergePolicyType) {
  NSErrorMergePolicyType SWIFT_NAME(errorMergePolicyType) = (NSUInteger)0,
  NSMergeByPropertyStoreTrumpMergePolicyType SWIFT_NAME(mergeByPropertyStoreTrumpMergePolicyType) = (NSUInteger)1,
  NSMergeByPropertyObjectTrumpMergePolicyType SWIFT_NAME(mergeByPropertyObjectTrumpMergePolicyType) = (NSUInteger)2,
  NSOverwriteMergePolicyType SWIFT_NAME(overwriteMergePolicyType) = (NSUInteger)3,
  NSRollbackMergePolicyType SWIFT_NAME(rollbackMergePolicyType) = (NSUInteger)4,
};
typedef NS_OPTIONS(NSUInteger, NSPersistentCloudKitContainerSchemaInitializationOptions) {
  NSPersistentCloudKitContainerSchemaInitializationOptionsNone = (NSUInteger)0,
  NSPersistentCloudKitContainerSchemaInitializationOptionsDryRun SWIFT_NAME(dryRun) = (NSUInteger)2,
  NSPersistentCloudKitContainerSchemaInitializationOptionsPrintSchema SWIFT_NAME(printSchema) = (NSUInteger)4,
};
typedef NS_ENUM(NSInteger, NSPersistentCloudKitContainerEventType) {
  NSPersistentCloudKitContainerEventTypeSetup SWIFT_NAME(setup) = (NSInteger)0,
  NSPersistentCloudKitContainerEventTypeImport SWIFT_NAME(import) = (NSInteger)1,
  NSPersistentCloudKitContainerEventTypeExport SWIFT_NAME(export) = (NSInteger)2,
};
typedef NS_ENUM(NSInteger, NSPersistentHistoryChangeType) {
  NSPersistentHistoryChangeTypeInsert SWIFT_NAME(insert) = (NSInteger)0,
  NSPersistentHistoryChangeTypeUpdate SWIFT_NAME(update) = (NSInteger)1,
  NSPersistentHistoryChangeTypeDelete SWIFT_NAME(delete) = (NSInteger)2,
};
typedef NS_ENUM(NSUInteger, NSPersistentStoreUbiquitousTransitionType) {
  NSPersistentStoreUbiquitousTransitionTypeAccountAdded SWIFT_NAME(accountAdded) = (NSUInteger)1,
  NSPersistentStoreUbiquitousTransitionTypeAccountRemoved SWIFT_NAME(accountRemoved) = (NSUInteger)2,
  NSPersistentStoreUbiquitousTransitionTypeContentRemoved SWIFT_NAME(contentRemoved) = (NSUInteger)3,
  NSPersistentStoreUbiquitousTransitionTypeInitialImportCompleted SWIFT_NAME(initialImportCompleted) = (NSUInteger)4,
};
typedef NS_ENUM(NSUInteger, NSPersistentStoreRequestType) {
  NSFetchRequestType SWIFT_NAME(fetchRequestType) = (NSUInteger)1,
  NSSaveRequestType SWIFT_NAME(saveRequestType) = (NSUInteger)2,
  NSBatchInsertRequestType SWIFT_NAME(batchInsertRequestType) = (NSUInteger)5,
  NSBatchUpdateRequestType SWIFT_NAME(batchUpdateRequestType) = (NSUInteger)6,
  NSBatchDeleteRequestType SWIFT_NAME(batchDeleteRequestType) = (NSUInteger)7,
};
typedef NS_ENUM(NSUInteger, NSBatchInsertRequestResultType) {
  NSBatchInsertRequestResultTypeStatusOnly SWIFT_NAME(statusOnly) = (NSUInteger)0,
  NSBatchInsertRequestResultTypeObjectIDs SWIFT_NAME(objectIDs) = (NSUInteger)1,
  NSBatchInsertRequestResultTypeCount SWIFT_NAME(count) = (NSUInteger)2,
};
typedef NS_ENUM(NSUInteger, NSBatchUpdateRequestResultType) {
  NSStatusOnlyResultType SWIFT_NAME(statusOnlyResultType) = (NSUInteger)0,
  NSUpdatedObjectIDsResultType SWIFT_NAME(updatedObjectIDsResultType) = (NSUInteger)1,
  NSUpdatedObjectsCountResultType SWIFT_NAME(updatedObjectsCountResultType) = (NSUInteger)2,
};
typedef NS_ENUM(NSUInteger, NSBatchDeleteRequestResultType) {
  NSBatchDeleteResultTypeStatusOnly SWIFT_NAME(resultTypeStatusOnly) = (NSUInteger)0,
  NSBatchDeleteResultTypeObjectIDs SWIFT_NAME(resultTypeObjectIDs) = (NSUInteger)1,
  NSBatchDeleteResultTypeCount SWIFT_NAME(resultTypeCount) = (NSUInteger)2,
};
typedef NS_ENUM(NSInteger, NSPersistentHistoryResultType) {
  NSPersistentHistoryResultTypeStatusOnly SWIFT_NAME(statusOnly) = (NSInteger)0,
  NSPersistentHistoryResultTypeObjectIDs SWIFT_NAME(objectIDs) = (NSInteger)1,
  NSPersistentHistoryResultTypeCount SWIFT_NAME(count) = (NSInteger)2,
  NSPersistentHistoryResultTypeTransactionsOnly SWIFT_NAME(transactionsOnly) = (NSInteger)3,
  NSPersistentHistoryResultTypeChangesOnly SWIFT_NAME(changesOnly) = (NSInteger)4,
  NSPersistentHistoryResultTypeTransactionsAndChanges SWIFT_NAME(transactionsAndChanges) = (NSInteger)5,
};
typedef NS_ENUM(NSInteger, NSPersistentCloudKitContainerEventResultType) {
  NSPersistentCloudKitContainerEventResultTypeEvents SWIFT_NAME(events) = (NSInteger)0,
  NSPersistentCloudKitContainerEventResultTypeCountEvents SWIFT_NAME(countEvents) = (NSInteger)1,
};
typedef NS_ENUM(NSUInteger, NSDeleteRule) {
  NSNoActionDeleteRule SWIFT_NAME(noActionDeleteRule) = (NSUInteger)0,
  NSNullifyDeleteRule SWIFT_NAME(nullifyDeleteRule) = (NSUInteger)1,
  NSCascadeDeleteRule SWIFT_NAME(cascadeDeleteRule) = (NSUInteger)2,
  NSDenyDeleteRule SWIFT_NAME(denyDeleteRule) = (NSUInteger)3,
};
typedef void (^ NSPersistentStoreAsynchronousFetchResultCompletionBlock)(NSAsynchronousFetchResult * _Nonnull);
@protocol NSFetchRequestResult <NSObject>
@end

@protocol NSFetchedResultsSectionInfo
@property (nonatomic, readonly) NSString * name;
@property (nonatomic, readonly) NSString * _Nullable indexTitle;
@property (nonatomic, readonly) NSUInteger numberOfObjects;
@property (nonatomic, readonly) NSArray * _Nullable objects;
@end

@protocol NSFetchedResultsControllerDelegate <NSObject>
@optional
- (void)controller:(NSFetchedResultsController *)controller didChangeContentWithDifference:(NSOrderedCollectionDifference<NSManagedObjectID *> *)diff;
- (void)controller:(NSFetchedResultsController *)controller didChangeObject:(id)anObject atIndexPath:(NSIndexPath * _Nullable)indexPath forChangeType:(NSFetchedResultsChangeType)type newIndexPath:(NSIndexPath * _Nullable)newIndexPath;
- (void)controller:(NSFetchedResultsController *)controller didChangeSection:(id<NSFetchedResultsSectionInfo>)sectionInfo atIndex:(NSUInteger)sectionIndex forChangeType:(NSFetchedResultsChangeType)type;
- (void)controllerWillChangeContent:(NSFetchedResultsController *)controller;
- (void)controllerDidChangeContent:(NSFetchedResultsController *)controller;
- (NSString * _Nullable)controller:(NSFetchedResultsController *)controller sectionIndexTitleForSectionName:(NSString *)sectionName;
@end

@interface NSPersistentStore : NSObject
+ (NSDictionary<NSString *, id> * _Nullable)metadataForPersistentStoreWithURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
+ (BOOL)setMetadata:(NSDictionary<NSString *, id> * _Nullable)metadata forPersistentStoreWithURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, class, readonly) Class migrationManagerClass;
- (instancetype)initWithPersistentStoreCoordinator:(NSPersistentStoreCoordinator * _Nullable)root configurationName:(NSString * _Nullable)name URL:(NSURL *)url options:(NSDictionary * _Nullable)options;
- (instancetype)init;
- (BOOL)loadMetadata:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, readonly) NSPersistentStoreCoordinator * _Nullable persistentStoreCoordinator;
@property (nonatomic, readonly) NSString * configurationName;
@property (nonatomic, readonly) NSDictionary * _Nullable options;
@property (nonatomic) NSURL * _Nullable URL;
@property (nonatomic) NSString * identifier;
@property (nonatomic, readonly) NSString * type;
@property (nonatomic, getter=isReadOnly) BOOL readOnly;
@property (nonatomic) NSDictionary<NSString *, id> * _Nullable metadata;
- (void)didAddToPersistentStoreCoordinator:(NSPersistentStoreCoordinator *)coordinator;
- (void)willRemoveFromPersistentStoreCoordinator:(NSPersistentStoreCoordinator * _Nullable)coordinator;
@property (nonatomic, readonly) NSCoreDataCoreSpotlightDelegate * coreSpotlightExporter;
@end

@interface NSAtomicStore : NSPersistentStore
- (instancetype)initWithPersistentStoreCoordinator:(NSPersistentStoreCoordinator * _Nullable)coordinator configurationName:(NSString * _Nullable)configurationName URL:(NSURL *)url options:(NSDictionary * _Nullable)options;
- (BOOL)load:(NSError * _Nullable * _Nullable)error;
- (BOOL)save:(NSError * _Nullable * _Nullable)error;
- (NSAtomicStoreCacheNode *)newCacheNodeForManagedObject:(NSManagedObject *)managedObject;
- (void)updateCacheNode:(NSAtomicStoreCacheNode *)node fromManagedObject:(NSManagedObject *)managedObject;
@property (nonatomic, readonly) NSSet<NSAtomicStoreCacheNode *> * cacheNodes;
- (void)addCacheNodes:(NSSet<NSAtomicStoreCacheNode *> *)cacheNodes;
- (void)willRemoveCacheNodes:(NSSet<NSAtomicStoreCacheNode *> *)cacheNodes;
- (NSAtomicStoreCacheNode * _Nullable)cacheNodeForObjectID:(NSManagedObjectID *)objectId;
- (NSManagedObjectID *)objectIDForEntity:(NSEntityDescription *)entity referenceObject:(id)data;
- (id)newReferenceObjectForManagedObject:(NSManagedObject *)managedObject;
- (id)referenceObjectForObjectID:(NSManagedObjectID *)objectId;
@end

@interface NSAtomicStoreCacheNode : NSObject
- (instancetype)initWithObjectID:(NSManagedObjectID *)moid;
@property (nonatomic, readonly) NSManagedObjectID * objectID;
@property (nonatomic) NSMutableDictionary<NSString *, id> * _Nullable propertyCache;
- (id _Nullable)valueForKey:(NSString *)key;
- (void)setValue:(id _Nullable)value forKey:(NSString *)key;
@end

@interface NSPropertyDescription : NSObject <NSCoding, NSCopying>
- (NSEntityDescription *)entity;
@property (nonatomic) NSString * name;
@property (nonatomic, getter=isOptional) BOOL optional;
@property (nonatomic, getter=isTransient) BOOL transient;
@property (nonatomic, readonly) NSArray<NSPredicate *> * validationPredicates;
@property (nonatomic, readonly) NSArray * validationWarnings;
- (void)setValidationPredicates:(NSArray<NSPredicate *> * _Nullable)validationPredicates withValidationWarnings:(NSArray<NSString *> * _Nullable)validationWarnings;
@property (nonatomic) NSDictionary * _Nullable userInfo;
@property (nonatomic, getter=isIndexed) BOOL indexed;
@property (nonatomic, readonly) NSData * versionHash;
@property (nonatomic) NSString * _Nullable versionHashModifier;
@property (nonatomic, getter=isIndexedBySpotlight) BOOL indexedBySpotlight;
@property (nonatomic, getter=isStoredInExternalRecord) BOOL storedInExternalRecord;
@property (nonatomic) NSString * _Nullable renamingIdentifier;
@end

@interface NSAttributeDescription : NSPropertyDescription
@property (nonatomic) NSAttributeType attributeType;
@property (nonatomic) NSString * _Nullable attributeValueClassName;
@property (nonatomic) id _Nullable defaultValue;
@property (nonatomic, readonly) NSData * versionHash;
@property (nonatomic) NSString * _Nullable valueTransformerName;
@property (nonatomic) BOOL allowsExternalBinaryDataStorage;
@property (nonatomic) BOOL preservesValueInHistoryOnDeletion;
@property (nonatomic) BOOL allowsCloudEncryption;
@end

@interface NSPersistentStoreRequest : NSObject <NSCopying>
@property (nonatomic) NSArray<NSPersistentStore *> * _Nullable affectedStores;
@property (nonatomic, readonly) NSPersistentStoreRequestType requestType;
@end

@interface NSBatchDeleteRequest : NSPersistentStoreRequest
- (instancetype)init;
- (instancetype)initWithFetchRequest:(NSFetchRequest *)fetch;
- (instancetype)initWithObjectIDs:(NSArray<NSManagedObjectID *> *)objects;
@property (nonatomic) NSBatchDeleteRequestResultType resultType;
- (NSFetchRequest *)fetchRequest;
@end

@interface NSBatchInsertRequest : NSPersistentStoreRequest
@property (nonatomic, readonly) NSString * entityName;
- (NSEntityDescription * _Nullable)entity;
@property (nonatomic) NSArray<NSDictionary<NSString *, id> *> * _Nullable objectsToInsert;
@property (nonatomic) BOOL (^ _Nullable dictionaryHandler)(NSMutableDictionary<NSString *, id> * _Nonnull);
@property (nonatomic) BOOL (^ _Nullable managedObjectHandler)(NSManagedObject * _Nonnull);
@property (nonatomic) NSBatchInsertRequestResultType resultType;
+ (instancetype)batchInsertRequestWithEntityName:(NSString *)entityName objects:(NSArray<NSDictionary<NSString *, id> *> *)dictionaries;
+ (instancetype _Nonnull)batchInsertRequestWithEntityName:(NSString * _Nonnull)entityName dictionaryHandler:(BOOL (^ _Nonnull )(NSMutableDictionary<NSString *, id> * _Nonnull))handler;
+ (instancetype _Nonnull)batchInsertRequestWithEntityName:(NSString * _Nonnull)entityName managedObjectHandler:(BOOL (^ _Nonnull )(NSManagedObject * _Nonnull))handler;
- (instancetype)init;
- (instancetype)initWithEntityName:(NSString *)entityName objects:(NSArray<NSDictionary<NSString *, id> *> *)dictionaries;
- (instancetype)initWithEntity:(NSEntityDescription *)entity objects:(NSArray<NSDictionary<NSString *, id> *> *)dictionaries;
- (instancetype _Nonnull)initWithEntity:(NSEntityDescription * _Nonnull)entity dictionaryHandler:(BOOL (^ _Nonnull )(NSMutableDictionary<NSString *, id> * _Nonnull))handler;
- (instancetype _Nonnull)initWithEntity:(NSEntityDescription * _Nonnull)entity managedObjectHandler:(BOOL (^ _Nonnull )(NSManagedObject * _Nonnull))handler;
- (instancetype _Nonnull)initWithEntityName:(NSString * _Nonnull)entityName dictionaryHandler:(BOOL (^ _Nonnull )(NSMutableDictionary<NSString *, id> * _Nonnull))handler;
- (instancetype _Nonnull)initWithEntityName:(NSString * _Nonnull)entityName managedObjectHandler:(BOOL (^ _Nonnull )(NSManagedObject * _Nonnull))handler;
@end

@interface NSBatchUpdateRequest : NSPersistentStoreRequest
+ (instancetype)batchUpdateRequestWithEntityName:(NSString *)entityName;
- (instancetype)initWithEntityName:(NSString *)entityName;
- (instancetype)initWithEntity:(NSEntityDescription *)entity;
@property (nonatomic, readonly) NSString * entityName;
- (NSEntityDescription *)entity;
@property (nonatomic) NSPredicate * _Nullable predicate;
@property (nonatomic) BOOL includesSubentities;
@property (nonatomic) NSBatchUpdateRequestResultType resultType;
@property (nonatomic) NSDictionary * _Nullable propertiesToUpdate;
@end

@interface NSCompositeAttributeDescription : NSAttributeDescription
@property (nonatomic) NSArray<NSAttributeDescription *> * elements;
@end

@interface NSCoreDataCoreSpotlightDelegate : NSObject
@property (nonatomic, readonly) BOOL isIndexingEnabled;
@property (nonatomic, readonly) NSString * domainIdentifier;
@property (nonatomic, readonly) NSString * _Nullable indexName;
- (instancetype)init;
- (instancetype)initForStoreWithDescription:(NSPersistentStoreDescription *)description coordinator:(NSPersistentStoreCoordinator *)psc;
- (instancetype)initForStoreWithDescription:(NSPersistentStoreDescription *)description model:(NSManagedObjectModel *)model;
- (void)startSpotlightIndexing;
- (void)stopSpotlightIndexing;
- (void)deleteSpotlightIndexWithCompletionHandler:(void (^ _Nonnull )(NSError * _Nullable))completionHandler;
@end

@interface NSMigrationStage : NSObject
@property (nonatomic) NSString * label;
@end

@interface NSCustomMigrationStage : NSMigrationStage
@property (nonatomic, readonly) NSManagedObjectModelReference * currentModel;
@property (nonatomic, readonly) NSManagedObjectModelReference * nextModel;
@property (nonatomic) BOOL (^ _Nullable willMigrateHandler)(NSStagedMigrationManager * _Nonnull, NSCustomMigrationStage * _Nonnull, NSError * _Nullable * _Nullable);
@property (nonatomic) BOOL (^ _Nullable didMigrateHandler)(NSStagedMigrationManager * _Nonnull, NSCustomMigrationStage * _Nonnull, NSError * _Nullable * _Nullable);
- (instancetype)init;
- (instancetype)initWithCurrentModelReference:(NSManagedObjectModelReference *)currentModel nextModelReference:(NSManagedObjectModelReference *)nextModel;
@end

@interface NSDerivedAttributeDescription : NSAttributeDescription
@property (nonatomic) NSExpression * _Nullable derivationExpression;
@end

@interface NSEntityDescription : NSObject <NSCoding, NSCopying, NSFastEnumeration>
+ (NSEntityDescription * _Nullable)entityForName:(NSString *)entityName inManagedObjectContext:(NSManagedObjectContext *)context;
+ (NSManagedObject *)insertNewObjectForEntityForName:(NSString *)entityName inManagedObjectContext:(NSManagedObjectContext *)context;
@property (nonatomic, readonly) NSManagedObjectModel * managedObjectModel;
@property (nonatomic) NSString * managedObjectClassName;
@property (nonatomic) NSString * _Nullable name;
@property (nonatomic, getter=isAbstract) BOOL abstract;
@property (nonatomic, readonly) NSDictionary<NSString *, NSEntityDescription *> * subentitiesByName;
@property (nonatomic) NSArray<NSEntityDescription *> * subentities;
@property (nonatomic, readonly) NSEntityDescription * _Nullable superentity;
@property (nonatomic, readonly) NSDictionary<NSString *, NSPropertyDescription *> * propertiesByName;
@property (nonatomic) NSArray<NSPropertyDescription *> * properties;
@property (nonatomic) NSDictionary * _Nullable userInfo;
@property (nonatomic, readonly) NSDictionary<NSString *, NSAttributeDescription *> * attributesByName;
@property (nonatomic, readonly) NSDictionary<NSString *, NSRelationshipDescription *> * relationshipsByName;
- (NSArray<NSRelationshipDescription *> *)relationshipsWithDestinationEntity:(NSEntityDescription *)entity;
- (BOOL)isKindOfEntity:(NSEntityDescription *)entity;
@property (nonatomic, readonly) NSData * versionHash;
@property (nonatomic) NSString * _Nullable versionHashModifier;
@property (nonatomic) NSString * _Nullable renamingIdentifier;
@property (nonatomic) NSArray<NSFetchIndexDescription *> * indexes;
@property (nonatomic) NSArray<NSArray<id> *> * uniquenessConstraints;
@property (nonatomic) NSArray<NSArray<id> *> * compoundIndexes;
@property (nonatomic) NSExpression * coreSpotlightDisplayNameExpression;
@end

@interface NSEntityMapping : NSObject
@property (nonatomic) NSString * name;
@property (nonatomic) NSEntityMappingType mappingType;
@property (nonatomic) NSString * _Nullable sourceEntityName;
@property (nonatomic) NSData * _Nullable sourceEntityVersionHash;
@property (nonatomic) NSString * _Nullable destinationEntityName;
@property (nonatomic) NSData * _Nullable destinationEntityVersionHash;
@property (nonatomic) NSArray<NSPropertyMapping *> * _Nullable attributeMappings;
@property (nonatomic) NSArray<NSPropertyMapping *> * _Nullable relationshipMappings;
@property (nonatomic) NSExpression * _Nullable sourceExpression;
@property (nonatomic) NSDictionary * _Nullable userInfo;
@property (nonatomic) NSString * _Nullable entityMigrationPolicyClassName;
@end

@interface NSEntityMigrationPolicy : NSObject
- (BOOL)beginEntityMapping:(NSEntityMapping * _Nonnull)mapping manager:(NSMigrationManager * _Nonnull)manager error:(NSError * _Nullable * _Nullable)error;
- (BOOL)createDestinationInstancesForSourceInstance:(NSManagedObject * _Nonnull)sInstance entityMapping:(NSEntityMapping * _Nonnull)mapping manager:(NSMigrationManager * _Nonnull)manager error:(NSError * _Nullable * _Nullable)error;
- (BOOL)endInstanceCreationForEntityMapping:(NSEntityMapping * _Nonnull)mapping manager:(NSMigrationManager * _Nonnull)manager error:(NSError * _Nullable * _Nullable)error;
- (BOOL)createRelationshipsForDestinationInstance:(NSManagedObject * _Nonnull)dInstance entityMapping:(NSEntityMapping * _Nonnull)mapping manager:(NSMigrationManager * _Nonnull)manager error:(NSError * _Nullable * _Nullable)error;
- (BOOL)endRelationshipCreationForEntityMapping:(NSEntityMapping * _Nonnull)mapping manager:(NSMigrationManager * _Nonnull)manager error:(NSError * _Nullable * _Nullable)error;
- (BOOL)performCustomValidationForEntityMapping:(NSEntityMapping * _Nonnull)mapping manager:(NSMigrationManager * _Nonnull)manager error:(NSError * _Nullable * _Nullable)error;
- (BOOL)endEntityMapping:(NSEntityMapping * _Nonnull)mapping manager:(NSMigrationManager * _Nonnull)manager error:(NSError * _Nullable * _Nullable)error;
@end

@interface NSExpressionDescription : NSPropertyDescription
@property (nonatomic) NSExpression * _Nullable expression;
@property (nonatomic) NSAttributeType expressionResultType;
@end

@interface NSFetchIndexDescription : NSObject <NSCoding, NSCopying>
- (instancetype)initWithName:(NSString *)name elements:(NSArray<NSFetchIndexElementDescription *> * _Nullable)elements;
@property (nonatomic) NSString * name;
@property (nonatomic) NSArray<NSFetchIndexElementDescription *> * elements;
- (NSEntityDescription * _Nullable)entity;
@property (nonatomic) NSPredicate * _Nullable partialIndexPredicate;
@end

@interface NSFetchIndexElementDescription : NSObject <NSCoding, NSCopying>
- (instancetype)initWithProperty:(NSPropertyDescription *)property collationType:(NSFetchIndexElementType)collationType;
@property (nonatomic, readonly) NSPropertyDescription * _Nullable property;
@property (nonatomic, readonly) NSString * _Nullable propertyName;
@property (nonatomic) NSFetchIndexElementType collationType;
@property (nonatomic, getter=isAscending) BOOL ascending;
@property (nonatomic, readonly) NSFetchIndexDescription * _Nullable indexDescription;
@end

@interface NSFetchRequest<ResultType> : NSPersistentStoreRequest <NSCoding>
+ (instancetype)fetchRequestWithEntityName:(NSString *)entityName;
- (instancetype)init;
- (instancetype)initWithEntityName:(NSString *)entityName;
- (NSArray<ResultType> * _Nullable)execute:(NSError * _Nullable * _Nullable)error;
@property (nonatomic) NSEntityDescription * _Nullable entity;
@property (nonatomic, readonly) NSString * _Nullable entityName;
@property (nonatomic) NSPredicate * _Nullable predicate;
@property (nonatomic) NSArray<NSSortDescriptor *> * _Nullable sortDescriptors;
@property (nonatomic) NSUInteger fetchLimit;
@property (nonatomic) NSArray<NSPersistentStore *> * _Nullable affectedStores;
@property (nonatomic) NSFetchRequestResultType resultType;
@property (nonatomic) BOOL includesSubentities;
@property (nonatomic) BOOL includesPropertyValues;
@property (nonatomic) BOOL returnsObjectsAsFaults;
@property (nonatomic) NSArray<NSString *> * _Nullable relationshipKeyPathsForPrefetching;
@property (nonatomic) BOOL includesPendingChanges;
@property (nonatomic) BOOL returnsDistinctResults;
@property (nonatomic) NSArray * _Nullable propertiesToFetch;
@property (nonatomic) NSUInteger fetchOffset;
@property (nonatomic) NSUInteger fetchBatchSize;
@property (nonatomic) BOOL shouldRefreshRefetchedObjects;
@property (nonatomic) NSArray * _Nullable propertiesToGroupBy;
@property (nonatomic) NSPredicate * _Nullable havingPredicate;
@end

@interface NSAsynchronousFetchRequest<ResultType> : NSPersistentStoreRequest
- (NSFetchRequest<ResultType> *)fetchRequest;
@property (nonatomic, readonly) NSPersistentStoreAsynchronousFetchResultCompletionBlock _Null_unspecified completionBlock;
@property (nonatomic) NSInteger estimatedResultCount;
- (instancetype _Nonnull)initWithFetchRequest:(NSFetchRequest<ResultType> * _Nonnull)request completionBlock:(void (^ _Nullable )(NSAsynchronousFetchResult<ResultType> * _Nonnull))blk;
@end

@interface NSFetchRequestExpression : NSExpression
+ (NSExpression *)expressionForFetch:(NSExpression *)fetch context:(NSExpression *)context countOnly:(BOOL)countFlag;
@property (nonatomic, readonly) NSExpression * requestExpression;
@property (nonatomic, readonly) NSExpression * contextExpression;
@property (nonatomic, readonly) BOOL isCountOnlyRequest;
@end

@interface NSFetchedPropertyDescription : NSPropertyDescription
@property (nonatomic) NSFetchRequest * _Nullable fetchRequest;
@end

@interface NSFetchedResultsController<ResultType> : NSObject
- (instancetype)initWithFetchRequest:(NSFetchRequest<ResultType> *)fetchRequest managedObjectContext:(NSManagedObjectContext *)context sectionNameKeyPath:(NSString * _Nullable)sectionNameKeyPath cacheName:(NSString * _Nullable)name;
- (BOOL)performFetch:(NSError * _Nullable * _Nullable)error;
- (NSFetchRequest<ResultType> *)fetchRequest;
@property (nonatomic, readonly) NSManagedObjectContext * managedObjectContext;
@property (nonatomic, readonly) NSString * _Nullable sectionNameKeyPath;
@property (nonatomic, readonly) NSString * _Nullable cacheName;
@property (nonatomic) id<NSFetchedResultsControllerDelegate> _Nullable delegate;
+ (void)deleteCacheWithName:(NSString * _Nullable)name;
@property (nonatomic, readonly) NSArray<ResultType> * _Nullable fetchedObjects;
- (ResultType _Nonnull)objectAtIndexPath:(NSIndexPath * _Nonnull)indexPath;
- (NSIndexPath * _Nullable)indexPathForObject:(ResultType _Nonnull)object;
- (NSString * _Nullable)sectionIndexTitleForSectionName:(NSString *)sectionName;
@property (nonatomic, readonly) NSArray<NSString *> * sectionIndexTitles;
@property (nonatomic, readonly) NSArray<id<NSFetchedResultsSectionInfo>> * _Nullable sections;
- (NSInteger)sectionForSectionIndexTitle:(NSString *)title atIndex:(NSInteger)sectionIndex;
@end

@interface NSIncrementalStore : NSPersistentStore
- (BOOL)loadMetadata:(NSError * _Nullable * _Nullable)error;
- (id _Nullable)executeRequest:(NSPersistentStoreRequest * _Nonnull)request withContext:(NSManagedObjectContext * _Nullable)context error:(NSError * _Nullable * _Nullable)error;
- (NSIncrementalStoreNode * _Nullable)newValuesForObjectWithID:(NSManagedObjectID * _Nonnull)objectId withContext:(NSManagedObjectContext * _Nonnull)context error:(NSError * _Nullable * _Nullable)error;
- (id _Nullable)newValueForRelationship:(NSRelationshipDescription * _Nonnull)relationship forObjectWithID:(NSManagedObjectID * _Nonnull)objectId withContext:(NSManagedObjectContext * _Nullable)context error:(NSError * _Nullable * _Nullable)error;
+ (id)identifierForNewStoreAtURL:(NSURL *)storeUrl;
- (NSArray<NSManagedObjectID *> * _Nullable)obtainPermanentIDsForObjects:(NSArray<NSManagedObject *> * _Nonnull)array error:(NSError * _Nullable * _Nullable)error;
- (void)managedObjectContextDidRegisterObjectsWithIDs:(NSArray<NSManagedObjectID *> *)objectIDs;
- (void)managedObjectContextDidUnregisterObjectsWithIDs:(NSArray<NSManagedObjectID *> *)objectIDs;
- (NSManagedObjectID *)newObjectIDForEntity:(NSEntityDescription *)entity referenceObject:(id)data;
- (id)referenceObjectForObjectID:(NSManagedObjectID *)objectId;
@end

@interface NSIncrementalStoreNode : NSObject
- (instancetype)initWithObjectID:(NSManagedObjectID *)objectId withValues:(NSDictionary<NSString *, id> *)values version:(uint64_t)version;
- (void)updateWithValues:(NSDictionary<NSString *, id> *)values version:(uint64_t)version;
@property (nonatomic, readonly) NSManagedObjectID * objectID;
@property (nonatomic, readonly) uint64_t version;
- (id _Nullable)valueForPropertyDescription:(NSPropertyDescription *)prop;
@end

@interface NSLightweightMigrationStage : NSMigrationStage
@property (nonatomic, readonly) NSArray<NSString *> * versionChecksums;
- (instancetype)init;
- (instancetype)initWithVersionChecksums:(NSArray<NSString *> *)versionChecksums;
@end

@interface NSManagedObject : NSObject <NSFetchRequestResult>
@property (nonatomic, class, readonly) BOOL contextShouldIgnoreUnmodeledPropertyChanges;
+ (NSEntityDescription *)entity;
+ (NSFetchRequest *)fetchRequest;
- (NSManagedObject *)initWithEntity:(NSEntityDescription *)entity insertIntoManagedObjectContext:(NSManagedObjectContext * _Nullable)context;
- (instancetype)initWithContext:(NSManagedObjectContext *)moc;
@property (nonatomic, readonly) NSManagedObjectContext * _Nullable managedObjectContext;
- (NSEntityDescription *)entity;
@property (nonatomic, readonly) NSManagedObjectID * objectID;
@property (nonatomic, readonly) BOOL isInserted;
@property (nonatomic, readonly) BOOL isUpdated;
@property (nonatomic, readonly) BOOL isDeleted;
@property (nonatomic, readonly) BOOL hasChanges;
@property (nonatomic, readonly) BOOL hasPersistentChangedValues;
@property (nonatomic, readonly) BOOL isFault;
- (BOOL)hasFaultForRelationshipNamed:(NSString *)key;
- (NSArray<NSManagedObjectID *> *)objectIDsForRelationshipNamed:(NSString *)key;
@property (nonatomic, readonly) NSUInteger faultingState;
- (void)willAccessValueForKey:(NSString * _Nullable)key;
- (void)didAccessValueForKey:(NSString * _Nullable)key;
- (void)willChangeValueForKey:(NSString *)key;
- (void)didChangeValueForKey:(NSString *)key;
- (void)willChangeValueForKey:(NSString *)inKey withSetMutation:(NSKeyValueSetMutationKind)inMutationKind usingObjects:(NSSet *)inObjects;
- (void)didChangeValueForKey:(NSString *)inKey withSetMutation:(NSKeyValueSetMutationKind)inMutationKind usingObjects:(NSSet *)inObjects;
- (void)awakeFromFetch;
- (void)awakeFromInsert;
- (void)awakeFromSnapshotEvents:(NSSnapshotEventType)flags;
- (void)prepareForDeletion;
- (void)willSave;
- (void)didSave;
- (void)willTurnIntoFault;
- (void)didTurnIntoFault;
- (id _Nullable)valueForKey:(NSString *)key;
- (void)setValue:(id _Nullable)value forKey:(NSString *)key;
- (id _Nullable)primitiveValueForKey:(NSString *)key;
- (void)setPrimitiveValue:(id _Nullable)value forKey:(NSString *)key;
- (NSDictionary<NSString *, id> *)committedValuesForKeys:(NSArray<NSString *> * _Nullable)keys;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * changedValues;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * changedValuesForCurrentEvent;
- (BOOL)validateValue:(id _Nullable * _Nonnull)value forKey:(NSString * _Nonnull)key error:(NSError * _Nullable * _Nullable)error;
- (BOOL)validateForDelete:(NSError * _Nullable * _Nullable)error;
- (BOOL)validateForInsert:(NSError * _Nullable * _Nullable)error;
- (BOOL)validateForUpdate:(NSError * _Nullable * _Nullable)error;
@property (nonatomic) void * _Nullable observationInfo;
@end

@interface NSManagedObjectContext : NSObject <NSCoding, NSLocking>
- (instancetype)init;
- (instancetype)initWithConcurrencyType:(NSManagedObjectContextConcurrencyType)ct;
- (void)performBlock:(void (^ _Nonnull )(void))block SWIFT_NAME(__perform(_:));
- (void)performBlockAndWait:(NS_NOESCAPE void (^ _Nonnull )(void))block SWIFT_NAME(__performAndWait(_:));
@property (nonatomic) NSPersistentStoreCoordinator * _Nullable persistentStoreCoordinator;
@property (nonatomic) NSManagedObjectContext * _Nullable parentContext;
@property (nonatomic) NSString * _Nullable name;
@property (nonatomic) NSUndoManager * _Nullable undoManager;
@property (nonatomic, readonly) BOOL hasChanges;
@property (nonatomic, readonly) NSMutableDictionary * userInfo;
@property (nonatomic, readonly) NSManagedObjectContextConcurrencyType concurrencyType;
- (NSManagedObject * _Nullable)objectRegisteredForID:(NSManagedObjectID *)objectId;
- (NSManagedObject *)objectWithID:(NSManagedObjectID *)objectId;
- (NSManagedObject * _Nullable)existingObjectWithID:(NSManagedObjectID * _Nonnull)objectId error:(NSError * _Nullable * _Nullable)error;
- (NSArray * _Nullable)executeFetchRequest:(NSFetchRequest * _Nonnull)request error:(NSError * _Nullable * _Nullable)error SWIFT_NAME(__fetch(_:));
- (NSPersistentStoreResult * _Nullable)executeRequest:(NSPersistentStoreRequest * _Nonnull)request error:(NSError * _Nullable * _Nullable)error;
- (void)insertObject:(NSManagedObject *)object;
- (void)deleteObject:(NSManagedObject *)object;
- (void)refreshObject:(NSManagedObject *)object mergeChanges:(BOOL)flag;
- (void)detectConflictsForObject:(NSManagedObject *)object;
- (void)observeValueForKeyPath:(NSString * _Nullable)keyPath ofObject:(id _Nullable)object change:(NSDictionary<NSString *, id> * _Nullable)change context:(void * _Nullable)context;
- (void)processPendingChanges;
- (void)assignObject:(id)object toPersistentStore:(NSPersistentStore *)store;
@property (nonatomic, readonly) NSSet<NSManagedObject *> * insertedObjects;
@property (nonatomic, readonly) NSSet<NSManagedObject *> * updatedObjects;
@property (nonatomic, readonly) NSSet<NSManagedObject *> * deletedObjects;
@property (nonatomic, readonly) NSSet<NSManagedObject *> * registeredObjects;
- (void)undo;
- (void)redo;
- (void)reset;
- (void)rollback;
- (BOOL)save:(NSError * _Nullable * _Nullable)error;
- (void)refreshAllObjects;
- (void)lock;
- (void)unlock;
- (BOOL)tryLock;
@property (nonatomic) BOOL propagatesDeletesAtEndOfEvent;
@property (nonatomic) BOOL retainsRegisteredObjects;
@property (nonatomic) BOOL shouldDeleteInaccessibleFaults;
- (BOOL)shouldHandleInaccessibleFault:(NSManagedObject *)fault forObjectID:(NSManagedObjectID *)oid triggeredByProperty:(NSPropertyDescription * _Nullable)property;
@property (nonatomic) NSTimeInterval stalenessInterval;
@property (nonatomic) id mergePolicy;
- (BOOL)obtainPermanentIDsForObjects:(NSArray<NSManagedObject *> * _Nonnull)objects error:(NSError * _Nullable * _Nullable)error;
- (void)mergeChangesFromContextDidSaveNotification:(NSNotification *)notification;
+ (void)mergeChangesFromRemoteContextSave:(NSDictionary *)changeNotificationData intoContexts:(NSArray<NSManagedObjectContext *> *)contexts;
@property (nonatomic, readonly) NSQueryGenerationToken * _Nullable queryGenerationToken;
- (BOOL)setQueryGenerationFromToken:(NSQueryGenerationToken * _Nullable)generation error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic) BOOL automaticallyMergesChangesFromParent;
@property (nonatomic) NSString * _Nullable transactionAuthor;
@end

@interface NSManagedObjectID : NSObject <NSFetchRequestResult, NSCopying>
- (NSEntityDescription *)entity;
@property (nonatomic, readonly) NSPersistentStore * _Nullable persistentStore;
@property (nonatomic, readonly) BOOL isTemporaryID;
@property (nonatomic, readonly) NSURL * URIRepresentation;
@end

@interface NSManagedObjectModel : NSObject <NSCoding, NSCopying, NSFastEnumeration>
+ (NSManagedObjectModel * _Nullable)mergedModelFromBundles:(NSArray<NSBundle *> * _Nullable)bundles;
+ (NSManagedObjectModel * _Nullable)modelByMergingModels:(NSArray<NSManagedObjectModel *> * _Nullable)models;
- (instancetype)init;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL *)url;
@property (nonatomic, readonly) NSDictionary<NSString *, NSEntityDescription *> * entitiesByName;
@property (nonatomic) NSArray<NSEntityDescription *> * entities;
@property (nonatomic, readonly) NSArray<NSString *> * configurations;
- (NSArray<NSEntityDescription *> * _Nullable)entitiesForConfiguration:(NSString * _Nullable)configuration;
- (void)setEntities:(NSArray<NSEntityDescription *> *)entities forConfiguration:(NSString *)configuration;
- (void)setFetchRequestTemplate:(NSFetchRequest * _Nullable)fetchRequestTemplate forName:(NSString *)name;
- (NSFetchRequest * _Nullable)fetchRequestTemplateForName:(NSString *)name;
- (NSFetchRequest * _Nullable)fetchRequestFromTemplateWithName:(NSString *)name substitutionVariables:(NSDictionary<NSString *, id> *)variables;
@property (nonatomic) NSDictionary<NSString *, NSString *> * _Nullable localizationDictionary;
+ (NSManagedObjectModel * _Nullable)mergedModelFromBundles:(NSArray<NSBundle *> * _Nullable)bundles forStoreMetadata:(NSDictionary<NSString *, id> *)metadata;
+ (NSManagedObjectModel * _Nullable)modelByMergingModels:(NSArray<NSManagedObjectModel *> *)models forStoreMetadata:(NSDictionary<NSString *, id> *)metadata;
@property (nonatomic, readonly) NSDictionary<NSString *, NSFetchRequest *> * fetchRequestTemplatesByName;
@property (nonatomic) NSSet * versionIdentifiers;
- (BOOL)isConfiguration:(NSString * _Nullable)configuration compatibleWithStoreMetadata:(NSDictionary<NSString *, id> *)metadata;
@property (nonatomic, readonly) NSDictionary<NSString *, NSData *> * entityVersionHashesByName;
@property (nonatomic, readonly) NSString * versionChecksum;
+ (NSDictionary<NSString *, NSString *> * _Nullable)checksumsForVersionedModelAtURL:(NSURL * _Nonnull)modelUrl error:(NSError * _Nullable * _Nullable)error;
@end

@interface NSManagedObjectModelReference : NSObject
- (NSManagedObjectModel *)resolvedModel;
@property (nonatomic, readonly) NSString * versionChecksum;
- (instancetype)init;
- (instancetype)initWithModel:(NSManagedObjectModel *)model versionChecksum:(NSString *)versionChecksum;
- (instancetype)initWithFileURL:(NSURL *)fileUrl versionChecksum:(NSString *)versionChecksum;
- (instancetype)initWithEntityVersionHashes:(NSDictionary *)versionHash inBundle:(NSBundle * _Nullable)bundle versionChecksum:(NSString *)versionChecksum;
- (instancetype)initWithName:(NSString *)modelName inBundle:(NSBundle * _Nullable)bundle versionChecksum:(NSString *)versionChecksum;
@end

@interface NSMappingModel : NSObject
+ (NSMappingModel * _Nullable)mappingModelFromBundles:(NSArray<NSBundle *> * _Nullable)bundles forSourceModel:(NSManagedObjectModel * _Nullable)sourceModel destinationModel:(NSManagedObjectModel * _Nullable)destinationModel;
+ (NSMappingModel * _Nullable)inferredMappingModelForSourceModel:(NSManagedObjectModel * _Nonnull)sourceModel destinationModel:(NSManagedObjectModel * _Nonnull)destinationModel error:(NSError * _Nullable * _Nullable)error;
- (instancetype _Nullable)initWithContentsOfURL:(NSURL * _Nullable)url;
@property (nonatomic) NSArray<NSEntityMapping *> * _Nullable entityMappings;
@property (nonatomic, readonly) NSDictionary<NSString *, NSEntityMapping *> * entityMappingsByName;
@end

@interface NSMergeConflict : NSObject
@property (nonatomic, readonly) NSManagedObject * sourceObject;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * _Nullable objectSnapshot;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * _Nullable cachedSnapshot;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * _Nullable persistedSnapshot;
- (NSUInteger)newVersionNumber;
@property (nonatomic, readonly) NSUInteger oldVersionNumber;
- (instancetype)initWithSource:(NSManagedObject *)srcObject newVersion:(NSUInteger)newvers oldVersion:(NSUInteger)oldvers cachedSnapshot:(NSDictionary<NSString *, id> * _Nullable)cachesnap persistedSnapshot:(NSDictionary<NSString *, id> * _Nullable)persnap;
- (instancetype)init;
@end

@interface NSConstraintConflict : NSObject
@property (nonatomic, readonly) NSArray<NSString *> * constraint;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * constraintValues;
@property (nonatomic, readonly) NSManagedObject * _Nullable databaseObject;
@property (nonatomic, readonly) NSDictionary<NSString *, id> * _Nullable databaseSnapshot;
@property (nonatomic, readonly) NSArray<NSManagedObject *> * conflictingObjects;
@property (nonatomic, readonly) NSArray<NSDictionary *> * conflictingSnapshots;
- (instancetype)initWithConstraint:(NSArray<NSString *> *)contraint databaseObject:(NSManagedObject * _Nullable)databaseObject databaseSnapshot:(NSDictionary * _Nullable)databaseSnapshot conflictingObjects:(NSArray<NSManagedObject *> *)conflictingObjects conflictingSnapshots:(NSArray *)conflictingSnapshots;
@end

@interface NSMergePolicy : NSObject
@property (nonatomic, class, readonly) NSMergePolicy * errorMergePolicy;
@property (nonatomic, class, readonly) NSMergePolicy * rollbackMergePolicy;
@property (nonatomic, class, readonly) NSMergePolicy * overwriteMergePolicy;
@property (nonatomic, class, readonly) NSMergePolicy * mergeByPropertyObjectTrumpMergePolicy;
@property (nonatomic, class, readonly) NSMergePolicy * mergeByPropertyStoreTrumpMergePolicy;
@property (nonatomic, readonly) NSMergePolicyType mergeType;
- (instancetype)initWithMergeType:(NSMergePolicyType)ty;
- (instancetype)init;
- (BOOL)resolveConflicts:(NSArray * _Nonnull)list error:(NSError * _Nullable * _Nullable)error;
- (BOOL)resolveOptimisticLockingVersionConflicts:(NSArray<NSMergeConflict *> * _Nonnull)list error:(NSError * _Nullable * _Nullable)error;
- (BOOL)resolveConstraintConflicts:(NSArray<NSConstraintConflict *> * _Nonnull)list error:(NSError * _Nullable * _Nullable)error;
@end

@interface NSMigrationManager : NSObject
- (instancetype)initWithSourceModel:(NSManagedObjectModel *)sourceModel destinationModel:(NSManagedObjectModel *)destinationModel;
- (BOOL)migrateStoreFromURL:(NSURL * _Nonnull)sourceUrl type:(NSString * _Nonnull)sStoreType options:(NSDictionary * _Nullable)sOptions withMappingModel:(NSMappingModel * _Nullable)mappings toDestinationURL:(NSURL * _Nonnull)dUrl destinationType:(NSString * _Nonnull)dStoreType destinationOptions:(NSDictionary * _Nullable)dOptions error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic) BOOL usesStoreSpecificMigrationManager;
- (void)reset;
@property (nonatomic, readonly) NSMappingModel * mappingModel;
@property (nonatomic, readonly) NSManagedObjectModel * sourceModel;
@property (nonatomic, readonly) NSManagedObjectModel * destinationModel;
@property (nonatomic, readonly) NSManagedObjectContext * sourceContext;
@property (nonatomic, readonly) NSManagedObjectContext * destinationContext;
- (NSEntityDescription * _Nullable)sourceEntityForEntityMapping:(NSEntityMapping *)mEntity;
- (NSEntityDescription * _Nullable)destinationEntityForEntityMapping:(NSEntityMapping *)mEntity;
- (void)associateSourceInstance:(NSManagedObject *)sourceInstance withDestinationInstance:(NSManagedObject *)destinationInstance forEntityMapping:(NSEntityMapping *)entityMapping;
- (NSArray<NSManagedObject *> *)destinationInstancesForEntityMappingNamed:(NSString *)mappingName sourceInstances:(NSArray<NSManagedObject *> * _Nullable)sourceInstances;
- (NSArray<NSManagedObject *> *)sourceInstancesForEntityMappingNamed:(NSString *)mappingName destinationInstances:(NSArray<NSManagedObject *> * _Nullable)destinationInstances;
@property (nonatomic, readonly) NSEntityMapping * currentEntityMapping;
@property (nonatomic, readonly) float migrationProgress;
@property (nonatomic) NSDictionary * _Nullable userInfo;
- (void)cancelMigrationWithError:(NSError *)error;
@end

@interface NSPersistentContainer : NSObject
+ (instancetype)persistentContainerWithName:(NSString *)name;
+ (instancetype)persistentContainerWithName:(NSString *)name managedObjectModel:(NSManagedObjectModel *)model;
@property (nonatomic, class, readonly) NSURL * defaultDirectoryURL;
@property (nonatomic, readonly) NSString * name;
@property (nonatomic, readonly) NSManagedObjectContext * viewContext;
@property (nonatomic, readonly) NSManagedObjectModel * managedObjectModel;
@property (nonatomic, readonly) NSPersistentStoreCoordinator * persistentStoreCoordinator;
@property (nonatomic) NSArray<NSPersistentStoreDescription *> * persistentStoreDescriptions;
- (instancetype)initWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name managedObjectModel:(NSManagedObjectModel *)model;
- (void)loadPersistentStoresWithCompletionHandler:(void (^ _Nonnull )(NSPersistentStoreDescription * _Nonnull, NSError * _Nullable))block;
- (NSManagedObjectContext *)newBackgroundContext;
- (void)performBackgroundTask:(void (^ _Nonnull )(NSManagedObjectContext * _Nonnull))block;
@end

@interface NSPersistentCloudKitContainer : NSPersistentContainer
- (void)acceptShareInvitationsFromMetadata:(NSArray * _Nonnull)metadata intoPersistentStore:(NSPersistentStore * _Nonnull)persistentStore completion:(void (^ _Nullable )(NSArray * _Nullable, NSError * _Nullable))completion;
- (void)fetchParticipantsMatchingLookupInfos:(NSArray * _Nonnull)lookupInfos intoPersistentStore:(NSPersistentStore * _Nonnull)persistentStore completion:(void (^ _Nonnull )(NSArray * _Nullable, NSError * _Nullable))completion;
- (NSDictionary * _Nullable)fetchSharesMatchingObjectIDs:(NSArray<NSManagedObjectID *> * _Nonnull)objectIDs error:(NSError * _Nullable * _Nullable)error;
- (NSArray * _Nullable)fetchSharesInPersistentStore:(NSPersistentStore * _Nullable)persistentStore error:(NSError * _Nullable * _Nullable)error;
- (BOOL)initializeCloudKitSchemaWithOptions:(NSPersistentCloudKitContainerSchemaInitializationOptions)options error:(NSError * _Nullable * _Nullable)error;
- (NSDictionary *)recordsForManagedObjectIDs:(NSArray<NSManagedObjectID *> *)managedObjectIDs;
- (NSDictionary *)recordIDsForManagedObjectIDs:(NSArray<NSManagedObjectID *> *)managedObjectIDs;
- (BOOL)canUpdateRecordForManagedObjectWithID:(NSManagedObjectID *)objectId;
- (BOOL)canDeleteRecordForManagedObjectWithID:(NSManagedObjectID *)objectId;
- (BOOL)canModifyManagedObjectsInStore:(NSPersistentStore *)store;
@end

@interface NSPersistentCloudKitContainerEvent : NSObject <NSCopying>
@property (nonatomic, readonly) NSUUID * identifier;
@property (nonatomic, readonly) NSString * storeIdentifier;
@property (nonatomic, readonly) NSPersistentCloudKitContainerEventType type;
@property (nonatomic, readonly) NSDate * startDate;
@property (nonatomic, readonly) NSDate * _Nullable endDate;
@property (nonatomic, readonly) BOOL succeeded;
@property (nonatomic, readonly) NSError * _Nullable error;
- (instancetype)init;
@end

@interface NSPersistentCloudKitContainerEventRequest : NSPersistentStoreRequest
@property (nonatomic) NSPersistentCloudKitContainerEventResultType resultType;
+ (instancetype)fetchEventsAfterDate:(NSDate *)date;
+ (instancetype)fetchEventsAfterEvent:(NSPersistentCloudKitContainerEvent * _Nullable)event;
+ (instancetype)fetchEventsMatchingFetchRequest:(NSFetchRequest *)fetchRequest;
@property (nonatomic, class, readonly) NSFetchRequest * fetchRequestForEvents;
@end

@interface NSPersistentCloudKitContainerOptions : NSObject
@property (nonatomic, readonly) NSString * containerIdentifier;
- (instancetype)init;
- (instancetype)initWithContainerIdentifier:(NSString *)containerIdentifier;
@end

@interface NSPersistentHistoryChange : NSObject <NSCopying>
+ (NSEntityDescription * _Nullable)entityDescriptionWithContext:(NSManagedObjectContext *)context;
@property (nonatomic, class, readonly) NSEntityDescription * _Nullable entityDescription;
+ (NSFetchRequest * _Nullable)fetchRequest;
@property (nonatomic, readonly) int64_t changeID;
@property (nonatomic, readonly) NSManagedObjectID * changedObjectID;
@property (nonatomic, readonly) NSPersistentHistoryChangeType changeType;
@property (nonatomic, readonly) NSDictionary * _Nullable tombstone;
@property (nonatomic, readonly) NSPersistentHistoryTransaction * _Nullable transaction;
@property (nonatomic, readonly) NSSet<NSPropertyDescription *> * _Nullable updatedProperties;
@end

@interface NSPersistentHistoryChangeRequest : NSPersistentStoreRequest
+ (instancetype)fetchHistoryAfterDate:(NSDate *)date;
+ (instancetype)fetchHistoryAfterToken:(NSPersistentHistoryToken * _Nullable)token;
+ (instancetype)fetchHistoryAfterTransaction:(NSPersistentHistoryTransaction * _Nullable)transaction;
+ (instancetype)fetchHistoryWithFetchRequest:(NSFetchRequest *)fetchRequest;
+ (instancetype)deleteHistoryBeforeDate:(NSDate *)date;
+ (instancetype)deleteHistoryBeforeToken:(NSPersistentHistoryToken * _Nullable)token;
+ (instancetype)deleteHistoryBeforeTransaction:(NSPersistentHistoryTransaction * _Nullable)transaction;
@property (nonatomic) NSPersistentHistoryResultType resultType;
@property (nonatomic, readonly) NSPersistentHistoryToken * _Nullable token;
@property (nonatomic) NSFetchRequest * _Nullable fetchRequest;
@end

@interface NSPersistentHistoryToken : NSObject <NSCoding, NSCopying, NSSecureCoding>
@end

@interface NSPersistentHistoryTransaction : NSObject <NSCopying>
+ (NSEntityDescription * _Nullable)entityDescriptionWithContext:(NSManagedObjectContext *)context;
@property (nonatomic, class, readonly) NSEntityDescription * _Nullable entityDescription;
+ (NSFetchRequest * _Nullable)fetchRequest;
@property (nonatomic, readonly) NSDate * timestamp;
@property (nonatomic, readonly) NSArray<NSPersistentHistoryChange *> * _Nullable changes;
@property (nonatomic, readonly) int64_t transactionNumber;
@property (nonatomic, readonly) NSString * storeID;
@property (nonatomic, readonly) NSString * bundleID;
@property (nonatomic, readonly) NSString * processID;
@property (nonatomic, readonly) NSString * _Nullable contextName;
@property (nonatomic, readonly) NSString * _Nullable author;
@property (nonatomic, readonly) NSPersistentHistoryToken * token;
@property (nonatomic, readonly) NSNotification * objectIDNotification;
@end

@interface NSPersistentStoreCoordinator : NSObject <NSLocking>
- (instancetype)initWithManagedObjectModel:(NSManagedObjectModel *)model;
@property (nonatomic, readonly) NSManagedObjectModel * managedObjectModel;
@property (nonatomic, readonly) NSArray<NSPersistentStore *> * persistentStores;
@property (nonatomic) NSString * _Nullable name;
- (NSPersistentStore * _Nullable)persistentStoreForURL:(NSURL *)url;
- (NSURL *)URLForPersistentStore:(NSPersistentStore *)store;
- (BOOL)setURL:(NSURL *)url forPersistentStore:(NSPersistentStore *)store;
- (NSPersistentStore * _Nullable)addPersistentStoreWithType:(NSString * _Nonnull)storeType configuration:(NSString * _Nullable)configuration URL:(NSURL * _Nullable)storeUrl options:(NSDictionary * _Nullable)options error:(NSError * _Nullable * _Nullable)error;
- (void)addPersistentStoreWithDescription:(NSPersistentStoreDescription * _Nonnull)storeDescription completionHandler:(void (^ _Nonnull )(NSPersistentStoreDescription * _Nonnull, NSError * _Nullable))block;
- (BOOL)removePersistentStore:(NSPersistentStore * _Nonnull)store error:(NSError * _Nullable * _Nullable)error;
- (void)setMetadata:(NSDictionary<NSString *, id> * _Nullable)metadata forPersistentStore:(NSPersistentStore *)store;
- (NSDictionary<NSString *, id> *)metadataForPersistentStore:(NSPersistentStore *)store;
- (NSManagedObjectID * _Nullable)managedObjectIDForURIRepresentation:(NSURL *)url;
- (id _Nullable)executeRequest:(NSPersistentStoreRequest * _Nonnull)request withContext:(NSManagedObjectContext * _Nonnull)context error:(NSError * _Nullable * _Nullable)error;
@property (nonatomic, class, readonly) NSDictionary<NSString *, NSValue *> * registeredStoreTypes;
+ (void)registerStoreClass:(Class _Nullable)storeClass forStoreType:(NSString *)storeType;
+ (NSDictionary<NSString *, id> * _Nullable)metadataForPersistentStoreOfType:(NSString * _Nonnull)storeType URL:(NSURL * _Nonnull)url options:(NSDictionary * _Nullable)options error:(NSError * _Nullable * _Nullable)error;
+ (BOOL)setMetadata:(NSDictionary<NSString *, id> * _Nullable)metadata forPersistentStoreOfType:(NSString * _Nonnull)storeType URL:(NSURL * _Nonnull)url options:(NSDictionary * _Nullable)options error:(NSError * _Nullable * _Nullable)error;
+ (NSDictionary *)elementsDerivedFromExternalRecordURL:(NSURL *)fileUrl;
- (NSPersistentStore * _Nullable)importStoreWithIdentifier:(NSString * _Nullable)storeIdentifier fromExternalRecordsDirectory:(NSURL * _Nonnull)externalRecordsUrl toURL:(NSURL * _Nonnull)destinationUrl options:(NSDictionary * _Nullable)options withType:(NSString * _Nonnull)storeType error:(NSError * _Nullable * _Nullable)error;
- (NSPersistentStore * _Nullable)migratePersistentStore:(NSPersistentStore * _Nonnull)store toURL:(NSURL * _Nonnull)url options:(NSDictionary * _Nullable)options withType:(NSString * _Nonnull)storeType error:(NSError * _Nullable * _Nullable)error;
- (BOOL)destroyPersistentStoreAtURL:(NSURL * _Nonnull)url withType:(NSString * _Nonnull)storeType options:(NSDictionary * _Nullable)options error:(NSError * _Nullable * _Nullable)error;
- (BOOL)replacePersistentStoreAtURL:(NSURL * _Nonnull)destinationUrl destinationOptions:(NSDictionary * _Nullable)destinationOptions withPersistentStoreFromURL:(NSURL * _Nonnull)sourceUrl sourceOptions:(NSDictionary * _Nullable)sourceOptions storeType:(NSString * _Nonnull)storeType error:(NSError * _Nullable * _Nullable)error;
- (void)performBlock:(void (^ _Nonnull )(void))block;
- (void)performBlockAndWait:(NS_NOESCAPE void (^ _Nonnull )(void))block;
- (NSPersistentHistoryToken * _Nullable)currentPersistentHistoryTokenFromStores:(NSArray * _Nullable)stores;
- (BOOL)finishDeferredLightweightMigration:(NSError * _Nullable * _Nullable)error;
- (BOOL)finishDeferredLightweightMigrationTask:(NSError * _Nullable * _Nullable)error;
- (NSManagedObjectID *)managedObjectIDFromUTF8String:(char const *)utf8string length:(NSUInteger)len;
+ (NSDictionary * _Nullable)metadataForPersistentStoreWithURL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
- (void)lock;
- (void)unlock;
- (BOOL)tryLock;
+ (NSDictionary<NSString *, id> * _Nullable)metadataForPersistentStoreOfType:(NSString * _Nullable)storeType URL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
+ (BOOL)setMetadata:(NSDictionary<NSString *, id> * _Nullable)metadata forPersistentStoreOfType:(NSString * _Nullable)storeType URL:(NSURL * _Nonnull)url error:(NSError * _Nullable * _Nullable)error;
+ (BOOL)removeUbiquitousContentAndPersistentStoreAtURL:(NSURL * _Nonnull)storeUrl options:(NSDictionary * _Nullable)options error:(NSError * _Nullable * _Nullable)error;
@end

@interface NSPersistentStoreDescription : NSObject <NSCopying>
+ (instancetype)persistentStoreDescriptionWithURL:(NSURL *)url;
@property (nonatomic) NSString * type;
@property (nonatomic) NSString * _Nullable configuration;
@property (nonatomic) NSURL * _Nullable URL;
@property (nonatomic, readonly) NSDictionary<NSString *, NSObject *> * options;
- (void)setOption:(NSObject * _Nullable)option forKey:(NSString *)key;
@property (nonatomic, getter=isReadOnly) BOOL readOnly;
@property (nonatomic) NSTimeInterval timeout;
@property (nonatomic, readonly) NSDictionary<NSString *, NSObject *> * sqlitePragmas;
- (void)setValue:(NSObject * _Nullable)value forPragmaNamed:(NSString *)name;
@property (nonatomic) BOOL shouldAddStoreAsynchronously;
@property (nonatomic) BOOL shouldMigrateStoreAutomatically;
@property (nonatomic) BOOL shouldInferMappingModelAutomatically;
- (instancetype)initWithURL:(NSURL *)url;
@property (nonatomic) NSPersistentCloudKitContainerOptions * _Nullable cloudKitContainerOptions;
@end

@interface NSPersistentStoreResult : NSObject
@end

@interface NSPersistentStoreAsynchronousResult : NSPersistentStoreResult
@property (nonatomic, readonly) NSManagedObjectContext * managedObjectContext;
@property (nonatomic, readonly) NSError * _Nullable operationError;
@property (nonatomic, readonly) NSProgress * _Nullable progress;
- (void)cancel;
@end

@interface NSAsynchronousFetchResult<ResultType> : NSPersistentStoreAsynchronousResult
- (NSAsynchronousFetchRequest<ResultType> *)fetchRequest;
@property (nonatomic, readonly) NSArray<ResultType> * _Nullable finalResult;
@end

@interface NSBatchInsertResult : NSPersistentStoreResult
@property (nonatomic, readonly) id _Nullable result;
@property (nonatomic, readonly) NSBatchInsertRequestResultType resultType;
@end

@interface NSBatchUpdateResult : NSPersistentStoreResult
@property (nonatomic, readonly) id _Nullable result;
@property (nonatomic, readonly) NSBatchUpdateRequestResultType resultType;
@end

@interface NSBatchDeleteResult : NSPersistentStoreResult
@property (nonatomic, readonly) id _Nullable result;
@property (nonatomic, readonly) NSBatchDeleteRequestResultType resultType;
@end

@interface NSPersistentHistoryResult : NSPersistentStoreResult
@property (nonatomic, readonly) id _Nullable result;
@property (nonatomic, readonly) NSPersistentHistoryResultType resultType;
@end

@interface NSPersistentCloudKitContainerEventResult : NSPersistentStoreResult
@property (nonatomic, readonly) id _Nullable result;
@property (nonatomic, readonly) NSPersistentCloudKitContainerEventResultType resultType;
- (instancetype)init;
@end

@interface NSPropertyMapping : NSObject
@property (nonatomic) NSString * _Nullable name;
@property (nonatomic) NSExpression * _Nullable valueExpression;
@property (nonatomic) NSDictionary * _Nullable userInfo;
@end

@interface NSQueryGenerationToken : NSObject <NSCoding, NSCopying, NSSecureCoding>
@property (nonatomic, class, readonly) NSQueryGenerationToken * currentQueryGenerationToken;
@end

@interface NSRelationshipDescription : NSPropertyDescription
@property (nonatomic) NSEntityDescription * _Nullable destinationEntity;
@property (nonatomic) NSRelationshipDescription * _Nullable inverseRelationship;
@property (nonatomic) NSUInteger maxCount;
@property (nonatomic) NSUInteger minCount;
@property (nonatomic) NSDeleteRule deleteRule;
@property (nonatomic, readonly) BOOL isToMany;
@property (nonatomic, readonly) NSData * versionHash;
@property (nonatomic, getter=isOrdered) BOOL ordered;
@end

@interface NSSaveChangesRequest : NSPersistentStoreRequest
- (instancetype)initWithInsertedObjects:(NSSet<NSManagedObject *> * _Nullable)insertedObjects updatedObjects:(NSSet<NSManagedObject *> * _Nullable)updatedObjects deletedObjects:(NSSet<NSManagedObject *> * _Nullable)deletedObjects lockedObjects:(NSSet<NSManagedObject *> * _Nullable)lockedObjects;
@property (nonatomic, readonly) NSSet<NSManagedObject *> * _Nullable insertedObjects;
@property (nonatomic, readonly) NSSet<NSManagedObject *> * _Nullable updatedObjects;
@property (nonatomic, readonly) NSSet<NSManagedObject *> * _Nullable deletedObjects;
@property (nonatomic, readonly) NSSet<NSManagedObject *> * _Nullable lockedObjects;
@end

@interface NSStagedMigrationManager : NSObject
@property (nonatomic, readonly) NSArray<NSMigrationStage *> * stages;
@property (nonatomic, readonly) NSPersistentContainer * _Nullable container;
- (instancetype)init;
- (instancetype)initWithMigrationStages:(NSArray<NSMigrationStage *> *)stages;
@end

extern double const NSCoreDataVersionNumber;
extern NSString * const NSDetailedErrorsKey;
extern NSString * const NSValidationObjectErrorKey;
extern NSString * const NSValidationKeyErrorKey;
extern NSString * const NSValidationPredicateErrorKey;
extern NSString * const NSValidationValueErrorKey;
extern NSString * const NSAffectedStoresErrorKey;
extern NSString * const NSAffectedObjectsErrorKey;
extern NSString * const NSPersistentStoreSaveConflictsErrorKey;
extern NSString * const NSSQLiteErrorDomain;
static NSInteger const NSManagedObjectValidationError = 1550;
static NSInteger const NSManagedObjectConstraintValidationError = 1551;
static NSInteger const NSValidationMultipleErrorsError = 1560;
static NSInteger const NSValidationMissingMandatoryPropertyError = 1570;
static NSInteger const NSValidationRelationshipLacksMinimumCountError = 1580;
static NSInteger const NSValidationRelationshipExceedsMaximumCountError = 1590;
static NSInteger const NSValidationRelationshipDeniedDeleteError = 1600;
static NSInteger const NSValidationNumberTooLargeError = 1610;
static NSInteger const NSValidationNumberTooSmallError = 1620;
static NSInteger const NSValidationDateTooLateError = 1630;
static NSInteger const NSValidationDateTooSoonError = 1640;
static NSInteger const NSValidationInvalidDateError = 1650;
static NSInteger const NSValidationStringTooLongError = 1660;
static NSInteger const NSValidationStringTooShortError = 1670;
static NSInteger const NSValidationStringPatternMatchingError = 1680;
static NSInteger const NSValidationInvalidURIError = 1690;
static NSInteger const NSManagedObjectContextLockingError = 132000;
static NSInteger const NSPersistentStoreCoordinatorLockingError = 132010;
static NSInteger const NSManagedObjectReferentialIntegrityError = 133000;
static NSInteger const NSManagedObjectExternalRelationshipError = 133010;
static NSInteger const NSManagedObjectMergeError = 133020;
static NSInteger const NSManagedObjectConstraintMergeError = 133021;
static NSInteger const NSPersistentStoreInvalidTypeError = 134000;
static NSInteger const NSPersistentStoreTypeMismatchError = 134010;
static NSInteger const NSPersistentStoreIncompatibleSchemaError = 134020;
static NSInteger const NSPersistentStoreSaveError = 134030;
static NSInteger const NSPersistentStoreIncompleteSaveError = 134040;
static NSInteger const NSPersistentStoreSaveConflictsError = 134050;
static NSInteger const NSCoreDataError = 134060;
static NSInteger const NSPersistentStoreOperationError = 134070;
static NSInteger const NSPersistentStoreOpenError = 134080;
static NSInteger const NSPersistentStoreTimeoutError = 134090;
static NSInteger const NSPersistentStoreUnsupportedRequestTypeError = 134091;
static NSInteger const NSPersistentStoreIncompatibleVersionHashError = 134100;
static NSInteger const NSMigrationError = 134110;
static NSInteger const NSMigrationConstraintViolationError = 134111;
static NSInteger const NSMigrationCancelledError = 134120;
static NSInteger const NSMigrationMissingSourceModelError = 134130;
static NSInteger const NSMigrationMissingMappingModelError = 134140;
static NSInteger const NSMigrationManagerSourceStoreError = 134150;
static NSInteger const NSMigrationManagerDestinationStoreError = 134160;
static NSInteger const NSEntityMigrationPolicyError = 134170;
static NSInteger const NSSQLiteError = 134180;
static NSInteger const NSInferredMappingModelError = 134190;
static NSInteger const NSExternalRecordImportError = 134200;
static NSInteger const NSPersistentHistoryTokenExpiredError = 134301;
static NSInteger const NSManagedObjectModelReferenceNotFoundError = 134504;
static NSInteger const NSStagedMigrationFrameworkVersionMismatchError = 134505;
static NSInteger const NSStagedMigrationBackwardMigrationError = 134506;
extern NSNotificationName const NSCoreDataCoreSpotlightDelegateIndexDidUpdateNotification;
extern NSString * const NSMigrationManagerKey;
extern NSString * const NSMigrationSourceObjectKey;
extern NSString * const NSMigrationDestinationObjectKey;
extern NSString * const NSMigrationEntityMappingKey;
extern NSString * const NSMigrationPropertyMappingKey;
extern NSString * const NSMigrationEntityPolicyKey;
static NSExpressionType const NSFetchRequestExpressionType = 50;
extern NSString * const NSManagedObjectContextWillSaveNotification;
extern NSString * const NSManagedObjectContextDidSaveNotification;
extern NSString * const NSManagedObjectContextObjectsDidChangeNotification;
extern NSString * const NSManagedObjectContextDidSaveObjectIDsNotification;
extern NSString * const NSManagedObjectContextDidMergeChangesObjectIDsNotification;
extern NSString * const NSInsertedObjectsKey;
extern NSString * const NSUpdatedObjectsKey;
extern NSString * const NSDeletedObjectsKey;
extern NSString * const NSRefreshedObjectsKey;
extern NSString * const NSInvalidatedObjectsKey;
extern NSString * const NSManagedObjectContextQueryGenerationKey;
extern NSString * const NSInvalidatedAllObjectsKey;
extern NSString * const NSInsertedObjectIDsKey;
extern NSString * const NSUpdatedObjectIDsKey;
extern NSString * const NSDeletedObjectIDsKey;
extern NSString * const NSRefreshedObjectIDsKey;
extern NSString * const NSInvalidatedObjectIDsKey;
extern NSNotificationName const NSPersistentCloudKitContainerEventChangedNotification;
extern NSString * const NSPersistentCloudKitContainerEventUserInfoKey;
extern NSString * const NSSQLiteStoreType;
extern NSString * const NSXMLStoreType;
extern NSString * const NSBinaryStoreType;
extern NSString * const NSInMemoryStoreType;
extern NSString * const NSStoreTypeKey;
extern NSString * const NSStoreUUIDKey;
extern NSString * const NSPersistentStoreCoordinatorStoresWillChangeNotification;
extern NSString * const NSPersistentStoreCoordinatorStoresDidChangeNotification;
extern NSString * const NSPersistentStoreCoordinatorWillRemoveStoreNotification;
extern NSString * const NSAddedPersistentStoresKey;
extern NSString * const NSRemovedPersistentStoresKey;
extern NSString * const NSUUIDChangedPersistentStoresKey;
extern NSString * const NSReadOnlyPersistentStoreOption;
extern NSString * const NSValidateXMLStoreOption;
extern NSString * const NSPersistentStoreTimeoutOption;
extern NSString * const NSSQLitePragmasOption;
extern NSString * const NSSQLiteAnalyzeOption;
extern NSString * const NSSQLiteManualVacuumOption;
extern NSString * const NSIgnorePersistentStoreVersioningOption;
extern NSString * const NSMigratePersistentStoresAutomaticallyOption;
extern NSString * const NSInferMappingModelAutomaticallyOption;
extern NSString * const NSStoreModelVersionHashesKey;
extern NSString * const NSStoreModelVersionIdentifiersKey;
extern NSString * const NSPersistentStoreOSCompatibility;
extern NSString * const NSPersistentStoreConnectionPoolMaxSizeKey;
extern NSString * const NSCoreDataCoreSpotlightExporter;
extern NSString * const NSPersistentStoreStagedMigrationManagerOptionKey;
extern NSString * const NSXMLExternalRecordType;
extern NSString * const NSBinaryExternalRecordType;
extern NSString * const NSExternalRecordsFileFormatOption;
extern NSString * const NSExternalRecordsDirectoryOption;
extern NSString * const NSExternalRecordExtensionOption;
extern NSString * const NSEntityNameInPathKey;
extern NSString * const NSStoreUUIDInPathKey;
extern NSString * const NSStorePathKey;
extern NSString * const NSModelPathKey;
extern NSString * const NSObjectURIKey;
extern NSString * const NSPersistentStoreForceDestroyOption;
extern NSString * const NSPersistentStoreFileProtectionKey;
extern NSString * const NSPersistentHistoryTrackingKey;
extern NSString * const NSBinaryStoreSecureDecodingClasses;
extern NSString * const NSBinaryStoreInsecureDecodingCompatibilityOption;
extern NSString * const NSPersistentStoreRemoteChangeNotificationPostOptionKey;
extern NSString * const NSPersistentStoreRemoteChangeNotification;
extern NSString * const NSPersistentStoreURLKey;
extern NSString * const NSPersistentHistoryTokenKey;
extern NSString * const NSPersistentStoreDeferredLightweightMigrationOptionKey;
extern NSString * const NSPersistentStoreModelVersionChecksumKey;
extern NSString * const NSPersistentStoreUbiquitousContentNameKey;
extern NSString * const NSPersistentStoreUbiquitousContentURLKey;
extern NSString * const NSPersistentStoreDidImportUbiquitousContentChangesNotification;
extern NSString * const NSPersistentStoreUbiquitousTransitionTypeKey;
extern NSString * const NSPersistentStoreUbiquitousPeerTokenOption;
extern NSString * const NSPersistentStoreRemoveUbiquitousMetadataOption;
extern NSString * const NSPersistentStoreUbiquitousContainerIdentifierKey;
extern NSString * const NSPersistentStoreRebuildFromUbiquitousContentOption;
#pragma clang arc_cf_code_audited begin
#pragma clang arc_cf_code_audited end
#pragma clang assume_nonnull end
#import <CoreData/Additions.h>
