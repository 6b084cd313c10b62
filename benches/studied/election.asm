. election.pas, tuned (model-written).
. X = offset of party[p], T = 12 (a record), B = 144 (the end), S = highest, L = offset
. of the winner. SEATS holds seats + 1, the divisor.
ELECT   START   0
FIRST   LDT     #12
        LDB     #144
        CLEAR   X
        CLEAR   A
ZERO    STA     TOTAL,X
        STA     SHUT,X
        ADDR    T,X
        COMPR   X,B
        JLT     ZERO
AREA    CLEAR   X
        LDS     SEED
        CLEAR   L               . p
FILL    LDA     #1
        STA     SEATS,X
        ADDR    A,L
        RMO     S,A
        MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        DIVR    L,A
        ADD     #100
        STA     VOTES,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        STS     SEED
        LDA     DIST
        ADD     #1
        STA     DIST
        AND     #31
        ADD     #45
SEAT    STA     TOGO
        CLEAR   S
        CLEAR   X
SCAN    LDA     VOTES,X
        DIV     SEATS,X
        COMPR   A,S
        JGT     LEADS
        ADDR    T,X
        COMPR   X,B
        JLT     SCAN
AWARD   RMO     L,X
        LDA     SEATS,X
        ADD     #1
        STA     SEATS,X
        LDA     TOGO
        SUB     #1
        COMP    #0
        JGT     SEAT
        CLEAR   X
TALLY   LDA     SEATS,X
        COMP    #1
        JEQ     NONE
        SUB     #1
        ADD     TOTAL,X
        STA     TOTAL,X
TALLY2  ADDR    T,X
        COMPR   X,B
        JLT     TALLY
        LDA     DIST
        COMP    #1200
        JLT     AREA
        CLEAR   X
        CLEAR   S
        LDL     #29
SUM     MULR    L,S
        LDA     SHUT,X
        MUL     #3
        ADD     TOTAL,X
        ADDR    S,A
        RMO     A,S
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        ADDR    T,X
        COMPR   X,B
        JLT     SUM
        STS     CHECK
        LDA     TOTAL
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     SHUT+132
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
LEADS   RMO     A,S
        RMO     X,L
        ADDR    T,X
        COMPR   X,B
        JLT     SCAN
        J       AWARD
NONE    ADD     SHUT,X          . A = 1
        STA     SHUT,X
        J       TALLY2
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
MODULO  WORD    99991
SEED    WORD    99
DIST    WORD    0
TOGO    RESW    1
CHECK   RESW    1
VOTES   RESW    48
SEATS   EQU     VOTES+3
TOTAL   EQU     VOTES+6
SHUT    EQU     VOTES+9
        END     FIRST
