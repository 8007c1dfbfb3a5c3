// Written by scripts/tabulate_headers.py. Do not edit.
#import <Foundation/Foundation.h>
#pragma clang assume_nonnull begin
@class CAAnimation;
@class CAPropertyAnimation;
@class CABasicAnimation;
@class CAKeyframeAnimation;
@class CASpringAnimation;
@class CATransition;
@class CAAnimationGroup;
@class CAConstraintLayoutManager;
@class CAConstraint;
@class CADisplayLink;
@class CAEDRMetadata;
@class CAEmitterCell;
@class CAEmitterLayer;
@class CAGradientLayer;
@class CALayer;
@class CAMediaTimingFunction;
@class CAMetalDisplayLinkUpdate;
@class CAMetalDisplayLink;
@class CAMetalLayer;
@class CAOpenGLLayer;
@class CARemoteLayerClient;
@class CARemoteLayerServer;
@class CARenderer;
@class CAReplicatorLayer;
@class CAScrollLayer;
@class CAShapeLayer;
@class CATextLayer;
@class CATiledLayer;
@class CATransaction;
@class CATransformLayer;
@class CAValueFunction;
@protocol CAAnimationDelegate;
@protocol CALayoutManager;
@protocol CAAction;
@protocol CALayerDelegate;
@protocol CAMediaTiming;
@protocol CAMetalDisplayLinkDelegate;
@protocol CAMetalDrawable;
typedef NS_ENUM(int, CAConstraintAttribute) {
  kCAConstraintMinX SWIFT_NAME(minX) = (int)0,
  kCAConstraintMidX SWIFT_NAME(midX) = (int)1,
  kCAConstraintMaxX SWIFT_NAME(maxX) = (int)2,
  kCAConstraintWidth SWIFT_NAME(width) = (int)3,
  kCAConstraintMinY SWIFT_NAME(minY) = (int)4,
  kCAConstraintMidY SWIFT_NAME(midY) = (int)5,
  kCAConstraintMaxY SWIFT_NAME(maxY) = (int)6,
  kCAConstraintHeight SWIFT_NAME(height) = (int)7,
};
typedef NS_OPTIONS(unsigned int, CAAutoresizingMask) {
  kCALayerNotSizable SWIFT_NAME(layerNotSizable) = (unsigned int)0,
  kCALayerMinXMargin SWIFT_NAME(layerMinXMargin) = (unsigned int)1,
  kCALayerWidthSizable SWIFT_NAME(layerWidthSizable) = (unsigned int)2,
  kCALayerMaxXMargin SWIFT_NAME(layerMaxXMargin) = (unsigned int)4,
  kCALayerMinYMargin SWIFT_NAME(layerMinYMargin) = (unsigned int)8,
  kCALayerHeightSizable SWIFT_NAME(layerHeightSizable) = (unsigned int)16,
  kCALayerMaxYMargin SWIFT_NAME(layerMaxYMargin) = (unsigned int)32,
};
typedef NS_OPTIONS(unsigned int, CAEdgeAntialiasingMask) {
  kCALayerLeftEdge SWIFT_NAME(layerLeftEdge) = (unsigned int)1,
  kCALayerRightEdge SWIFT_NAME(layerRightEdge) = (unsigned int)2,
  kCALayerBottomEdge SWIFT_NAME(layerBottomEdge) = (unsigned int)4,
  kCALayerTopEdge SWIFT_NAME(layerTopEdge) = (unsigned int)8,
};
typedef NS_OPTIONS(NSUInteger, CACornerMask) {
  kCALayerMinXMinYCorner SWIFT_NAME(layerMinXMinYCorner) = (NSUInteger)1,
  kCALayerMaxXMinYCorner SWIFT_NAME(layerMaxXMinYCorner) = (NSUInteger)2,
  kCALayerMinXMaxYCorner SWIFT_NAME(layerMinXMaxYCorner) = (NSUInteger)4,
  kCALayerMaxXMaxYCorner SWIFT_NAME(layerMaxXMaxYCorner) = (NSUInteger)8,
};
typedef NSString * CAAnimationCalculationMode NS_TYPED_ENUM;
typedef NSString * CAAnimationRotationMode NS_TYPED_ENUM;
typedef NSString * CATransitionType NS_TYPED_ENUM;
typedef NSString * CATransitionSubtype NS_TYPED_ENUM;
typedef NSString * CAEmitterLayerEmitterShape NS_TYPED_ENUM;
typedef NSString * CAEmitterLayerEmitterMode NS_TYPED_ENUM;
typedef NSString * CAEmitterLayerRenderMode NS_TYPED_ENUM;
typedef NSString * CAGradientLayerType NS_TYPED_ENUM;
typedef NSString * CALayerContentsGravity NS_TYPED_ENUM;
typedef NSString * CALayerContentsFormat NS_TYPED_ENUM;
typedef NSString * CALayerContentsFilter NS_TYPED_ENUM;
typedef NSString * CALayerCornerCurve NS_TYPED_ENUM;
typedef NSString * CAToneMapMode NS_TYPED_ENUM;
typedef NSString * CADynamicRange NS_TYPED_ENUM;
typedef NSString * CAMediaTimingFillMode NS_TYPED_ENUM;
typedef NSString * CAMediaTimingFunctionName NS_TYPED_ENUM;
typedef NSString * CAScrollLayerScrollMode NS_TYPED_ENUM;
typedef NSString * CAShapeLayerFillRule NS_TYPED_ENUM;
typedef NSString * CAShapeLayerLineJoin NS_TYPED_ENUM;
typedef NSString * CAShapeLayerLineCap NS_TYPED_ENUM;
typedef NSString * CATextLayerTruncationMode NS_TYPED_ENUM;
typedef NSString * CATextLayerAlignmentMode NS_TYPED_ENUM;
typedef NSString * CAValueFunctionName NS_TYPED_ENUM;
typedef struct CAFrameRateRange { float minimum; float maximum; float preferred; } CAFrameRateRange;
typedef struct CATransform3D { CGFloat m11; CGFloat m12; CGFloat m13; CGFloat m14; CGFloat m21; CGFloat m22; CGFloat m23; CGFloat m24; CGFloat m31; CGFloat m32; CGFloat m33; CGFloat m34; CGFloat m41; CGFloat m42; CGFloat m43; CGFloat m44; } CATransform3D;
@protocol CAAnimationDelegate <NSObject>
@optional
- (void)animationDidStart:(CAAnimation *)anim;
- (void)animationDidStop:(CAAnimation *)anim finished:(BOOL)flag;
@end

