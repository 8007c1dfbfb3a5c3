// The headless device's traits stay as they were at launch, so a registration for their changes is never called.

import HeadlessDevice

public protocol UITraitDefinition {
  associatedtype Value

  static var defaultValue: Value { get }
}

public typealias UITrait = any UITraitDefinition.Type

public struct UITraitUserInterfaceStyle: UITraitDefinition {
  public static var defaultValue: UIUserInterfaceStyle { .unspecified }
}

public struct UITraitUserInterfaceIdiom: UITraitDefinition {
  public static var defaultValue: UIUserInterfaceIdiom { .unspecified }
}

public struct UITraitUserInterfaceLevel: UITraitDefinition {
  public static var defaultValue: UIUserInterfaceLevel { .unspecified }
}

public struct UITraitHorizontalSizeClass: UITraitDefinition {
  public static var defaultValue: UIUserInterfaceSizeClass { .unspecified }
}

public struct UITraitVerticalSizeClass: UITraitDefinition {
  public static var defaultValue: UIUserInterfaceSizeClass { .unspecified }
}

public struct UITraitPreferredContentSizeCategory: UITraitDefinition {
  public static var defaultValue: UIContentSizeCategory { .unspecified }
}

public struct UITraitDisplayScale: UITraitDefinition {
  public static var defaultValue: CGFloat { 0 }
}

public struct UITraitLayoutDirection: UITraitDefinition {
  public static var defaultValue: UITraitEnvironmentLayoutDirection { .unspecified }
}

public struct UITraitAccessibilityContrast: UITraitDefinition {
  public static var defaultValue: UIAccessibilityContrast { .unspecified }
}

public struct UITraitLegibilityWeight: UITraitDefinition {
  public static var defaultValue: UILegibilityWeight { .unspecified }
}

public struct UITraitActiveAppearance: UITraitDefinition {
  public static var defaultValue: UIUserInterfaceActiveAppearance { .unspecified }
}

private func newRegistration() -> __UITraitChangeRegistration {
  cydios_inert_gap("registerForTraitChanges")
  return unsafeBitCast(NSObject(), to: __UITraitChangeRegistration.self)
}

extension UIView {
  @discardableResult public func registerForTraitChanges<Environment: UITraitEnvironment>(
    _ traits: [UITrait], handler: @escaping (Environment, UITraitCollection) -> Void
  ) -> __UITraitChangeRegistration { newRegistration() }
  @discardableResult public func registerForTraitChanges(_ traits: [UITrait], action: Selector)
    -> __UITraitChangeRegistration
  { newRegistration() }
  @discardableResult public func registerForTraitChanges(_ traits: [UITrait], target: Any, action: Selector)
    -> __UITraitChangeRegistration
  { newRegistration() }
  @nonobjc public func unregisterForTraitChanges(_ registration: __UITraitChangeRegistration) {}
}

extension UIViewController {
  @discardableResult public func registerForTraitChanges<Environment: UITraitEnvironment>(
    _ traits: [UITrait], handler: @escaping (Environment, UITraitCollection) -> Void
  ) -> __UITraitChangeRegistration { newRegistration() }
  @discardableResult public func registerForTraitChanges(_ traits: [UITrait], action: Selector)
    -> __UITraitChangeRegistration
  { newRegistration() }
  @discardableResult public func registerForTraitChanges(_ traits: [UITrait], target: Any, action: Selector)
    -> __UITraitChangeRegistration
  { newRegistration() }
  @nonobjc public func unregisterForTraitChanges(_ registration: __UITraitChangeRegistration) {}
}

extension UIWindowScene {
  @discardableResult public func registerForTraitChanges<Environment: UITraitEnvironment>(
    _ traits: [UITrait], handler: @escaping (Environment, UITraitCollection) -> Void
  ) -> __UITraitChangeRegistration { newRegistration() }
  @discardableResult public func registerForTraitChanges(_ traits: [UITrait], action: Selector)
    -> __UITraitChangeRegistration
  { newRegistration() }
  @discardableResult public func registerForTraitChanges(_ traits: [UITrait], target: Any, action: Selector)
    -> __UITraitChangeRegistration
  { newRegistration() }
  @nonobjc public func unregisterForTraitChanges(_ registration: __UITraitChangeRegistration) {}
}

extension UITraitCollection {
  public static var systemTraitsAffectingColorAppearance: [UITrait] {
    [UITraitUserInterfaceStyle.self, UITraitAccessibilityContrast.self]
  }
}
