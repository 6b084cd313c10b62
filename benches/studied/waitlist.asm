. waitlist.pas, tuned (model-written).
. Must be loaded at 0. A visit is due, patient and next, at offsets 0, 3 and 6; nil is 0.
. In BOOK: A = time, T = person, S = p, X = p^.next. B = visits left to see.
WAITLS  START   0
FIRST   LDT     #1
OPEN    LDS     #37
        MULR    T,S
        RMO     S,A
        DIV     #101
        MUL     NEG101
        ADDR    S,A
        JSUB    BOOK
        LDA     #1
        ADDR    A,T
        LDA     #61
        COMPR   T,A
        JLT     OPEN
        +LDB    #40000
SEE     LDX     HEAD+6
        LDA     6,X
        STA     HEAD+6
        LDT     3,X
        LDL     0,X
        STL     NOW
        LDA     FREE            . dispose
        STA     6,X
        STX     FREE
        LDA     CHECK
        MUL     #3
        ADDR    T,A
        RMO     A,S
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        LDA     SEED
        MUL     #77
        ADD     #13
        +AND    #8191
        STA     SEED
        DIV     #16
        ADD     #1
        ADDR    L,A
        JSUB    BOOK
        LDA     NEG1
        ADDR    B,A
        RMO     A,B
        COMP    #0
        JGT     SEE
        LDA     NOW
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
.
BOOK    LDX     #HEAD
WALK    RMO     X,S
        LDX     6,X
        COMP    0,X
        JGT     WALK
        STX     AFTER
        LDX     FREE            . new
        TIX     #1
        LDX     FREE
        JEQ     GROW            . the free list is empty
        STA     0,X
        LDA     6,X
        STA     FREE
LINK    STT     3,X
        LDA     AFTER
        STA     6,X
        RMO     X,A
        RMO     S,X
        STA     6,X
        RSUB
GROW    LDX     TOP
        STA     0,X
        LDA     #9
        ADDR    X,A
        STA     TOP
        J       LINK
.
. PRINT writes A (not negative) in decimal; PUTC writes the low byte of A.
PRINT   LDX     #8
PDIGIT  RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     #10
        SUBR    A,S
        LDA     #1
        SUBR    A,X
        LDA     #48
        ADDR    S,A
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JGT     PDIGIT
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        LDCH    DIGITS,X
        WD      OUTDEV
        TIX     #8
        JLT     PWAIT
        RSUB
PUTC    TD      OUTDEV
        JEQ     PUTC
        WD      OUTDEV
        RSUB
OUTDEV  BYTE    X'01'
DIGITS  RESB    8
.
MODULO  WORD    10007
NEG101  WORD    -101
NEG1    WORD    -1
SEED    WORD    9
CHECK   WORD    0
NOW     WORD    0
FREE    WORD    0
TOP     WORD    HEAP
AFTER   RESW    1
HEAD    WORD    0
        WORD    0
        WORD    TAIL
TAIL    WORD    8000000
        WORD    0
        WORD    0
HEAP    RESW    300
        END     FIRST
