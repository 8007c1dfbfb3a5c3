//! Search controllers, and pulling a list to refresh it.

use cydios_device::Input;

use super::phone::{Phone, at};

const SEARCH: &str = r#"
@interface UISearchController : UIViewController
- (id)initWithSearchResultsController:(id)results;
@property(weak) id searchResultsUpdater;
@property(getter=isActive) BOOL active;
@end
@interface Results : Page @end
@implementation Results
- (void)viewDidLoad { [super viewDidLoad]; button(self, @"Open", 100, @selector(open)); }
- (void)open {
    say(self.navigationController ? @"held" : @"presented");
    [self.presentingViewController.navigationController pushViewController:[Page new] animated:YES];
}
@end
@implementation Root
- (void)viewDidLoad {
    [super viewDidLoad];
    UISearchController *search = [[NSClassFromString(@"UISearchController") alloc] initWithSearchResultsController:RESULTS];
    search.searchResultsUpdater = self;
    [self.navigationItem setValue:search forKey:@"searchController"];
    button(self, @"Behind", 400, @selector(description));
}
- (void)updateSearchResultsForSearchController:(UISearchController *)search {
    say([NSString stringWithFormat:@"%d(%@)", search.active, [search valueForKeyPath:@"searchBar.text"]]);
}
@end
"#;

#[test]
fn a_search_tells_its_updater_of_each_key_and_of_cancelling() {
    let mut phone = Phone::running(&SEARCH.replace("RESULTS", "nil"));
    assert!(!phone.sees("Cancel"));
    phone.tap("Search");
    phone.send(Input::Keys("ab".into()));
    assert_eq!(phone.heard(), "1() 1(a) 1(ab)");
    phone.tap("Cancel");
    assert_eq!((phone.heard().as_str(), phone.screen().keyboard), ("0()", None));
}

#[test]
fn results_cover_the_screen_that_presents_them() {
    let mut phone = Phone::running(&SEARCH.replace("RESULTS", "[Results new]"));
    phone.tap("Search");
    assert!(phone.sees("Behind") && !phone.sees("Open"));
    phone.send(Input::Keys("a".into()));
    assert!(phone.sees("Open") && !phone.sees("Behind"));
    assert_eq!(phone.top(), "Results");
    phone.heard();
    phone.tap("Open");
    assert_eq!((phone.heard().as_str(), phone.top().as_str()), ("presented", "Page"));
    assert!(!phone.sees("Open"));
    phone.tap("Back");
    assert!(phone.sees("Open"));
    phone.tap("Cancel");
    assert!(phone.sees("Behind") && !phone.sees("Open"));
}

#[test]
fn a_long_pull_starts_one_refresh() {
    let mut phone = Phone::running(
        r#"@implementation Root { UIControl *_refresh; }
        - (void)viewDidLoad {
            UITableView *table = [[UITableView alloc] initWithFrame:self.view.bounds];
            _refresh = [NSClassFromString(@"UIRefreshControl") new];
            [_refresh addTarget:self action:@selector(refresh) forControlEvents:UIControlEventValueChanged];
            [table setValue:_refresh forKey:@"refreshControl"];
            [self.view addSubview:table];
            button(self, @"End", 700, @selector(end));
        }
        - (void)refresh { say([[_refresh valueForKey:@"refreshing"] stringValue]); }
        - (void)end { [_refresh performSelector:NSSelectorFromString(@"endRefreshing")]; } @end"#,
    );
    let pull = |phone: &mut Phone, distance: f64| {
        phone.send(Input::Drag { from: at(200.0, 200.0), to: at(200.0, 200.0 + distance) });
        phone.heard()
    };
    assert_eq!([30.0, 300.0, 300.0].map(|distance| pull(&mut phone, distance)), ["", "1", ""]);
    phone.tap("End");
    assert_eq!(pull(&mut phone, 300.0), "1");
}
