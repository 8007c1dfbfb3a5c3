//! Each way of writing navigation that analysis follows, unoptimised and optimised.

use cydios_testkit::idioms::{app, transitions};

use super::model;

#[track_caller]
fn check(source: &str, expected: &str) {
    let expected: String =
        expected.trim().lines().map(|line| format!("{}\n", line.trim())).collect();
    for flags in [&["-O0"][..], &["-Oz", "--strip"]] {
        let built = flags.iter().fold(app(source), |app, flag| app.flag(flag)).build();
        let model = model(&built);
        assert_eq!(transitions(&model), expected, "at {flags:?}");
        assert_eq!(model["unresolved"], serde_json::json!([]), "at {flags:?}");
    }
}

#[test]
fn a_segment_leads_where_its_index_says_and_a_later_tap_may_find_any_selected() {
    check(
        r#"@interface Root : Base { UISegmentedControl *kinds; } @end
        @implementation Root
        - (void)viewDidLoad {
            kinds = [[UISegmentedControl alloc] initWithItems:@[@"One", @"Two"]];
            [kinds addTarget:self action:@selector(pick:) forControlEvents:UIControlEventValueChanged];
            [self.view addSubview:kinds];
            [self button:@"Go" action:@selector(go)];
        }
        - (void)pick:(UISegmentedControl *)sender { if (sender.selectedSegmentIndex) PUSH([B new]); else PUSH([A new]); }
        - (void)go { if (kinds.selectedSegmentIndex) PUSH([D new]); else PUSH([C new]); }
        @end"#,
        "Root push A tap One pick:
        Root push B tap Two pick:
        Root push C tap Go go condition
        Root push D tap Go go condition",
    );
}

#[test]
fn a_base_class_is_credited_to_each_subclass_that_uses_it() {
    check(
        r#"@interface Helped : Base @end
        @implementation Helped
        - (Class)next { return nil; }
        - (void)go { [self push:[[self next] new]]; }
        - (void)neverCalled { [self push:[D new]]; }
        @end
        @interface Second : Helped @end
        @implementation Second
        - (void)viewDidLoad { [self button:@"On" action:@selector(go)]; }
        - (Class)next { return [A class]; }
        @end
        @interface Root : Helped @end
        @implementation Root
        - (void)viewDidLoad { [self button:@"Go" action:@selector(go)]; }
        - (Class)next { return [Second class]; }
        @end"#,
        "Root push Second tap Go go
        Second push A tap On go",
    );
}

#[test]
fn buttons_that_share_a_handler_are_told_apart_by_tag() {
    check(
        r#"@interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {
            NSArray *titles = @[ @"One", @"Two", @"Three", @"Four", @"None" ];
            for (int i = 0; i < titles.count; i++) [self button:titles[i] action:@selector(go:)].tag = 100 + i;
        }
        - (void)go:(UIButton *)sender {
            switch (sender.tag - 100) {
            case 0: [self push:[A new]]; break;
            case 1: [self presentViewController:[B new] animated:YES completion:nil]; break;
            case 2: [self showViewController:[C new] sender:nil]; break;
            case 3: [self addChildViewController:[D new]]; break;
            }
        }
        @end"#,
        "Root push A tap One go:
        Root present B tap Two go:
        Root push C tap Three go:
        Root embed D tap Four go:",
    );
}

#[test]
fn rows_lead_where_their_data_says() {
    check(
        r#"@interface Root : UITableViewController @property NSArray *items; @end
        @implementation Root
        - (NSArray *)rows {
            if (!_items) _items = [NSArray arrayWithObjects:@{@"title": @"First", @"class": @"a"}, @{@"title": @"Second", @"class": @"b"}, nil];
            return _items;
        }
        ROWS(self.rows.count, self.rows[path.row][@"title"])
        - (void)tableView:(UITableView *)table didSelectRowAtIndexPath:(NSIndexPath *)path {
            NSString *name = [NSString stringWithFormat:@"%@", [self.rows[path.row][@"class"] uppercaseString]];
            PUSH([NSClassFromString(name) new]);
        }
        @end"#,
        "Root push A row First
        Root push B row Second",
    );
}

