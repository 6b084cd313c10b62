. dice.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
. S = seed, B = point - 2, X = 3 * throws, L = 3. Dice count from 0.
        LDS     SEED
        LDL     #3
        CLEAR   A
        CLEAR   X
        LDT     #48
WIPE    STA     TALLY,X
        ADDR    L,X
        COMPR   X,T
        JLT     WIPE
GAME    RMO     S,A
        MUL     #101
        ADD     #1237
        AND     MASK
        RMO     A,S
        MUL     #6
        DIV     RANGE
        RMO     A,T
        RMO     S,A
        MUL     #101
        ADD     #1237
        AND     MASK
        RMO     A,S
        MUL     #6
        DIV     RANGE
        ADDR    T,A
        RMO     A,B
        MUL     #3
        RMO     A,X
        LDA     CASES,X
        STA     WHERE
        RMO     L,X
        J       @WHERE
AGAIN   RMO     S,A
        MUL     #101
        ADD     #1237
        AND     MASK
        RMO     A,S
        MUL     #6
        DIV     RANGE
        RMO     A,T
        RMO     S,A
        MUL     #101
        ADD     #1237
        AND     MASK
        RMO     A,S
        MUL     #6
        DIV     RANGE
        ADDR    T,A
        ADDR    L,X
        COMPR   A,B
        JEQ     WIN
        COMP    #5
        JEQ     LOSE
        J       AGAIN
WIN     LDA     WINS
        ADD     #1
        STA     WINS
LOSE    LDT     #45
        COMPR   X,T
        JLT     COUNT
        RMO     T,X
COUNT   LDA     TALLY,X
        ADD     #1
        STA     TALLY,X
        LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     GAME
        RMO     L,X
        CLEAR   S
        LDT     #48
SUM     RMO     S,A
        MUL     #13
        ADD     TALLY,X
        RMO     A,S
        DIV     PRIME
        MUL     PRIME
        SUBR    A,S
        ADDR    L,X
        COMPR   X,T
        JLT     SUM
        STS     CHECK
        LDA     WINS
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
WINS    WORD    0
CHECK   WORD    0
LEFT    WORD    80000
CASES   WORD    LOSE
        WORD    LOSE
        WORD    AGAIN
        WORD    AGAIN
        WORD    AGAIN
        WORD    WIN
        WORD    AGAIN
        WORD    AGAIN
        WORD    AGAIN
        WORD    WIN
        WORD    LOSE
WHERE   RESW    1
TALLY   RESW    16
        END     MAIN
