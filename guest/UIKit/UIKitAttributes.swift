extension AttributeScopes {
  public struct UIKitAttributes: AttributeScope {
    @frozen public enum FontAttribute: AttributedStringKey {
      public typealias Value = UIFont
      public static var name: String { "NSFont" }
    }

    @frozen public enum ParagraphStyleAttribute: AttributedStringKey {
      public typealias Value = NSParagraphStyle
      public static var name: String { "NSParagraphStyle" }
    }

    @frozen public enum ForegroundColorAttribute: AttributedStringKey {
      public typealias Value = UIColor
      public static var name: String { "NSColor" }
    }

    @frozen public enum BackgroundColorAttribute: AttributedStringKey {
      public typealias Value = UIColor
      public static var name: String { "NSBackgroundColor" }
    }

    @frozen public enum LigatureAttribute: AttributedStringKey {
      public typealias Value = Int
      public static var name: String { "NSLigature" }
    }

    @frozen public enum KernAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "NSKern" }
    }

    @frozen public enum TrackingAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "CTTracking" }
    }

    @frozen public enum StrikethroughStyleAttribute: AttributedStringKey {
      public typealias Value = NSUnderlineStyle
      public static var name: String { "NSStrikethrough" }
    }

    @frozen public enum UnderlineStyleAttribute: AttributedStringKey {
      public typealias Value = NSUnderlineStyle
      public static var name: String { "NSUnderline" }
    }

    @frozen public enum StrokeColorAttribute: AttributedStringKey {
      public typealias Value = UIColor
      public static var name: String { "NSStrokeColor" }
    }

    @frozen public enum StrokeWidthAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "NSStrokeWidth" }
    }

    @frozen public enum ShadowAttribute: AttributedStringKey {
      public typealias Value = NSShadow
      public static var name: String { "NSShadow" }
    }

    @frozen public enum BaselineOffsetAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "NSBaselineOffset" }
    }

    @frozen public enum UnderlineColorAttribute: AttributedStringKey {
      public typealias Value = UIColor
      public static var name: String { "NSUnderlineColor" }
    }

    @frozen public enum StrikethroughColorAttribute: AttributedStringKey {
      public typealias Value = UIColor
      public static var name: String { "NSStrikethroughColor" }
    }

    @frozen public enum AttachmentAttribute: AttributedStringKey {
      public typealias Value = NSTextAttachment
      public static var name: String { "NSAttachment" }
    }

    public let font: FontAttribute
    public let paragraphStyle: ParagraphStyleAttribute
    public let foregroundColor: ForegroundColorAttribute
    public let backgroundColor: BackgroundColorAttribute
    public let ligature: LigatureAttribute
    public let kern: KernAttribute
    public let tracking: TrackingAttribute
    public let strikethroughStyle: StrikethroughStyleAttribute
    public let underlineStyle: UnderlineStyleAttribute
    public let strokeColor: StrokeColorAttribute
    public let strokeWidth: StrokeWidthAttribute
    public let shadow: ShadowAttribute
    public let baselineOffset: BaselineOffsetAttribute
    public let underlineColor: UnderlineColorAttribute
    public let strikethroughColor: StrikethroughColorAttribute
    public let attachment: AttachmentAttribute
    public let foundation: FoundationAttributes
  }

  public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }
}

extension AttributeDynamicLookup {
  public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, T>) -> T {
    self[T.self]
  }
}

extension NSUnderlineStyle: Hashable {}
