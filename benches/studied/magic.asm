. magic.pas, tuned (model-written).
. Must be loaded at 0. The square is stored by rows, 345 bytes to a row: B = offset of the row,
. X = offset of the column, T = 345. Each step says what A, S and L hold.
MAGIC   START   0
FIRST   LDT     #345
        BASE    FIRST
ORDER   LDA     N
        MUL     #3
        STA     WIDTH
        SUB     #3
        STA     LASTC
        MUL     #115
        STA     LASTR
        LDA     N
        MUL     N
        STA     CELLS
. Clear: S = 3 * n, L = 3.
        LDS     WIDTH
        LDL     #3
        LDB     LASTR
        CLEAR   A
WIPE    CLEAR   X
ZERO    STA     SQUARE,X        . through B
        ADDR    L,X
        COMPR   X,S
        JLT     ZERO
        COMPR   B,A
        SUBR    T,B
        JGT     WIPE
. Fill: S = k, L = 2. The move up and right is made at once, and undone if the cell is taken.
        CLEAR   B
        LDA     LASTC
        DIV     #2
        RMO     A,X
        LDS     #1
        LDL     #2
PUT     STS     SQUARE,X
        COMPR   B,T
        JLT     TOP
        SUBR    T,B
RIGHT   ADDR    L,X
        TIX     WIDTH
        JEQ     WRAP
LOOK    LDA     SQUARE,X
        COMP    #0
        JGT     TAKEN
        LDA     #1
        ADDR    A,S
        J       PUT             . a free cell remains, so k < n * n
TOP     LDB     LASTR
        J       RIGHT
WRAP    CLEAR   X
        J       LOOK
TAKEN   RMO     S,A
        COMP    CELLS
        JEQ     SUMS
        ADD     #1
        RMO     A,S
        RMO     X,A
        COMP    #0
        JGT     LEFT
        LDA     WIDTH
LEFT    SUB     #3
        RMO     A,X
        RMO     B,A
        COMP    LASTR
        JLT     BELOW
        CLEAR   B
        SUBR    T,B
BELOW   ADDR    T,B
        ADDR    T,B
        J       PUT
. Sums: X = offset of [i,j], B = offset of [j,i], S = across, A = down, L = scratch.
SUMS    ADD     #1
        MUL     N
        DIV     #2
        STA     TARGET
        CLEAR   A
LINE    STA     COLUMN
        RMO     A,B
        MUL     #115
        RMO     A,X
        ADD     WIDTH
        STA     ROWEND
        CLEAR   A
        CLEAR   S
CELL    +LDL    SQUARE,X
        ADDR    L,S
        ADD     SQUARE          . through B
        ADDR    T,B
        LDL     #2
        ADDR    L,X
        TIX     ROWEND
        JLT     CELL
        COMPR   A,S
        JLT     NEXT
        JGT     NEXT
        COMP    TARGET
        JLT     NEXT
        JGT     NEXT
        LDA     GOOD
        ADD     #1
        STA     GOOD
NEXT    LDA     COLUMN
        ADD     #3
        COMP    WIDTH
        JLT     LINE
        NOBASE
        +LDA    SQUARE-3,X      . X has stopped just after [n,n]
        +ADD    SQUARE
        ADD     CORNER
        STA     CORNER
        LDA     N
        ADD     #2
        STA     N
        COMP    #116
        JLT     ORDER
        LDA     GOOD
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CORNER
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
N       WORD    3
GOOD    WORD    0
CORNER  WORD    0
WIDTH   RESW    1
LASTC   RESW    1
LASTR   RESW    1
CELLS   RESW    1
TARGET  RESW    1
COLUMN  RESW    1
ROWEND  RESW    1
        RESB    2048            . out of PC range, so B is added to SQUARE
SQUARE  RESW    13225
        END     FIRST
