public enum CGPathFillRule: Int, Sendable {
  case winding, evenOdd
}

extension CGPath {
  public func contains(
    _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
  ) -> Bool {
    CGPathContainsPoint(self, [transform], point, rule == .evenOdd)
  }
  public func copy(dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity)
    -> CGPath
  {
    CGPathCreateCopyByDashingPath(self, [transform], phase, lengths, lengths.count) ?? self
  }
  public func copy(
    strokingWithWidth width: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
    transform: CGAffineTransform = .identity
  ) -> CGPath {
    CGPathCreateCopyByStrokingPath(self, [transform], width, lineCap, lineJoin, miterLimit) ?? self
  }
}

extension CGMutablePath {
  public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
    CGPathMoveToPoint(self, [transform], point.x, point.y)
  }
  public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
    CGPathAddLineToPoint(self, [transform], point.x, point.y)
  }
  public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
    CGPathAddLines(self, [transform], points, points.count)
  }
  public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
    CGPathAddQuadCurveToPoint(self, [transform], control.x, control.y, end.x, end.y)
  }
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity)
  {
    CGPathAddCurveToPoint(self, [transform], control1.x, control1.y, control2.x, control2.y, end.x, end.y)
  }
  public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    CGPathAddRect(self, [transform], rect)
  }
  public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    CGPathAddRects(self, [transform], rects, rects.count)
  }
  public func addRoundedRect(
    in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
  ) {
    CGPathAddRoundedRect(self, [transform], rect, cornerWidth, cornerHeight)
  }
  public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    CGPathAddEllipseInRect(self, [transform], rect)
  }
  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    CGPathAddArc(self, [transform], center.x, center.y, radius, startAngle, endAngle, clockwise)
  }
  public func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
  ) {
    CGPathAddRelativeArc(self, [transform], center.x, center.y, radius, startAngle, delta)
  }
  public func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    CGPathAddArcToPoint(self, [transform], tangent1End.x, tangent1End.y, tangent2End.x, tangent2End.y, radius)
  }
  public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
    CGPathAddPath(self, [transform], path)
  }
}
