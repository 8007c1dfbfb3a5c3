// Tables and collections.
#import "Gallery.h"

static id item(UICollectionView *list, NSIndexPath *path, NSString *text, NSString *detail) {
    id cell = [list dequeueReusableCellWithReuseIdentifier:@"item" forIndexPath:path];
    id content = [cell defaultContentConfiguration];
    [content setText:text];
    [content setSecondaryText:detail];
    [cell setContentConfiguration:content];
    return cell;
}

static id swipeAction(NSString *title, void (^action)(void)) {
    id button = [APPLE(UIContextualAction) contextualActionWithStyle:0 title:title handler:^(id it, id view, void (^done)(BOOL)) {
        action();
        done(YES);
    }];
    return [APPLE(UISwipeActionsConfiguration) configurationWithActions:@[ button ]];
}

SCREEN(LongList)
- (void)viewDidLoad { [self table:UITableViewStylePlain]; }
- (NSInteger)tableView:(id)table numberOfRowsInSection:(NSInteger)section { return 10000; }
- (id)tableView:(id)table cellForRowAtIndexPath:(NSIndexPath *)path {
    return row(table, [NSString stringWithFormat:@"Post %ld", path.row]);
}
- (void)scrollViewDidEndDecelerating:(id)table { SAY(@"Coasted"); }
@end

// Loads a second page a while after its last row shows.
SCREEN(Feed, NSInteger _count; BOOL _isLoading)
- (void)viewDidLoad {
    _count = 25;
    [self table:UITableViewStylePlain];
}
- (NSInteger)tableView:(id)table numberOfRowsInSection:(NSInteger)section { return _count; }
- (id)tableView:(id)table cellForRowAtIndexPath:(NSIndexPath *)path {
    if (path.row == 24 && !_isLoading) {
        _isLoading = YES;
        AFTER(0.2, self->_count = 50, [table reloadData]);
    }
    return row(table, [NSString stringWithFormat:@"Post %ld", path.row]);
}
@end

SCREEN(Fruit, NSMutableArray *_names)
- (void)viewDidLoad {
    NSMutableArray *names = _names = [@[ @"Apple", @"Banana" ] mutableCopy];
    __block id table;
    [self button:@"Replace" does:^{
        [table performBatchUpdates:^{
            [names removeObjectAtIndex:0];
            [names addObject:@"Cherry"];
            [table deleteRowsAtIndexPaths:@[ path(0) ] withRowAnimation:0];
            [table insertRowsAtIndexPaths:@[ path(1) ] withRowAnimation:0];
        } completion:^(BOOL finished) { SAY(@"Replaced"); }];
    }];
    [self button:@"Insert no row" does:^{ [table insertRowsAtIndexPaths:@[ path(0) ] withRowAnimation:0]; }];
    [self button:@"Delete no row" does:^{ [table deleteRowsAtIndexPaths:@[ path(0) ] withRowAnimation:0]; }];
    [self button:@"Reload no row" does:^{ [table reloadRowsAtIndexPaths:@[ path(9) ] withRowAnimation:0]; }];
    table = [self table:UITableViewStyleGrouped];
}
- (NSInteger)tableView:(id)table numberOfRowsInSection:(NSInteger)section { return _names.count; }
- (NSString *)tableView:(id)table titleForHeaderInSection:(NSInteger)section { return @"In season"; }
- (id)tableView:(id)table cellForRowAtIndexPath:(NSIndexPath *)path { return row(table, _names[path.row]); }
- (id)tableView:(id)table leadingSwipeActionsConfigurationForRowAtIndexPath:(NSIndexPath *)path {
    return swipeAction(@"Pin", ^{ SAY(@"Pinned %ld", path.row); });
}
- (id)tableView:(id)table contextMenuConfigurationForRowAtIndexPath:(NSIndexPath *)path point:(CGPoint)point {
    return [APPLE(UIContextMenuConfiguration) configurationWithIdentifier:nil previewProvider:nil actionProvider:^(NSArray *suggested) {
        return [APPLE(UIMenu) menuWithTitle:@"" children:@[ action([@"Peel " stringByAppendingString:self->_names[path.row]]) ]];
    }];
}
@end

// A section that scrolls sideways, over one with two columns.
SCREEN(Shelves)
- (void)viewDidLoad {
    [self collection:[[APPLE(UICollectionViewCompositionalLayout) alloc] initWithSectionProvider:^(NSInteger at, id environment) {
        id dimension = APPLE(NSCollectionLayoutDimension);
        id (^size)(CGFloat) = ^(CGFloat part) {
            return [APPLE(NSCollectionLayoutSize) sizeWithWidthDimension:[dimension fractionalWidthDimension:part]
                                                         heightDimension:[dimension absoluteDimension:100]];
        };
        id half = [APPLE(NSCollectionLayoutItem) itemWithLayoutSize:size(0.5)];
        id pair = [APPLE(NSCollectionLayoutGroup) horizontalGroupWithLayoutSize:size(1) subitems:@[ half ]];
        id section = [APPLE(NSCollectionLayoutSection) sectionWithGroup:pair];
        [section setOrthogonalScrollingBehavior:at == 0];
        return section;
    }]];
}
- (NSInteger)numberOfSectionsInCollectionView:(id)list { return 2; }
- (NSInteger)collectionView:(id)list numberOfItemsInSection:(NSInteger)section { return 30; }
- (id)collectionView:(id)list cellForItemAtIndexPath:(NSIndexPath *)path {
    return item(list, path, [NSString stringWithFormat:@"%@ %ld", path.section ? @"Book" : @"Film", path.item], nil);
}
- (void)collectionView:(id)list willDisplayCell:(UIView *)cell forItemAtIndexPath:(NSIndexPath *)path {
    cell.tag = path.section * 100 + path.item + 1;
}
- (void)collectionView:(UIView *)list didSelectItemAtIndexPath:(NSIndexPath *)path {
    CGRect frame = [list viewWithTag:path.section * 100 + path.item + 1].frame;
    SAY(@"%ld.%ld at %g,%g is %g wide", path.section, path.item, frame.origin.x, frame.origin.y, frame.size.width);
}
@end

SCREEN(Inbox, NSMutableArray *_senders)
- (void)viewDidLoad {
    NSMutableArray *senders = _senders = [@[ @"Ada", @"Grace" ] mutableCopy];
    __block id list;
    id configuration = [[APPLE(UICollectionLayoutListConfiguration) alloc] initWithAppearance:0];
    [configuration setTrailingSwipeActionsConfigurationProvider:^(NSIndexPath *path) {
        return swipeAction(@"Archive", ^{
            [senders removeObjectAtIndex:path.item];
            [list deleteItemsAtIndexPaths:@[ path ]];
            id empty = [APPLE(UIContentUnavailableConfiguration) emptyConfiguration];
            [empty setText:@"No mail"];
            [(id)self setContentUnavailableConfiguration:senders.count ? nil : empty];
        });
    }];
    list = [self collection:[APPLE(UICollectionViewCompositionalLayout) layoutWithListConfiguration:configuration]];
}
- (NSInteger)collectionView:(id)list numberOfItemsInSection:(NSInteger)section { return _senders.count; }
- (id)collectionView:(id)list cellForItemAtIndexPath:(NSIndexPath *)path {
    return item(list, path, _senders[path.item], [@"From " stringByAppendingString:_senders[path.item]]);
}
@end
