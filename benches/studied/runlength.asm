. runlength.pas, tuned (model-written).
. Must be loaded at 0. X = offset in plain or back, B = offset in code; the high bytes of A
. are 0 wherever characters are compared. Each step says what S, T and L hold.
RUNLEN  START   0
. Fill: S = seed, T = c, L = 9000.
FIRST   LDT     #97
PASS    CLEAR   X
        LDA     SEED
        +LDL    #9000
FILL    MUL     #117
        ADD     #29
        +AND    #32767
        RMO     A,S
        COMPR   A,L
        JLT     CHANGE
        RMO     T,A
        STCH    PLAIN,X
        RMO     S,A
        TIX     #900
        JLT     FILL
        J       FILLED
CHANGE  DIV     #26
        MUL     NEG26
        ADDR    S,A
        ADD     #97
        RMO     A,T
        STCH    PLAIN,X
        RMO     S,A
        TIX     #900
        JLT     FILL
FILLED  STA     SEED
        STT     LETTER
. Pack: S = the run's letter, T = where it began, L = where it must end (nine on, or at size).
        BASE    FIRST
        CLEAR   B
        CLEAR   X
RUN     RMO     X,T
        LDA     #9
        ADDR    X,A
        COMP    #900
        JLT     LIMIT
        LDA     #900
LIMIT   RMO     A,L
        CLEAR   A
        LDCH    PLAIN,X
        RMO     A,S
        TIXR    L
        JEQ     EMIT
SAME    LDCH    PLAIN,X
        COMPR   A,S
        JLT     EMIT
        JGT     EMIT
        TIXR    L
        JLT     SAME
EMIT    LDA     #48
        ADDR    X,A
        SUBR    T,A
        STCH    CODE            . through B
        RMO     S,A
        STCH    CODE+1
        LDA     #2
        ADDR    A,B
        RMO     X,A
        COMP    #900
        JLT     RUN
        RMO     B,S
        LDA     TOTAL
        ADDR    S,A
        STA     TOTAL
. Unpack: S = n, T = the end of the run, L = 2.
        CLEAR   B
        CLEAR   X
        CLEAR   T
        CLEAR   A
        LDL     #2
PAIR    LDCH    CODE
        SUB     #48
        ADDR    A,T
        LDCH    CODE+1
SPREAD  STCH    BACK,X
        TIXR    T
        JLT     SPREAD
        ADDR    L,B
        COMPR   B,S
        JLT     PAIR
        NOBASE
        CLEAR   X
VERIFY  LDCH    BACK,X
        RMO     A,S
        LDCH    PLAIN,X
        COMPR   A,S
        JEQ     AGREE
        LDA     ERRORS
        ADD     #1
        STA     ERRORS
        CLEAR   A
AGREE   TIX     #900
        JLT     VERIFY
        LDT     LETTER
        LDA     PASSES
        SUB     #1
        STA     PASSES
        COMP    #0
        JGT     PASS
        LDA     TOTAL
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     ERRORS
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
NEG26   WORD    -26
SEED    WORD    3
PASSES  WORD    250
TOTAL   WORD    0
ERRORS  WORD    0
LETTER  RESW    1
PLAIN   RESB    900
BACK    RESB    900
        RESB    300             . out of PC range, so B is added to CODE
CODE    RESB    1800
        END     FIRST
