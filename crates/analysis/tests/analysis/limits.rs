//! At each limit, analysis either finds the transition or records what it lost.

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
    let later = "dispatch_async(dispatch_get_main_queue(), ^{ sink++; });\n".repeat(100);
    let model = analysed(&format!(
        r#"static volatile int sink;
        static void deep0(Base *it) {{ [it push:[A new]]; }}
        {chain}
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {{
            [self button:@"Deep" action:@selector(deep)];
            [self button:@"Long" action:@selector(work)];
            [self button:@"Late" action:@selector(late)];
            [self button:@"Plain" action:@selector(plain)];
        }}
        - (void)deep {{ deep69(self); }}
        - (void)work {{
            for (int i = 0; i < 500; i++) for (int j = 0; j < 500; j++) sink = sink * 31 + j;
            [self arrive];
        }}
        - (void)arrive {{ sink += sink * 3 + sink / 5; sink += sink * 7 + sink / 9; sink ^= sink * 3; [self push:[B new]]; }}
        - (void)late {{ {later} dispatch_async(dispatch_get_main_queue(), ^{{ [self push:[C new]]; }}); }}
        - (void)plain {{ [self push:[D new]]; }}
        @end"#
    ));
    assert_eq!(losses(&model), ["Root steps Long", "Root depth Deep", "Root deferred-calls Late"]);
    assert!(transitions(&model).contains("Root push D tap Plain plain\n"));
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