#[test]
fn rows_are_found_where_their_number_is_not_known() {
    check(
        r#"@interface Root : UITableViewController @end
        @implementation Root
        ROWS(NSProcessInfo.processInfo.arguments.count, ([NSString stringWithFormat:@"Row %ld", path.row]))
        - (void)tableView:(UITableView *)table didSelectRowAtIndexPath:(NSIndexPath *)path {
            PUSH(path.row == 3 ? [B new] : [A new]);
        }
        @end"#,
        "Root push A row Row 0 unavailable
        Root push B row Row 3 unavailable",
    );
}

#[test]
fn a_view_reaches_its_controller_by_block_delegate_notification_or_responder() {
    check(
        r#"@protocol Picking - (void)picked; @end
        @interface Card : UIView @property(copy) void (^onTap)(void); @property(weak) id<Picking> delegate; @end
        @implementation Card
        - (instancetype)initWithFrame:(CGRect)frame {
            self = [super initWithFrame:frame];
            for (NSString *name in @[ @"block", @"delegated", @"post", @"climb" ]) {
                UILabel *label = [UILabel new];
                label.text = name.uppercaseString;
                [label addGestureRecognizer:[[UITapGestureRecognizer alloc] initWithTarget:self action:NSSelectorFromString(name)]];
                [self addSubview:label];
            }
            return self;
        }
        - (void)block { if (self.onTap) self.onTap(); }
        - (void)delegated { if ([(id)self.delegate respondsToSelector:@selector(picked)]) [self.delegate picked]; }
        - (void)post { [NSNotificationCenter.defaultCenter postNotificationName:@"note" object:nil]; }
        - (void)climb {
            UIResponder *next = self;
            while (next && ![next isKindOfClass:[UIViewController class]]) next = next.nextResponder;
            [(Base *)next push:[D new]];
        }
        @end
        @interface Root : Base <Picking> @end
        @implementation Root
        - (void)viewDidLoad {
            Card *card = [Card new];
            __weak Root *weakSelf = self;
            card.onTap = ^{ [weakSelf push:[A new]]; };
            card.delegate = self;
            [self.view addSubview:card];
            [NSNotificationCenter.defaultCenter addObserver:self selector:@selector(noted) name:@"note" object:nil];
        }
        - (void)picked { [self push:[B new]]; }
        - (void)noted { [self push:[C new]]; }
        @end"#,
        "Root push A tap BLOCK block
        Root push B tap DELEGATED delegated
        Root push C tap POST post
        Root push D tap CLIMB climb",
    );
}

#[test]
fn timers_replies_and_conditions_are_marked() {
    check(
        r#"@interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {
            [self button:@"Fetch" action:@selector(fetch)];
            [self button:@"Profile" action:@selector(profile)];
            [self performSelector:@selector(later) withObject:nil afterDelay:2];
        }
        - (void)later { [self push:[A new]]; }
        - (void)fetch {
            __block Class next = [B class];
            [[NSURLSession.sharedSession dataTaskWithURL:nil completionHandler:^(NSData *d, NSURLResponse *r, NSError *e) {
                dispatch_async(dispatch_get_main_queue(), ^{ [self push:[next new]]; });
            }] resume];
        }
        - (void)profile {
            if ([NSUserDefaults.standardUserDefaults boolForKey:@"known"]) [self push:[C new]]; else [self push:[D new]];
        }
        @end"#,
        "Root push A auto delay
        Root push B tap Fetch fetch callback
        Root push C tap Profile profile condition
        Root push D tap Profile profile",
    );
}

