// Screens of text. Help has two ways in, and its only button is below the fold.
#import "Screens.h"

static const CGFloat AnswerHeight = 200;

@implementation HelpViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Questions";
    self.view.backgroundColor = UIColor.systemBackgroundColor;
    UIScrollView *page = [[UIScrollView alloc] initWithFrame:self.view.bounds];
    page.autoresizingMask = UIViewAutoresizingFlexibleWidth | UIViewAutoresizingFlexibleHeight;
    [self.view addSubview:page];

    NSArray<NSString *> *answers = @[
#ifdef FAULT_CHANGED_LABEL
        @"Delivery takes ten days",
#else
        @"Delivery takes two days",
#endif
        @"Returns are free",
        @"Everything is dishwasher safe",
        @"We wrap gifts",
        @"We deliver abroad",
        @"Broken things are replaced",
    ];
    CGFloat width = page.bounds.size.width - 32;
    CGFloat top = 0;
    for (NSString *answer in answers) {
        UILabel *label = [[UILabel alloc] initWithFrame:CGRectMake(16, top, width, AnswerHeight)];
        label.text = answer;
        [page addSubview:label];
        top += AnswerHeight;
    }

    UIButton *terms = [UIButton buttonWithType:UIButtonTypeSystem];
    terms.frame = CGRectMake(16, top, width, 44);
    [terms setTitle:@"Terms of sale" forState:UIControlStateNormal];
    [terms addTarget:self action:@selector(showTerms:) forControlEvents:UIControlEventTouchUpInside];
    [page addSubview:terms];
    page.contentSize = CGSizeMake(width, top + 60);
}

- (void)showTerms:(id)sender {
    [self.navigationController pushViewController:[TermsViewController new] animated:YES];
}

@end

@implementation TermsViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Terms";
    [self addLabel:@"Prices include tax"];
}

@end

#ifdef WITH_CAREERS
@interface CareersViewController : FormViewController
@end

@implementation CareersViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Work with us";
    [self addLabel:@"We are looking for a potter"];
}

@end
#endif

@implementation AboutViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"About us";
    Store *store = Store.flagship;
    [self addLabel:store.name];
    [self addLabel:store.location];
    [self addButton:@"Visit our website" action:@selector(openWebsite:)];
#ifdef WITH_CAREERS
    [self addButton:@"Careers" action:@selector(showCareers:)];
#endif
}

- (void)openWebsite:(id)sender {
    NSURL *website = [NSURL URLWithString:@"https://example.com/shop"];
    [UIApplication.sharedApplication openURL:website options:@{} completionHandler:nil];
}

#ifdef WITH_CAREERS
- (void)showCareers:(id)sender {
    [self.navigationController pushViewController:[CareersViewController new] animated:YES];
}
#endif

@end
