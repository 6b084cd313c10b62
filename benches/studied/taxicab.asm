. taxicab.pas, tuned (model-written). distance is inlined, and j <> i is tested only
. when a house is the nearest so far. X = 3 * (j - 1), B = its limit, T = 3, S = least,
. L = the first term of the distance.
TAXI    START   0
FIRST   LDT     #3
        LDB     #750
TOWN    CLEAR   X
        LDA     SEED
FILL    MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  S,6
        STS     EAST,X
        MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  S,6
        STS     NORTH,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        STA     SEED
        CLEAR   X
HOUSE   STX     SELF
        LDA     EAST,X
        STA     MYEAST
        LDA     NORTH,X
        STA     MYNRTH
        LDS     #4000
        CLEAR   X
OTHER   LDA     EAST,X
        SUB     MYEAST
        COMP    #0
        JGT     ACROSS
        MUL     NEG1
ACROSS  RMO     A,L
        LDA     NORTH,X
        SUB     MYNRTH
        COMP    #0
        JGT     ALONG
        MUL     NEG1
ALONG   ADDR    A,L
        COMPR   L,S
        JLT     CLOSER
NEXT    ADDR    T,X
        COMPR   X,B
        JLT     OTHER
        RMO     S,A
        COMP    LONELY
        JLT     SUM
        STA     LONELY
SUM     LDA     BEST
        DIVR    T,A
        ADD     #1
        ADDR    A,S
        LDA     CHECK
        MUL     #47
        ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        LDX     SELF
        ADDR    T,X
        COMPR   X,B
        JLT     HOUSE
        LDA     TOWNS
        SUB     #1
        STA     TOWNS
        COMP    #0
        JGT     TOWN
        LDA     LONELY
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
CLOSER  RMO     X,A
        COMP    SELF
        JEQ     NEXT
        RMO     L,S
        STX     BEST
        J       NEXT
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
SEED    WORD    31
TOWNS   WORD    10
LONELY  WORD    0
CHECK   WORD    0
SELF    RESW    1
BEST    RESW    1
MYEAST  RESW    1
MYNRTH  RESW    1
EAST    RESW    250
NORTH   RESW    250
        END     FIRST
