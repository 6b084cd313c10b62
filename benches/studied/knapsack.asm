. knapsack.pas, tuned (model-written). Weights are kept multiplied by 3; a row is 903 bytes.
. In the inner loop: X = address of best[i - 1, c - weight[i]], B = weight[i], S = worth[i],
. L = the limit of X, T = 3. The loop over c is split where the item begins to fit.
KNAP    START   0
FIRST   LDT     #3
PROBLM  CLEAR   X
        LDS     SEED
        LDL     #120
FILL    LDA     #109
        MULR    S,A
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  A,10
        ADD     #1
        MULR    T,A
        STA     WEIGHT,X
        RMO     S,A
        SHIFTR  A,2
        AND     #255
        ADD     #1
        STA     WORTH,X
        ADDR    T,X
        COMPR   X,L
        JLT     FILL
        STS     SEED
        CLEAR   X
        CLEAR   A
        LDL     #903
ZERO    STA     BEST,X
        ADDR    T,X
        COMPR   X,L
        JLT     ZERO
        CLEAR   X
        LDL     #BEST
        BASE    FAR
. Here X = 3 * (i - 1) and L = address of row i - 1.
ROW     STX     ITEM
        LDB     WEIGHT,X
        LDS     WORTH,X
        RMO     L,X
        ADDR    B,L
COPY    LDA     0,X
        STA     903,X
        ADDR    T,X
        COMPR   X,L
        JLT     COPY
        SUBR    B,X
        LDL     #903
        ADDR    X,L
        SUBR    B,L
CELL    LDA     0,X
        ADDR    S,A
        COMP    ABOVE,X
        JGT     KEEP
        LDA     ABOVE,X
KEEP    STA     HERE,X
        ADDR    T,X
        COMPR   X,L
        JLT     CELL
        ADDR    B,L
        LDX     ITEM
        ADDR    T,X
        LDA     #120
        COMPR   X,A
        JLT     ROW
. The trace: B = address of best[i - 1, room], X = 3 * (i - 1), S = 903, L = 0.
        LDB     #900
        ADDR    L,B
        LDS     #903
        CLEAR   L
TRACE   SUBR    T,X
        SUBR    S,B
        LDA     HERE
        COMP    ABOVE
        JEQ     LEFT
        LDA     WEIGHT,X
        SUBR    A,B
        LDA     TAKEN
        ADD     #1
        STA     TAKEN
LEFT    COMPR   X,L
        JGT     TRACE
        NOBASE
        LDA     #BEST
        SUBR    A,B
        DIVR    T,B
        LDA     CHECK
        MUL     #43
        +ADD    ANSWER
        ADDR    A,B
        RMO     B,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,B
        STB     CHECK
        LDA     TOGO
        SUB     #1
        STA     TOGO
        COMP    #0
        JGT     PROBLM
        LDA     TAKEN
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
MODULO  WORD    100003
SEED    WORD    23
TOGO    WORD    80
TAKEN   WORD    0
CHECK   WORD    0
ITEM    RESW    1
WEIGHT  RESW    40
WORTH   RESW    40
BEST    RESW    12340
ANSWER  RESW    1               . best[items, capacity]
FAR     EQU     KNAP+6000       . out of PC range, so what follows is addressed by B
ABOVE   EQU     FAR             . the word at B
HERE    EQU     FAR+903         . the word a row after it
        END     FIRST
