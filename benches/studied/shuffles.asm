. shuffles.pas, tuned (model-written).
. Must be loaded at 0. Card k is held as its own offset, 3 * (k - 1). X = offset of deck[k],
. and outside the riffle T = 3, S = 3 * n, L = wrong.
SHUFFL  START   0
FIRST   LDT     #3
        LDS     #6
DECKS   STS     SIZE
        CLEAR   X
DEAL    STX     DECK,X
        ADDR    T,X
        COMPR   X,S
        JLT     DEAL
        CLEAR   A
        STA     COUNT
        RMO     S,A
        DIV     #2
        STA     HALF
. Riffle: B = offset of hand[2 * k - 1], S = 3 * half, L = S - 3, T = 6.
        BASE    FIRST
RIFFLE  LDS     HALF
        RMO     S,L
        SUBR    T,L
        LDT     #6
        CLEAR   X
        CLEAR   B
WEAVE   LDA     DECK,X
        STA     HAND+3          . through B
        ADDR    S,X
        LDA     DECK,X
        STA     HAND
        ADDR    T,B
        SUBR    L,X             . back to the upper half, one card on
        COMPR   X,S
        JLT     WEAVE
        NOBASE
        LDT     #3
        RMO     B,S
        CLEAR   X
COPY    +LDA    HAND,X
        STA     DECK,X
        ADDR    T,X
        COMPR   X,S
        JLT     COPY
        LDA     COUNT
        ADD     #1
        STA     COUNT
        CLEAR   X
        CLEAR   L
CHECK   LDA     DECK,X
        COMPR   A,X
        JEQ     RIGHT
        ADDR    T,L             . wrong is kept multiplied by 3
RIGHT   ADDR    T,X
        COMPR   X,S
        JLT     CHECK
        CLEAR   A
        COMPR   L,A
        JGT     RIFFLE
        LDA     COUNT
        COMP    LONG
        JLT     SUM
        STA     LONG
SUM     ADD     TOTAL
        STA     TOTAL
        LDA     #6
        ADDR    A,S
        LDA     #661
        COMPR   S,A
        JLT     DECKS
        LDA     TOTAL
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     LONG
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
TOTAL   WORD    0
LONG    WORD    0
COUNT   RESW    1
SIZE    RESW    1
HALF    RESW    1
DECK    RESW    220
        RESB    1500            . out of PC range, so B is added to HAND
HAND    RESW    220
        END     FIRST
