//! The kinds of token. Each is a terminal of the grammar, under the same spelling.

macro_rules! kinds {
    ($($name:ident $spelling:literal)*) => {
        /// What a token is. Its number is its token code, and its column in every parse table.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Kind {
            $($name,)*
        }

        impl Kind {
            pub(crate) const ALL: &[Kind] = &[$(Kind::$name,)*];

            /// Its name in the grammar.
            pub(crate) const fn terminal(self) -> &'static str {
                match self {
                    $(Kind::$name => $spelling,)*
                }
            }
        }
    };
}

kinds! {
    EndOfText "$"

    // Fig. 5.5. Only the book's grammar has END. as one token, and INTEGER, READ and WRITE as keywords.
    Program "PROGRAM"  Var "VAR"  Begin "BEGIN"  End "END"  EndDot "END."  IntegerType "INTEGER"  For "FOR"
    Read "READ"  Write "WRITE"  To "TO"  Do "DO"  Semicolon ";"  Colon ":"  Comma ","  Assign ":="
    Plus "+"  Minus "-"  Star "*"  Div "DIV"  LeftParen "("  RightParen ")"  Identifier "id"  Integer "int"

    Real "real"  Text "string"  Slash "/"  Power "**"
    Equal "="  NotEqual "<>"  Less "<"  LessOrEqual "<="  Greater ">"  GreaterOrEqual ">="
    LeftBracket "["  RightBracket "]"  Dot "."  DotDot ".."  Caret "^"
    PlusAssign "+="  MinusAssign "-="  StarAssign "*="  SlashAssign "/="
    And "AND"  Array "ARRAY"  Case "CASE"  Const "CONST"  Downto "DOWNTO"  Else "ELSE"  File "FILE"
    Forward "FORWARD"  Function "FUNCTION"  Goto "GOTO"  If "IF"  In "IN"  Label "LABEL"  Mod "MOD"  Nil "NIL"
    Not "NOT"  Of "OF"  Or "OR"  Otherwise "OTHERWISE"  Packed "PACKED"  Procedure "PROCEDURE"  Record "RECORD"
    Repeat "REPEAT"  Set "SET"  Shl "SHL"  Shr "SHR"  Then "THEN"  Type "TYPE"  Until "UNTIL"  Uses "USES"
    While "WHILE"  With "WITH"  Xor "XOR"  At "@"

    // Keywords only in the file of a unit.
    Unit "UNIT"  Interface "INTERFACE"  Implementation "IMPLEMENTATION"  Initialization "INITIALIZATION"
    Finalization "FINALIZATION"

    // What stands for a mistake. It parses as a name, so it can be an operand, a statement or a type.
    Error "illegal"
    // Signs, as the operator-precedence parser sees them. The scanner never makes these.
    UnaryPlus "unary+"  UnaryMinus "unary-"
}

impl Kind {
    /// Whether it is spelt with letters.
    pub(crate) fn is_keyword(self) -> bool {
        self.terminal().as_bytes()[0].is_ascii_uppercase()
    }

    /// Whether it is a keyword wherever it stands.
    pub(crate) fn is_reserved(self) -> bool {
        let is_contextual = matches!(self, Kind::EndDot | Kind::IntegerType | Kind::Read | Kind::Write | Kind::Forward);
        self.is_keyword() && !is_contextual && !Self::OF_UNITS.contains(&self)
    }

    /// The keywords that divide a unit into its parts.
    pub(crate) const OF_UNITS: [Kind; 5] =
        [Kind::Unit, Kind::Interface, Kind::Implementation, Kind::Initialization, Kind::Finalization];

    /// Whether an operand can end with it, so that a `+` or `-` after it is no sign.
    pub(crate) fn ends_operand(self) -> bool {
        use Kind::*;
        matches!(self, Identifier | Error | Integer | Real | Text | Nil | RightParen | RightBracket | Caret)
    }

    /// The terminal that the operator-precedence parser takes it for, given the token before it.
    pub(crate) fn after(self, previous: Option<Kind>) -> Kind {
        match self {
            _ if previous.is_some_and(Kind::ends_operand) => self,
            Kind::Plus => Kind::UnaryPlus,
            Kind::Minus => Kind::UnaryMinus,
            _ => self,
        }
    }
}
