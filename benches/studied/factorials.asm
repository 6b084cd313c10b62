. factorials.pas, tuned (model-written). Both routines are inlined.
. X = offset of digit[j], B = 3 * len, T = 3, L = carry, S = product.
FACTOR  START   0
FIRST   LDT     #3
        LDA     #25
AGAIN   STA     N
        LDA     #1
        STA     DIGIT
        RMO     T,B
        LDA     #2
TIMES   STA     I
        CLEAR   X
        CLEAR   L
EACH    LDA     DIGIT,X
        MUL     I
        ADDR    L,A
        RMO     A,S
        DIV     #10
        RMO     A,L
        MUL     NEG10
        ADDR    S,A
        STA     DIGIT,X
        ADDR    T,X
        COMPR   X,B
        JLT     EACH
        RMO     L,A
        COMP    #0
        JEQ     NEXT
EXTEND  RMO     A,S
        DIV     #10
        LDL     #10
        MULR    A,L
        SUBR    L,S
        STS     DIGIT,X
        ADDR    T,X
        COMP    #0
        JGT     EXTEND
        RMO     X,B
NEXT    LDA     I
        COMP    N
        ADD     #1
        JLT     TIMES
        CLEAR   A
        CLEAR   X
SUM     ADD     DIGIT,X
        ADDR    T,X
        COMPR   X,B
        JLT     SUM
        STA     LAST
        ADD     TOTAL
        STA     TOTAL
        LDA     N
        ADD     #25
        COMP    #376
        JLT     AGAIN
        LDA     LAST
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TOTAL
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
NEG10   WORD    -10
TOTAL   WORD    0
LAST    RESW    1
N       RESW    1
I       RESW    1
DIGIT   RESW    900
        END     FIRST
