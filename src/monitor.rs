//! A running program's screens in the terminal, with its keyboard and its pace.
//!
//! While they are shown the terminal is *raw*, so that a key arrives as it goes down, and is on its alternate screen. What
//! the program writes meanwhile is held back until the terminal is itself again.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use sicpas_base::message;
use sicpas_course::engine::{self, Turn};
use sicpas_course::failure::Outcome;
use sicpas_course::screen::{Kind, OTHER_KEY, Screen, USUAL_SPEED, key_code};

use crate::blocks;

/// The most instructions in a second.
pub(crate) const TOP_SPEED: u64 = 1_000_000_000;
const REFRESHES_IN_SECOND: u64 = 50;
/// So many instructions take any computer a moment at most.
const LONGEST_TURN: u64 = 2_000_000;
/// How much output is held back, and how many of its last lines are shown meanwhile.
const MOST_HELD: usize = 1 << 20;
const SHOWN_LINES: usize = 2;

pub(crate) struct Monitor {
    chosen_speed: Option<u64>,
    speed: u64,
    /// Whether standard output is a terminal. If not, there is only the pace to keep.
    can_show: bool,
    is_open: bool,
    /// What Ctrl-C sets. A raw terminal sends it as a key, and not as a signal.
    interrupt: &'static AtomicBool,
    /// The count of instructions at the last refresh, and when that was due.
    last: Option<(u64, Instant)>,
    /// The screens that have had something on them. They keep their places from then on.
    used: Vec<Kind>,
    /// The lines that are in the terminal.
    painted: Vec<String>,
    pub(crate) output: Vec<u8>,
    pub(crate) errors: Vec<u8>,
}

impl Monitor {
    pub(crate) fn new(chosen_speed: Option<u64>, can_show: bool, interrupt: &'static AtomicBool) -> Self {
        Self {
            chosen_speed,
            speed: chosen_speed.unwrap_or(USUAL_SPEED),
            can_show,
            is_open: false,
            interrupt,
            last: None,
            used: Vec::new(),
            painted: Vec::new(),
            output: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// Whether it has taken the terminal.
    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether it can hold back no more output.
    pub(crate) fn is_full(&self) -> bool {
        self.output.len() + self.errors.len() >= MOST_HELD
    }

    fn open(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.is_open = true;
        self.painted.clear();
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide, terminal::DisableLineWrap)
    }

    fn leave(&mut self) -> io::Result<()> {
        self.is_open = false;
        execute!(io::stdout(), terminal::EnableLineWrap, cursor::Show, terminal::LeaveAlternateScreen)?;
        terminal::disable_raw_mode()
    }

    /// Writes again each line that has changed.
    fn paint(&mut self, screens: &[Screen]) -> io::Result<()> {
        for screen in screens {
            if !screen.is_blank() && !self.used.contains(&screen.kind) {
                self.used.push(screen.kind);
            }
        }
        let shown: Vec<&Screen> = screens.iter().filter(|screen| self.used.contains(&screen.kind)).collect();
        let mut footer = last_lines(&self.output);
        footer.push(message!("monitor-status", speed = self.speed).to_string());
        let (columns, rows) = size();
        let mut lines = blocks::lay_out(&shown, columns, rows.saturating_sub(footer.len()));
        lines.extend(footer);

        let mut changes = Vec::new();
        for (row, line) in (0..).zip(&lines) {
            if self.painted.get(usize::from(row)) != Some(line) {
                queue!(changes, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
                changes.extend(line.bytes());
            }
        }
        if lines.len() != self.painted.len() && lines.len() < rows {
            queue!(changes, cursor::MoveTo(0, lines.len() as u16), Clear(ClearType::FromCursorDown))?;
        }
        self.painted = lines;
        io::stdout().write_all(&changes).and_then(|()| io::stdout().flush())
    }

    /// The next key that is for the program, if one has gone down.
    fn key(&mut self) -> io::Result<Option<u8>> {
        while event::poll(Duration::ZERO)? {
            let (code, modifiers) = match event::read()? {
                Event::Key(KeyEvent { code, modifiers, kind, .. }) if kind != KeyEventKind::Release => {
                    (code, modifiers)
                }
                Event::Resize(..) => {
                    self.painted.clear();
                    continue;
                }
                _ => continue,
            };
            match code {
                KeyCode::Char('c') if modifiers.contains(KeyModifiers::CONTROL) => {
                    self.interrupt.store(true, Ordering::Relaxed);
                }
                KeyCode::PageUp => self.speed = (self.speed * 2).min(TOP_SPEED),
                KeyCode::PageDown => self.speed = (self.speed / 2).max(1),
                KeyCode::Char(character) => return Ok(Some(key_code(character))),
                KeyCode::Enter => return Ok(Some(b'\n')),
                KeyCode::Tab => return Ok(Some(b'\t')),
                KeyCode::Backspace => return Ok(Some(0x08)),
                KeyCode::Esc => return Ok(Some(0x1B)),
                KeyCode::Delete => return Ok(Some(0x7F)),
                _ => return Ok(Some(OTHER_KEY)),
            }
        }
        Ok(None)
    }

    /// Waits until `steps` instructions should have been executed. Time that has been lost is not made up for.
    fn keep_pace(&mut self, steps: u64) {
        let now = Instant::now();
        let due = self.last.map_or(now, |(earlier, then)| {
            then + Duration::from_secs_f64((steps - earlier) as f64 / self.speed as f64)
        });
        thread::sleep(due.saturating_duration_since(now));
        self.last = Some((steps, due.max(now)));
    }
}

impl engine::Monitor for Monitor {
    fn has_own_speed(&self) -> bool {
        self.chosen_speed.is_some()
    }

    fn can_show(&self) -> bool {
        self.can_show
    }

    fn refresh(&mut self, screens: &[Screen], steps: u64) -> Outcome<Turn> {
        if self.can_show && !screens.is_empty() {
            if !self.is_open {
                self.open()?;
            }
            self.paint(screens)?;
        }
        self.keep_pace(steps);
        let key = if self.is_open { self.key()? } else { None };
        Ok(Turn { key, steps: (self.speed / REFRESHES_IN_SECOND).clamp(1, LONGEST_TURN) })
    }

    fn close(&mut self, screens: &[Screen]) -> Outcome<bool> {
        if !self.is_open {
            return Ok(false);
        }
        self.leave()?;
        let drawn: Vec<&Screen> = screens.iter().filter(|screen| !screen.is_blank()).collect();
        // The terminal scrolls now, so the picture may be as tall as it likes.
        for line in blocks::lay_out(&drawn, size().0, usize::MAX) {
            writeln!(io::stdout(), "{line}")?;
        }
        io::stdout().write_all(&std::mem::take(&mut self.output))?;
        io::stdout().flush()?;
        io::stderr().write_all(&std::mem::take(&mut self.errors))?;
        Ok(true)
    }
}

impl Drop for Monitor {
    /// A terminal that is left raw is of no use to anyone, whatever else has gone wrong.
    fn drop(&mut self) {
        if self.is_open {
            let _ = self.leave();
        }
    }
}

/// The columns and the rows of the terminal.
fn size() -> (usize, usize) {
    let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    size.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
}

/// The end of some output, with nothing in it that a terminal would act on.
fn last_lines(output: &[u8]) -> Vec<String> {
    let end = String::from_utf8_lossy(&output[output.len().saturating_sub(1000)..]);
    let lines: Vec<String> = end.lines().map(|line| line.replace(char::is_control, " ")).collect();
    lines[lines.len().saturating_sub(SHOWN_LINES)..].to_vec()
}
