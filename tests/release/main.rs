//! What commits 7613cb1 and d17070b released. If one of these fails, mend the product: never edit
//! a file in this folder. A later release adds a folder of its own.

mod d17070b;
mod library;
mod recorded;
