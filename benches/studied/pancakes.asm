. pancakes.pas, tuned (model-written).
. Must be loaded at 0. Indices are byte offsets from pile[1] and T = 3 throughout.
. Search: X = j, A = pile[best], B = best, S = i. Flip: X = top, B = k, A and L the pair.
PANCAK  START   0
FIRST   LDT     #3
TRIAL   LDA     TRIALS
        DIV     #60
        MUL     NEG60
        ADD     TRIALS
        ADD     #40
        STA     N
        MUL     #3
        RMO     A,S
        CLEAR   X
        LDA     SEED
FILL    MUL     #93
        ADD     #11
        +AND    #16383
        +STA    PILE,X
        ADDR    T,X
        COMPR   X,S
        JLT     FILL
        STA     SEED
        SUBR    T,S
        BASE    FIRST
PLACE   CLEAR   X
BETTER  RMO     X,B
        +LDA    PILE,X
        COMPR   X,S
        JEQ     PLACED          . the largest is already at i
SCAN    ADDR    T,X
        +COMP   PILE,X
        JLT     BETTER
        COMPR   X,S
        JLT     SCAN
        CLEAR   X
        COMPR   X,B
        JEQ     WHOLE
UPPER   +LDA    PILE,X
        LDL     PILEB
        +STL    PILE,X
        STA     PILEB
        ADDR    T,X
        SUBR    T,B
        COMPR   X,B
        JLT     UPPER
        LDA     FLIPS
        ADD     #1
        STA     FLIPS
        CLEAR   X
WHOLE   RMO     S,B
TURN    +LDA    PILE,X
        LDL     PILEB
        +STL    PILE,X
        STA     PILEB
        ADDR    T,X
        SUBR    T,B
        COMPR   X,B
        JLT     TURN
        LDA     FLIPS
        ADD     #1
        STA     FLIPS
PLACED  COMPR   S,T
        SUBR    T,S
        JGT     PLACE
        NOBASE
        LDA     N
        DIV     #2
        MUL     #3
        RMO     A,X
        +LDA    PILE-3,X
        ADD     MIDDLE
        STA     MIDDLE
        LDA     TRIALS
        ADD     #1
        STA     TRIALS
        COMP    #241
        JLT     TRIAL
        LDA     FLIPS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     MIDDLE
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
NEG60   WORD    -60
SEED    WORD    5
TRIALS  WORD    1
FLIPS   WORD    0
MIDDLE  WORD    0
N       RESW    1
        RESB    2400            . out of PC range, so B is added to PILEB
PILE    RESW    100
PILEB   EQU     PILE            . pile[k], through B
        END     FIRST
