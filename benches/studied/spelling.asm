. spelling.pas, tuned (model-written).
. A letter takes a word. X = offset of the letter, B = offset of known[w], T = 3, L = 24
. (a word of the dictionary), S = 3 * differ. Must be loaded at 0.
SPELL   START   0
FIRST   LDT     #3
        +LDB    #7200
        CLEAR   X
        LDS     #61
FILL    RMO     S,A
        MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        SHIFTR  A,13
        ADD     #97
        +STA    KNOWN,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        STS     SEED
        LDL     #24
        BASE    FIRST
TRY     LDA     TRIAL
        ADD     #1
        STA     TRIAL
        MUL     #7
        RMO     A,B
        DIV     #300
        MUL     #300
        SUBR    A,B
        MULR    L,B
        STB     MEANT
        CLEAR   X
        LDS     SEED
TYPE    RMO     S,A
        MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        +COMP   #24000
        JLT     SLIP
        LDA     KNOWN,X
        J       KEY
SLIP    DIV     #3000
        ADD     #97
KEY     STA     TYPED,X
        ADDR    T,X
        COMPR   X,L
        JLT     TYPE
        STS     SEED
        LDA     #27
        STA     FEWEST
        CLEAR   B
ENTRY   CLEAR   X
        RMO     L,S             . all differ, less those that match
LETTER  LDA     TYPED,X
        COMP    KNOWN,X
        JEQ     MATCH
        ADDR    T,X
        COMPR   X,L
        JLT     LETTER
SCORED  LDA     FEWEST
        COMPR   S,A
        JLT     CLOSER
NEXT    ADDR    L,B
        +LDA    #7200
        COMPR   B,A
        JLT     ENTRY
        LDA     FEWEST
        DIVR    T,A
        ADD     ERRORS
        STA     ERRORS
        LDA     GUESS
        COMP    MEANT
        JLT     MISSED
        JGT     MISSED
        LDA     RIGHT
        ADD     #1
        STA     RIGHT
MISSED  LDA     TRIAL
        COMP    #450
        JLT     TRY
        LDA     RIGHT
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     ERRORS
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
MATCH   SUBR    T,S
        ADDR    T,X
        COMPR   X,L
        JLT     LETTER
        J       SCORED
CLOSER  STS     FEWEST
        STB     GUESS
        J       NEXT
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
TRIAL   WORD    0
RIGHT   WORD    0
ERRORS  WORD    0
SEED    RESW    1
MEANT   RESW    1
GUESS   RESW    1
FEWEST  RESW    1
TYPED   RESW    8
        RESB    2048            . out of PC range, so B is added to KNOWN
KNOWN   RESW    2400
        END     FIRST