@protocol CALayoutManager <NSObject>
@optional
- (CGSize)preferredSizeOfLayer:(CALayer *)layer;
- (void)invalidateLayoutOfLayer:(CALayer *)layer;
- (void)layoutSublayersOfLayer:(CALayer *)layer;
@end

@protocol CAAction
- (void)runActionForKey:(NSString *)event object:(id)anObject arguments:(NSDictionary * _Nullable)dict;
@end

@protocol CALayerDelegate <NSObject>
@optional
- (void)displayLayer:(CALayer *)layer;
- (void)drawLayer:(CALayer *)layer inContext:(CGContextRef)ctx;
- (void)layerWillDraw:(CALayer *)layer;
- (void)layoutSublayersOfLayer:(CALayer *)layer;
- (id<CAAction> _Nullable)actionForLayer:(CALayer *)layer forKey:(NSString *)event;
@end

@protocol CAMediaTiming
@property (nonatomic) CFTimeInterval beginTime;
@property (nonatomic) CFTimeInterval duration;
@property (nonatomic) float speed;
@property (nonatomic) CFTimeInterval timeOffset;
@property (nonatomic) float repeatCount;
@property (nonatomic) CFTimeInterval repeatDuration;
@property (nonatomic) BOOL autoreverses;
@property (nonatomic) CAMediaTimingFillMode fillMode;
@end

@protocol CAMetalDisplayLinkDelegate
- (void)metalDisplayLink:(CAMetalDisplayLink *)link needsUpdate:(CAMetalDisplayLinkUpdate *)update;
@end

@protocol CAMetalDrawable
@property (nonatomic, readonly) id texture;
@property (nonatomic, readonly) CAMetalLayer * layer;
@end

@interface CAAnimation : NSObject <CAAction, CAMediaTiming, NSCoding, NSCopying, NSSecureCoding>
+ (instancetype)animation;
+ (id _Nullable)defaultValueForKey:(NSString *)key;
- (BOOL)shouldArchiveValueForKey:(NSString *)key;
@property (nonatomic) CAMediaTimingFunction * _Nullable timingFunction;
@property (nonatomic) id<CAAnimationDelegate> _Nullable delegate;
@property (nonatomic, getter=isRemovedOnCompletion) BOOL removedOnCompletion;
@property (nonatomic) CAFrameRateRange preferredFrameRateRange;
@end

@interface CAPropertyAnimation : CAAnimation
+ (instancetype)animationWithKeyPath:(NSString * _Nullable)path;
@property (nonatomic) NSString * _Nullable keyPath;
@property (nonatomic, getter=isAdditive) BOOL additive;
@property (nonatomic, getter=isCumulative) BOOL cumulative;
@property (nonatomic) CAValueFunction * _Nullable valueFunction;
@end

@interface CABasicAnimation : CAPropertyAnimation
@property (nonatomic) id _Nullable fromValue;
@property (nonatomic) id _Nullable toValue;
@property (nonatomic) id _Nullable byValue;
@end

@interface CAKeyframeAnimation : CAPropertyAnimation
@property (nonatomic) NSArray * _Nullable values;
@property (nonatomic) CGPathRef _Nullable path;
@property (nonatomic) NSArray<NSNumber *> * _Nullable keyTimes;
@property (nonatomic) NSArray<CAMediaTimingFunction *> * _Nullable timingFunctions;
@property (nonatomic) CAAnimationCalculationMode calculationMode;
@property (nonatomic) NSArray<NSNumber *> * _Nullable tensionValues;
@property (nonatomic) NSArray<NSNumber *> * _Nullable continuityValues;
@property (nonatomic) NSArray<NSNumber *> * _Nullable biasValues;
@property (nonatomic) CAAnimationRotationMode _Nullable rotationMode;
@end

