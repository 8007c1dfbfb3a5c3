// Swift's initialisers of subscriptions and of the operations that save things. Nothing is ever saved, so no
// notification is ever sent.

import Foundation
@_exported import Subscriptions

extension CKSubscription {
  @nonobjc public var subscriptionID: String { __subscriptionID }
}

extension CKQuerySubscription {
  @nonobjc public convenience init(
    recordType: String, predicate: NSPredicate, subscriptionID: String, options: CKQuerySubscriptionOptions
  ) {
    self.init(__recordType: recordType, predicate: predicate, subscriptionID: subscriptionID, options: options)
  }
}

extension CKDatabaseSubscription {
  @nonobjc public convenience init(subscriptionID: String) { self.init(__subscriptionID: subscriptionID) }
}

extension CKRecordZoneSubscription {
  @nonobjc public convenience init(zoneID: CKRecordZoneID, subscriptionID: String) {
    self.init(__zoneID: zoneID, subscriptionID: subscriptionID)
  }
}

extension CKNotificationInfo {
  @nonobjc public convenience init(
    alertBody: String?, alertLocalizationKey: String?, alertLocalizationArgs: [String], title: String?,
    titleLocalizationKey: String?, titleLocalizationArgs: [String], subtitle: String?,
    subtitleLocalizationKey: String?, subtitleLocalizationArgs: [String], alertActionLocalizationKey: String?,
    alertLaunchImage: String?, soundName: String?, desiredKeys: [String], shouldBadge: Bool,
    shouldSendContentAvailable: Bool, shouldSendMutableContent: Bool, category: String?, collapseIDKey: String?
  ) {
    self.init()
    self.shouldSendContentAvailable = shouldSendContentAvailable
  }
}

extension CKModifyRecordsOperation {
  @nonobjc public convenience init(recordsToSave: [CKRecord]?, recordIDsToDelete: [CKRecordID]?) {
    self.init()
    self.recordsToSave = recordsToSave
    self.recordIDsToDelete = recordIDsToDelete
  }
}

extension CKModifyRecordZonesOperation {
  @nonobjc public convenience init(recordZonesToSave: [CKRecordZone]?, recordZoneIDsToDelete: [CKRecordZoneID]?) {
    self.init()
    self.recordZonesToSave = recordZonesToSave
    self.recordZoneIDsToDelete = recordZoneIDsToDelete
  }
}

extension CKModifySubscriptionsOperation {
  @nonobjc public convenience init(subscriptionsToSave: [CKSubscription]?, subscriptionIDsToDelete: [String]?) {
    self.init()
    self.subscriptionsToSave = subscriptionsToSave
  }
}
