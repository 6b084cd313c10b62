. payroll.pas, tuned (model-written).
. X = offset of staff[i], S = gross, B = week, T = 14 (TIX adds the 15th byte), L = overtime.
PAYROL  START   0
FIRST   CLEAR   X
        LDT     #14
        LDS     #1
HIRE    STS     HOURS,X
        LDB     #7
        MULR    S,B
        RMO     B,A
        DIV     #29
        MUL     NEG29
        ADDR    B,A
        ADD     #12
        STA     RATE,X
        RMO     S,A
        DIV     #6
        MUL     NEG6
        ADDR    S,A
        MUL     #100
        ADD     #400
        STA     ALLOW,X
        CLEAR   A
        STA     PAID,X
        STA     TAXED,X
        LDA     #1
        ADDR    A,S
        ADDR    T,X
        TIX     #3750
        JLT     HIRE
        CLEAR   L
        LDB     #1
WEEK    CLEAR   X
PAY     LDA     HOURS,X
        MUL     #5
        ADDR    B,A
        RMO     A,S
        DIV     #23
        MUL     NEG23
        ADDR    S,A
        ADD     #28
        STA     HOURS,X
        COMP    #40
        JGT     EXTRA
        MUL     RATE,X
        COMP    ALLOW,X
        JGT     TAX
NET     ADD     PAID,X
        STA     PAID,X
        ADDR    T,X
        TIX     #3750
        JLT     PAY
        J       ENDWK
EXTRA   LDS     #1
        ADDR    S,L
        MUL     #3
        SUB     #40
        MUL     RATE,X
        DIV     #2              . (2 * hours + hours - 40) * rate div 2
        COMP    ALLOW,X
        JLT     NET
TAX     RMO     A,S
        SUB     ALLOW,X
        DIV     #5
        SUBR    A,S
        ADD     TAXED,X
        STA     TAXED,X
        LDA     PAID,X
        ADDR    S,A
        STA     PAID,X
        ADDR    T,X
        TIX     #3750
        JLT     PAY
ENDWK   LDA     #1
        ADDR    B,A
        RMO     A,B
        COMP    #1041
        JLT     WEEK
        STL     OVER
. Totals: S = best, B = revenue.
        CLEAR   X
        CLEAR   S
        CLEAR   B
TOTAL   LDA     PAID,X
        COMPR   A,S
        JLT     SHARE
        RMO     A,S
SHARE   LDA     TAXED,X
        DIV     #100
        ADDR    A,B
        ADDR    T,X
        TIX     #3750
        JLT     TOTAL
        STS     BEST
        STB     REVEN
        LDA     OVER
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     BEST
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     REVEN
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
NEG29   WORD    -29
NEG23   WORD    -23
NEG6    WORD    -6
OVER    RESW    1
BEST    RESW    1
REVEN   RESW    1
RATE    RESW    1250
ALLOW   EQU     RATE+3
HOURS   EQU     RATE+6
PAID    EQU     RATE+9
TAXED   EQU     RATE+12
        END     FIRST