@interface CASpringAnimation : CABasicAnimation
@property (nonatomic) CGFloat mass;
@property (nonatomic) CGFloat stiffness;
@property (nonatomic) CGFloat damping;
@property (nonatomic) CGFloat initialVelocity;
@property (nonatomic) BOOL allowsOverdamping;
@property (nonatomic, readonly) CFTimeInterval settlingDuration;
- (instancetype)initWithPerceptualDuration:(CFTimeInterval)perceptualDuration bounce:(CGFloat)bounce;
@property (nonatomic, readonly) CFTimeInterval perceptualDuration;
@property (nonatomic, readonly) CGFloat bounce;
@end

@interface CATransition : CAAnimation
@property (nonatomic) CATransitionType _Nonnull type;
@property (nonatomic) CATransitionSubtype _Nullable subtype;
@property (nonatomic) float startProgress;
@property (nonatomic) float endProgress;
@property (nonatomic) id _Nullable filter;
@end

@interface CAAnimationGroup : CAAnimation
@property (nonatomic) NSArray<CAAnimation *> * _Nullable animations;
@end

@interface CAConstraintLayoutManager : NSObject <CALayoutManager>
+ (instancetype)layoutManager;
@end

@interface CAConstraint : NSObject <NSCoding, NSSecureCoding>
+ (instancetype)constraintWithAttribute:(CAConstraintAttribute)attr relativeTo:(NSString *)srcId attribute:(CAConstraintAttribute)srcAttr scale:(CGFloat)m offset:(CGFloat)c;
+ (instancetype)constraintWithAttribute:(CAConstraintAttribute)attr relativeTo:(NSString *)srcId attribute:(CAConstraintAttribute)srcAttr offset:(CGFloat)c;
+ (instancetype)constraintWithAttribute:(CAConstraintAttribute)attr relativeTo:(NSString *)srcId attribute:(CAConstraintAttribute)srcAttr;
- (instancetype)initWithAttribute:(CAConstraintAttribute)attr relativeTo:(NSString *)srcId attribute:(CAConstraintAttribute)srcAttr scale:(CGFloat)m offset:(CGFloat)c;
@property (nonatomic, readonly) CAConstraintAttribute attribute;
@property (nonatomic, readonly) NSString * sourceName;
@property (nonatomic, readonly) CAConstraintAttribute sourceAttribute;
@property (nonatomic, readonly) CGFloat scale;
@property (nonatomic, readonly) CGFloat offset;
@end

@interface CADisplayLink : NSObject
+ (CADisplayLink *)displayLinkWithTarget:(id)target selector:(SEL)sel;
- (void)addToRunLoop:(NSRunLoop *)runloop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)runloop forMode:(NSRunLoopMode)mode;
- (void)invalidate;
@property (nonatomic, readonly) CFTimeInterval timestamp;
@property (nonatomic, readonly) CFTimeInterval duration;
@property (nonatomic, readonly) CFTimeInterval targetTimestamp;
@property (nonatomic, getter=isPaused) BOOL paused;
@property (nonatomic) NSInteger frameInterval;
@property (nonatomic) NSInteger preferredFramesPerSecond;
@property (nonatomic) CAFrameRateRange preferredFrameRateRange;
@end

@interface CAEDRMetadata : NSObject <NSCoding, NSCopying, NSSecureCoding>
- (instancetype)init;
+ (CAEDRMetadata *)HDR10MetadataWithDisplayInfo:(NSData * _Nullable)displayData contentInfo:(NSData * _Nullable)contentData opticalOutputScale:(float)scale;
+ (CAEDRMetadata *)HDR10MetadataWithMinLuminance:(float)minNits maxLuminance:(float)maxNits opticalOutputScale:(float)scale;
+ (CAEDRMetadata *)HLGMetadataWithAmbientViewingEnvironment:(NSData *)data;
@property (nonatomic, class, readonly) CAEDRMetadata * HLGMetadata;
@property (nonatomic, class, readonly) BOOL isAvailable;
@end

@interface CAEmitterCell : NSObject <CAMediaTiming, NSCoding, NSSecureCoding>
+ (instancetype)emitterCell;
+ (id _Nullable)defaultValueForKey:(NSString *)key;
- (BOOL)shouldArchiveValueForKey:(NSString *)key;
@property (nonatomic) NSString * _Nullable name;
@property (nonatomic, getter=isEnabled) BOOL enabled;
@property (nonatomic) float birthRate;
@property (nonatomic) float lifetime;
@property (nonatomic) float lifetimeRange;
@property (nonatomic) CGFloat emissionLatitude;
@property (nonatomic) CGFloat emissionLongitude;
@property (nonatomic) CGFloat emissionRange;
@property (nonatomic) CGFloat velocity;
@property (nonatomic) CGFloat velocityRange;
@property (nonatomic) CGFloat xAcceleration;
@property (nonatomic) CGFloat yAcceleration;
@property (nonatomic) CGFloat zAcceleration;
@property (nonatomic) CGFloat scale;
@property (nonatomic) CGFloat scaleRange;
@property (nonatomic) CGFloat scaleSpeed;
@property (nonatomic) CGFloat spin;
@property (nonatomic) CGFloat spinRange;
@property (nonatomic) CGColorRef _Nullable color;
@property (nonatomic) float redRange;
@property (nonatomic) float greenRange;
@property (nonatomic) float blueRange;
@property (nonatomic) float alphaRange;
@property (nonatomic) float redSpeed;
@property (nonatomic) float greenSpeed;
@property (nonatomic) float blueSpeed;
@property (nonatomic) float alphaSpeed;
@property (nonatomic) id _Nullable contents;
@property (nonatomic) CGRect contentsRect;
@property (nonatomic) CGFloat contentsScale;
@property (nonatomic) NSString * minificationFilter;
@property (nonatomic) NSString * magnificationFilter;
@property (nonatomic) float minificationFilterBias;
@property (nonatomic) NSArray<CAEmitterCell *> * _Nullable emitterCells;
@property (nonatomic) NSDictionary * _Nullable style;
@end

