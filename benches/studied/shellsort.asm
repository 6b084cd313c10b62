. shellsort.pas, tuned (model-written).
. Indices are byte offsets. In a pass S = item, T = 0, L = i - step, X = j - step and
. B = step, so that ABOVE,X is a[j]. Must be loaded at 0.
SHELL   START   0
FIRST   LDA     COUNT
        ADD     #5
        STA     COUNT
        STA     GAP
        MUL     #3
        STA     LIMIT
        RMO     A,B
        LDT     #3
        CLEAR   X
        LDA     SEED
FILL    MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        SHIFTR  S,3
        +STS    LIST,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        STA     SEED
        BASE    FIRST
        LDA     GAP
        SHIFTR  A,1
PASS    STA     GAP
        MUL     #3
        RMO     A,B
        LDA     LIMIT
        SUBR    B,A
        STA     LAST
        CLEAR   T
        CLEAR   L
ITEM    RMO     L,X
        LDS     ABOVE,X
        +LDA    LIST,X
        COMPR   A,S
        JGT     MOVE
        LDA     #3              . already in place
        ADDR    A,L
        LDA     LAST
        COMPR   L,A
        JLT     ITEM
        J       HALVE
MOVE    STA     ABOVE,X
        SUBR    B,X
        COMPR   X,T
        JLT     PLACE
        +LDA    LIST,X
        COMPR   A,S
        JGT     MOVE
PLACE   STS     ABOVE,X
        LDA     #3
        ADDR    A,L
        LDA     LAST
        COMPR   L,A
        JLT     ITEM
HALVE   LDA     GAP
        SHIFTR  A,1
        COMP    #0
        JGT     PASS
        NOBASE
        LDB     LIMIT
        LDT     #3
        LDL     #37
        LDS     CHECK
        CLEAR   X
SUM     MULR    L,S
        +LDA    LIST,X
        ADDR    S,A
        RMO     A,S
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        ADDR    T,X
        COMPR   X,B
        JLT     SUM
        STS     CHECK
        LDA     COUNT
        COMP    #1000
        JLT     FIRST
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
SEED    WORD    3
COUNT   WORD    700
CHECK   WORD    0
GAP     RESW    1
LIMIT   RESW    1
LAST    RESW    1
        RESB    2048            . out of PC range, so B is added to ABOVE
LIST    RESW    1000
ABOVE   EQU     LIST
        END     FIRST
