// What each kind of view adds: its text, its value and its state.

#import "Observer.h"

/// A wheel that seems endless has millions of rows.
static const NSInteger OptionLimit = 1000;

/// With accessibility on, UIKit makes an image's identifier the name that it was loaded by.
static NSString *ImageName(UIImage *image) {
    return CYDText(image.accessibilityIdentifier);
}

static NSString *Share(double share) {
    return [NSString stringWithFormat:@"%g", __builtin_round(share * 100) / 100];
}

static void DescribeField(UITextField *field, CYDRecord *record) {
    NSString *text = CYDText(field.text) ?: @"";
    // A password never leaves the app.
    if (field.isSecureTextEntry) {
        record[@"role"] = @"secure-field";
        text = [@"" stringByPaddingToLength:text.length withString:@"\u2022" startingAtIndex:0];
    }
    record[@"value"] = text;
    record[@"placeholder"] = CYDText(field.placeholder);
    NSDictionary *keyboards = @{@"3" : @"url", @"4" : @"number", @"5" : @"phone", @"7" : @"email", @"8" : @"number"};
    record[@"keyboard"] = keyboards[[NSString stringWithFormat:@"%ld", field.keyboardType]];
}

static void DescribeControl(UIControl *control, CYDRecord *record) {
    record[@"enabled"] = @(control.isEnabled);
    record[@"selected"] = @(control.isSelected);
    if (CYDIsKind(control, "UIButton")) {
        UIButton *button = (UIButton *)control;
        record[@"text"] = CYDText(button.currentTitle);
        record[@"image"] = ImageName(button.currentImage ?: button.currentBackgroundImage);
    } else if (CYDIsKind(control, "UITextField")) {
        DescribeField((UITextField *)control, record);
    } else if (CYDIsKind(control, "UISwitch")) {
        record[@"value"] = ((UISwitch *)control).isOn ? @"on" : @"off";
    } else if (CYDIsKind(control, "UISlider")) {
        UISlider *slider = (UISlider *)control;
        double range = slider.maximumValue - slider.minimumValue;
        record[@"value"] = Share(range > 0 ? (slider.value - slider.minimumValue) / range : 0);
    } else if (CYDIsKind(control, "UIStepper")) {
        record[@"value"] = [NSString stringWithFormat:@"%g", ((UIStepper *)control).value];
    } else if (CYDIsKind(control, "UIPageControl")) {
        record[@"value"] = [NSString stringWithFormat:@"%ld", ((UIPageControl *)control).currentPage];
    } else if (CYDIsKind(control, "UISegmentedControl")) {
        UISegmentedControl *segments = (UISegmentedControl *)control;
        NSInteger index = segments.selectedSegmentIndex;
        if (index >= 0) record[@"value"] = CYDText([segments titleForSegmentAtIndex:(NSUInteger)index]);
    }
}

static void DescribePicker(UIPickerView *picker, CYDRecord *record) {
    id delegate = picker.delegate;
    if (![delegate respondsToSelector:@selector(pickerView:titleForRow:forComponent:)]) return;
    NSMutableArray *wheels = [NSMutableArray new], *chosen = [NSMutableArray new];
    for (NSInteger wheel = 0; wheel < picker.numberOfComponents; wheel++) {
        NSMutableArray *titles = [NSMutableArray new];
        NSInteger count = [picker numberOfRowsInComponent:wheel], selected = [picker selectedRowInComponent:wheel];
        for (NSInteger row = 0; row < count && row < OptionLimit; row++) {
            [titles addObject:CYDText([delegate pickerView:picker titleForRow:row forComponent:wheel]) ?: @""];
        }
        [wheels addObject:titles];
        if (selected < 0 || selected >= count) continue;
        [chosen addObject:CYDText([delegate pickerView:picker titleForRow:selected forComponent:wheel]) ?: @""];
    }
    record[@"options"] = wheels;
    record[@"value"] = [chosen componentsJoinedByString:@", "];
}

