//! A small app on the headless device.

use std::time::Duration;

use cydios_app::bundle::Bundle;
use cydios_core::ui::{Found, Locator, Point, Purpose, Rect};
use cydios_device::{Device, DeviceError, Input, Launch, Screen};
use cydios_testkit::App;
use cydios_uikit::headless::Headless;

/// `say` adds a word to the log, which the window's accessibility label carries out of the app.
/// `Page` is a white controller that says when it appears and disappears.
const PRELUDE: &str = r#"
static void say(NSString *word) {
    UIWindow *window = UIApplication.sharedApplication.delegate.window;
    window.accessibilityLabel = [NSString stringWithFormat:@"%@ %@", window.accessibilityLabel ?: @"", word];
}
__attribute__((unused)) static UIButton *button(UIViewController *owner, NSString *title, CGFloat y, SEL action) {
    UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
    button.frame = CGRectMake(20, y, 200, 40);
    [button setTitle:title forState:UIControlStateNormal];
    [button addTarget:owner action:action forControlEvents:UIControlEventTouchUpInside];
    [owner.view addSubview:button];
    return button;
}
@interface Page : UIViewController
@end
@implementation Page
+ (instancetype)titled:(NSString *)title { Page *page = [self new]; page.title = title; return page; }
- (void)note:(NSString *)event { if (self.title) say([NSString stringWithFormat:@"%@.%@", self.title, event]); }
- (void)viewDidLoad { self.view.backgroundColor = UIColor.whiteColor; [self note:@"load"]; }
- (void)viewWillAppear:(BOOL)animated { [self note:@"willAppear"]; }
- (void)viewDidAppear:(BOOL)animated { [self note:@"didAppear"]; }
- (void)viewWillDisappear:(BOOL)animated { [self note:@"willDisappear"]; }
- (void)viewDidDisappear:(BOOL)animated { [self note:@"didDisappear"]; }
@end
"#;

pub struct Phone {
    pub device: Headless,
    heard: usize,
}

impl Phone {
    /// `source` implements `Root`, a `Page` inside a navigation controller.
    pub fn running(source: &str) -> Self {
        Self::launching(&Self::app(source))
    }

    pub fn app(source: &str) -> App {
        App::with_root(
            "Root",
            &format!("{PRELUDE}\n@interface Root : Page\n@end\n#line 1\n{source}"),
        )
    }

    pub fn launching(app: &App) -> Self {
        let mut device = Headless::open(&Bundle::open(&app.build()).unwrap()).unwrap();
        device.launch(&Launch::default()).unwrap();
        Self { device, heard: 0 }
    }

    /// Starts it again, and lets a second pass.
    pub fn relaunch(&mut self, launch: &Launch) -> Result<(), DeviceError> {
        self.heard = 0;
        self.device.launch(launch)?;
        let end = self.device.now() + Duration::from_secs(1);
        while self.device.now() < end {
            self.device.wait(Duration::from_secs(1))?;
        }
        Ok(())
    }

    /// Once it has settled.
    pub fn screen(&mut self) -> Screen {
        for _ in 0..100 {
            let dump = self.device.dump().unwrap();
            if !dump.busy {
                return Screen::read(&dump);
            }
            self.device.wait(Duration::from_secs(1)).unwrap();
        }
        panic!("the app never settles");
    }

    /// What the app has said since this was last called.
    pub fn heard(&mut self) -> String {
        let log = self.screen().widgets[0].text.value().cloned().unwrap_or_default();
        log[std::mem::replace(&mut self.heard, log.len())..].trim().to_owned()
    }

    pub fn top(&mut self) -> String {
        self.screen().top().unwrap().class.clone()
    }

    pub fn sees(&mut self, name: &str) -> bool {
        self.screen().find(&Locator::named(name), Purpose::See) != Found::Nothing
    }

    /// Of the one widget with that name, whether or not it can be seen.
    #[track_caller]
    pub fn frame(&mut self, name: &str) -> Rect {
        let widgets = self.screen().widgets;
        match cydios_core::ui::find(&Locator::named(name), &widgets, Purpose::Tap) {
            Found::One(at) => widgets[at].frame.unwrap(),
            other => panic!("{name}: {other:?}"),
        }
    }

    /// Puts a finger on its middle, whatever lies over it.
    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        let at = self.frame(name).center();
        self.send(Input::Tap(at));
    }

    pub fn send(&mut self, input: Input) {
        self.screen();
        self.device.send(&input).unwrap();
    }
}

pub fn at(x: f64, y: f64) -> Point {
    Point { x, y }
}
