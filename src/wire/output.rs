//! An answer as it is written, within a limit on its size.

use std::{
    io::{self, Write},
    mem,
};

use serde::Serialize;

use super::{limits::answer_too_large, problem::Problem};
use crate::solver::Budget;

/// A limit is checked between chunks, so it must be a multiple of this.
pub(crate) const CHUNK_BYTES: usize = 64 << 10;
const BYTES_PER_STEP: usize = 8;

/// JSON in chunks. One buffer would be copied each time it grew, and so hold more than its limit.
pub(crate) struct Output {
    pub(crate) earlier: Vec<Vec<u8>>,
    pub(crate) last: Vec<u8>,
    earlier_bytes: usize,
    limit: usize,
    is_full: bool,
}

impl Output {
    pub(crate) fn up_to(limit: usize) -> Self {
        Self {
            earlier: Vec::new(),
            last: Vec::with_capacity(128),
            earlier_bytes: 0,
            limit,
            is_full: false,
        }
    }

    pub(crate) fn write_json(
        &mut self,
        value: &impl Serialize,
        budget: &mut Budget,
    ) -> Result<(), Problem> {
        self.append(budget, |out| Ok(serde_json::to_writer(out, value)?))
    }

    /// Whether a write has been refused.
    pub(crate) fn is_full(&self) -> bool {
        self.is_full
    }

    pub(crate) fn len(&self) -> usize {
        self.earlier_bytes + self.last.len()
    }

    /// Adds what `write` writes, and pays for it.
    pub(super) fn append(
        &mut self,
        budget: &mut Budget,
        write: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> Result<(), Problem> {
        let before = self.len();
        write(self).map_err(|_| answer_too_large(self.limit))?;
        Ok(budget.spend((self.len() - before) / BYTES_PER_STEP)?)
    }

    pub(super) fn prepend(&mut self, text: String) {
        self.earlier_bytes += text.len();
        self.earlier.insert(0, text.into());
    }

    #[cold]
    fn write_across_chunks(&mut self, bytes: &[u8]) -> io::Result<()> {
        let (fitting, rest) = bytes.split_at(CHUNK_BYTES - self.last.len());
        self.last.extend_from_slice(fitting);
        if self.len() + rest.len() > self.limit {
            self.is_full = true;
            return Err(io::ErrorKind::StorageFull.into());
        }
        let full = mem::replace(&mut self.last, Vec::with_capacity(CHUNK_BYTES));
        self.earlier_bytes += full.len();
        self.earlier.push(full);
        self.write_all(rest)
    }
}

impl Write for Output {
    // serde calls this for every bracket and name, and those calls are 2% of a single solve.
    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.last.len() + bytes.len() > CHUNK_BYTES {
            return self.write_across_chunks(bytes);
        }
        self.last.extend_from_slice(bytes);
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
