. fractions.pas, tuned (model-written). Every call of the Pascal program is a JSUB here.
. TERM takes n in A and returns num in S and den in T. B = stack pointer, X = 3.
. Odd and even n call from different places, so a frame is only a return address.
FRACT   START   0
FIRST   +LDB    #STACK
        BASE    STACK
        LDX     #3
        LDA     #1
MAIN    STA     N
        JSUB    TERM
        RMO     T,A
        COMP    MAXDEN
        JGT     RECORD
RATIO   MULR    X,A
        COMPR   S,A
        JGT     BIG
SUM     LDA     CHECK
        MUL     #19
        ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        LDA     N
        ADD     #1
        COMP    LIMIT
        JLT     MAIN
        LDA     LARGE
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     MAXDEN
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
RECORD  STA     MAXDEN
        J       RATIO
BIG     LDA     LARGE
        ADD     #1
        STA     LARGE
        J       SUM
.
TERM    COMP    #1
        JEQ     ROOT
        STL     STACK
        ADDR    X,B             . push
        RMO     A,L
        SHIFTR  A,1
        SUBR    A,L
        COMPR   L,A
        JGT     ODD
        JSUB    TERM
        ADDR    S,T
        SUBR    X,B             . pop
        J       @STACK
ODD     JSUB    TERM
        ADDR    T,S
        SUBR    X,B
        J       @STACK
ROOT    RMO     A,S
        RMO     A,T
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
LIMIT   WORD    40001
LARGE   WORD    0
MAXDEN  WORD    0
CHECK   WORD    0
N       RESW    1
        RESB    2048            . out of PC range, so frames are addressed by B
STACK   RESW    20
        END     FIRST
