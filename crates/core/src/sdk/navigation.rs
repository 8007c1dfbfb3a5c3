//! What UIKit's methods do to the screen, and what its classes are to a person.

use crate::ui::Role;

/// What a message does. Its first argument is the destination, where it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavigationEffect {
    Push,
    /// A push inside a navigation controller, and otherwise a presentation.
    Show,
    Present,
    /// Presents the receiver's content controller.
    Popover,
    Root,
    AddChild,
    /// Its argument is an array.
    SetChildren,
    /// Its argument is a segue's identifier.
    Segue,
    SelectTab,
    Pop,
    PopToRoot,
    PopTo,
    Dismiss,
    /// Its argument is a URL.
    Leave,
}

/// When the system calls a block that it is given. Any other block waits for a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallbackTiming {
    Prompt,
    Delayed,
}

pub fn navigation_effect(selector: &str) -> Option<NavigationEffect> {
    EFFECTS.iter().find(|(name, _)| *name == selector).map(|(_, effect)| *effect)
}

pub fn callback_timing(selector: &str) -> Option<CallbackTiming> {
    TIMINGS.iter().find(|(stem, _)| selector.starts_with(stem)).map(|(_, timing)| *timing)
}

/// The role of this very class. A subclass has that of its nearest ancestor with one.
pub fn widget_role(class: &str) -> Option<Role> {
    ROLES.iter().find(|(name, _)| *name == class).map(|(_, role)| *role)
}

/// The SDK's controllers that show an app's own content. The others belong to the system.
pub const CONTENT_CONTROLLERS: &[&str] = &[
    "UIViewController",
    "UITableViewController",
    "UICollectionViewController",
    "UINavigationController",
    "UITabBarController",
    "UISplitViewController",
    "UIPageViewController",
    "GLKViewController",
];

const EFFECTS: &[(&str, NavigationEffect)] = {
    use NavigationEffect::*;
    &[
        ("pushViewController:animated:", Push),
        ("showViewController:sender:", Show),
        ("showDetailViewController:sender:", Show),
        ("presentViewController:animated:completion:", Present),
        ("presentModalViewController:animated:", Present),
        ("presentPopoverFromRect:inView:permittedArrowDirections:animated:", Popover),
        ("presentPopoverFromBarButtonItem:permittedArrowDirections:animated:", Popover),
        ("setRootViewController:", Root),
        ("addChildViewController:", AddChild),
        ("setViewController:forColumn:", AddChild),
        ("setViewControllers:", SetChildren),
        ("setViewControllers:animated:", SetChildren),
        ("setViewControllers:direction:animated:completion:", SetChildren),
        ("performSegueWithIdentifier:sender:", Segue),
        ("setSelectedIndex:", SelectTab),
        ("setSelectedViewController:", SelectTab),
        ("popViewControllerAnimated:", Pop),
        ("popToRootViewControllerAnimated:", PopToRoot),
        ("popToViewController:animated:", PopTo),
        ("dismissViewControllerAnimated:completion:", Dismiss),
        ("dismissModalViewControllerAnimated:", Dismiss),
        ("openURL:", Leave),
        ("openURL:options:completionHandler:", Leave),
    ]
};

/// By the start of the selector.
const TIMINGS: &[(&str, CallbackTiming)] = {
    use CallbackTiming::*;
    &[
        ("addOperationWithBlock:", Prompt),
        ("blockOperationWithBlock:", Prompt),
        ("performBlock", Prompt),
        ("performWithoutAnimation:", Prompt),
        ("performBatchUpdates:", Prompt),
        ("enumerate", Prompt),
        ("indexesOf", Prompt),
        ("indexOf", Prompt),
        ("sort", Prompt),
        ("menuWith", Prompt),
        ("configurationWithIdentifier:", Prompt),
        ("animate", Delayed),
        ("addAnimations:", Delayed),
        ("addCompletion:", Delayed),
        ("addKeyframe", Delayed),
        ("initWithDuration:", Delayed),
        ("transition", Delayed),
        ("setCompletionBlock:", Delayed),
        ("scheduledTimerWith", Delayed),
        ("timerWith", Delayed),
        ("presentViewController:", Delayed),
        ("dismissViewControllerAnimated:", Delayed),
        ("setViewControllers:", Delayed),
    ]
};

const ROLES: &[(&str, Role)] = &[
    ("UIButton", Role::Button),
    ("UIBarButtonItem", Role::Button),
    ("UIAlertAction", Role::Button),
    ("UIAction", Role::Button),
    ("UIContextualAction", Role::Button),
    ("UITableViewRowAction", Role::Button),
    ("UISegment", Role::Button),
    ("UITabBarItem", Role::Tab),
    ("UITableViewCell", Role::Cell),
    ("UICollectionViewCell", Role::Cell),
    ("UILabel", Role::Label),
    ("UIImageView", Role::Image),
    ("UISearchTextField", Role::SearchField),
    ("UISearchBar", Role::SearchField),
    ("UITextField", Role::Field),
    ("UITextView", Role::TextView),
    ("UISwitch", Role::Switch),
    ("UISlider", Role::Slider),
    ("UIStepper", Role::Stepper),
    ("UISegmentedControl", Role::Segments),
    ("UIPickerView", Role::Picker),
    ("UIDatePicker", Role::DatePicker),
    ("UIPageControl", Role::PageControl),
    ("UIProgressView", Role::Progress),
    ("UIActivityIndicatorView", Role::Progress),
    ("UITableView", Role::Table),
    ("UICollectionView", Role::Collection),
    ("UIScrollView", Role::Scroll),
    ("WKWebView", Role::Web),
    ("UIWebView", Role::Web),
    ("MKMapView", Role::Map),
    ("UINavigationBar", Role::NavigationBar),
    ("UITabBar", Role::TabBar),
    ("UIToolbar", Role::Toolbar),
];