#[test]
fn alerts_and_overlays_add_a_step() {
    check(
        r#"@interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad { [self button:@"Ask" action:@selector(ask)]; [self button:@"Menu" action:@selector(menu)]; }
        - (void)ask {
            UIAlertController *alert = [UIAlertController alertControllerWithTitle:nil message:nil preferredStyle:1];
            [alert addAction:[UIAlertAction actionWithTitle:@"Yes" style:0 handler:^(UIAlertAction *it) { [self push:[A new]]; }]];
            [alert addAction:[UIAlertAction actionWithTitle:@"No" style:1 handler:nil]];
            [self presentViewController:alert animated:YES completion:nil];
        }
        - (void)menu { [self button:@"Item" action:@selector(item)]; }
        - (void)item { [self push:[B new]]; }
        @end"#,
        "Root push A tap Ask ask
        Root push B tap Menu Item item",
    );
}

#[test]
fn state_that_another_tap_sets_opens_a_way() {
    check(
        r#"@interface Session : NSObject @property Class home; @property BOOL isOpen; @end
        @implementation Session
        + (instancetype)shared {
            static Session *shared; static dispatch_once_t once;
            dispatch_once(&once, ^{ shared = [self new]; shared.isOpen = NO; });
            return shared;
        }
        + (UIViewController *)top {
            UIViewController *top = UIApplication.sharedApplication.keyWindow.rootViewController;
            while (top.presentedViewController) top = top.presentedViewController;
            return top;
        }
        @end
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad { [self button:@"Enter" action:@selector(enter)]; [self button:@"Open" action:@selector(open)]; }
        - (void)enter { if (Session.shared.isOpen) [Session.top presentViewController:[Session.shared.home new] animated:NO completion:nil]; }
        - (void)open { Session.shared.isOpen = YES; Session.shared.home = [A class]; }
        @end"#,
        "Root present A tap Enter enter condition",
    );
}

#[test]
fn going_back_leads_to_where_the_screen_came_from() {
    check(
        r#"@interface Modal : Base @end
        @implementation Modal
        - (void)viewDidLoad { [self button:@"Close" action:@selector(close)]; }
        - (void)close { [self dismissViewControllerAnimated:YES completion:nil]; }
        @end
        @interface Next : Base @end
        @implementation Next
        - (void)viewDidLoad { [self button:@"Up" action:@selector(up)]; [self button:@"Show" action:@selector(show)]; }
        - (void)up { [self.navigationController popViewControllerAnimated:YES]; }
        - (void)show { [self presentViewController:[[UINavigationController alloc] initWithRootViewController:[Modal new]] animated:YES completion:nil]; }
        @end
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad { [self button:@"Go" action:@selector(go)]; }
        - (void)go { [self push:[Next new]]; }
        @end"#,
        "Modal back Next tap Close close
        Next present Modal tap Show show
        Next back Root tap Up up
        Root push Next tap Go go",
    );
}

#[test]
fn tabs_past_the_fourth_of_six_are_behind_more() {
    check(
        r#"SCREEN(E) SCREEN(F)
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidAppear:(BOOL)animated {
            NSMutableArray *tabs = [NSMutableArray array];
            [@[ @"A", @"B", @"C", @"D", @"E", @"F" ] enumerateObjectsUsingBlock:^(NSString *name, NSUInteger index, BOOL *stop) {
                UIViewController *tab = [NSClassFromString(name) new];
                tab.title = name.lowercaseString;
                [tabs addObject:[[UINavigationController alloc] initWithRootViewController:tab]];
            }];
            UITabBarController *bar = [UITabBarController new];
            bar.viewControllers = tabs;
            UIApplication.sharedApplication.keyWindow.rootViewController = bar;
        }
        @end"#,
        "Root root UITabBarController auto
        UITabBarController tab A tab a
        UITabBarController tab B tab b
        UITabBarController tab C tab c
        UITabBarController tab D tab d
        UITabBarController tab E tab More e
        UITabBarController tab F tab More f",
    );
}
