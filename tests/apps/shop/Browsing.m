// The Shop tab. The FAULT_ macros each break the Help button in one way.
#import "Screens.h"

static NSString *const InStockOnlyKey = @"inStockOnly";
static NSString *const MinimumPriceKey = @"minimumPrice";
static NSString *const ColourKey = @"colour";

@implementation CatalogViewController {
    NSMutableArray<Product *> *_products;
}

- (void)viewDidLoad {
    [super viewDidLoad];
    self.navigationItem.title = @"Catalog";
    self.navigationItem.rightBarButtonItem = [[UIBarButtonItem alloc] initWithTitle:@"Filter"
                                                                              style:UIBarButtonItemStylePlain
                                                                             target:self
                                                                             action:@selector(showFilter:)];
    self.tableView.tableHeaderView = [self makeHeader];
}

- (UIView *)makeHeader {
    UIView *header = [[UIView alloc] initWithFrame:CGRectMake(0, 0, self.view.bounds.size.width, 60)];
    UIButton *help = [UIButton buttonWithType:UIButtonTypeSystem];
    help.frame = CGRectMake(16, 8, 120, 44);
#ifdef FAULT_RETITLED_BUTTON
    [help setTitle:@"Support" forState:UIControlStateNormal];
#else
    [help setTitle:@"Help" forState:UIControlStateNormal];
#endif
#ifndef FAULT_UNWIRED_ACTION
    [help addTarget:self action:@selector(showHelp:) forControlEvents:UIControlEventTouchUpInside];
#endif
#ifdef FAULT_DISABLED_BUTTON
    help.enabled = NO;
#endif
    [header addSubview:help];
#ifdef FAULT_COVERED_BUTTON
    UIView *banner = [[UIView alloc] initWithFrame:header.bounds];
    banner.backgroundColor = UIColor.systemYellowColor;
    [header addSubview:banner];
#endif
    return header;
}

- (void)viewWillAppear:(BOOL)animated {
    [super viewWillAppear:animated];
    NSUserDefaults *defaults = NSUserDefaults.standardUserDefaults;
    BOOL inStockOnly = [defaults boolForKey:InStockOnlyKey];
    NSInteger minimumPrice = [defaults integerForKey:MinimumPriceKey];
    NSString *colour = [defaults stringForKey:ColourKey];
    _products = [NSMutableArray array];
    for (Product *product in Product.all) {
        BOOL hasColour = !colour || [product.name hasPrefix:colour];
        if (hasColour && product.price >= minimumPrice && (product.inStock || !inStockOnly)) {
            [_products addObject:product];
        }
    }
    [self.tableView reloadData];
}

- (void)showFilter:(id)sender {
    UIViewController *modal = [[UINavigationController alloc] initWithRootViewController:[FilterViewController new]];
    modal.modalPresentationStyle = UIModalPresentationFullScreen;
    [self presentViewController:modal animated:YES completion:nil];
}

- (void)showHelp:(id)sender {
#ifdef FAULT_CRASH
    [NSException raise:@"NSInternalInconsistencyException" format:@"The help pages are missing"];
#endif
#ifdef FAULT_WRONG_DESTINATION
    [self.navigationController pushViewController:[AboutViewController new] animated:YES];
#else
    [self.navigationController pushViewController:[HelpViewController new] animated:YES];
#endif
}

- (NSInteger)tableView:(UITableView *)tableView numberOfRowsInSection:(NSInteger)section {
    return _products.count;
}

- (UITableViewCell *)tableView:(UITableView *)tableView cellForRowAtIndexPath:(NSIndexPath *)indexPath {
    UITableViewCell *cell = [tableView dequeueReusableCellWithIdentifier:@"product"];
    if (!cell) {
        cell = [[UITableViewCell alloc] initWithStyle:UITableViewCellStyleValue1 reuseIdentifier:@"product"];
    }
    Product *product = _products[indexPath.row];
    cell.textLabel.text = product.name;
    cell.detailTextLabel.text = [NSString stringWithFormat:@"$%ld", product.price];
    return cell;
}

- (void)tableView:(UITableView *)tableView didSelectRowAtIndexPath:(NSIndexPath *)indexPath {
    [tableView deselectRowAtIndexPath:indexPath animated:YES];
    ProductViewController *details = [[ProductViewController alloc] initWithProduct:_products[indexPath.row]];
    [self.navigationController pushViewController:details animated:YES];
}

