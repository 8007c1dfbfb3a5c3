import Authorization
import SwiftUI

/// The device has no Apple account. The button is there, and tapping it is a gap.
public struct SignInWithAppleButton: _ErasedView {
  public struct Label {
    fileprivate let title: String

    public static let signIn = Label(title: "Sign in with Apple")
    public static let signUp = Label(title: "Sign up with Apple")
    public static let `continue` = Label(title: "Continue with Apple")
  }

  public struct Style {
    public static let black = Style()
    public static let white = Style()
    public static let whiteOutline = Style()
  }

  public var _content: AnyView?

  public init(
    _ label: Label, onRequest: @escaping (ASAuthorizationAppleIDRequest) -> Void,
    onCompletion: @escaping (Result<ASAuthorization, any Error>) -> Void
  ) {
    let face = Text(verbatim: label.title).frame(maxWidth: .infinity, idealHeight: 44, maxHeight: .infinity)
    _content = _unmodelledButton("AuthenticationServices SignInWithAppleButton", label: face)
  }
}

extension View {
  public func signInWithAppleButtonStyle(_ style: SignInWithAppleButton.Style) -> some View { self }
}
