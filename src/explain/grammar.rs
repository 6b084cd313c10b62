//! The mistakes that beginners make in grammars.

use super::lesson::{Lesson, lesson};

pub(super) const LESSONS: &[Lesson] = &[
    lesson(
        "undefined-symbol",
        "
<exp> ::= <exp> + <term> | <term>",
        "
<exp>  ::= <exp> + <term> | <term>
<term> ::= id",
    ),
    lesson(
        "expected-rule",
        "
Sums of names
E -> E + id | id",
        "
// Sums of names
E -> E + id | id",
    ),
    lesson(
        "line-continues-rule",
        "
S -> a A
A -> a
A b",
        "
S -> a A
A -> a
A -> b",
    ),
    lesson(
        "taken-as-terminal",
        "
S -> a S b | e",
        "
S -> a S b | ε",
    ),
    lesson(
        "unpaired-bracket",
        r#"
<list> ::= "id" { "," "id""#,
        r#"
<list> ::= "id" { "," "id" }"#,
    ),
    lesson(
        "taken-as-option",
        "
<value> ::= int | [ <value> ]",
        r#"
<value> ::= int | "[" <value> "]""#,
    ),
    lesson(
        "start-without-rule",
        "
%start program
stmt -> id = id",
        "
%start stmt
stmt -> id = id",
    ),
    lesson(
        "token-has-rule",
        "
%token id term
%%
exp  : exp '+' term | term ;
term : id ;",
        "
%token id
%%
exp  : exp '+' term | term ;
term : id ;",
    ),
    lesson(
        "bare-sign",
        "
%token id
%%
exp : exp + id | id ;",
        "
%token id
%%
exp : exp '+' id | id ;",
    ),
    lesson(
        "never-closed",
        "
%token id
%%
exp : exp '+' id { $$ = $1 + $3; | id ;",
        "
%token id
%%
exp : exp '+' id { $$ = $1 + $3; } | id ;",
    ),
    lesson(
        "taken-as-terminals",
        "
<var> ::= id [ <exp> ]
<exp> ::= int",
        r#"
<var> ::= id "[" <exp> "]"
<exp> ::= int"#,
    ),
];
