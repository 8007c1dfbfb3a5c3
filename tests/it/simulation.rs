//! Destinations that value flow cannot find: what is said of them, and what running finds.

use crate::support::cydios;
use crate::support::idioms::{app, transitions};

/// Value flow does not follow mutable strings, or most of Foundation's string methods.
const BUILT_NAMES: &str = r#"
    @interface Router : NSObject @end
    @implementation Router
    + (UIViewController *)screenFor:(NSInteger)row {
        NSMutableString *name = [NSMutableString string];
        [name appendFormat:@"%c", (int)('A' + row)];
        return [NSClassFromString(name) new];
    }
    + (UIViewController *)saved {
        return [NSClassFromString([NSProcessInfo.processInfo.arguments.lastObject substringToIndex:1]) new];
    }
    @end
    @interface Root : UITableViewController @end
    @implementation Root
    ROWS(4, (@[ @"First", @"Second", @"Third", @"Saved" ][path.row]))
    - (void)tableView:(UITableView *)table didSelectRowAtIndexPath:(NSIndexPath *)path {
        if (path.row < 2) PUSH([Router screenFor:path.row]);
        else if (path.row == 2) [self showViewController:[NSClassFromString([@"app://C" substringFromIndex:6]) new] sender:nil];
        else [self presentViewController:[Router saved] animated:YES completion:nil];
    }
    @end"#;

#[test]
fn a_destination_that_is_not_known_is_listed_and_explained() {
    let built = app(BUILT_NAMES).build();
    let model = cydios("model --format json --no-simulation").arg(&built).run().exits(0).json();
    assert_eq!(transitions(&model), "");
    assert_eq!(model["unresolved"].as_array().unwrap().len(), 3);
    let explained = cydios("explain --no-simulation").arg(&built).arg("A").run();
    explained
        .exits(0)
        .prints("No path")
        .prints("might lead there")
        .prints("pushViewController:animated:");
}

#[cfg(feature = "emulator")]
#[test]
fn simulation_answers_what_depends_on_constants_alone() {
    let model = crate::support::model(&app(BUILT_NAMES).flag("-O0").build());
    assert_eq!(
        transitions(&model),
        "Root push A row First\nRoot push B row Second\nRoot push C row Third\n"
    );
    let unresolved = model["unresolved"].as_array().unwrap();
    let calls: Vec<_> = unresolved.iter().map(|call| &call["api"]).collect();
    assert_eq!(calls, ["presentViewController:animated:completion:"]);
}
