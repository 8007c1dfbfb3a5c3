//! Under the default flags: no false pass, no lost work and no leaked secret.

mod checks;
mod controls;
mod dangling;
mod gaps;
mod libraries;
mod lost_work;
mod released;
mod secrets;

use std::fs;
use std::path::{Path, PathBuf};

use crate::replaying::Project;
use crate::support::App;

/// A base for plain screens, whose widgets stand one under another.
const FORM: &str = r#"
#import <Foundation/Formatting.h>
@interface Form : UIViewController
@property(nonatomic) CGFloat used;
@end
@implementation Form
- (void)viewDidLoad { [super viewDidLoad]; self.view.backgroundColor = UIColor.whiteColor; }
- (id)put:(UIView *)view {
    view.frame = CGRectMake(20, 110 + self.used, 340, 36);
    self.used += 44;
    [self.view addSubview:view];
    return view;
}
- (UILabel *)label:(NSString *)text {
    UILabel *label = [UILabel new];
    label.text = text;
    return [self put:label];
}
- (UIButton *)button:(NSString *)title action:(SEL)action {
    UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
    [button setTitle:title forState:UIControlStateNormal];
    [button addTarget:self action:action forControlEvents:UIControlEventTouchUpInside];
    return [self put:button];
}
- (UITextField *)field:(NSString *)placeholder {
    UITextField *field = [UITextField new];
    field.placeholder = placeholder;
    return [self put:field];
}
- (void)push:(UIViewController *)next { [self.navigationController pushViewController:next animated:YES]; }
@end
#define SCREEN(Name) \
    @interface Name : Form @end \
    @implementation Name - (void)viewDidLoad { [super viewDidLoad]; self.title = @#Name; } @end
#define IS(name) [NSProcessInfo.processInfo.environment[@"MODE"] isEqualToString:@name]
@interface Home : Form @end
"#;

/// `source` implements `Home`, which shows first.
pub fn app(source: &str) -> App {
    App::with_root("Home", &format!("{FORM}{source}"))
}

pub fn project(yaml: &str) -> Project {
    let project = Project::empty("plan.yaml");
    fs::write(project.path("plan.yaml"), yaml).unwrap();
    project
}

pub fn compiled(app: &Path) -> Project {
    let project = Project::empty("plan.yaml");
    project.command("compile -o plan.yaml").arg(app).run().exits(0);
    project
}

/// Every file at any depth.
fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}