@interface CALayer : NSObject <CAMediaTiming, NSCoding, NSSecureCoding>
@property (nonatomic) NSArray<CAConstraint *> * _Nullable constraints;
- (void)addConstraint:(CAConstraint *)c;
+ (instancetype)layer;
- (instancetype)init;
- (instancetype)initWithLayer:(id)layer;
- (instancetype _Nullable)presentationLayer;
- (instancetype)modelLayer;
+ (id _Nullable)defaultValueForKey:(NSString *)key;
+ (BOOL)needsDisplayForKey:(NSString *)key;
- (BOOL)shouldArchiveValueForKey:(NSString *)key;
@property (nonatomic) CGRect bounds;
@property (nonatomic) CGPoint position;
@property (nonatomic) CGFloat zPosition;
@property (nonatomic) CGPoint anchorPoint;
@property (nonatomic) CGFloat anchorPointZ;
@property (nonatomic) CATransform3D transform;
@property (nonatomic) CGAffineTransform affineTransform;
@property (nonatomic) CGRect frame;
@property (nonatomic, getter=isHidden) BOOL hidden;
@property (nonatomic, getter=isDoubleSided) BOOL doubleSided;
@property (nonatomic, getter=isGeometryFlipped) BOOL geometryFlipped;
@property (nonatomic, readonly) BOOL contentsAreFlipped;
@property (nonatomic, readonly) CALayer * _Nullable superlayer;
- (void)removeFromSuperlayer;
@property (nonatomic) NSArray<CALayer *> * _Nullable sublayers;
- (void)addSublayer:(CALayer *)layer;
- (void)insertSublayer:(CALayer *)layer atIndex:(unsigned int)idx;
- (void)insertSublayer:(CALayer *)layer below:(CALayer * _Nullable)sibling;
- (void)insertSublayer:(CALayer *)layer above:(CALayer * _Nullable)sibling;
- (void)replaceSublayer:(CALayer *)oldLayer with:(CALayer *)newLayer;
@property (nonatomic) CATransform3D sublayerTransform;
@property (nonatomic) CALayer * _Nullable mask;
@property (nonatomic) BOOL masksToBounds;
- (CGPoint)convertPoint:(CGPoint)p fromLayer:(CALayer * _Nullable)l;
- (CGPoint)convertPoint:(CGPoint)p toLayer:(CALayer * _Nullable)l;
- (CGRect)convertRect:(CGRect)r fromLayer:(CALayer * _Nullable)l;
- (CGRect)convertRect:(CGRect)r toLayer:(CALayer * _Nullable)l;
- (CFTimeInterval)convertTime:(CFTimeInterval)t fromLayer:(CALayer * _Nullable)l;
- (CFTimeInterval)convertTime:(CFTimeInterval)t toLayer:(CALayer * _Nullable)l;
- (CALayer * _Nullable)hitTest:(CGPoint)p;
- (BOOL)containsPoint:(CGPoint)p;
@property (nonatomic) id _Nullable contents;
@property (nonatomic) CGRect contentsRect;
@property (nonatomic) CALayerContentsGravity contentsGravity;
@property (nonatomic) CGFloat contentsScale;
@property (nonatomic) CGRect contentsCenter;
@property (nonatomic) CALayerContentsFormat contentsFormat;
@property (nonatomic) BOOL wantsExtendedDynamicRangeContent;
@property (nonatomic) CAToneMapMode toneMapMode;
@property (nonatomic) CADynamicRange preferredDynamicRange;
@property (nonatomic) CGFloat contentsHeadroom;
@property (nonatomic) BOOL wantsDynamicContentScaling;
@property (nonatomic) CALayerContentsFilter minificationFilter;
@property (nonatomic) CALayerContentsFilter magnificationFilter;
@property (nonatomic) float minificationFilterBias;
@property (nonatomic, getter=isOpaque) BOOL opaque;
- (void)display;
- (void)setNeedsDisplay;
- (void)setNeedsDisplayInRect:(CGRect)r;
@property (nonatomic, readonly) BOOL needsDisplay;
- (void)displayIfNeeded;
@property (nonatomic) BOOL needsDisplayOnBoundsChange;
@property (nonatomic) BOOL drawsAsynchronously;
- (void)drawInContext:(CGContextRef)ctx;
- (void)renderInContext:(CGContextRef)ctx;
@property (nonatomic) CAEdgeAntialiasingMask edgeAntialiasingMask;
@property (nonatomic) BOOL allowsEdgeAntialiasing;
@property (nonatomic) CGColorRef _Nullable backgroundColor;
@property (nonatomic) CGFloat cornerRadius;
@property (nonatomic) CACornerMask maskedCorners;
@property (nonatomic) CALayerCornerCurve cornerCurve;
+ (CGFloat)cornerCurveExpansionFactor:(CALayerCornerCurve)curve;
@property (nonatomic) CGFloat borderWidth;
@property (nonatomic) CGColorRef _Nullable borderColor;
@property (nonatomic) float opacity;
@property (nonatomic) BOOL allowsGroupOpacity;
@property (nonatomic) id _Nullable compositingFilter;
@property (nonatomic) NSArray * _Nullable filters;
@property (nonatomic) NSArray * _Nullable backgroundFilters;
@property (nonatomic) BOOL shouldRasterize;
@property (nonatomic) CGFloat rasterizationScale;
@property (nonatomic) CGColorRef _Nullable shadowColor;
@property (nonatomic) float shadowOpacity;
@property (nonatomic) CGSize shadowOffset;
@property (nonatomic) CGFloat shadowRadius;
@property (nonatomic) CGPathRef _Nullable shadowPath;
@property (nonatomic) CAAutoresizingMask autoresizingMask;
@property (nonatomic) id<CALayoutManager> _Nullable layoutManager;
@property (nonatomic, readonly) CGSize preferredFrameSize;
- (void)setNeedsLayout;
@property (nonatomic, readonly) BOOL needsLayout;
- (void)layoutIfNeeded;
- (void)layoutSublayers;
- (void)resizeSublayersWithOldSize:(CGSize)size;
- (void)resizeWithOldSuperlayerSize:(CGSize)size;
+ (id<CAAction> _Nullable)defaultActionForKey:(NSString *)event;
- (id<CAAction> _Nullable)actionForKey:(NSString *)event;
@property (nonatomic) NSDictionary<NSString *, id<CAAction>> * _Nullable actions;
- (void)addAnimation:(CAAnimation *)anim forKey:(NSString * _Nullable)key;
- (void)removeAllAnimations;
- (void)removeAnimationForKey:(NSString *)key;
@property (nonatomic, readonly) NSArray<NSString *> * _Nullable animationKeys;
- (CAAnimation * _Nullable)animationForKey:(NSString *)key;
@property (nonatomic) NSString * _Nullable name;
@property (nonatomic) id<CALayerDelegate> _Nullable delegate;
@property (nonatomic) NSDictionary * _Nullable style;
+ (CALayer *)layerWithRemoteClientId:(uint32_t)clientId;
- (void)scrollPoint:(CGPoint)p;
- (void)scrollRectToVisible:(CGRect)r;
@property (nonatomic, readonly) CGRect visibleRect;
@end

