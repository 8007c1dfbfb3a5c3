#import "prelude.h"

int sqlite3_open(const char *, void **), sqlite3_close(void *), sqlite3_step(void *), sqlite3_finalize(void *);
int sqlite3_exec(void *, const char *, int (*)(void *, int, char **, char **), void *, char **);
int sqlite3_prepare_v2(void *, const char *, int, void **, const char **);
int sqlite3_bind_text(void *, int, const char *, int, void *), sqlite3_bind_double(void *, int, double);
const char *sqlite3_column_text(void *, int), *sqlite3_errmsg(void *);
double sqlite3_column_double(void *, int);
void *sqlite3_backup_init(void *, const char *, void *, const char *);
int sqlite3_backup_step(void *, int), sqlite3_backup_finish(void *);

static int collect(void *rows, int count, char **values, char **names) {
    [(__bridge NSMutableArray *)rows addObject:[NSString stringWithFormat:@"%s=%s", names[0], values[0]]];
    return 0;
}

int main(void) {
    void *database, *statement;
    NSString *path = [NSHomeDirectory() stringByAppendingPathComponent:@"Documents/shop.db"];
    IS(@"0", @"%d", sqlite3_open(path.UTF8String, &database));
    IS(@"0", @"%d", sqlite3_exec(database, "pragma journal_mode = wal; create table if not exists item (name unique, price)", NULL, NULL, NULL));

    sqlite3_prepare_v2(database, "insert into item values (?, ?)", -1, &statement, NULL);
    sqlite3_bind_text(statement, 1, "tea", -1, (void *)-1), sqlite3_bind_double(statement, 2, 2.5);
    IS(RELAUNCHED ? @"19" : @"101", @"%d", sqlite3_step(statement));
    sqlite3_finalize(statement);

    sqlite3_prepare_v2(database, "select upper(name), price * 2 from item", -1, &statement, NULL);
    IS(@"100", @"%d", sqlite3_step(statement));
    IS(@"TEA 5", @"%s %g", sqlite3_column_text(statement, 0), sqlite3_column_double(statement, 1));
    sqlite3_finalize(statement);

    NSMutableArray *rows = [NSMutableArray new];
    sqlite3_exec(database, "select count(*) as n from item; select date('now') as day", collect, (__bridge void *)rows, NULL);
    IS(@"n=1|day=2025-01-15", @"%@", JOINED(rows));
    sqlite3_exec(database, "select * from nothing_here", NULL, NULL, NULL);
    IS(@"no such table: nothing_here", @"%s", sqlite3_errmsg(database));

    void *copy;
    sqlite3_open(":memory:", &copy);
    void *backup = sqlite3_backup_init(copy, "main", database, "main");
    IS(@"101", @"%d", sqlite3_backup_step(backup, -1));
    IS(@"0", @"%d", sqlite3_backup_finish(backup));
    sqlite3_exec(copy, "select name from item", collect, (__bridge void *)rows, NULL);
    IS(@"name=tea", @"%@", rows.lastObject);

    // The host's files are out of reach.
    IS(@"14", @"%d", sqlite3_exec(database, "attach '/tmp/outside.db' as outside", NULL, NULL, NULL));
    IS(@"0", @"%d", sqlite3_close(database));
    IS(@"SQLite", @"%.6s", [NSData dataWithContentsOfFile:path].bytes);
}
