//! At each limit, analysis either finds the transition or records what it lost.

use cydios_testkit::App;
use cydios_testkit::idioms::{app, transitions};
use serde_json::Value;

use super::model;

fn analysed(source: &str) -> Value {
    model(&app(source).flag("-O0").build())
}

/// Each loss, as `screen limit trigger`.
fn losses(model: &Value) -> Vec<String> {
    let line = |loss: &Value| {
        let words = [&loss["screen"], &loss["limit"], &loss["trigger"]["text"]];
        words.map(|word| word.as_str().unwrap_or("-")).join(" ")
    };
    model["losses"].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn finds(source: &str, transition: &str) {
    let model = analysed(source);
    assert!(transitions(&model).contains(transition), "{}", transitions(&model));
    assert_eq!(losses(&model), [""; 0]);
}

#[test]
fn a_costly_router_is_followed_however_often_it_led_nowhere() {
    finds(
        r#"static volatile int sink;
        @interface Router : NSObject @end
        @implementation Router
        + (void)handle:(int)event from:(Base *)screen {
            for (int i = 0; i < 400; i++) sink = sink * 31 + i;
            if (event == 99) [screen push:[A new]];
        }
        @end
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {
            for (int event = 0; event < 9; event++) [Router handle:event from:self];
            [self button:@"Go" action:@selector(go)];
        }
        - (void)go { [Router handle:99 from:self]; }
        @end"#,
        "Root push A tap Go go\n",
    );
}

/// A screen that is opened with each `kind` below `kinds`, and leads on from the last.
fn wizard(kinds: usize) -> String {
    format!(
        r#"@interface Step : Base @property NSInteger kind; @end
        @implementation Step
        - (void)viewDidLoad {{ [self button:@"Next" action:@selector(next)]; }}
        - (void)next {{
            if (self.kind == {kinds} - 1) return [self push:[A new]];
            Step *step = [Step new];
            step.kind = self.kind + 1;
            [self push:step];
        }}
        @end
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {{ [self button:@"Go" action:@selector(go)]; }}
        - (void)go {{ Step *step = [Step new]; step.kind = 0; [self push:step]; }}
        @end"#
    )
}

#[test]
fn instances_are_visited_while_a_way_is_untaken_and_the_rest_are_a_loss() {
    finds(&wizard(6), "Step push A tap Next next");
    let model = analysed(&wizard(40));
    assert_eq!(losses(&model), ["Step instances -"]);
    assert!(model["blind_spots"][0].as_str().unwrap().contains("Step"));
}

fn pages(alike: usize) -> String {
    format!(
        r#"@interface Page : UIViewController @property NSInteger index; @end
        @implementation Page @end
        @interface Root : UIPageViewController @end
        @implementation Root
        - (void)viewDidLoad {{
            self.dataSource = (id)self;
            [self setViewControllers:@[ [self page:0] ] direction:0 animated:NO completion:nil];
        }}
        - (id)page:(NSInteger)index {{
            if (index == {alike}) return [A new];
            Page *page = [Page new];
            page.index = index;
            return page;
        }}
        - (id)pageViewController:(id)pages viewControllerAfterViewController:(Page *)last {{
            return [last isKindOfClass:Page.class] ? [self page:last.index + 1] : nil;
        }}
        @end"#
    )
}

#[test]
fn pages_are_turned_while_a_way_is_untaken_and_the_rest_are_a_loss() {
    finds(&pages(9), "Root embed A auto");
    assert_eq!(losses(&analysed(&pages(99))), ["Root pages -"]);
}

#[test]
fn a_row_past_those_that_are_listed_is_found() {
    finds(
        r#"@interface Root : UITableViewController @end
        @implementation Root
        ROWS(100, ([NSString stringWithFormat:@"Row %ld", path.row]))
        - (void)tableView:(UITableView *)table didSelectRowAtIndexPath:(NSIndexPath *)path {
            if (path.row == 80) PUSH([A new]); else PUSH([B new]);
        }
        @end"#,
        "Root push A row Row 80",
    );
}

#[test]
fn costly_rows_of_data_leave_steps_for_the_other_widgets() {
    finds(
        r#"static volatile int sink;
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {
            UITableView *table = [UITableView new];
            table.dataSource = (id)self;
            [self.view addSubview:table];
            [self button:@"Go" action:@selector(go)];
        }
        - (NSString *)slowTitle {
            for (int i = 0; i < 30; i++) for (int j = 0; j < 200; j++) sink = sink * 31 + j;
            return @"Row";
        }
        ROWS([NSUserDefaults.standardUserDefaults boolForKey:@"full"] ? 64 : 0, [self slowTitle])
        - (NSInteger)numberOfSectionsInTableView:(UITableView *)table { return 3; }
        - (void)go { [self push:[A new]]; }
        @end"#,
        "Root push A tap Go go\n",
    );
}

#[test]
fn each_limit_of_one_event_is_a_loss_under_its_own_widget() {
    let chain: String = (1..70)
        .map(|at| format!("static void deep{at}(Base *it) {{ deep{}(it); }}\n", at - 1))
        .collect();
    let fan = |at: usize| {
        let calls = format!("wide{}(it, 0);", at - 1).repeat(3);
        format!("static void wide{at}(Base *it, int go) {{ {calls} wide{}(it, go); }}\n", at - 1)
    };
    let tree: String = (1..10).map(fan).collect();
    let later = "dispatch_async(dispatch_get_main_queue(), ^{ sink++; });\n".repeat(100);
    let model = analysed(&format!(
        r#"static volatile int sink;
        static void deep0(Base *it) {{ [it push:[A new]]; }}
        {chain}
        static void wide0(Base *it, int go) {{ if (go) [it push:[A new]]; }}
        {tree}
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {{
            [self button:@"Deep" action:@selector(deep)];
            [self button:@"Wide" action:@selector(wide)];
            [self button:@"Long" action:@selector(work)];
            [self button:@"Late" action:@selector(late)];
            [self button:@"Plain" action:@selector(plain)];
        }}
        - (void)deep {{ deep69(self); }}
        - (void)wide {{ wide9(self, 1); }}
        - (void)work {{
            for (int i = 0; i < 500; i++) for (int j = 0; j < 500; j++) sink = sink * 31 + j;
            [self arrive];
        }}
        - (void)arrive {{ sink += sink * 3 + sink / 5; sink += sink * 7 + sink / 9; sink ^= sink * 3; [self push:[B new]]; }}
        - (void)late {{ {later} dispatch_async(dispatch_get_main_queue(), ^{{ [self push:[C new]]; }}); }}
        - (void)plain {{ [self push:[D new]]; }}
        @end"#
    ));
    assert_eq!(losses(&model), ["Root steps Wide", "Root depth Deep", "Root deferred-calls Late"]);
    assert!(transitions(&model).contains("Root push B tap Long work"));
    assert!(transitions(&model).contains("Root push D tap Plain plain\n"));
}

#[test]
fn a_library_that_works_too_long_before_it_navigates_is_a_loss() {
    let kit = "static volatile int sink;
        @interface Kit : NSObject @end
        @implementation Kit
        + (void)show:(UIViewController *)next from:(UIViewController *)screen {
            sink += sink * 3 + sink / 5; sink += sink * 7 + sink / 9; sink ^= sink * 3;
            [screen presentViewController:next animated:YES completion:nil];
        }
        + (void)offer:(UIViewController *)next from:(UIViewController *)screen {
            for (int i = 0; i < 40; i++) for (int j = 0; j < 40; j++) sink = sink * 31 + j;
            [self show:next from:screen];
        }
        @end";
    let source = r#"@interface Kit : NSObject + (void)offer:(id)next from:(id)screen; @end
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad { [self button:@"Offer" action:@selector(offer)]; }
        - (void)offer { [Kit offer:[A new] from:self]; }
        @end"#;
    let model = model(&app(source).framework("Kit", kit).flag("-O0").build());
    assert_eq!(losses(&model), ["Root library Offer"]);
}

#[test]
fn too_many_widgets_too_many_taps_and_too_many_reruns_are_losses() {
    let model = analysed(
        r#"static Class next;
        #define STEP(name, following) @interface name : Base @end @implementation name \
            - (void)viewDidLoad { [self button:@"Done" action:@selector(done)]; } \
            - (void)done { next = following.class; } @end
        STEP(Third, A) STEP(Second, Third) STEP(First, Second)
        @interface Crowd : Base @end
        @implementation Crowd
        - (void)viewDidLoad {
            for (int i = 0; i < 3; i++) for (int j = 0; j < 350; j++) [self button:@"Key" action:@selector(key)];
        }
        - (void)key {}
        @end
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {
            next = First.class;
            [self button:@"Crowd" action:@selector(crowd)];
            [self button:@"Ask" action:@selector(ask)];
            [self button:@"Next" action:@selector(next)];
        }
        - (void)crowd { [self push:[Crowd new]]; }
        - (void)next { [self push:[next new]]; }
        - (void)ask:(void (^)(UIAlertAction *))then {
            UIAlertController *alert = [UIAlertController alertControllerWithTitle:@"Sure?" message:nil preferredStyle:1];
            [alert addAction:[UIAlertAction actionWithTitle:@"Yes" style:0 handler:then]];
            [self presentViewController:alert animated:YES completion:nil];
        }
        #define ASK(then) [self ask:^(UIAlertAction *action) { then; }]
        - (void)ask { ASK(ASK(ASK(ASK([self push:[B new]])))); }
        @end"#,
    );
    assert_eq!(losses(&model), ["Crowd widgets -", "Root taps Ask", "Root reruns Next"]);
}

/// A screen whose list is filled by a call that cannot be followed, so that it seems empty.
fn filled_unseen(buttons: &str) -> String {
    format!(
        r#"long random(void);
        @interface Root : Base @end
        @implementation Root {{ NSMutableArray *_items; }}
        - (void)viewDidLoad {{
            _items = [NSMutableArray new];
            ((void (*)(id))random())(_items);
            {buttons}
        }}
        - (void)open {{ if (_items.count) [self presentViewController:[A new] animated:YES completion:nil]; }}
        @end"#
    )
}

#[test]
fn a_way_that_no_value_opens_is_forced_or_else_a_loss() {
    let open = r#"[self button:@"Open" action:@selector(open)];"#;
    finds(&filled_unseen(open), "Root present A tap Open open condition\n");
    let model = analysed(&filled_unseen(&[open, &open.replace("Open", "View")].concat()));
    assert_eq!(transitions(&model), "");
    assert_eq!(losses(&model), ["Root unreached Open", "Root unreached View"]);
}

#[test]
fn a_trail_that_ends_in_unknown_code_is_an_unresolved_call() {
    let model = analysed(
        r#"long random(void);
        #define ROUTER(name) @interface name : Base @end @implementation name - (void)route { [self push:[B new]]; } @end
        ROUTER(Phone) ROUTER(Pad)
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad { [self button:@"Give" action:@selector(give)]; [self button:@"Send" action:@selector(send)]; }
        - (void)give { ((void (*)(id))random())([A new]); }
        - (void)send { [(__bridge Phone *)(void *)random() route]; }
        @end"#,
    );
    let line =
        |call: &Value| format!("{} {} {}", call["trigger"]["text"], call["api"], call["reason"]);
    let lines: Vec<_> = model["unresolved"].as_array().unwrap().iter().map(line).collect();
    assert_eq!(lines.len(), 2, "{lines:?}");
    assert!(
        lines[0].starts_with(r#""Give""#) && lines[0].contains("it is given a new A"),
        "{lines:?}"
    );
    assert!(lines[1].starts_with(r#""Send" "route""#), "{lines:?}");
}

#[test]
fn a_busy_screen_drops_idle_calls_and_still_credits_each_widget() {
    let model = analysed(
        r#"static volatile int sink;
        static void toil(int rounds) {
            for (int i = 0; i < rounds; i++) for (int j = 0; j < 100; j++) sink = sink * 31 + j / 3 + j % 7;
        }
        @interface Root : Base @property(copy) void (^then)(void); @end
        @implementation Root
        - (void)viewDidLoad {
            __weak Root *screen = self;
            self.then = ^{ [screen push:[A new]]; };
            for (int i = 0; i < 40; i++) [self button:[NSString stringWithFormat:@"Key %d", i] action:@selector(go)];
        }
        - (void)save { toil(1); toil(1); sink += sink * 3 + sink / 5; sink += sink * 7 + sink / 9; }
        - (void)finish { toil(1); sink += sink * 3 + sink / 5; sink += sink * 7 + sink / 9; self.then(); }
        - (void)go { [self save]; [self finish]; }
        @end"#,
    );
    assert_eq!(transitions(&model).matches("Root push A tap Key").count(), 40);
    assert_eq!(losses(&model), [""; 0]);
    // A call that is passed over may have made a widget.
    let root =
        model["screens"].as_array().unwrap().iter().find(|screen| screen["id"] == "Root").unwrap();
    assert_eq!(root["complete"], false);
}

#[test]
fn a_callback_that_ran_for_one_screen_is_still_run_for_another() {
    let model = analysed(
        r#"long random(void);
        @interface Form : Base @end
        @implementation Form
        - (void)viewDidLoad { [self button:@"Send" action:@selector(send)]; }
        - (void)send { [self submit:^{ [self push:[A new]]; }]; }
        - (void)submit:(void (^)(void))then { then(); }
        @end
        static id kept;
        @interface Queued : Form @end
        @implementation Queued - (void)submit:(void (^)(void))then { kept = [then copy]; } @end
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad { [self button:@"Now" action:@selector(now)]; [self button:@"Later" action:@selector(later)]; }
        - (void)now { [self push:[Form new]]; }
        - (void)later { [self push:[Queued new]]; }
        @end"#,
    );
    let found = transitions(&model);
    assert!(found.contains("Form push A tap Send send\n"), "{found}");
    assert!(found.contains("Queued push A tap Send send callback\n"), "{found}");
}

#[test]
fn a_screen_of_too_many_views_is_a_loss() {
    let leaf = |at| {
        format!(
            "struct Leaf{at}: View {{ let id: Int; var body: some View {{ Button(\"{at}\") {{}} }} }}\n"
        )
    };
    let (leaves, uses): (String, String) =
        (0..4).map(|at| (leaf(at), format!("Leaf{at}(id: row * 12 + column); "))).unzip();
    let source = format!(
        "import SwiftUI\n{leaves}
        struct Home: View {{
            var body: some View {{ ForEach(0..<12) {{ row in ForEach(0..<12) {{ column in VStack {{ {uses} }} }} }} }}
        }}
        struct Grid: App {{ var body: some Scene {{ WindowGroup {{ Home() }} }} }}
        Grid.main()"
    );
    assert_eq!(losses(&model(&App::swift(&source).build())), ["Home views -"]);
}

#[test]
fn a_helper_that_is_resolved_for_one_widget_is_still_unresolved_for_another() {
    let model = analysed(
        r#"@interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad { [self button:@"Known" action:@selector(known)]; [self button:@"Named" action:@selector(named)]; }
        - (void)known { [self push:[A new]]; }
        - (void)named { [self push:[NSClassFromString(NSTemporaryDirectory()) new]]; }
        @end"#,
    );
    let [call] = &model["unresolved"].as_array().unwrap()[..] else {
        panic!("{}", model["unresolved"])
    };
    assert_eq!(call["trigger"]["text"], "Named");
}

#[test]
fn the_census_lists_a_call_that_nothing_leads_to() {
    let model = analysed(
        r#"@interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad { [self button:@"Go" action:@selector(go)]; }
        - (void)go { [self push:[A new]]; }
        - (void)forgotten { [self presentViewController:[B new] animated:YES completion:nil]; }
        @end"#,
    );
    let census = &model["census"];
    let [call] = &census["unreached"].as_array().unwrap()[..] else { panic!("{census}") };
    assert_eq!(census["calls"], 2);
    assert_eq!(
        [&call["screen"], &call["api"]],
        ["Root", "presentViewController:animated:completion:"]
    );
}
