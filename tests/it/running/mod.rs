//! The real binary, serving on loopback.
