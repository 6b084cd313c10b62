. stopwatch.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
. The total is in B (hours), T (minutes) and S (seconds). X = leg, L = 60.
        LDL     #60
TEAM    CLEAR   B
        CLEAR   T
        CLEAR   S
        CLEAR   X
LEG     LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #2
        DIV     RANGE
        ADDR    A,B
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #60
        DIV     RANGE
        ADDR    A,T
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #60
        DIV     RANGE
        ADDR    A,S
        COMPR   S,L
        JLT     MINS
        SUBR    L,S
        LDA     #1
        ADDR    A,T
MINS    COMPR   T,L
        JLT     NEXT
        SUBR    L,T
        LDA     #1
        ADDR    A,B
NEXT    TIX     #9
        JLT     LEG
        RMO     B,A
        COMP    BESTH
        JGT     SUM
        JLT     BETTER
        RMO     T,A
        COMP    BESTM
        JGT     SUM
        JLT     BETTER
        RMO     S,A
        COMP    BESTS
        JGT     SUM
        JEQ     SUM
BETTER  STB     BESTH
        STT     BESTM
        STS     BESTS
        LDA     NUMBER
        STA     WINNER
SUM     MULR    L,B
        ADDR    T,B
        MULR    L,B
        ADDR    S,B
        LDA     CHECK
        MUL     #3
        ADDR    B,A
        RMO     A,S
        DIV     PRIME
        MUL     PRIME
        SUBR    A,S
        STS     CHECK
        LDA     NUMBER
        ADD     #1
        STA     NUMBER
        COMP    STOP
        JLT     TEAM
        LDA     WINNER
        LDB     #32
        JSUB    SHOW
        LDA     CHECK
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
. SHOW writes A (not negative) in decimal, then the character in B.
SHOW    LDS     #10
        LDT     #1
SCALE   RMO     A,X
        DIVR    T,X
        COMPR   X,S
        JLT     EMIT
        MULR    S,T
        J       SCALE
EMIT    RMO     A,X
        DIVR    T,A
        ADD     #48
BUSY    TD      SCREEN
        JEQ     BUSY
        WD      SCREEN
        SUB     #48
        MULR    T,A
        SUBR    A,X
        DIVR    S,T
        RMO     T,A
        COMP    #0
        RMO     X,A
        JGT     EMIT
        RMO     B,A
BUSY2   TD      SCREEN
        JEQ     BUSY2
        WD      SCREEN
        RSUB
SCREEN  BYTE    X'01'
SEED    WORD    1
MASK    WORD    65535
RANGE   WORD    65536
PRIME   WORD    10007
WINNER  WORD    0
CHECK   WORD    0
NUMBER  WORD    1
STOP    WORD    20001
BESTH   WORD    99
BESTM   WORD    0
BESTS   WORD    0
        END     MAIN