@interface CAEmitterLayer : CALayer
@property (nonatomic) NSArray<CAEmitterCell *> * _Nullable emitterCells;
@property (nonatomic) float birthRate;
@property (nonatomic) float lifetime;
@property (nonatomic) CGPoint emitterPosition;
@property (nonatomic) CGFloat emitterZPosition;
@property (nonatomic) CGSize emitterSize;
@property (nonatomic) CGFloat emitterDepth;
@property (nonatomic) CAEmitterLayerEmitterShape emitterShape;
@property (nonatomic) CAEmitterLayerEmitterMode emitterMode;
@property (nonatomic) CAEmitterLayerRenderMode renderMode;
@property (nonatomic) BOOL preservesDepth;
@property (nonatomic) float velocity;
@property (nonatomic) float scale;
@property (nonatomic) float spin;
@property (nonatomic) unsigned int seed;
@end

@interface CAGradientLayer : CALayer
@property (nonatomic) NSArray * _Nullable colors;
@property (nonatomic) NSArray<NSNumber *> * _Nullable locations;
@property (nonatomic) CGPoint startPoint;
@property (nonatomic) CGPoint endPoint;
@property (nonatomic) CAGradientLayerType _Nonnull type;
@end

@interface CAMediaTimingFunction : NSObject <NSCoding, NSSecureCoding>
+ (instancetype)functionWithName:(CAMediaTimingFunctionName)name;
+ (instancetype)functionWithControlPoints:(float)c1x :(float)c1y :(float)c2x :(float)c2y;
- (instancetype)initWithControlPoints:(float)c1x :(float)c1y :(float)c2x :(float)c2y;
@end

@interface CAMetalDisplayLinkUpdate : NSObject
@property (nonatomic, readonly) id<CAMetalDrawable> drawable;
@property (nonatomic, readonly) CFTimeInterval targetTimestamp;
@property (nonatomic, readonly) CFTimeInterval targetPresentationTimestamp;
@end

@interface CAMetalDisplayLink : NSObject
- (instancetype)initWithMetalLayer:(CAMetalLayer *)layer;
- (void)addToRunLoop:(NSRunLoop *)runloop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)runloop forMode:(NSRunLoopMode)mode;
- (void)invalidate;
@property (nonatomic) id<CAMetalDisplayLinkDelegate> _Nullable delegate;
@property (nonatomic) float preferredFrameLatency;
@property (nonatomic) CAFrameRateRange preferredFrameRateRange;
@property (nonatomic, getter=isPaused) BOOL paused;
@end

