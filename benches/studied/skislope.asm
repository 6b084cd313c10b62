. skislope.pas, tuned (model-written).
. Both tables have rows of 126 bytes, so X = 126 * r + 3 * c indexes either. T = 3,
. B = the end of the row, S = the end of the table, A = least.
SKI     START   0
FIRST   LDT     #3
        LDX     #129
        LDB     #249
        +LDS    #6549
        LDA     #53
FILL    MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,L
        SHIFTR  L,10
        +STL    BUMP,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        LDL     #6
        ADDR    L,X
        LDL     #126
        ADDR    L,B
        COMPR   B,S
        JLT     FILL
        CLEAR   X
        LDA     FENCE
        +LDB    #6426
EDGES   +STA    COST,X
        +STA    COST+123,X
        ADDR    L,X
        COMPR   X,B
        JLT     EDGES
        RMO     T,X
        LDB     #123
        CLEAR   A
SUMMIT  +STA    COST,X
        ADDR    T,X
        COMPR   X,B
        JLT     SUMMIT
DAILY   LDX     #129
        LDB     #249
        +LDS    #6549
CELL    +LDA    COST-126,X
        +COMP   COST-129,X
        JLT     RIGHT
        +LDA    COST-129,X
RIGHT   +COMP   COST-123,X
        JLT     STORE
        +LDA    COST-123,X
STORE   +ADD    BUMP,X
        +STA    COST,X
        ADDR    T,X
        COMPR   X,B
        JLT     CELL
        LDA     #6
        ADDR    A,X
        ADDR    L,B             . L = 126
        COMPR   B,S
        JLT     CELL
        RMO     T,X
        LDB     #123
        LDA     FENCE
FOOT    +COMP   COST+6300,X
        JLT     WORSE
        +LDA    COST+6300,X
WORSE   ADDR    T,X
        COMPR   X,B
        JLT     FOOT
        STA     LEAST
        LDA     CHECK
        MUL     #11
        ADD     LEAST
        RMO     A,S
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        LDA     DAY
        ADD     #1
        STA     DAY
        RMO     A,X
        DIV     #40
        MUL     #40
        SUBR    A,X
        MULR    T,X
        LDS     #1              . r
        LDB     #1
        LDT     #51
SNOW    +LDA    BUMP+129,X
        ADDR    S,A
        AND     #63
        +STA    BUMP+129,X
        ADDR    L,X
        ADDR    B,S
        COMPR   S,T
        JLT     SNOW
        LDT     #3
        LDA     DAY
        COMP    #350
        JLT     DAILY
        LDA     LEAST
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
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
FENCE   WORD    100000
DAY     WORD    0
CHECK   WORD    0
LEAST   RESW    1
COST    RESW    2142
BUMP    RESW    2142
        END     FIRST
