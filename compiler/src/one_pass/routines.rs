//! The routine for each rule, as a list of actions. The generator runs these lists, and `show routines` prints them.
//!
//! A number in an action is a place on the right side of the rule, from 0: in `id := <exp>`, `GetA(2)` is GETA(`<exp>`).

use Action::*;
use Operand::*;

use crate::syntax::rules::extended::Rule;

/// One step of a routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The specifier of the left side is the variable that this token names.
    SpecifyVariable(usize),
    /// It is the number that this token is.
    SpecifyNumber(usize),
    /// It is the specifier of this symbol.
    SpecifyLike(usize),
    /// It is register A.
    SpecifyA,
    /// Runs [`GETA`] for this symbol.
    GetA(usize),
    /// Runs the first list if the value of this symbol is in register A, and else the second.
    IfInA(usize, &'static [Action], &'static [Action]),
    /// If register A holds a value, stores that in a new temporary.
    Spill,
    /// Notes that the value of this symbol is now in register A.
    NoteInA(usize),
    /// Notes that register A holds nothing of use.
    ForgetA,
    /// Writes an instruction.
    Generate(&'static str, Operand),
    /// Adds the variable that this token names to the list.
    AddToList(usize),
    /// Writes a word with the length of the list and one with each address in it, and empties it.
    WriteList,
    /// Reserves a word for each variable of the list, and empties it.
    ReserveList,
    /// Pushes LOCCTR, as the address that a loop goes back to.
    PushLoop,
    /// Pushes the variable that this token names, as the index of a FOR.
    PushIndex(usize),
    /// Keeps room for these jumps, and pushes their addresses as one entry.
    KeepJumps(&'static [&'static str]),
    /// Pops the latest entry of jumps, and makes them lead to LOCCTR.
    PatchToHere,
    /// The same for the entry below the latest.
    PatchEarlierToHere,
    /// Pops the latest entry of jumps and the latest loop, and makes the jumps lead to that.
    PatchToLoop,
    /// Writes START, with the name that this token is, and EXTREF.
    Start(usize),
    /// Keeps room for the jump over the variables, and reserves RETADR.
    KeepEntry,
    /// Notes that the variables end at LOCCTR.
    NoteEntry,
    /// Fills in the jump over the variables.
    PatchEntry,
    /// Reserves the temporaries, and writes END.
    End,
}

/// The operand of an instruction that a routine writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// Wherever the specifier of this symbol says that its value is.
    ValueOf(usize),
    /// The variable that this token names.
    Variable(usize),
    /// The number 1.
    One,
    /// The index of the latest FOR, which is popped.
    Index,
    /// The address of the latest loop, which is popped.
    Loop,
    /// The word that keeps the program's return address.
    Retadr,
    /// A routine of the library, which takes format 4.
    External(&'static str),
    /// There is none.
    Nothing,
}

/// Brings the value of a symbol into register A. That symbol is at place 0.
pub const GETA: &[Action] = &[IfInA(0, &[], &[Spill, Generate("LDA", ValueOf(0)), NoteInA(0)])];

/// What a program does first, and what it does last. So does a fragment.
pub(super) const SAVE_RETURN: Action = Generate("STL", Retadr);
pub(super) const RETURN: [Action; 2] = [Generate("LDL", Retadr), Generate("RSUB", Nothing)];

/// `+` and `*` can start from whichever operand is in register A.
macro_rules! commuting {
    ($operation:literal) => {
        &[IfInA(2, &[Generate($operation, ValueOf(0))], &[GetA(0), Generate($operation, ValueOf(2))]), SpecifyA]
    };
}

/// A condition jumps if it is false. SIC/XE has only JEQ, JLT and JGT, so that may take two jumps.
macro_rules! comparison {
    ($($jump:literal),+) => {
        &[GetA(0), Generate("COMP", ValueOf(2)), KeepJumps(&[$($jump),+]), ForgetA]
    };
}

/// The routine that runs when the parser reduces by a rule.
pub(super) fn routine(rule: Rule) -> &'static [Action] {
    match rule {
        // Fig. 5.18: READ and WRITE. The routine that is called finds its list just after the JSUB.
        Rule::IdListIdentifier => &[AddToList(0)],
        Rule::IdListComma => &[AddToList(2)],
        Rule::Read => &[Generate("JSUB", External("XREAD")), WriteList],
        Rule::Write => &[Generate("JSUB", External("XWRITE")), WriteList],

        // Fig. 5.19: assignment.
        Rule::Assign => &[GetA(2), Generate("STA", Variable(0)), ForgetA],
        Rule::ExpTerm | Rule::TermFactor => &[SpecifyLike(0)],
        Rule::ExpPlus => commuting!("ADD"),
        Rule::ExpMinus => &[GetA(0), Generate("SUB", ValueOf(2)), SpecifyA],
        Rule::TermStar => commuting!("MUL"),
        Rule::TermDiv => &[GetA(0), Generate("DIV", ValueOf(2)), SpecifyA],
        Rule::FactorIdentifier => &[SpecifyVariable(0)],
        Rule::FactorInteger => &[SpecifyNumber(0)],
        Rule::FactorParenthesised => &[SpecifyLike(1)],

        // Fig. 5.20: the program, and FOR.
        Rule::Prog => &[RETURN[0], RETURN[1], PatchEntry, End],
        Rule::ProgName => &[Start(0), SAVE_RETURN, KeepEntry],
        Rule::Dec => &[ReserveList],
        Rule::DecListDec | Rule::DecListSemicolon => &[NoteEntry],
        Rule::IndexExp => &[
            GetA(2),
            PushLoop,
            PushIndex(0),
            Generate("STA", Variable(0)),
            Generate("COMP", ValueOf(4)),
            KeepJumps(&["JGT"]),
            ForgetA,
        ],
        Rule::For => &[Generate("LDA", Index), Generate("ADD", One), Generate("J", Loop), PatchToHere],
        Rule::StmtAssign | Rule::StmtRead | Rule::StmtWrite | Rule::StmtFor => &[],
        Rule::Type | Rule::StmtListStmt | Rule::StmtListSemicolon | Rule::BodyStmt | Rule::BodyBeginEnd => &[],

        // Beyond the book: IF, WHILE and REPEAT.
        Rule::ConditionEqual => comparison!("JLT", "JGT"),
        Rule::ConditionNotEqual => comparison!("JEQ"),
        Rule::ConditionLess => comparison!("JEQ", "JGT"),
        Rule::ConditionLessOrEqual => comparison!("JGT"),
        Rule::ConditionGreater => comparison!("JEQ", "JLT"),
        Rule::ConditionGreaterOrEqual => comparison!("JLT"),
        Rule::IfThen | Rule::IfElse => &[PatchToHere],
        Rule::ThenElse => &[KeepJumps(&["J"]), PatchEarlierToHere],
        Rule::WhileStart | Rule::RepeatStart => &[PushLoop],
        Rule::While => &[Generate("J", Loop), PatchToHere],
        Rule::Repeat => &[PatchToLoop],
        Rule::StmtIf | Rule::StmtWhile | Rule::StmtRepeat | Rule::ConditionParenthesised => &[],
    }
}
