//! Runs a traced program to its end or to a limit. Its events and its own output share standard output.

use std::io::{IsTerminal, Read, Write, stderr, stdin};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::trace::jsonl::{LONGEST_LINE, TraceReader};
use crate::trace::recording::MOST_SECONDS;
use crate::{Error, Result};

/// The byte before each event.
const EVENT_START: u8 = 0x1e;
const CHUNK_BYTES: usize = 1 << 16;
/// How many chunks may be read ahead.
const QUEUE_LENGTH: usize = 64;

/// Whether it ended by itself, with success.
pub fn run(mut command: Command, reader: &mut TraceReader) -> Result<bool> {
    let program = command.get_program().to_owned();
    let mut child = command.stdout(Stdio::piped()).spawn().map_err(Error::file("run", program.as_ref()))?;
    limit_memory(&child);
    let chunks = chunks_of(child.stdout.take().expect("it is piped"));
    let followed = follow(&chunks, reader);
    if followed.is_err() || reader.has_stopped() {
        child.kill()?;
    }
    let status = child.wait()?;
    followed.map(|()| status.success())
}

/// A value that doubles with each call would otherwise take all the memory that there is.
pub fn limit_memory(_child: &Child) {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};
        const MOST_BYTES: Option<u64> = Some(4 << 30);
        // This fails only if it has ended, or has a lower limit already.
        _ = prlimit(
            Some(Pid::from_child(_child)),
            Resource::Data,
            Rlimit { current: MOST_BYTES, maximum: MOST_BYTES },
        );
    }
}

/// Another thread reads, so that this one can give up waiting.
fn chunks_of(mut output: ChildStdout) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::sync_channel(QUEUE_LENGTH);
    std::thread::spawn(move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        while let Ok(length @ 1..) = output.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    chunks
}

fn follow(chunks: &Receiver<Vec<u8>>, reader: &mut TraceReader) -> Result<()> {
    let deadline = Instant::now() + Duration::from_secs(MOST_SECONDS);
    let mut unread = Vec::new();
    let mut prompts = Prompts { is_wanted: stdin().is_terminal(), bytes_shown: 0 };
    while !reader.has_stopped() {
        let time_left = deadline.saturating_duration_since(Instant::now());
        match chunks.recv_timeout(time_left.min(Prompts::PAUSE)) {
            _ if time_left.is_zero() => return reader.take(r#"{"stop":"time"}"#),
            Ok(chunk) => unread.extend(chunk),
            Err(RecvTimeoutError::Timeout) => prompts.show(reader),
            Err(RecvTimeoutError::Disconnected) => break,
        }
        let length = take_whole_pieces(&unread, reader)?;
        unread.drain(..length);
    }
    Ok(())
}

/// Takes each event that is complete, and the output between them. Returns how many bytes that was.
fn take_whole_pieces(bytes: &[u8], reader: &mut TraceReader) -> Result<usize> {
    let mut rest = bytes;
    while !rest.is_empty() && !reader.has_stopped() {
        let length = if rest[0] == EVENT_START {
            let end = rest.iter().position(|&byte| byte == b'\n');
            let Some(end) = end.or((rest.len() as u64 > LONGEST_LINE).then(|| rest.len() - 1)) else { break };
            reader.take(&String::from_utf8_lossy(&rest[1..=end]))?;
            end + 1
        } else {
            let end =
                rest.iter().position(|&byte| byte == EVENT_START).unwrap_or_else(|| whole_letters(rest));
            if end == 0 {
                break;
            }
            reader.take(&json!({ "print": String::from_utf8_lossy(&rest[..end]) }).to_string())?;
            end
        };
        rest = &rest[length..];
    }
    Ok(bytes.len() - rest.len())
}

/// A chunk may end in the middle of a letter.
fn whole_letters(bytes: &[u8]) -> usize {
    match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => error.valid_up_to(),
        _ => bytes.len(),
    }
}

/// When the program pauses, it may be asking the person at the terminal for something.
struct Prompts {
    is_wanted: bool,
    bytes_shown: usize,
}

impl Prompts {
    const PAUSE: Duration = Duration::from_millis(100);

    fn show(&mut self, reader: &TraceReader) {
        if self.is_wanted {
            let printed = reader.printed();
            _ = stderr().write_all(&printed.as_bytes()[self.bytes_shown..]);
            self.bytes_shown = printed.len();
        }
    }
}
