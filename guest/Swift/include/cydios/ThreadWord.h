#pragma once

namespace cydios {

/// A thread-local value of the runtime's. As on iOS, each thread has a block of words at
/// TPIDRRO_EL0, of which those from 100 are Swift's.
template <class T, int key> class ThreadWord {
  static T &word() {
    void **block;
    __asm("mrs %0, tpidrro_el0" : "=r"(block));
    return *reinterpret_cast<T *>(block + 100 + key);
  }

public:
  T get() { return word(); }

  void set(T value) { word() = value; }

  T swap(T value) {
    T old = get();
    set(value);
    return old;
  }
};

} // namespace cydios
