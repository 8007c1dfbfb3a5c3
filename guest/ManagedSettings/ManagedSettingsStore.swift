// Screen Time has not been granted, so a store's settings restrict nothing. It only gives them back.

import Combine

public class ManagedSettingsStore: ObservableObject {
  public struct Name: RawRepresentable, Hashable {
    public static let `default` = Name("default")

    public let rawValue: String

    public init(_ rawValue: String) { self.rawValue = rawValue }
    public init(rawValue: String) { self.rawValue = rawValue }
  }

  public var account = AccountSettings()
  public var application = ApplicationSettings()
  public var appStore = AppStoreSettings()
  public var cellular = CellularSettings()
  public var dateAndTime = DateAndTimeSettings()
  public var gameCenter = GameCenterSettings()
  public var media = MediaSettings()
  public var passcode = PasscodeSettings()
  public var safari = SafariSettings()
  public var shield = ShieldSettings()
  public var siri = SiriSettings()
  public var webContent = WebContentSettings()

  public init() {}
  public convenience init(named name: Name) { self.init() }

  public func clearAllSettings() {
    account = AccountSettings()
    application = ApplicationSettings()
    appStore = AppStoreSettings()
    cellular = CellularSettings()
    dateAndTime = DateAndTimeSettings()
    gameCenter = GameCenterSettings()
    media = MediaSettings()
    passcode = PasscodeSettings()
    safari = SafariSettings()
    shield = ShieldSettings()
    siri = SiriSettings()
    webContent = WebContentSettings()
  }
}

public struct AccountSettings {
  public var lockAccounts: Bool?
}

public struct ApplicationSettings {
  public var blockedApplications: Set<Application>?
  public var denyAppInstallation: Bool?
  public var denyAppRemoval: Bool?
}

public struct AppStoreSettings {
  public var denyInAppPurchases: Bool?
  public var maximumRating: Int?
  public var requirePasswordForPurchases: Bool?
}

public struct CellularSettings {
  public var lockAppCellularData: Bool?
  public var lockCellularPlan: Bool?
  public var lockESIM: Bool?
}

public struct DateAndTimeSettings {
  public var requireAutomaticDateAndTime: Bool?
}

public struct GameCenterSettings {
  public var denyAddingFriends: Bool?
  public var denyMultiplayerGaming: Bool?
}

public struct MediaSettings {
  public var denyBookstoreErotica: Bool?
  public var denyExplicitContent: Bool?
  public var denyMusicService: Bool?
  public var maximumMovieRating: Int?
  public var maximumTVShowRating: Int?
}

public struct PasscodeSettings {
  public var lockPasscode: Bool?
}

public struct SafariSettings {
  public enum CookiePolicy: String {
    case never, currentWebsite, visitedWebsites, always
  }

  public var cookiePolicy: CookiePolicy?
  public var denyAutoFill: Bool?
}

public struct ShieldSettings {
  public enum ActivityCategoryPolicy<Activity>: Equatable {
    case none
    case specific(Set<ActivityCategoryToken>, except: Set<Token<Activity>> = [])
    case all(except: Set<Token<Activity>> = [])
  }

  public var applications: Set<ApplicationToken>?
  public var applicationCategories: ActivityCategoryPolicy<Application>?
  public var webDomains: Set<WebDomainToken>?
  public var webDomainCategories: ActivityCategoryPolicy<WebDomain>?
}

public struct SiriSettings {
  public var denySiri: Bool?
}

public struct WebContentSettings {
  public enum FilterPolicy: Equatable {
    case none
    case specific(Set<WebDomain>)
    case auto(Set<WebDomain> = [], except: Set<WebDomain> = [])
    case all(except: Set<WebDomain> = [])
  }

  public var blockedByFilter: FilterPolicy?
}
