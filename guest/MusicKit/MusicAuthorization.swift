// Apple Music has not been granted. iOS would ask the user; here the request is refused, as a gap.

import Foundation
import HeadlessDevice

public struct MusicAuthorization {
  public enum Status: String, CustomStringConvertible, Sendable {
    case notDetermined, denied, restricted, authorized

    public var description: String { ".\(rawValue)" }
  }

  public private(set) static var currentStatus = Status.notDetermined

  public static func request() async -> Status {
    cydios_gap("MusicAuthorization.request()")
    currentStatus = .denied
    return currentStatus
  }
}
