extern "C" {
void expect(int line, id found, id wanted);
}
#define HOLDS(condition) expect(__LINE__, (condition) ? @"true" : @"false", @"true")

// As libc++ declares them. Their members are the library's.
namespace std {
struct exception {
    virtual ~exception() noexcept;
    virtual const char *what() const noexcept;
};
struct runtime_error : exception {
    explicit runtime_error(const char *);
    ~runtime_error() noexcept override;
    const char *what() const noexcept override;
    const char *message;
};
}

static int destroyed;
struct Guard {
    ~Guard() { destroyed++; }
};
struct Tag {
    int number = 7;
};
struct Failure : std::runtime_error, Tag {
    Failure() : std::runtime_error("late") {}
};

__attribute__((noinline)) static void fail(int kind) {
    Guard guard;
    if (kind == 0) throw 42;
    if (kind == 1) throw Failure();
    @throw @"text";
}

int main() {
    int caught = 0;
    try { fail(0); } catch (long) { HOLDS(false); } catch (int number) { caught += number == 42; }
    try { fail(1); } catch (const std::exception &error) { caught += error.what()[0] == 'l'; }
    try {
        try { fail(1); } catch (...) { throw; }
    } catch (const Tag &tag) { caught += tag.number == 7; }
    try { fail(2); } catch (...) { caught++; }
    HOLDS(caught == 4);
    HOLDS(destroyed == 4);
}
