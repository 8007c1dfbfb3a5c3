extension Text {
  public struct DateStyle: Equatable, Sendable {
    private enum Kind { case time, date, relative, offset, timer }

    private let kind: Kind

    public static let time = Self(kind: .time)
    public static let date = Self(kind: .date)
    public static let relative = Self(kind: .relative)
    public static let offset = Self(kind: .offset)
    public static let timer = Self(kind: .timer)

    func describe(_ date: Date, in locale: Locale? = nil) -> String {
      let elapsed = Int(max(-1e15, min(-date.timeIntervalSinceNow, 1e15)))
      switch kind {
      case .time: return Self.format(date, .none, .short, locale)
      case .date: return Self.format(date, .long, .none, locale)
      case .relative: return Self.units(abs(elapsed)).prefix(2).joined(separator: ", ")
      case .offset: return (elapsed < 0 ? "-" : "+") + Self.units(abs(elapsed))[0]
      case .timer: return Self.clock(abs(elapsed))
      }
    }

    private static func format(
      _ date: Date, _ dateStyle: DateFormatter.Style, _ timeStyle: DateFormatter.Style, _ locale: Locale?
    )
      -> String
    {
      let formatter = DateFormatter()
      if let locale { formatter.locale = locale }
      formatter.dateStyle = dateStyle
      formatter.timeStyle = timeStyle
      return formatter.string(from: date)
    }

    static func units(_ seconds: Int) -> [String] {
      let days = seconds / 86400
      let all = [
        (days, days == 1 ? "day" : "days"), (seconds / 3600 % 24, "hr"), (seconds / 60 % 60, "min"),
        (seconds % 60, "sec"),
      ]
      let named = all.filter { $0.0 > 0 }.map { "\($0.0) \($0.1)" }
      return named.isEmpty ? ["0 sec"] : named
    }

    static func clock(_ seconds: Int, showsHours: Bool = true) -> String {
      let padded = { (number: Int) in number < 10 ? "0\(number)" : "\(number)" }
      let start = showsHours && seconds >= 3600 ? "\(seconds / 3600):\(padded(seconds / 60 % 60))" : "\(seconds / 60)"
      return start + ":" + padded(seconds % 60)
    }
  }

  public init(_ date: Date, style: DateStyle) {
    guard style == .time || style == .date else {
      self.init(live: { style.describe(date) })
      return
    }
    let usual = style.describe(date)
    self.init(inLocale: { locale in locale == nil ? usual : style.describe(date, in: locale) })
  }
  public init(_ interval: DateInterval) { self.init(interval.start...interval.end) }

  public init(_ dates: ClosedRange<Date>) {
    self.init(verbatim: DateStyle.time.describe(dates.lowerBound) + "–" + DateStyle.time.describe(dates.upperBound))
  }

  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    self.init(live: {
      let now = min(max(min(pauseTime ?? .distantFuture, Date()), timerInterval.lowerBound), timerInterval.upperBound)
      let seconds =
        countsDown ? timerInterval.upperBound.timeIntervalSince(now) : now.timeIntervalSince(timerInterval.lowerBound)
      return DateStyle.clock(Int(min(seconds, 1e15)), showsHours: showsHours)
    })
  }
}
