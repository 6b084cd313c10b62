//! Finds the longest token by ANTLR's lexer rules.
//!
//! Two things keep those rules from being a finite automaton. A rule may call itself, as for nested comments. And a
//! *lazy* loop, as in `'/*' .*? '*/'`, must stop at the first chance. So the NFA is simulated, with a *thread* for each
//! way through it. Each thread has a stack of the rules that it is in, and the threads are kept in order of preference.
//! When one reaches the end of a token, the less preferred threads of that token that have met a lazy loop are dropped.

use index_vec::{IndexVec, define_index_type};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use sicpas_base::{Diagnostic, message};

use super::class::Class;
use super::syntax::{Atom, Right, Rule};
use crate::STATE_LIMIT;
use crate::errors::{self, NESTING_LIMIT};
use crate::foreign::ebnf::Expression;

/// The most tests and moves for one sentence.
const STEP_LIMIT: usize = 100_000_000;

define_index_type! {
    struct State = u32;
}

/// What a state does. Each names the states that come next.
enum Move {
    Read {
        class: Class,
        ignores_case: bool,
        next: State,
    },
    /// Goes on only at the end of the text.
    ReadEnd(State),
    /// Goes all these ways, of which the first is preferred.
    Fork {
        ways: Vec<State>,
        is_lazy: bool,
    },
    Call {
        rule: usize,
        next: State,
    },
    /// Ends the alternative of this number.
    Return(usize),
}

/// The NFA of all the lexer rules.
pub(super) struct Machine {
    moves: IndexVec<State, Move>,
    /// Where each rule starts.
    starts: Vec<State>,
}

impl Machine {
    pub(super) fn new(rules: &[Rule], ignores_case: bool) -> Result<Self, Diagnostic> {
        let numbers = rules.iter().enumerate().map(|(number, rule)| (rule.name.text.as_str(), number)).collect();
        let mut builder = Builder { moves: IndexVec::new(), numbers, ignores_case };
        let mut starts = Vec::new();
        for rule in rules {
            builder.ignores_case = rule.ignores_case.unwrap_or(ignores_case);
            let mut ways = Vec::new();
            for (number, alternative) in rule.alternatives.iter().enumerate() {
                let end = builder.moves.push(Move::Return(number));
                ways.push(builder.build(&alternative.right, end)?);
            }
            starts.push(builder.moves.push(Move::Fork { ways, is_lazy: false }));
            if builder.moves.len() > STATE_LIMIT {
                return Err(Diagnostic::new(message!("nfa-too-large")));
            }
        }
        Ok(Self { moves: builder.moves, starts })
    }
}

struct Builder<'r> {
    moves: IndexVec<State, Move>,
    numbers: FxHashMap<&'r str, usize>,
    ignores_case: bool,
}

impl Builder<'_> {
    /// Adds the states for `right`, from the last to the first, and returns the first. They lead on to `next`.
    fn build(&mut self, right: &Right, next: State) -> Result<State, Diagnostic> {
        match right {
            Expression::Atom(atom) => self.atom(atom, next),
            Expression::Sequence(parts) => parts.iter().rev().try_fold(next, |next, part| self.build(part, next)),
            Expression::Choice(alternatives) => {
                let ways = alternatives.iter().map(|it| self.build(it, next)).collect::<Result<_, _>>()?;
                Ok(self.moves.push(Move::Fork { ways, is_lazy: false }))
            }
            Expression::Repeat(part, count) => {
                let fork = self.moves.push(Move::Fork { ways: Vec::new(), is_lazy: false });
                let body = self.build(part, if count.most.is_none() { fork } else { next })?;
                let ways = if count.is_lazy { vec![next, body] } else { vec![body, next] };
                self.moves[fork] = Move::Fork { ways, is_lazy: count.is_lazy };
                Ok(if count.least == 0 { fork } else { body })
            }
        }
    }

    fn atom(&mut self, atom: &Atom, next: State) -> Result<State, Diagnostic> {
        match atom {
            Atom::Name(name) if name.text == "EOF" => Ok(self.moves.push(Move::ReadEnd(next))),
            Atom::Name(name) => match self.numbers.get(name.text.as_str()) {
                Some(&rule) => Ok(self.moves.push(Move::Call { rule, next })),
                None => Err(errors::at(name.span.clone(), message!("no-such-lexer-rule", name = name.text))),
            },
            Atom::Literal(literal) => {
                Ok(literal.codes.iter().rev().fold(next, |next, &code| self.read(Class::Range(code, code), next)))
            }
            Atom::Class(..) | Atom::Not(..) => Ok(self.read(class_of(atom)?, next)),
        }
    }

    fn read(&mut self, class: Class, next: State) -> State {
        self.moves.push(Move::Read { class, ignores_case: self.ignores_case, next })
    }
}

fn class_of(atom: &Atom) -> Result<Class, Diagnostic> {
    let span = match atom {
        Atom::Class(class, _) => return Ok(class.clone()),
        Atom::Not(excepted, _) => {
            return Ok(Class::Not(Box::new(Class::Any(excepted.iter().map(class_of).collect::<Result<_, _>>()?))));
        }
        Atom::Literal(literal) => match literal.codes[..] {
            [code] => return Ok(Class::Range(code, code)),
            _ => &literal.span,
        },
        Atom::Name(name) => &name.span,
    };
    Err(errors::at(span.clone(), message!("not-one-character")))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Thread {
    state: State,
    /// The rule whose token it is looking for.
    token: usize,
    /// The top of its stack, among [`Simulation::frames`].
    stack: Option<usize>,
    has_met_lazy_loop: bool,
}

/// Threads share the bottoms of their stacks, so each stack is a linked list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frame {
    resume: State,
    below: Option<usize>,
    depth: usize,
}

