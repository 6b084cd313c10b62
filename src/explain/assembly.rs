//! The mistakes that beginners make in assembly: the assembler, the loader and the macro processor.

use super::lesson::{Lesson, lesson};

pub(super) const LESSONS: &[Lesson] = &[
    lesson(
        "undefined-symbol",
        "
DEMO    START  0
        LDA    FIVE
HALT    J      HALT
        END",
        "
DEMO    START  0
        LDA    FIVE
HALT    J      HALT
FIVE    WORD   5
        END",
    ),
    lesson(
        "defined-twice",
        "
DEMO    START  0
        LDA    N
HALT    J      HALT
N       WORD   5
N       WORD   6
        END",
        "
DEMO    START  0
        LDA    N
HALT    J      HALT
N       WORD   5
M       WORD   6
        END",
    ),
    lesson(
        "unknown-operation",
        "
DEMO    START  0
        LOAD   FIVE
HALT    J      HALT
FIVE    WORD   5
        END",
        "
DEMO    START  0
        LDA    FIVE
HALT    J      HALT
FIVE    WORD   5
        END",
    ),
    lesson(
        "missing-operand",
        "
DEMO    START  0
        LDA
HALT    J      HALT
        END",
        "
DEMO    START  0
        LDA    #5
HALT    J      HALT
        END",
    ),
    lesson(
        "wrong-operand-count",
        "
DEMO    START  0
        ADDR   S
HALT    J      HALT
        END",
        "
DEMO    START  0
        ADDR   S,A
HALT    J      HALT
        END",
    ),
    lesson(
        "not-a-register",
        "
DEMO    START  0
        COMPR  A,FIVE
HALT    J      HALT
FIVE    WORD   5
        END",
        "
DEMO    START  0
        COMP   FIVE
HALT    J      HALT
FIVE    WORD   5
        END",
    ),
    lesson(
        "bad-index",
        "
DEMO    START  0
        LDS    #3
        LDA    TABLE,S
HALT    J      HALT
TABLE   RESW   2
        END",
        "
DEMO    START  0
        LDX    #3
        LDA    TABLE,X
HALT    J      HALT
TABLE   RESW   2
        END",
    ),
    lesson(
        "indexed-immediate",
        "
DEMO    START  0
        LDA    #TABLE,X
HALT    J      HALT
TABLE   RESW   2
        END",
        "
DEMO    START  0
        LDA    TABLE,X
HALT    J      HALT
TABLE   RESW   2
        END",
    ),
    lesson(
        "out-of-reach",
        "
DEMO    START  0
        LDA    #1
        STA    TOTAL
HALT    J      HALT
BUFFER  RESB   4096
TOTAL   RESW   1
        END",
        "
DEMO    START  0
        LDA    #1
        +STA   TOTAL
HALT    J      HALT
BUFFER  RESB   4096
TOTAL   RESW   1
        END",
    ),
    lesson(
        "out-of-reach-of-base",
        "
DEMO    START  0
        LDB    #BUFFER
        BASE   BUFFER
        STA    TOTAL
HALT    J      HALT
BUFFER  RESB   4096
TOTAL   RESW   1
        END",
        "
DEMO    START  0
        LDB    #BUFFER
        BASE   BUFFER
        +STA   TOTAL
HALT    J      HALT
BUFFER  RESB   4096
TOTAL   RESW   1
        END",
    ),
    lesson(
        "does-not-fit-field",
        "
DEMO    START  0
        LDT    #4096
HALT    J      HALT
        END",
        "
DEMO    START  0
        +LDT   #4096
HALT    J      HALT
        END",
    ),
    lesson(
        "negative-immediate",
        "
DEMO    START  0
        LDA    #-1
HALT    J      HALT
        END",
        "
DEMO    START  0
        LDA    =-1
HALT    J      HALT
        END",
    ),
    lesson(
        "store-into-immediate",
        "
DEMO    START  0
        STA    #TOTAL
HALT    J      HALT
TOTAL   RESW   1
        END",
        "
DEMO    START  0
        STA    TOTAL
HALT    J      HALT
TOTAL   RESW   1
        END",
    ),
    lesson(
        "no-format-4",
        "
DEMO    START  0
        +CLEAR A
HALT    J      HALT
        END",
        "
DEMO    START  0
        CLEAR  A
HALT    J      HALT
        END",
    ),
    lesson(
        "external-needs-format-4",
        "
DEMO    START  0
        EXTREF WORK
        JSUB   WORK
HALT    J      HALT
WORK    CSECT
        RSUB
        END",
        "
DEMO    START  0
        EXTREF WORK
        +JSUB  WORK
HALT    J      HALT
WORK    CSECT
        RSUB
        END",
    ),
    lesson(
        "undefined-external",
        "
DEMO    START  0
        EXTREF COUNT
        +LDA   COUNT
HALT    J      HALT
DATA    CSECT
COUNT   WORD   5
        END",
        "
DEMO    START  0
        EXTREF COUNT
        +LDA   COUNT
HALT    J      HALT
DATA    CSECT
        EXTDEF COUNT
COUNT   WORD   5
        END",
    ),
    lesson(
        "forward-reference",
        "
DEMO    START  0
HALT    J      HALT
TABLE   RESW   SIZE
SIZE    EQU    10
        END",
        "
DEMO    START  0
HALT    J      HALT
SIZE    EQU    10
TABLE   RESW   SIZE
        END",
    ),
    lesson(
        "not-a-plain-number",
        "
DEMO    START  0
HALT    J      HALT
SIZE    WORD   10
TABLE   RESW   SIZE
        END",
        "
DEMO    START  0
HALT    J      HALT
SIZE    EQU    10
TABLE   RESW   SIZE
        END",
    ),
    lesson(
        "sum-of-addresses",
        "
DEMO    START  0
HALT    J      HALT
FIRST   RESB   10
LAST    EQU    *
SIZE    EQU    LAST+FIRST
        END",
        "
DEMO    START  0
HALT    J      HALT
FIRST   RESB   10
LAST    EQU    *
SIZE    EQU    LAST-FIRST
        END",
    ),
    lesson(
        "odd-digit-count",
        "
DEMO    START  0
HALT    J      HALT
OUTPUT  BYTE   X'5'
        END",
        "
DEMO    START  0
HALT    J      HALT
OUTPUT  BYTE   X'05'
        END",
    ),
    lesson(
        "not-hexadecimal",
        "
DEMO    START  0
HALT    J      HALT
EOF     BYTE   X'EOF'
        END",
        "
DEMO    START  0
HALT    J      HALT
EOF     BYTE   C'EOF'
        END",
    ),
    lesson(
        "unclosed-constant",
        "
DEMO    START  0
HALT    J      HALT
EOF     BYTE   C'EOF
        END",
        "
DEMO    START  0
HALT    J      HALT
EOF     BYTE   C'EOF'
        END",
    ),
    lesson(
        "does-not-fit-byte",
        "
DEMO    START  0
HALT    J      HALT
LIMIT   BYTE   300
        END",
        "
DEMO    START  0
HALT    J      HALT
LIMIT   WORD   300
        END",
    ),
    lesson(
        "byte-of-word",
        "
DEMO    START  0
        LDCH   STAR
HALT    J      HALT
STAR    WORD   42
        END",
        "
DEMO    START  0
        LDCH   STAR
HALT    J      HALT
STAR    BYTE   X'2A'
        END",
    ),
    lesson(
        "not-a-name",
        "
DEMO    START  0
FIRST:  LDA    #5
HALT    J      HALT
        END",
        "
DEMO    START  0
FIRST   LDA    #5
HALT    J      HALT
        END",
    ),
    lesson(
        "macro-without-end",
        "
DEMO    START  0
TWICE   MACRO  &N
        LDA    &N
        ADD    &N
        TWICE  #5
HALT    J      HALT
        END",
        "
DEMO    START  0
TWICE   MACRO  &N
        LDA    &N
        ADD    &N
        MEND
        TWICE  #5
HALT    J      HALT
        END",
    ),
    lesson(
        "too-many-arguments",
        "
DEMO    START  0
TWICE   MACRO  &N
        LDA    &N
        ADD    &N
        MEND
        TWICE  #5,#6
HALT    J      HALT
        END",
        "
DEMO    START  0
TWICE   MACRO  &N
        LDA    &N
        ADD    &N
        MEND
        TWICE  #5
HALT    J      HALT
        END",
    ),
    lesson(
        "ran-into-data",
        "
DEMO    START  0
        LDA    FIVE
FIVE    WORD   5
        END",
        "
DEMO    START  0
        LDA    FIVE
HALT    J      HALT
FIVE    WORD   5
        END",
    ),
    lesson(
        "base-not-loaded",
        "
DEMO    START  0
        BASE   TOTAL
        STA    TOTAL
HALT    J      HALT
BUFFER  RESB   4096
TOTAL   RESW   1
        END",
        "
DEMO    START  0
        +LDB   #TOTAL
        BASE   TOTAL
        STA    TOTAL
HALT    J      HALT
BUFFER  RESB   4096
TOTAL   RESW   1
        END",
    ),
    lesson(
        "returns-to-itself",
        "
DEMO    START  0
        JSUB   OUTER
HALT    J      HALT
OUTER   JSUB   INNER
        RSUB
INNER   RSUB
        END",
        "
DEMO    START  0
        JSUB   OUTER
HALT    J      HALT
OUTER   STL    RETADR
        JSUB   INNER
        LDL    RETADR
        RSUB
INNER   RSUB
RETADR  RESW   1
        END",
    ),
];
