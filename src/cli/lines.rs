//! Standard input as lines, whichever of LF, CRLF and CR ends them.

use std::io::{self, BufRead, BufReader, StdinLock};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const MAX_LINE_BYTES: usize = 64 << 10;

pub(super) struct Lines {
    input: BufReader<DecodeReaderBytes<StdinLock<'static>, Vec<u8>>>,
    /// The number of the line that was given out last.
    pub(super) number: usize,
    ended: usize,
    after_cr: bool,
    /// The rest of an overlong line is still to be passed over.
    overlong: bool,
}

pub(super) enum Line {
    Text(String),
    TooLong,
}

impl Lines {
    pub(super) fn of_stdin() -> Self {
        let mut decoding = DecodeReaderBytesBuilder::new();
        decoding
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true);
        let input = BufReader::new(decoding.build(io::stdin().lock()));
        Self {
            input,
            number: 0,
            ended: 0,
            after_cr: false,
            overlong: false,
        }
    }

    /// The next line that is not blank. `before_waiting` is called whenever input may be slow to
    /// come, as the person or program that sends it may be waiting for an answer.
    pub(super) fn next(
        &mut self,
        before_waiting: &mut dyn FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        loop {
            if self.input.buffer().is_empty() {
                before_waiting()?;
            }
            let bytes = self.input.fill_buf()?;
            let length = bytes
                .iter()
                .take_while(|byte| !b"\r\n".contains(byte))
                .count();
            let (end, is_last) = (bytes.get(length).copied(), bytes.is_empty());
            if !self.overlong {
                line.extend_from_slice(&bytes[..length]);
            }
            self.input.consume(length);
            let ends_crlf = self.after_cr && length == 0 && end == Some(b'\n');
            self.after_cr = false;
            if line.len() > MAX_LINE_BYTES {
                (self.number, self.overlong) = (self.ended + 1, true);
                return Ok(Some(Line::TooLong));
            }
            if end.is_none() && !is_last {
                continue;
            }
            self.input.consume(end.iter().len());
            self.ended += usize::from(!ends_crlf);
            (self.after_cr, self.overlong) = (end == Some(b'\r'), false);
            match String::from_utf8_lossy(&line) {
                text if !text.trim().is_empty() => {
                    self.number = self.ended;
                    return Ok(Some(Line::Text(text.into())));
                }
                _ if is_last => return Ok(None),
                _ => line.clear(),
            }
        }
    }
}
