. ranks.pas, tuned (model-written). Indices are byte offsets and ranks are kept
. multiplied by 3, so that T = 3 steps both.
RANKS   START   0
FIRST   LDT     #3
GROUP   LDA     SIZE
        ADD     #4
        STA     SIZE
        MUL     #3
        STA     LIMIT
        RMO     A,B
        CLEAR   X
        LDA     SEED
FILL    MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  S,6
        STS     MARK,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        STA     SEED
. A = mark[i], S = rank[i], B and X = the offsets of i and j. The inner loop meets
. an equal mark at j = i, so only then does it test its limit.
        STT     RANK
        RMO     T,B
OUTER   RMO     B,X
        LDA     MARK,X
        RMO     T,S
        CLEAR   X
        COMP    MARK,X
        JLT     HIGHER
LOWER   ADDR    T,S
        ADDR    T,X
        COMP    MARK,X
        JGT     LOWER
        JEQ     EQUAL
HIGHER  LDL     RANK,X
        ADDR    T,L
        STL     RANK,X
        ADDR    T,X
        COMP    MARK,X
        JLT     HIGHER
        JGT     LOWER
EQUAL   COMPR   X,B
        JLT     LOWER
        STS     RANK,X
        ADDR    T,B
        LDA     LIMIT
        COMPR   B,A
        JLT     OUTER
        CLEAR   X
        LDS     CHECK
        LDL     #23
SUM     MULR    L,S
        LDA     RANK,X
        DIVR    T,A
        ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        ADDR    T,X
        COMPR   X,B
        JLT     SUM
        STS     CHECK
        LDA     SIZE
        COMP    #300
        JLT     GROUP
        LDA     SIZE
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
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
SEED    WORD    13
SIZE    WORD    100
CHECK   WORD    0
LIMIT   RESW    1
MARK    RESW    300
RANK    RESW    300
        END     FIRST