static void DescribeScrollView(UIScrollView *view, CYDRecord *record, CYDContext *context) {
    if (view.isDecelerating) context->busy = YES;
    if (CYDIsKind(view, "UITextView")) {
        UITextView *text = (UITextView *)view;
        record[text.isEditable ? @"value" : @"text"] = CYDText(text.text) ?: @"";
    }
    UIEdgeInsets inset = view.adjustedContentInset;
    CGSize content = view.contentSize, size = view.bounds.size;
    CGPoint offset = view.contentOffset, least = {-inset.left, -inset.top};
    CGPoint most = {
        __builtin_fmax(least.x, content.width + inset.right - size.width),
        __builtin_fmax(least.y, content.height + inset.bottom - size.height),
    };
    if (!view.isScrollEnabled) least = most = offset;
    record[@"scroll"] = @{
        @"offset" : CYDPoint(offset.x, offset.y),
        @"least" : CYDPoint(least.x, least.y),
        @"most" : CYDPoint(most.x, most.y),
    };
}

/// Tables and collections answer alike, and so do their cells.
static void DescribeCell(UITableViewCell *cell, CYDRecord *record) {
    UIView *list = cell.superview;
    while (list && !CYDIsKind(list, "UITableView") && !CYDIsKind(list, "UICollectionView")) list = list.superview;
    NSIndexPath *path = [(UITableView *)list indexPathForCell:cell];
    if (path) record[@"row"] = @{@"section" : @([path indexAtPosition:0]), @"row" : @([path indexAtPosition:1])};
    record[@"selected"] = @(cell.isSelected);
}

static void NoteItems(NSArray<UIBarItem *> *items, CYDContext *context) {
    for (UIBarItem *item in items) {
        UIView *view = CYDPeek(item, "view");
        if (view) context->barItems[CYDInstance(view)] = item;
    }
}

static void DescribeItem(UIBarItem *item, CYDRecord *record, CYDContext *context) {
    record[@"text"] = record[@"text"] ?: CYDText(item.title);
    record[@"image"] = record[@"image"] ?: ImageName(item.image);
    record[@"outlet"] = record[@"outlet"] ?: context->outlets[@((NSUInteger)(__bridge void *)item)];
    if (!item.isEnabled) record[@"enabled"] = @NO;
    if ([context->selectedTabs containsObject:CYDInstance(item)]) record[@"selected"] = @YES;
    SEL action = CYDIsKind(item, "UIBarButtonItem") ? ((UIBarButtonItem *)item).action : NULL;
    if (action) [record[@"actions"] addObject:[NSString stringWithUTF8String:sel_getName(action)]];
}

void CYDDescribeWidget(UIView *view, CYDRecord *record, CYDContext *context) {
    if (CYDIsKind(view, "UIControl")) {
        DescribeControl((UIControl *)view, record);
    } else if (CYDIsKind(view, "UILabel")) {
        record[@"text"] = CYDText(((UILabel *)view).text);
    } else if (CYDIsKind(view, "UIImageView")) {
        record[@"image"] = ImageName(((UIImageView *)view).image);
    } else if (CYDIsKind(view, "UIScrollView")) {
        DescribeScrollView((UIScrollView *)view, record, context);
    } else if ([record[@"role"] isEqual:@"cell"]) {
        DescribeCell((UITableViewCell *)view, record);
    } else if (CYDIsKind(view, "UIPickerView")) {
        DescribePicker((UIPickerView *)view, record);
    } else if (CYDIsKind(view, "UIProgressView")) {
        record[@"value"] = Share(((UIProgressView *)view).progress);
    } else if (CYDIsKind(view, "UINavigationBar")) {
        UINavigationItem *item = ((UINavigationBar *)view).topItem;
        record[@"text"] = CYDText(item.title);
        NoteItems(item.leftBarButtonItems, context);
        NoteItems(item.rightBarButtonItems, context);
    } else if (CYDIsKind(view, "UIToolbar")) {
        NoteItems(((UIToolbar *)view).items, context);
    } else if (CYDIsKind(view, "UITabBar")) {
        UITabBar *bar = (UITabBar *)view;
        if (bar.selectedItem) [context->selectedTabs addObject:CYDInstance(bar.selectedItem)];
        NoteItems(bar.items, context);
    }
    UIBarItem *item = context->barItems[record[@"instance"]];
    if (item) DescribeItem(item, record, context);
    UIViewController *alert = context->alerts[record[@"instance"]];
    if (alert) {
        record[@"role"] = @"alert";
        record[@"text"] = CYDText(alert.title);
    }
}
