// Images, colours and symbol effects.

extension UIImage: _ExpressibleByImageLiteral {
  private convenience init!(named name: String, in bundle: Bundle?) {
    self.init(named: name, in: bundle, compatibleWith: nil)
  }
  @nonobjc public required convenience init(imageLiteralResourceName name: String) { self.init(named: name, in: nil) }
  public convenience init(resource: ImageResource) { self.init(named: resource.name, in: resource.bundle) }
}

extension UIColor: _ExpressibleByColorLiteral {
  private convenience init!(named name: String, in bundle: Bundle?) {
    self.init(named: name, in: bundle, compatibleWith: nil)
  }
  @nonobjc public required convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
  }
  public convenience init(resource: ColorResource) { self.init(named: resource.name, in: resource.bundle) }
}

public struct UISymbolEffectCompletionContext {
  public let isFinished: Bool
  public weak var sender: AnyObject?
  public let effect: any SymbolEffect
}

/// An effect only animates its image, so each is over at once.
extension UIImageView {
  public typealias EffectCompletion = (UISymbolEffectCompletionContext) -> Void

  private func finish(_ effect: any SymbolEffect, _ completion: EffectCompletion?) {
    DispatchQueue.main.async {
      completion?(UISymbolEffectCompletionContext(isFinished: true, sender: self, effect: effect))
    }
  }

  public func addSymbolEffect<T: DiscreteSymbolEffect & SymbolEffect>(
    _ effect: T, options: SymbolEffectOptions = .default, animated: Bool = true, completion: EffectCompletion? = nil
  ) { finish(effect, completion) }
  public func addSymbolEffect<T: IndefiniteSymbolEffect & SymbolEffect>(
    _ effect: T, options: SymbolEffectOptions = .default, animated: Bool = true, completion: EffectCompletion? = nil
  ) { finish(effect, completion) }
  public func addSymbolEffect<T: DiscreteSymbolEffect & IndefiniteSymbolEffect & SymbolEffect>(
    _ effect: T, options: SymbolEffectOptions = .default, animated: Bool = true, completion: EffectCompletion? = nil
  ) { finish(effect, completion) }
  public func removeAllSymbolEffects(options: SymbolEffectOptions = .default, animated: Bool = true) {}
  public func setSymbolImage<T: ContentTransitionSymbolEffect & SymbolEffect>(
    _ symbolImage: UIImage, contentTransition: T, options: SymbolEffectOptions = .default,
    completion: EffectCompletion? = nil
  ) {
    image = symbolImage
    finish(contentTransition, completion)
  }
}
