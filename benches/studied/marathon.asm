. marathon.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
. A runner is three words: bib, age, seconds. T = 9 throughout.
        LDT     #9
RACE    CLEAR   X
        LDB     #1800
        LDL     #1
        LDS     #1
ENTER   STS     FIELD,X
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #50
        DIV     RANGE
        ADD     #18
        STA     FIELD+3,X
        MUL     #20
        +ADD    #7500
        STA     TIME
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #120
        DIV     RANGE
        MUL     #60
        ADD     TIME
        STA     TIME
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #60
        DIV     RANGE
        ADD     TIME
        STA     FIELD+6,X
        ADDR    L,S
        ADDR    T,X
        COMPR   X,B
        JLT     ENTER
. B = offset of field[i], X = offset of field[j + 1], A = r.seconds, L = 0.
        RMO     T,B
        CLEAR   L
OUTER   RMO     B,X
        LDA     FIELD,X
        STA     BIB
        LDA     FIELD+3,X
        STA     AGE
        LDA     FIELD+6,X
        COMP    FIELD-3,X
        JLT     MOVE
        J       PLACE
MOVE    LDS     FIELD-9,X
        STS     FIELD,X
        LDS     FIELD-6,X
        STS     FIELD+3,X
        LDS     FIELD-3,X
        STS     FIELD+6,X
        SUBR    T,X
        COMPR   X,L
        JEQ     PLACE
        COMP    FIELD-3,X
        JLT     MOVE
PLACE   STA     FIELD+6,X
        LDA     BIB
        STA     FIELD,X
        LDA     AGE
        STA     FIELD+3,X
        ADDR    T,B
        LDA     #1800
        COMPR   B,A
        JLT     OUTER
        CLEAR   X
        LDS     CHECK
        LDL     PLACES
SUM     LDA     FIELD+3,X
        COMP    #40
        JLT     YOUNG
        RMO     X,A
        DIV     #9
        ADD     #1
        ADDR    A,L
YOUNG   RMO     S,A
        MUL     #3
        ADD     FIELD,X
        RMO     A,S
        DIV     PRIME
        MUL     PRIME
        SUBR    A,S
        ADDR    T,X
        COMPR   X,B
        JLT     SUM
        STS     CHECK
        STL     PLACES
        LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     RACE
        LDA     PLACES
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
PLACES  WORD    0
CHECK   WORD    0
LEFT    WORD    70
TIME    RESW    1
BIB     RESW    1
AGE     RESW    1
FIELD   RESW    600
        END     MAIN
