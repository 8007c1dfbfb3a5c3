extension CGContext {
  public func move(to point: CGPoint) { CGContextMoveToPoint(self, point.x, point.y) }
  public func addLine(to point: CGPoint) { CGContextAddLineToPoint(self, point.x, point.y) }
  public func addLines(between points: [CGPoint]) { CGContextAddLines(self, points, points.count) }
  public func addRects(_ rects: [CGRect]) { CGContextAddRects(self, rects, rects.count) }
  public func addQuadCurve(to end: CGPoint, control: CGPoint) {
    CGContextAddQuadCurveToPoint(self, control.x, control.y, end.x, end.y)
  }
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    CGContextAddCurveToPoint(self, control1.x, control1.y, control2.x, control2.y, end.x, end.y)
  }
  public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
    CGContextAddArc(self, center.x, center.y, radius, startAngle, endAngle, clockwise ? 1 : 0)
  }
  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    CGContextAddArcToPoint(self, tangent1End.x, tangent1End.y, tangent2End.x, tangent2End.y, radius)
  }
  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    CGContextSetLineDash(self, phase, lengths, lengths.count)
  }
  public func fillPath(using rule: CGPathFillRule = .winding) {
    rule == .winding ? CGContextFillPath(self) : CGContextEOFillPath(self)
  }
  public func clip(using rule: CGPathFillRule = .winding) {
    rule == .winding ? CGContextClip(self) : CGContextEOClip(self)
  }
  public func clip(to rects: [CGRect]) {
    var copy = rects
    CGContextClipToRects(self, &copy, rects.count)
  }
  public func fill(_ rects: [CGRect]) { CGContextFillRects(self, rects, rects.count) }
  public func strokeLineSegments(between points: [CGPoint]) { CGContextStrokeLineSegments(self, points, points.count) }
  public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {
    byTiling ? CGContextDrawTiledImage(self, rect, image) : CGContextDrawImage(self, rect, image)
  }
  public var textPosition: CGPoint {
    get { CGContextGetTextPosition(self) }
    set { CGContextSetTextPosition(self, newValue.x, newValue.y) }
  }
}
