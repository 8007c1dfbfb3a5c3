// The compiler imports this module into whatever it does not optimise. Apple's holds specialisations
// of the standard library, which only old compilers called.
