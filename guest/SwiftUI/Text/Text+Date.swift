extension Text {
  /// The styles that count do not go on counting: they give the time that was left when the view was made.
  public struct DateStyle: Equatable, Sendable {
    private enum Kind { case time, date, relative, offset, timer }

    private let kind: Kind

    public static let time = Self(kind: .time)
    public static let date = Self(kind: .date)
    public static let relative = Self(kind: .relative)
    public static let offset = Self(kind: .offset)
    public static let timer = Self(kind: .timer)

    func describe(_ date: Date) -> String {
      let elapsed = Int(max(-1e15, min(-date.timeIntervalSinceNow, 1e15)))
      switch kind {
      case .time: return Self.format(date, .none, .short)
      case .date: return Self.format(date, .long, .none)
      case .relative: return Self.units(abs(elapsed)).prefix(2).joined(separator: ", ")
      case .offset: return (elapsed < 0 ? "-" : "+") + Self.units(abs(elapsed))[0]
      case .timer: return Self.clock(abs(elapsed))
      }
    }

    private static func format(_ date: Date, _ dateStyle: DateFormatter.Style, _ timeStyle: DateFormatter.Style)
      -> String
    {
      let formatter = DateFormatter()
      formatter.dateStyle = dateStyle
      formatter.timeStyle = timeStyle
      return formatter.string(from: date)
    }

    private static func units(_ seconds: Int) -> [String] {
      let days = seconds / 86400
      let all = [
        (days, days == 1 ? "day" : "days"), (seconds / 3600 % 24, "hr"), (seconds / 60 % 60, "min"),
        (seconds % 60, "sec"),
      ]
      let named = all.filter { $0.0 > 0 }.map { "\($0.0) \($0.1)" }
      return named.isEmpty ? ["0 sec"] : named
    }

    fileprivate static func clock(_ seconds: Int) -> String {
      let padded = { (number: Int) in number < 10 ? "0\(number)" : "\(number)" }
      let start = seconds >= 3600 ? "\(seconds / 3600):\(padded(seconds / 60 % 60))" : "\(seconds / 60)"
      return start + ":" + padded(seconds % 60)
    }
  }

  public init(_ date: Date, style: DateStyle) { self.init(verbatim: style.describe(date)) }
  public init(_ interval: DateInterval) { self.init(interval.start...interval.end) }

  public init(_ dates: ClosedRange<Date>) {
    self.init(verbatim: DateStyle.time.describe(dates.lowerBound) + "–" + DateStyle.time.describe(dates.upperBound))
  }

  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    let now = min(max(pauseTime ?? Date(), timerInterval.lowerBound), timerInterval.upperBound)
    let seconds =
      countsDown ? timerInterval.upperBound.timeIntervalSince(now) : now.timeIntervalSince(timerInterval.lowerBound)
    self.init(verbatim: DateStyle.clock(Int(min(seconds, 1e15))))
  }
}

public enum TimelineScheduleMode: Sendable { case normal, lowFrequency }

public protocol TimelineSchedule {
  associatedtype Entries: Sequence where Entries.Element == Date
  func entries(from startDate: Date, mode: TimelineScheduleMode) -> Entries
}

/// Frames are not drawn, so it has one entry.
public struct AnimationTimelineSchedule: TimelineSchedule {
  public init(minimumInterval: Double? = nil, paused: Bool = false) {}
  public func entries(from start: Date, mode: TimelineScheduleMode) -> [Date] { [start] }
}

public struct PeriodicTimelineSchedule: TimelineSchedule {
  private let start: Date
  private let interval: TimeInterval

  /// Anything quicker than this is an animation.
  private static var leastInterval: TimeInterval { 0.5 }

  public init(from start: Date, by interval: TimeInterval) {
    self.start = start
    self.interval = max(interval, Self.leastInterval)
  }

  public func entries(from date: Date, mode: TimelineScheduleMode) -> AnySequence<Date> {
    let first = start + max(0, (date.timeIntervalSince(start) / interval).rounded(.down)) * interval
    return AnySequence(sequence(first: first) { $0 + interval })
  }
}

public struct EveryMinuteTimelineSchedule: TimelineSchedule {
  public init() {}

  public func entries(from date: Date, mode: TimelineScheduleMode) -> AnySequence<Date> {
    PeriodicTimelineSchedule(from: Date(timeIntervalSinceReferenceDate: 0), by: 60).entries(from: date, mode: mode)
  }
}

public struct ExplicitTimelineSchedule<Entries: Sequence>: TimelineSchedule where Entries.Element == Date {
  private let dates: Entries

  public init(_ dates: Entries) { self.dates = dates }
  public func entries(from startDate: Date, mode: TimelineScheduleMode) -> Entries { dates }
}

public struct TimelineView<Schedule: TimelineSchedule, Content> {
  public struct Context {
    public enum Cadence: Comparable, Sendable { case live, seconds, minutes }

    public let date: Date
    public var cadence: Cadence { .live }
  }

  public var _content: AnyView?
}

private final class Timeline {
  var isWaiting = false
}

extension TimelineView: View, _PrimitiveView, _ErasedView where Content: View {
  public typealias Body = Never

  public init(_ schedule: Schedule, @ViewBuilder content: @escaping (Context) -> Content) {
    _content = AnyView(tracking: { node in
      let now = Date()
      node.child(0, content(Context(date: now)))
      let timeline = node.state { Timeline() }
      guard !timeline.isWaiting, let next = schedule.entries(from: now, mode: .normal).first(where: { $0 > now }) else {
        return
      }
      timeline.isWaiting = true
      DispatchQueue.main.asyncAfter(deadline: .now() + next.timeIntervalSince(now)) {
        timeline.isWaiting = false
        node.markDirty()
      }
    })
  }
}

extension TimelineView where Content: View {
  @_disfavoredOverload
  public init(
    _ schedule: Schedule,
    @ViewBuilder content: @escaping (TimelineView<PeriodicTimelineSchedule, Never>.Context) -> Content
  ) {
    self.init(schedule) { (context: Context) in content(.init(date: context.date)) }
  }
}