@end

@interface FilterViewController () <UIPickerViewDataSource, UIPickerViewDelegate>
@property(nonatomic, copy) NSArray<NSString *> *colours;
@property(nonatomic, strong) UILabel *priceLabel;
@end

@implementation FilterViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Filter products";
    self.navigationItem.rightBarButtonItem = [[UIBarButtonItem alloc] initWithBarButtonSystemItem:UIBarButtonSystemItemDone
                                                                                           target:self
                                                                                           action:@selector(done:)];
    NSUserDefaults *defaults = NSUserDefaults.standardUserDefaults;
    UISwitch *inStock = [self addSwitch:@"In stock only" identifier:@"in-stock" action:@selector(stockChanged:)];
    inStock.on = [defaults boolForKey:InStockOnlyKey];

    self.priceLabel = [self addLabel:nil];
    UISlider *price = [UISlider new];
    price.accessibilityIdentifier = @"price";
    price.maximumValue = 50;
    price.value = [defaults integerForKey:MinimumPriceKey];
    [price addTarget:self action:@selector(priceChanged:) forControlEvents:UIControlEventValueChanged];
    [self.column addArrangedSubview:price];
    [self priceChanged:price];

    self.colours = @[ @"Any colour", @"Blue", @"Green", @"Red", @"White", @"Yellow" ];
    UIPickerView *picker = [UIPickerView new];
    picker.accessibilityIdentifier = @"colour";
    picker.dataSource = self;
    picker.delegate = self;
    [self.column addArrangedSubview:picker];
    NSString *colour = [defaults stringForKey:ColourKey];
    [picker selectRow:colour ? [self.colours indexOfObject:colour] : 0 inComponent:0 animated:NO];
}

- (void)stockChanged:(UISwitch *)sender {
    [NSUserDefaults.standardUserDefaults setBool:sender.on forKey:InStockOnlyKey];
}

- (void)priceChanged:(UISlider *)sender {
    NSInteger price = sender.value;
    [NSUserDefaults.standardUserDefaults setInteger:price forKey:MinimumPriceKey];
    self.priceLabel.text = [NSString stringWithFormat:@"From $%ld", price];
}

- (void)done:(id)sender {
    [self dismissViewControllerAnimated:YES completion:nil];
}

- (NSInteger)numberOfComponentsInPickerView:(UIPickerView *)pickerView {
    return 1;
}

- (NSInteger)pickerView:(UIPickerView *)pickerView numberOfRowsInComponent:(NSInteger)component {
    return self.colours.count;
}

- (NSString *)pickerView:(UIPickerView *)pickerView titleForRow:(NSInteger)row forComponent:(NSInteger)component {
    return self.colours[row];
}

- (void)pickerView:(UIPickerView *)pickerView didSelectRow:(NSInteger)row inComponent:(NSInteger)component {
    [NSUserDefaults.standardUserDefaults setObject:row ? self.colours[row] : nil forKey:ColourKey];
}

@end

@implementation ProductViewController {
    Product *_product;
    UILabel *_status;
}

- (instancetype)initWithProduct:(Product *)product {
    if ((self = [super initWithNibName:nil bundle:nil])) {
        _product = product;
    }
    return self;
}

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Product";
    [self addLabel:_product.name].font = [UIFont boldSystemFontOfSize:24];
    [self addLabel:[NSString stringWithFormat:@"$%ld", _product.price]].accessibilityIdentifier = @"price";
    [self addButton:@"Add to cart" action:@selector(addToCart:)];
    [self addButton:@"Read reviews" action:@selector(showReviews:)];
    _status = [self addLabel:_product.inStock ? @"In stock" : @"Ships in two weeks"];
}

- (void)addToCart:(id)sender {
    [Cart.shared.products addObject:_product];
    _status.text = @"Added to your cart";
}

- (void)showReviews:(id)sender {
    ReviewsViewController *reviews = [ReviewsViewController new];
    reviews.product = _product;
    [self showViewController:reviews sender:sender];
}

@end

@implementation ReviewsViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Reviews";
    UILabel *text = [self addLabel:@"Loading…"];
    [Server get:[NSString stringWithFormat:@"reviews/%ld", self.product.number] then:^(id reply) {
        BOOL isList = [reply isKindOfClass:NSArray.class];
        text.text = isList ? [reply componentsJoinedByString:@"\n"] : @"Reviews are unavailable";
    }];
}

@end
