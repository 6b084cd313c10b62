. staircase.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
        BASE    FAR
TRIAL   LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #15
        DIV     RANGE
        MUL     #2
        ADD     #3
        STA     N
        MUL     #3
        STA     WIDTH
        MUL     #31
        ADD     #SQUARE
        STA     BOTTOM
        LDT     #3
        CLEAR   L
        LDA     #SQUARE
WIPE    RMO     A,X
        ADD     WIDTH
        RMO     A,S
WIPE1   STL     0,X
        ADDR    T,X
        COMPR   X,S
        JLT     WIPE1
        SUB     WIDTH
        ADD     #93
        COMP    BOTTOM
        JLT     WIPE
        LDA     N
        MUL     N
        ADD     #1
        STA     STOP
        MUL     N
        DIV     #2
        STA     TARGET
. B = address of the cell, X = k, A = column, T = one step up and right.
        LDS     #SQUARE
        LDT     SLANT
        LDX     #1
        LDA     N
        DIV     #2
        RMO     A,B
        ADDR    A,B
        ADDR    A,B
        ADDR    S,B
        ADD     #1
PUT     STX     FAR
        RMO     B,L
        ADDR    T,B
        ADD     #1
        COMP    N
        JGT     WRAPC
ROWOK   STA     COL
        COMPR   B,S
        JLT     WRAPR
LOOK    LDA     FAR
        COMP    #0
        JGT     BELOW
        LDA     COL
NEXT    TIX     STOP
        JLT     PUT
. Sum row i into S, then column i into A.
        LDA     #1
        STA     OK
        LDT     #3
        LDA     #SQUARE
        STA     TOP
LINE    STA     ROW
        RMO     A,X
        ADD     WIDTH
        RMO     A,L
        CLEAR   A
ACROSS  ADD     0,X
        ADDR    T,X
        COMPR   X,L
        JLT     ACROSS
        RMO     A,S
        LDX     TOP
        LDL     BOTTOM
        LDB     #93
        CLEAR   A
DOWN    ADD     0,X
        ADDR    B,X
        COMPR   X,L
        JLT     DOWN
        COMPR   A,S
        JEQ     SAME
        J       WRONG
SAME    COMP    TARGET
        JEQ     FINE
WRONG   CLEAR   A
        STA     OK
FINE    LDA     TOP
        ADD     #3
        STA     TOP
        LDA     ROW
        ADD     #93
        COMP    BOTTOM
        JLT     LINE
        LDA     GOOD
        ADD     OK
        STA     GOOD
        LDX     WIDTH
        LDA     CHECK
        MUL     #7
        ADD     SQUARE+90,X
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
        LDA     GOOD
        LDB     #32
        JSUB    SHOW
        LDA     CHECK
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
WRAPC   RMO     B,A
        SUB     WIDTH
        RMO     A,B
        LDA     #1
        J       ROWOK
WRAPR   LDA     N
        MUL     #93
        ADDR    A,B
        J       LOOK
BELOW   LDB     #93
        ADDR    L,B
        LDA     COL
        SUB     #1
        COMP    #0
        JGT     NEXT
        LDA     N
        J       NEXT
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
GOOD    WORD    0
CHECK   WORD    0
LEFT    WORD    800
SLANT   WORD    -90
N       RESW    1
WIDTH   RESW    1
BOTTOM  RESW    1
STOP    RESW    1
TARGET  RESW    1
COL     RESW    1
OK      RESW    1
TOP     RESW    1
ROW     RESW    1
SQUARE  RESW    961
. Out of PC range: stands for the word at B.
FAR     RESW    1
        END     MAIN
