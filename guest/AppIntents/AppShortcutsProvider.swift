// Siri and Shortcuts run an app's intents, and the headless device has neither. This is what an app calls itself.

public struct AppShortcut {}

public protocol AppShortcutsProvider {
  static var appShortcuts: [AppShortcut] { get }
}

extension AppShortcutsProvider {
  public static func updateAppShortcutParameters() {}
}
