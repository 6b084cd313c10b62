. subsets.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
        LDT     #3
        LDB     #48
TRIAL   CLEAR   X
FILL    LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #40
        DIV     RANGE
        ADD     #1
        STA     BOX,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #80
        DIV     RANGE
        ADD     #80
        CLEAR   X
        CLEAR   S
        JSUB    PICK
        DIVR    T,S
        LDA     TOTAL
        ADDR    S,A
        STA     TOTAL
        LDA     CHECK
        MUL     #11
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
        LDA     TOTAL
        LDB     #32
        JSUB    SHOW
        LDA     CHECK
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
. PICK: X = 3 * (k - 1), which also indexes the return stack, A = rest, S = 3 * found.
. It keeps A and X.
PICK    COMP    #0
        JEQ     HIT
        COMPR   X,B
        JEQ     BACK
        STL     STACK,X
        COMP    BOX,X
        JLT     OMIT
        SUB     BOX,X
        ADDR    T,X
        JSUB    PICK
        SUBR    T,X
        ADD     BOX,X
OMIT    ADDR    T,X
        JSUB    PICK
        SUBR    T,X
        LDL     STACK,X
BACK    RSUB
HIT     ADDR    T,S
        RSUB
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
TOTAL   WORD    0
CHECK   WORD    0
LEFT    WORD    30
BOX     RESW    16
STACK   RESW    17
        END     MAIN