@interface CAMetalLayer : CALayer
@property (nonatomic) id _Nullable device;
@property (nonatomic, readonly) id _Nullable preferredDevice;
@property (nonatomic) BOOL framebufferOnly;
@property (nonatomic) CGSize drawableSize;
@property (nonatomic, readonly) id<CAMetalDrawable> _Nullable nextDrawable;
@property (nonatomic) NSUInteger maximumDrawableCount;
@property (nonatomic) BOOL presentsWithTransaction;
@property (nonatomic) CGColorSpaceRef _Nullable colorspace;
@property (nonatomic) BOOL wantsExtendedDynamicRangeContent;
@property (nonatomic) CAEDRMetadata * _Nullable EDRMetadata;
@property (nonatomic) BOOL displaySyncEnabled;
@property (nonatomic) BOOL allowsNextDrawableTimeout;
@property (nonatomic) NSDictionary * _Nullable developerHUDProperties;
@property (nonatomic, readonly) id residencySet;
@end

@interface CAOpenGLLayer : CALayer
@property (nonatomic, getter=isAsynchronous) BOOL asynchronous;
@property (nonatomic) CGColorSpaceRef _Nullable colorspace;
@property (nonatomic) BOOL wantsExtendedDynamicRangeContent;
@end

@interface CARemoteLayerClient : NSObject
- (void)invalidate;
@property (nonatomic, readonly) uint32_t clientId;
@property (nonatomic) CALayer * _Nullable layer;
@end

@interface CARemoteLayerServer : NSObject
@property (nonatomic, class, readonly) CARemoteLayerServer * sharedServer;
@end

@interface CARenderer : NSObject
+ (CARenderer *)rendererWithCGLContext:(void *)ctx options:(NSDictionary * _Nullable)dict;
+ (CARenderer *)rendererWithMTLTexture:(id)tex options:(NSDictionary * _Nullable)dict;
@property (nonatomic) CALayer * _Nullable layer;
@property (nonatomic) CGRect bounds;
@property (nonatomic, readonly) CGRect updateBounds;
- (void)addUpdateRect:(CGRect)r;
- (void)render;
@property (nonatomic, readonly) CFTimeInterval nextFrameTime;
- (void)endFrame;
- (void)setDestination:(id)tex;
@end

@interface CAReplicatorLayer : CALayer
@property (nonatomic) NSInteger instanceCount;
@property (nonatomic) BOOL preservesDepth;
@property (nonatomic) CFTimeInterval instanceDelay;
@property (nonatomic) CATransform3D instanceTransform;
@property (nonatomic) CGColorRef _Nullable instanceColor;
@property (nonatomic) float instanceRedOffset;
@property (nonatomic) float instanceGreenOffset;
@property (nonatomic) float instanceBlueOffset;
@property (nonatomic) float instanceAlphaOffset;
@end

@interface CAScrollLayer : CALayer
- (void)scrollToPoint:(CGPoint)p;
- (void)scrollToRect:(CGRect)r;
@property (nonatomic) CAScrollLayerScrollMode scrollMode;
@end

@interface CAShapeLayer : CALayer
@property (nonatomic) CGPathRef _Nullable path;
@property (nonatomic) CGColorRef _Nullable fillColor;
@property (nonatomic) CAShapeLayerFillRule fillRule;
@property (nonatomic) CGColorRef _Nullable strokeColor;
@property (nonatomic) CGFloat strokeStart;
@property (nonatomic) CGFloat strokeEnd;
@property (nonatomic) CGFloat lineWidth;
@property (nonatomic) CGFloat miterLimit;
@property (nonatomic) CAShapeLayerLineCap lineCap;
@property (nonatomic) CAShapeLayerLineJoin lineJoin;
@property (nonatomic) CGFloat lineDashPhase;
@property (nonatomic) NSArray<NSNumber *> * _Nullable lineDashPattern;
@end

@interface CATextLayer : CALayer
@property (nonatomic) id _Nullable string;
@property (nonatomic) CFTypeRef _Nullable font;
@property (nonatomic) CGFloat fontSize;
@property (nonatomic) CGColorRef _Nullable foregroundColor;
@property (nonatomic, getter=isWrapped) BOOL wrapped;
@property (nonatomic) CATextLayerTruncationMode truncationMode;
@property (nonatomic) CATextLayerAlignmentMode alignmentMode;
@property (nonatomic) BOOL allowsFontSubpixelQuantization;
@end

@interface CATiledLayer : CALayer
@property (nonatomic, class, readonly) CFTimeInterval fadeDuration;
@property (nonatomic) size_t levelsOfDetail;
@property (nonatomic) size_t levelsOfDetailBias;
@property (nonatomic) CGSize tileSize;
@end

