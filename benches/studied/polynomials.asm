. polynomials.pas, tuned (model-written). A term is power, coef, next at 0, 3, 6.
. INSERT takes the list in X, e in A and c in T, and walks with X = here, S = before.
. B = the top of the heap.
POLY    START   0
FIRST   +LDB    #HEAP
TRIAL   JSUB    EMPTY
        STX     FPOLY
        JSUB    EMPTY
        STX     GPOLY
        JSUB    EMPTY
        STX     HPOLY
        LDA     #1
FILL    STA     I
        RMO     A,T
        LDX     FPOLY
        AND     #1
        COMP    #0
        JGT     DRAW
        LDX     GPOLY
DRAW    LDA     SEED
        MUL     #109
        ADD     #853
        +AND    #65535
        STA     SEED
        SHIFTR  A,9
        JSUB    INSERT
        LDA     I
        ADD     #1
        COMP    #81
        JLT     FILL
        LDX     FPOLY
        J       NEXTP
OUTER   STX     P
        STA     PPOWER
        LDA     3,X
        STA     PCOEF
        LDX     GPOLY
        J       NEXTQ
INNER   STX     Q
        ADD     PPOWER
        LDT     3,X
        LDS     PCOEF
        MULR    S,T
        LDX     HPOLY
        JSUB    INSERT
        LDX     Q
NEXTQ   LDX     6,X
        LDA     0,X
        COMP    NEG1
        JGT     INNER
        LDX     P
NEXTP   LDX     6,X
        LDA     0,X
        COMP    NEG1
        JGT     OUTER
. Checksum: S = check, T = terms, L = 1.
        LDS     CHECK
        LDT     TERMS
        LDL     #1
        LDX     HPOLY
        J       NEXTH
SUM     ADDR    L,T
        RMO     S,A
        MUL     #13
        ADD     3,X
        RMO     A,S
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
NEXTH   LDX     6,X
        LDA     0,X
        COMP    NEG1
        JGT     SUM
        STS     CHECK
        STT     TERMS
        LDA     TRIALS
        SUB     #1
        STA     TRIALS
        COMP    #0
        JGT     TRIAL
        LDA     TERMS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
.
. EMPTY returns a head in X, with its tail just after it.
EMPTY   RMO     B,X
        LDA     #9
        ADDR    A,B
        STB     6,X
        ADDR    A,B
        LDA     NEG1
        STA     9,X
        RSUB
.
INSERT  RMO     X,S
        LDX     6,X
        COMP    0,X
        JLT     INSERT
        JGT     FRESH
        LDA     3,X
        ADDR    A,T
        RMO     T,A
        DIV     #1009
        MUL     #1009
        SUBR    A,T
        STT     3,X
        RSUB
FRESH   RMO     S,X
        LDS     6,X
        STB     6,X
        RMO     B,X
        STA     0,X
        STS     6,X
        RMO     T,A
        DIV     #1009
        MUL     #1009
        SUBR    A,T
        STT     3,X
        LDA     #9
        ADDR    A,B
        RSUB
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
MODULO  WORD    100003
NEG1    WORD    -1
SEED    WORD    5
TRIALS  WORD    14
TERMS   WORD    0
CHECK   WORD    0
FPOLY   RESW    1
GPOLY   RESW    1
HPOLY   RESW    1
I       RESW    1
P       RESW    1
Q       RESW    1
PPOWER  RESW    1
PCOEF   RESW    1
HEAP    RESW    15000
        END     FIRST
