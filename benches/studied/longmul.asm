. longmul.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
. Sizes are kept in bytes. T = 3 throughout.
        BASE    FAR
        LDT     #3
TRIAL   LDX     #NA
        JSUB    INVENT
        LDX     #NB
        JSUB    INVENT
        LDA     NA
        ADD     NB
        STA     NC
        RMO     A,S
        CLEAR   X
        CLEAR   A
WIPE    STA     NC+3,X
        ADDR    T,X
        COMPR   X,S
        JLT     WIPE
. B = address of z.digit[i], X = 3 * (j - 1), S = carry.
        LDB     #NC+3
        CLEAR   X
OUTER   STX     I
        LDA     NA+3,X
        STA     FACTOR
        LDL     NB
        CLEAR   X
        CLEAR   S
INNER   LDA     NB+3,X
        MUL     FACTOR
        ADD     FAR,X
        ADDR    S,A
        STA     TEMP
        DIV     #10
        RMO     A,S
        MUL     MINUS
        ADD     TEMP
        STA     FAR,X
        ADDR    T,X
        COMPR   X,L
        JLT     INNER
        STS     FAR,X
        ADDR    T,B
        LDX     I
        ADDR    T,X
        LDA     NA
        COMPR   X,A
        JLT     OUTER
        LDX     NC
        LDA     NC,X
        COMP    #0
        JGT     FULL
        SUBR    T,X
FULL    RMO     X,A
        DIV     #3
        ADD     DIGITS
        STA     DIGITS
        LDS     CHECK
        CLEAR   L
SUM     RMO     S,A
        MUL     #10
        ADD     NC,X
        RMO     A,S
        DIV     PRIME
        MUL     PRIME
        SUBR    A,S
        SUBR    T,X
        COMPR   X,L
        JGT     SUM
        STS     CHECK
        LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     TRIAL
        LDA     DIGITS
        LDB     #32
        JSUB    SHOW
        LDA     CHECK
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
. INVENT fills the number at X.
INVENT  LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #30
        DIV     RANGE
        ADD     #20
        MUL     #3
        STA     0,X
        RMO     A,S
        ADDR    X,S
        ADDR    T,X
MORE    LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #10
        DIV     RANGE
        STA     0,X
        ADDR    T,X
        COMPR   X,S
        JLT     MORE
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #9
        DIV     RANGE
        ADD     #1
        STA     0,X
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
DIGITS  WORD    0
CHECK   WORD    0
LEFT    WORD    450
MINUS   WORD    -10
I       RESW    1
FACTOR  RESW    1
TEMP    RESW    1
NA      RESW    101
NB      RESW    101
NC      RESW    101
        RESB    2048
. Out of PC range: stands for the word at B.
FAR     RESW    1
        END     MAIN
