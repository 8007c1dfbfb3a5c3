#import "prelude.h"

int open(const char *, int, ...), openat(int, const char *, int, ...), close(int), *__error(void);
int mkdirat(int, const char *, int), unlinkat(int, const char *, int), symlinkat(const char *, int, const char *);
int renameat(int, const char *, int, const char *), fstatat(int, const char *, void *, int), closedir(void *);
long readlinkat(int, const char *, char *, size_t), write(int, const void *, size_t);
void *fdopendir(int);
char *readdir(void *);

enum { CREATE = 0x201, NO_FOLLOW = 0x20 };

#define AT(name) [NSHomeDirectory() stringByAppendingPathComponent:@"Documents/" name]
#define READ(name) [NSString stringWithContentsOfFile:AT(name) encoding:4 error:NULL]
#define FAILURE(...) ({ NSError *error; __VA_ARGS__; [NSString stringWithFormat:@"%ld %@", error.code, error.localizedDescription]; })

static int kindAt(int folder, const char *name, int flags) {
    uint16_t status[72];
    return fstatat(folder, name, status, flags) ? -*__error() : status[2] >> 12;
}

static void checkLinks(NSFileManager *files) {
    int documents = open(AT().UTF8String, 0);
    mkdirat(documents, "real", 0755);
    int file = openat(documents, "real/a", CREATE, 0644);
    write(file, "one", 3), close(file);
    symlinkat("real", documents, "link"), symlinkat("ring", documents, "ring");
    char target[16] = {0};
    readlinkat(documents, "link", target, sizeof target);
    IS(@"real one", @"%s %@", target, READ("link/a"));
    IS(@"4 10 -2", @"%d %d %d", kindAt(documents, "link", 0), kindAt(documents, "link", NO_FOLLOW), kindAt(documents, "ring", 0));
    IS(AT("real/a"), @"%@", AT("link/a").stringByResolvingSymlinksInPath);
    IS(@"NSFileTypeSymbolicLink", @"%@", [files attributesOfItemAtPath:AT("link") error:NULL].fileType);

    [files createSymbolicLinkAtPath:AT("other") withDestinationPath:AT("link/a") error:NULL];
    [@"two" writeToFile:AT("other") atomically:NO encoding:4 error:NULL];
    renameat(documents, "link", documents, "moved");
    IS(@"two 0", @"%@ %d", READ("moved/a"), [files fileExistsAtPath:AT("other")]);
    IS(@"0 two", @"%d %@", unlinkat(documents, "moved", 0), READ("real/a"));

    NSMutableArray *names = [NSMutableArray new];
    void *listing = fdopendir(documents);
    for (char *entry; (entry = readdir(listing));) [names addObject:[NSString stringWithFormat:@"%s:%d", entry + 21, entry[20]]];
    IS(@".:4|..:4|other:10|real:4|ring:10 0", @"%@ %d", JOINED(names), closedir(listing));
}

static void checkOpenFiles(NSFileManager *files) {
    [files createFileAtPath:AT("log") contents:nil attributes:nil];
    NSFileHandle *log = [NSFileHandle fileHandleForUpdatingAtPath:AT("log")];
    SPIN(5);
    [files moveItemAtPath:AT("log") toPath:AT("old") error:NULL];
    [log writeData:DATA(@"a")];
    NSDictionary *attributes = [files attributesOfItemAtPath:AT("old") error:NULL];
    IS(@"a 5", @"%@ %.0f", READ("old"), [attributes.fileModificationDate timeIntervalSinceDate:attributes.fileCreationDate]);
    [files removeItemAtPath:AT("old") error:NULL];
    [log writeData:DATA(@"b")], [log seekToFileOffset:0];
    IS(@"ab (null)", @"%@ %@", TEXT([log readDataToEndOfFile]), READ("old"));
}

static void checkPipes(void) {
    NSPipe *pipe = [NSPipe pipe], *watched = [NSPipe pipe];
    [NSThread detachNewThreadWithBlock:^{
        [pipe.fileHandleForWriting writeData:DATA(@"a")], [NSThread sleepForTimeInterval:1];
        [pipe.fileHandleForWriting writeData:DATA(@"b")], [pipe.fileHandleForWriting closeFile];
    }];
    IS(@"ab", @"%@", TEXT([pipe.fileHandleForReading readDataToEndOfFile]));

    NSMutableArray *parts = [NSMutableArray new];
    watched.fileHandleForReading.readabilityHandler = ^(NSFileHandle *handle) { [parts addObject:TEXT(handle.availableData)]; };
    [watched.fileHandleForWriting writeData:DATA(@"c")], SPIN(1);
    [watched.fileHandleForWriting writeData:DATA(@"d")], SPIN(1);
    [watched.fileHandleForWriting closeFile], SPIN(1);
    IS(@"c|d|", @"%@", JOINED(parts));
}

int main(void) {
    NSFileManager *files = NSFileManager.defaultManager;
    IS(NSHomeDirectory(), @"%s", getenv("HOME"));
    IS(@"1 0", @"%d %d", [files fileExistsAtPath:@"/var/mobile"], [files fileExistsAtPath:@""]);
    IS(@"260 The file “a.json” couldn’t be opened because there is no such file.", @"%@", FAILURE([NSData dataWithContentsOfFile:AT("a.json") options:0 error:&error]));
    IS(@"4 The file “a” doesn’t exist.", @"%@", FAILURE([DATA(@"") writeToFile:AT("none/a") options:0 error:&error]));
    IS(@"4 “a” couldn’t be removed.", @"%@", FAILURE([files removeItemAtPath:AT("a") error:&error]));
    IS(@"513", @"%@", [FAILURE([DATA(@"") writeToFile:[NSBundle.mainBundle.bundlePath stringByAppendingString:@"/a"] options:0 error:&error]) substringToIndex:3]);
    checkLinks(files);
    checkOpenFiles(files);
    checkPipes();
}
