. rising.pas, tuned (model-written). Both functions are inlined. Must be loaded at 0.
. Elements are four bytes apart, so that shifts round a middle index; L = 4.
RISING  START   0
        BASE    FIRST
FIRST   LDL     #4
TRIAL   CLEAR   B
        +LDS    #8000
        LDA     SEED
FILL    MUL     #109
        ADD     #853
        +AND    #65535
        STA     DATA
        ADDR    L,B
        COMPR   B,S
        JLT     FILL
        STA     SEED
. A = x, B = 4 * (i - 1); S, T and X are low, high and middle as offsets into tails.
. A negative word after the data ends the loop.
        CLEAR   B
        CLEAR   S
        LDA     DATA
GROW    +STA    TAILS,X         . reached first with tails empty and X = 0
        ADDR    L,S
        STS     SIZE
        J       NEXT
ABOVE   RMO     X,S
        ADDR    L,S
        COMPR   S,T
        JLT     PROBE
        RMO     S,X
        LDT     SIZE
        COMPR   S,T
        JEQ     GROW
        +STA    TAILS,X
NEXT    ADDR    L,B
        LDA     DATA
        COMP    #0
        JLT     DONE
        CLEAR   S
        LDT     SIZE
PROBE   RMO     S,X
        ADDR    T,X
        SHIFTR  X,3
        SHIFTL  X,2
        +COMP   TAILS,X
        JGT     ABOVE
        RMO     X,T
        COMPR   S,T
        JLT     PROBE
        +STA    TAILS,X         . high has come down, so k <= size
        ADDR    L,B
        LDA     DATA
        CLEAR   S
        LDT     SIZE
        COMP    #0
        JGT     PROBE
        JEQ     PROBE
DONE    CLEAR   X
        LDA     SIZE
        DIV     #4
        COMP    BEST
        JLT     SUM
        STA     BEST
SUM     ADD     TOTAL
        STA     TOTAL
        LDA     TRIALS
        SUB     #1
        STA     TRIALS
        COMP    #0
        JGT     TRIAL
        LDA     TOTAL
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     BEST
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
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
SEED    WORD    11
TRIALS  WORD    50
TOTAL   WORD    0
BEST    WORD    0
SIZE    RESW    1               . 4 * size
        ORG     FIRST+3000      . out of PC range, so B is added
DATA    RESB    8000
        WORD    -1
TAILS   RESB    8000
        END     FIRST
