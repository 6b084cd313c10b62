. pyramid.pas, tuned (model-written).
. A row is 90 bytes. X = the offset of [r, c], S = that of the row, B = that of its end, T = 3.
PYRAMI  START   0
FIRST   LDT     #3
GAME    CLEAR   S
        LDB     #3
BROW    RMO     S,X
BUILD   LDA     SEED
        MUL     #125
        ADD     #3571
        +AND    #65535
        STA     SEED
        MUL     #100
        SHIFTR  A,16
        +STA    STONE,X
        ADDR    T,X
        COMPR   X,B
        JLT     BUILD
        LDA     #90
        ADDR    A,S
        ADDR    A,B
        ADDR    T,B
        LDA     #2700
        COMPR   S,A
        JLT     BROW
        LDX     #2610
        LDB     #2700
FOOT    +LDA    STONE,X
        +STA    BEST,X
        ADDR    T,X
        COMPR   X,B
        JLT     FOOT
        LDS     #2520
        LDB     #2607
        LDL     #90
CROW    RMO     S,X
CLIMB   +LDA    BEST+90,X
        +COMP   BEST+93,X
        JGT     LARGER
        +LDA    BEST+93,X
LARGER  +ADD    STONE,X
        +STA    BEST,X
        ADDR    T,X
        COMPR   X,B
        JLT     CLIMB
        SUBR    L,S
        SUBR    L,B
        SUBR    T,B
        COMPR   B,S
        JGT     CROW
. The greedy way: S = sum.
        +LDS    STONE
        LDX     #90
        LDB     #2700
GRAB    +LDA    STONE+3,X
        +COMP   STONE,X
        JGT     RIGHT
        +LDA    STONE,X
        ADDR    A,S
        ADDR    L,X
        COMPR   X,B
        JLT     GRAB
        J       SCORE
RIGHT   ADDR    T,X
        ADDR    A,S
        ADDR    L,X
        COMPR   X,B
        JLT     GRAB
SCORE   +LDA    BEST
        COMP    RECORD
        JLT     LOWER
        STA     RECORD
LOWER   COMPR   A,S
        JEQ     TIE
        SUBR    S,A
        ADD     LOST
        STA     LOST
        J       NEXT
TIE     LDA     TIES
        ADD     #1
        STA     TIES
NEXT    LDA     COUNT
        ADD     #1
        STA     COUNT
        COMP    #700
        JLT     GAME
        LDX     #TEXT0
        JSUB    PUTS
        LDA     RECORD
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDX     #TEXT2
        JSUB    PUTS
        LDA     LOST
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
        LDA     TIES
        JSUB    PRINT
        LDX     #TEXT4
        JSUB    PUTS
HALT    J       HALT
.
. PRINT writes A (not negative) in decimal; PUTS writes the text at X, up to a zero byte.
PRINT   LDX     #7
PNEXT   RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     =-10
        ADDR    S,A
        ADD     #48
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JEQ     PDONE
        LDA     #1
        SUBR    A,X
        RMO     T,A
        J       PNEXT
PDONE   LDA     #DIGITS
        ADDR    A,X
PUTS    CLEAR   A
PCHAR   LDCH    0,X
        COMP    #0
        JEQ     PBACK
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        WD      OUTDEV
        TIXR    X
        J       PCHAR
PBACK   RSUB
OUTDEV  BYTE    X'01'
DIGITS  BYTE    X'000000000000000000'
        LTORG
TEXT0   BYTE    C"record \0"
TEXT1   BYTE    C"\n\0"
TEXT2   BYTE    C"greed lost \0"
TEXT3   BYTE    C" and tied \0"
TEXT4   BYTE    C" times\n\0"
.
SEED    WORD    2560
RECORD  WORD    0
LOST    WORD    0
TIES    WORD    0
COUNT   WORD    0
STONE   RESW    900
BEST    RESW    900
        END     FIRST
