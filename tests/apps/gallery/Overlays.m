// What shows over a screen: menus, sheets, alerts and toasts.
#import <Contacts/Contacts.h>

#import "Gallery.h"

SCREEN(Menus)
- (void)viewDidLoad {
    id locked = action(@"Locked");
    [locked setAttributes:1];
    id late = [APPLE(UIDeferredMenuElement) elementWithUncachedProvider:^(void (^provide)(NSArray *)) {
        AFTER(1, provide(@[ action(@"Recent") ]));
    }];
    id order = [APPLE(UIMenu) menuWithTitle:@"Sort by" children:@[ action(@"Date") ]];
    id button = [self button:@"More" does:nil];
    [button setMenu:[APPLE(UIMenu) menuWithTitle:@"" children:@[ action(@"Share"), locked, order, late ]]];
    [button setShowsMenuAsPrimaryAction:YES];

    UILabel *photo = [self label:@"Photo"];
    photo.userInteractionEnabled = YES;
    [(id)photo addInteraction:[[APPLE(UIContextMenuInteraction) alloc] initWithDelegate:self]];

    id configuration = [APPLE(UIButtonConfiguration) filledButtonConfiguration];
    [configuration setTitle:@"Buy"];
    [[self button:nil does:^{ SAY(@"Bought"); }] setConfiguration:configuration];
}
- (id)contextMenuInteraction:(id)interaction configurationForMenuAtLocation:(CGPoint)point {
    return [APPLE(UIContextMenuConfiguration) configurationWithIdentifier:nil previewProvider:nil actionProvider:^(NSArray *suggested) {
        return [APPLE(UIMenu) menuWithTitle:@"" children:@[ action(@"Crop") ]];
    }];
}
@end

SCREEN(Sheet)
- (void)viewDidLoad { [self label:@"Details"]; }
@end

SCREEN(Sheets)
- (void)viewDidLoad {
    SAY(@"%g wide, in class %ld", UIScreen.mainScreen.bounds.size.width, [[(id)self traitCollection] horizontalSizeClass]);
    [self button:@"Half" does:^{ [self showSheet:NO]; }];
    [self button:@"Unsaved" does:^{ [self showSheet:YES]; }];
    [self button:@"Options" does:^{ [self presentViewController:[self alert:0 cancels:1] animated:YES completion:nil]; }];
    [self button:@"Two cancels" does:^{ [self alert:UIAlertControllerStyleAlert cancels:2]; }];
    [self button:@"Field in a sheet" does:^{ [[self alert:0 cancels:1] addTextFieldWithConfigurationHandler:nil]; }];
    [self button:@"Contacts" does:^{
        [[CNContactStore new] requestAccessForEntityType:CNEntityTypeContacts completionHandler:^(BOOL granted, NSError *error) {
            AFTER(0, SAY(@"%@", granted ? @"Granted" : @"Refused"));
        }];
    }];
}
- (UIAlertController *)alert:(UIAlertControllerStyle)style cancels:(int)count {
    UIAlertController *alert = [UIAlertController alertControllerWithTitle:@"Sure?" message:nil preferredStyle:style];
    while (count--) [alert addAction:[UIAlertAction actionWithTitle:@"No" style:UIAlertActionStyleCancel handler:nil]];
    return alert;
}
- (void)showSheet:(BOOL)isUnsaved {
    id modal = [Sheet new], sheet = [modal sheetPresentationController], detent = APPLE(UISheetPresentationControllerDetent);
    [modal setModalInPresentation:isUnsaved];
    [sheet setDetents:@[ [detent mediumDetent], [detent largeDetent] ]];
    [(UITextView *)sheet setDelegate:self];
    [self presentViewController:modal animated:YES completion:nil];
}
- (void)sheetPresentationControllerDidChangeSelectedDetentIdentifier:(id)sheet { SAY(@"%@", [sheet selectedDetentIdentifier]); }
- (void)presentationControllerDidDismiss:(id)sheet { SAY(@"Dismissed"); }
- (void)presentationControllerDidAttemptToDismiss:(id)sheet { SAY(@"Kept"); }
@end

SCREEN(Toast)
- (void)viewDidLoad {
    [self button:@"Send" does:^{
        UILabel *toast = [self label:@"Nothing to send"];
        toast.alpha = 0;
        [APPLE(UIView) animateWithDuration:0.2 delay:0 options:0 animations:^{ toast.alpha = 1; } completion:^(BOOL finished) {
            [APPLE(UIView) animateWithDuration:0.2 delay:3 options:0 animations:^{ toast.alpha = 0; } completion:nil];
        }];
    }];
}
@end

SCREEN(Mistakes)
- (void)viewDidLoad {
    [self button:@"No number" does:^{ [self label:@"Lost"].frame = CGRectMake(__builtin_nan(""), 0, 10, 10); }];
    [self button:@"Off the main thread" does:^{
        dispatch_async(dispatch_get_global_queue(0, 0), ^{
            [self.view.widthAnchor constraintEqualToConstant:390].active = YES;
            [self.view layoutIfNeeded];
        });
    }];
}
@end
