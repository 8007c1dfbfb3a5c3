// The Cart tab. The checkout opens only with something in the cart.
#import "Screens.h"

@interface CartViewController ()
@property(nonatomic, strong) UILabel *summary;
@end

@implementation CartViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.navigationItem.title = @"Your cart";
    self.view.backgroundColor = UIColor.systemBackgroundColor;
    CGFloat width = self.view.bounds.size.width - 32;

    self.summary = [[UILabel alloc] initWithFrame:CGRectMake(16, 140, width, 44)];
    self.summary.accessibilityIdentifier = @"summary";
    [self.view addSubview:self.summary];

    UIButton *checkOut = [UIButton buttonWithType:UIButtonTypeSystem];
    checkOut.frame = CGRectMake(16, 200, width, 44);
    [checkOut setTitle:@"Check out" forState:UIControlStateNormal];
    [checkOut addTarget:self action:@selector(checkOut:) forControlEvents:UIControlEventTouchUpInside];
    [self.view addSubview:checkOut];
}

- (void)viewWillAppear:(BOOL)animated {
    [super viewWillAppear:animated];
    Cart *cart = Cart.shared;
    if (cart.products.count == 0) {
        self.summary.text = @"Nothing here yet";
    } else {
        self.summary.text = [NSString stringWithFormat:@"%lu in your cart, for $%ld", cart.products.count, cart.total];
    }
}

- (void)checkOut:(id)sender {
    if (Cart.shared.products.count == 0) {
        [self showAlert:@"Your cart is empty"];
        return;
    }
    [self.navigationController pushViewController:[CheckoutViewController new] animated:YES];
}

@end

@implementation CheckoutViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Checkout";
    [self addLabel:[NSString stringWithFormat:@"Total: $%ld", Cart.shared.total]];
    [self addField:@"Delivery note"];
    [self addButton:@"Place order" action:@selector(placeOrder:)];
}

- (void)placeOrder:(id)sender {
    UIAlertController *alert = [UIAlertController alertControllerWithTitle:@"Place this order?"
                                                                   message:@"You pay on delivery."
                                                            preferredStyle:UIAlertControllerStyleAlert];
    __weak typeof(self) weakSelf = self;
    [alert addAction:[UIAlertAction actionWithTitle:@"Cancel" style:UIAlertActionStyleCancel handler:nil]];
    [alert addAction:[UIAlertAction actionWithTitle:@"Confirm"
                                              style:UIAlertActionStyleDefault
                                            handler:^(UIAlertAction *action) {
        [Cart.shared.products removeAllObjects];
        [weakSelf.navigationController pushViewController:[ConfirmationViewController new] animated:YES];
    }]];
    [self presentViewController:alert animated:YES completion:nil];
}

@end

@implementation ConfirmationViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.title = @"Order placed";
    self.navigationItem.hidesBackButton = YES;
    [self addLabel:@"Thank you for your order"];
    [self addButton:@"Finish" action:@selector(finish:)];
}

- (void)finish:(id)sender {
    [self.navigationController popToRootViewControllerAnimated:YES];
}

@end
