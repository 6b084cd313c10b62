. luhn.pas, tuned (model-written).
. X = number, S = sum, rest is in T and B by turns, L = 0. The loop has a copy of worth
. for each value of twice.
LUHN    START   0
FIRST   LDX     START1
        CLEAR   L
NUMBER  RMO     X,A
        CLEAR   S
PLAIN   ADDR    A,S             . A = rest
        DIV     #10
        RMO     A,T
        MUL     #10
        SUBR    A,S
        COMPR   T,L
        JEQ     SUMMED
        RMO     T,A
        DIV     #10
        RMO     A,B
        MUL     #10
        SUBR    A,T
        RMO     T,A
        ADDR    A,A
        COMP    #10
        JLT     SMALL
        SUB     #9
SMALL   ADDR    A,S
        RMO     B,A
        COMP    #0
        JGT     PLAIN
SUMMED  RMO     S,A
        DIV     #10
        MUL     #10
        COMPR   A,S
        JEQ     PASSED
        TIX     BEYOND
        JLT     NUMBER
        J       DONE
PASSED  LDA     VALID
        ADD     #1
        STA     VALID
        LDA     CHECK
        MUL     #31
        ADDR    X,A
        RMO     A,S
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        TIX     BEYOND
        JLT     NUMBER
DONE    LDA     VALID
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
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
START1  WORD    4000000
BEYOND  WORD    4100000
VALID   WORD    0
CHECK   WORD    0
        END     FIRST
