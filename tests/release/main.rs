//! What commit 7613cb1 released. If one of these fails, mend the product: never edit this folder.

mod library;
mod recorded;
