. scrabble.pas, tuned (model-written).
. In the scan X = i - 1, S = score, L = 1, T = 3, B indexes the jump table, and the
. high bytes of A are 0. Must be loaded at 0.
SCRAB   START   0
FIRST   CLEAR   X
        LDS     #7
FILL    RMO     S,A
        MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        SHIFTR  A,11
        COMP    #26
        JLT     LETTER
        LDA     TOBLNK
LETTER  ADD     #97
        +STCH   TILES,X
        TIX     #4000
        JLT     FILL
        LDA     #32
        +STCH   TILES+3999
        LDL     #1
        LDT     #3
        BASE    FIRST
PLAY    LDA     GAME
        ADD     #1
        STA     GAME
        RMO     A,S
        MUL     #15
        RMO     A,X
        RMO     S,A
        DIV     #26
        MUL     #26
        SUBR    A,S
        LDA     #97
        ADDR    S,A
        +STCH   TILES-1,X
        CLEAR   S
        STS     TOTAL
        CLEAR   X
SCAN    +LDCH   TILES,X
        RMO     A,B
        MULR    T,B
        J       @CASES
. The last tile is a blank, so only that arm can leave the loop.
ONE     ADDR    L,S
        TIX     #4000
        JLT     SCAN
TWO     LDA     #2
        ADDR    A,S
        TIX     #4000
        JLT     SCAN
THREE   ADDR    T,S
        TIX     #4000
        JLT     SCAN
FOUR    LDA     #4
        ADDR    A,S
        TIX     #4000
        JLT     SCAN
FIVE    LDA     #5
        ADDR    A,S
        TIX     #4000
        JLT     SCAN
EIGHT   LDA     #8
        ADDR    A,S
        TIX     #4000
        JLT     SCAN
TEN     LDA     #10
        ADDR    A,S
        TIX     #4000
        JLT     SCAN
BLANK   LDA     TOTAL
        ADDR    S,A
        STA     TOTAL
        RMO     S,A
        COMP    #30
        JLT     POOR
        LDB     GOOD
        ADDR    L,B
        STB     GOOD
POOR    COMP    BEST
        JGT     RECORD
RESET   CLEAR   S
        CLEAR   A
        TIX     #4000
        JLT     SCAN
        LDA     CHECK
        MUL     #19
        ADD     TOTAL
        RMO     A,S
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        LDA     GAME
        COMP    #250
        JLT     PLAY
        LDA     BEST
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     GOOD
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
RECORD  STA     BEST
        J       RESET
        NOBASE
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
TOBLNK  WORD    -65
GAME    WORD    0
BEST    WORD    0
GOOD    WORD    0
CHECK   WORD    0
TOTAL   RESW    1
        RESB    2048            . out of PC range, so B is added to CASES
CASES   RESW    32
        WORD    BLANK
        RESW    64
        WORD    ONE             . a
        WORD    THREE           . b
        WORD    THREE           . c
        WORD    TWO             . d
        WORD    ONE             . e
        WORD    FOUR            . f
        WORD    TWO             . g
        WORD    FOUR            . h
        WORD    ONE             . i
        WORD    EIGHT           . j
        WORD    FIVE            . k
        WORD    ONE             . l
        WORD    THREE           . m
        WORD    ONE             . n
        WORD    ONE             . o
        WORD    THREE           . p
        WORD    TEN             . q
        WORD    ONE             . r
        WORD    ONE             . s
        WORD    ONE             . t
        WORD    ONE             . u
        WORD    FOUR            . v
        WORD    FOUR            . w
        WORD    EIGHT           . x
        WORD    FOUR            . y
        WORD    TEN             . z
TILES   RESB    4000
        END     FIRST