/// A token that was found.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub length: usize,
    pub rule: usize,
    pub alternative: usize,
}

/// The machine at work on one sentence.
pub(super) struct Simulation<'m> {
    machine: &'m Machine,
    frames: IndexSet<Frame, FxBuildHasher>,
    /// The threads that have come up since the last character.
    seen: FxHashSet<Thread>,
    steps: usize,
}

/// The threads that wait for the next character, in order of preference.
#[derive(Clone, Default)]
pub(super) struct Threads {
    waiting: Vec<Thread>,
    /// The first rule that has ended here, and its alternative.
    ended: Option<(usize, usize)>,
    /// The last rule that has.
    last_ended: Option<usize>,
}

impl<'m> Simulation<'m> {
    pub(super) fn new(machine: &'m Machine) -> Self {
        Self { machine, frames: IndexSet::default(), seen: FxHashSet::default(), steps: 0 }
    }

    /// The threads at the start of a token that may be by any of `rules`.
    pub(super) fn start(&mut self, rules: &[usize]) -> Result<Threads, Diagnostic> {
        let mut threads = Threads::default();
        self.seen.clear();
        for &token in rules {
            let thread = Thread { state: self.machine.starts[token], token, stack: None, has_met_lazy_loop: false };
            self.close(thread, &mut threads)?;
        }
        Ok(threads)
    }

    /// The longest token that `text` starts with, and among equals that of the first rule.
    pub(super) fn longest(&mut self, start: &Threads, text: &str) -> Result<Option<Match>, Diagnostic> {
        let found =
            |threads: &Threads, length| threads.ended.map(|(rule, alternative)| Match { length, rule, alternative });
        let mut longest = found(start, 0);
        let mut threads = None;
        let ends = text.char_indices().map(|(at, character)| (Some(character), at + character.len_utf8()));
        for (character, length) in ends.chain([(None, text.len())]) {
            let next = self.step(threads.as_ref().unwrap_or(start), character)?;
            longest = found(&next, length).or(longest);
            if next.waiting.is_empty() {
                break;
            }
            threads = Some(next);
        }
        Ok(longest)
    }

    /// The threads after a character, or after the end of the text.
    fn step(&mut self, threads: &Threads, character: Option<char>) -> Result<Threads, Diagnostic> {
        let mut after = Threads::default();
        self.seen.clear();
        for &thread in &threads.waiting {
            let state = match (&self.machine.moves[thread.state], character) {
                (Move::Read { class, ignores_case, next }, Some(character)) => {
                    self.spend(class.size())?;
                    if !class.contains(character, *ignores_case) {
                        continue;
                    }
                    *next
                }
                (Move::ReadEnd(next), None) => *next,
                _ => continue,
            };
            if !after.outrank(thread) {
                self.close(Thread { state, ..thread }, &mut after)?;
            }
        }
        Ok(after)
    }

    /// Follows a thread depth first through all the moves that read nothing.
    fn close(&mut self, thread: Thread, threads: &mut Threads) -> Result<(), Diagnostic> {
        let mut pending = vec![thread];
        while let Some(thread) = pending.pop() {
            self.spend(10)?;
            if !self.seen.insert(thread) {
                continue;
            }
            match (&self.machine.moves[thread.state], thread.stack) {
                (Move::Read { .. } | Move::ReadEnd(_), _) if threads.outrank(thread) => {}
                (Move::Read { .. } | Move::ReadEnd(_), _) => threads.waiting.push(thread),
                (Move::Fork { ways, is_lazy }, _) => {
                    let has_met_lazy_loop = thread.has_met_lazy_loop || *is_lazy;
                    pending.extend(ways.iter().rev().map(|&state| Thread { state, has_met_lazy_loop, ..thread }));
                }
                (&Move::Call { rule, next }, below) => {
                    let depth = below.map_or(0, |below| self.frames[below].depth) + 1;
                    if depth > NESTING_LIMIT {
                        return Err(Diagnostic::new(message!("lexer-too-deep")));
                    }
                    let (top, _) = self.frames.insert_full(Frame { resume: next, below, depth });
                    pending.push(Thread { state: self.machine.starts[rule], stack: Some(top), ..thread });
                }
                (Move::Return(_), Some(top)) => {
                    let Frame { resume, below, .. } = self.frames[top];
                    pending.push(Thread { state: resume, stack: below, ..thread });
                }
                (&Move::Return(alternative), None) => {
                    threads.ended.get_or_insert((thread.token, alternative));
                    threads.last_ended = Some(thread.token);
                }
            }
        }
        Ok(())
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Diagnostic> {
        self.steps += steps;
        if self.steps > STEP_LIMIT || self.seen.len().max(self.frames.len()) > STATE_LIMIT {
            return Err(Diagnostic::new(message!("lexer-too-slow")));
        }
        Ok(())
    }
}

impl Threads {
    /// Whether a thread has gone round a lazy loop that a better one has left, to end the same token.
    fn outrank(&self, thread: Thread) -> bool {
        thread.has_met_lazy_loop && self.last_ended == Some(thread.token)
    }
}
