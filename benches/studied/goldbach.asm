. goldbach.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
. B = p, T = 2.
        LDT     #2
TRIAL   LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #120
        DIV     RANGE
        MUL     #250
        ADD     #6
        RMO     A,S
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #125
        DIV     RANGE
        MUL     #2
        ADDR    S,A
        STA     EVEN
        LDB     #1
TRY     ADDR    T,B
        RMO     B,S
        JSUB    TEST
        LDS     EVEN
        SUBR    B,S
        JSUB    TEST
        LDA     WORST
        COMPR   B,A
        JLT     SUM
        STB     WORST
SUM     LDA     CHECK
        MUL     #5
        ADDR    S,A
        RMO     A,S
        DIV     PRIME
        MUL     PRIME
        SUBR    A,S
        STS     CHECK
        LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     TRIAL
        LDA     WORST
        LDB     #32
        JSUB    SHOW
        LDA     CHECK
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
. TEST returns if S is prime, and goes on to the next p if it is not. X = d.
TEST    COMPR   S,T
        JEQ     YES
        JLT     TRY
        RMO     S,A
        AND     #1
        COMP    #0
        JEQ     TRY
        LDX     #3
DIVIDE  RMO     S,A
        DIVR    X,A
        COMPR   A,X
        JLT     YES
        MULR    X,A
        ADDR    T,X
        COMPR   A,S
        JLT     DIVIDE
        J       TRY
YES     RSUB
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
WORST   WORD    0
CHECK   WORD    0
LEFT    WORD    7000
EVEN    RESW    1
        END     MAIN