@interface CATransaction : NSObject
+ (void)begin;
+ (void)commit;
+ (void)flush;
+ (void)lock;
+ (void)unlock;
@property (nonatomic, class) CFTimeInterval animationDuration;
@property (nonatomic, class) CAMediaTimingFunction * _Nullable animationTimingFunction;
@property (nonatomic, class) BOOL disableActions;
@property (nonatomic, class) void (^ _Nullable completionBlock)(void);
+ (id _Nullable)valueForKey:(NSString *)key;
+ (void)setValue:(id _Nullable)anObject forKey:(NSString *)key;
@end

@interface CATransformLayer : CALayer
@end

@interface CAValueFunction : NSObject <NSCoding, NSSecureCoding>
+ (instancetype _Nullable)functionWithName:(CAValueFunctionName)name;
@property (nonatomic, readonly) CAValueFunctionName name;
@end

@interface NSValue (QuartzCore)
+ (NSValue *)valueWithCATransform3D:(CATransform3D)t;
@property (nonatomic, readonly) CATransform3D CATransform3DValue;
@end

extern CAAnimationCalculationMode const kCAAnimationLinear;
extern CAAnimationCalculationMode const kCAAnimationDiscrete;
extern CAAnimationCalculationMode const kCAAnimationPaced;
extern CAAnimationCalculationMode const kCAAnimationCubic;
extern CAAnimationCalculationMode const kCAAnimationCubicPaced;
extern CAAnimationRotationMode const kCAAnimationRotateAuto;
extern CAAnimationRotationMode const kCAAnimationRotateAutoReverse;
extern CATransitionType _Nonnull const kCATransitionFade;
extern CATransitionType _Nonnull const kCATransitionMoveIn;
extern CATransitionType _Nonnull const kCATransitionPush;
extern CATransitionType _Nonnull const kCATransitionReveal;
extern CATransitionSubtype const kCATransitionFromRight;
extern CATransitionSubtype const kCATransitionFromLeft;
extern CATransitionSubtype const kCATransitionFromTop;
extern CATransitionSubtype const kCATransitionFromBottom;
extern CAEmitterLayerEmitterShape const kCAEmitterLayerPoint;
extern CAEmitterLayerEmitterShape const kCAEmitterLayerLine;
extern CAEmitterLayerEmitterShape const kCAEmitterLayerRectangle;
extern CAEmitterLayerEmitterShape const kCAEmitterLayerCuboid;
extern CAEmitterLayerEmitterShape const kCAEmitterLayerCircle;
extern CAEmitterLayerEmitterShape const kCAEmitterLayerSphere;
extern CAEmitterLayerEmitterMode const kCAEmitterLayerPoints;
extern CAEmitterLayerEmitterMode const kCAEmitterLayerOutline;
extern CAEmitterLayerEmitterMode const kCAEmitterLayerSurface;
extern CAEmitterLayerEmitterMode const kCAEmitterLayerVolume;
extern CAEmitterLayerRenderMode const kCAEmitterLayerUnordered;
extern CAEmitterLayerRenderMode const kCAEmitterLayerOldestFirst;
extern CAEmitterLayerRenderMode const kCAEmitterLayerOldestLast;
extern CAEmitterLayerRenderMode const kCAEmitterLayerBackToFront;
extern CAEmitterLayerRenderMode const kCAEmitterLayerAdditive;
extern CAFrameRateRange const CAFrameRateRangeDefault;
extern CAGradientLayerType _Nonnull const kCAGradientLayerAxial;
extern CAGradientLayerType _Nonnull const kCAGradientLayerRadial;
extern CAGradientLayerType _Nonnull const kCAGradientLayerConic;
extern CAToneMapMode const CAToneMapModeAutomatic;
extern CAToneMapMode const CAToneMapModeNever;
extern CAToneMapMode const CAToneMapModeIfSupported;
extern CADynamicRange const CADynamicRangeAutomatic;
extern CADynamicRange const CADynamicRangeStandard;
extern CADynamicRange const CADynamicRangeConstrainedHigh;
extern CADynamicRange const CADynamicRangeHigh;
extern CALayerContentsGravity const kCAGravityCenter;
extern CALayerContentsGravity const kCAGravityTop;
extern CALayerContentsGravity const kCAGravityBottom;
extern CALayerContentsGravity const kCAGravityLeft;
extern CALayerContentsGravity const kCAGravityRight;
extern CALayerContentsGravity const kCAGravityTopLeft;
extern CALayerContentsGravity const kCAGravityTopRight;
extern CALayerContentsGravity const kCAGravityBottomLeft;
extern CALayerContentsGravity const kCAGravityBottomRight;
extern CALayerContentsGravity const kCAGravityResize;
extern CALayerContentsGravity const kCAGravityResizeAspect;
extern CALayerContentsGravity const kCAGravityResizeAspectFill;
extern CALayerContentsFormat const kCAContentsFormatRGBA8Uint;
extern CALayerContentsFormat const kCAContentsFormatRGBA16Float;
extern CALayerContentsFormat const kCAContentsFormatGray8Uint;
extern CALayerContentsFormat const kCAContentsFormatAutomatic;
extern CALayerContentsFilter const kCAFilterNearest;
extern CALayerContentsFilter const kCAFilterLinear;
extern CALayerContentsFilter const kCAFilterTrilinear;
extern CALayerCornerCurve const kCACornerCurveCircular;
extern CALayerCornerCurve const kCACornerCurveContinuous;
extern NSString * const kCAOnOrderIn;
extern NSString * const kCAOnOrderOut;
extern NSString * const kCATransition;
extern CAMediaTimingFillMode const kCAFillModeForwards;
extern CAMediaTimingFillMode const kCAFillModeBackwards;
extern CAMediaTimingFillMode const kCAFillModeBoth;
extern CAMediaTimingFillMode const kCAFillModeRemoved;
extern CAMediaTimingFunctionName const kCAMediaTimingFunctionLinear;
extern CAMediaTimingFunctionName const kCAMediaTimingFunctionEaseIn;
extern CAMediaTimingFunctionName const kCAMediaTimingFunctionEaseOut;
extern CAMediaTimingFunctionName const kCAMediaTimingFunctionEaseInEaseOut;
extern CAMediaTimingFunctionName const kCAMediaTimingFunctionDefault;
extern NSString * const kCARendererColorSpace;
extern NSString * const kCARendererMetalCommandQueue;
extern CAScrollLayerScrollMode const kCAScrollNone;
extern CAScrollLayerScrollMode const kCAScrollVertically;
extern CAScrollLayerScrollMode const kCAScrollHorizontally;
extern CAScrollLayerScrollMode const kCAScrollBoth;
extern CAShapeLayerFillRule const kCAFillRuleNonZero;
extern CAShapeLayerFillRule const kCAFillRuleEvenOdd;
extern CAShapeLayerLineJoin const kCALineJoinMiter;
extern CAShapeLayerLineJoin const kCALineJoinRound;
extern CAShapeLayerLineJoin const kCALineJoinBevel;
extern CAShapeLayerLineCap const kCALineCapButt;
extern CAShapeLayerLineCap const kCALineCapRound;
extern CAShapeLayerLineCap const kCALineCapSquare;
extern CATextLayerTruncationMode const kCATruncationNone;
extern CATextLayerTruncationMode const kCATruncationStart;
extern CATextLayerTruncationMode const kCATruncationEnd;
extern CATextLayerTruncationMode const kCATruncationMiddle;
extern CATextLayerAlignmentMode const kCAAlignmentNatural;
extern CATextLayerAlignmentMode const kCAAlignmentLeft;
extern CATextLayerAlignmentMode const kCAAlignmentRight;
extern CATextLayerAlignmentMode const kCAAlignmentCenter;
extern CATextLayerAlignmentMode const kCAAlignmentJustified;
extern NSString * const kCATransactionAnimationDuration;
extern NSString * const kCATransactionDisableActions;
extern NSString * const kCATransactionAnimationTimingFunction;
extern NSString * const kCATransactionCompletionBlock;
extern CATransform3D const CATransform3DIdentity;
extern CAValueFunctionName const kCAValueFunctionRotateX;
extern CAValueFunctionName const kCAValueFunctionRotateY;
extern CAValueFunctionName const kCAValueFunctionRotateZ;
extern CAValueFunctionName const kCAValueFunctionScale;
extern CAValueFunctionName const kCAValueFunctionScaleX;
extern CAValueFunctionName const kCAValueFunctionScaleY;
extern CAValueFunctionName const kCAValueFunctionScaleZ;
extern CAValueFunctionName const kCAValueFunctionTranslate;
extern CAValueFunctionName const kCAValueFunctionTranslateX;
extern CAValueFunctionName const kCAValueFunctionTranslateY;
extern CAValueFunctionName const kCAValueFunctionTranslateZ;
#pragma clang arc_cf_code_audited begin
CFTimeInterval CACurrentMediaTime(void);
CAFrameRateRange CAFrameRateRangeMake(float minimum, float maximum, float preferred);
BOOL CAFrameRateRangeIsEqualToRange(CAFrameRateRange range, CAFrameRateRange other);
BOOL CATransform3DIsIdentity(CATransform3D t);
BOOL CATransform3DEqualToTransform(CATransform3D a, CATransform3D b);
CATransform3D CATransform3DMakeTranslation(CGFloat tx, CGFloat ty, CGFloat tz);
CATransform3D CATransform3DMakeScale(CGFloat sx, CGFloat sy, CGFloat sz);
CATransform3D CATransform3DMakeRotation(CGFloat angle, CGFloat x, CGFloat y, CGFloat z);
CATransform3D CATransform3DTranslate(CATransform3D t, CGFloat tx, CGFloat ty, CGFloat tz);
CATransform3D CATransform3DScale(CATransform3D t, CGFloat sx, CGFloat sy, CGFloat sz);
CATransform3D CATransform3DRotate(CATransform3D t, CGFloat angle, CGFloat x, CGFloat y, CGFloat z);
CATransform3D CATransform3DConcat(CATransform3D a, CATransform3D b);
CATransform3D CATransform3DInvert(CATransform3D t);
CATransform3D CATransform3DMakeAffineTransform(CGAffineTransform m);
BOOL CATransform3DIsAffine(CATransform3D t);
CGAffineTransform CATransform3DGetAffineTransform(CATransform3D t);
#pragma clang arc_cf_code_audited end
#pragma clang assume_nonnull end
