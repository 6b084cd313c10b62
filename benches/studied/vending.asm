. vending.pas, tuned (model-written).
. S = seed, T = credit, X = i - 1, L = 125, B = address of the entry in TABLE.
VEND    START   0
FIRST   LDS     #2024
        CLEAR   T
        CLEAR   X
        LDL     #125
EVENT   MULR    L,S
        LDA     #7
        ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        RMO     S,A
        DIV     #10
        MUL     NEG10
        ADDR    S,A
        MUL     #3
        ADD     #TABLE
        RMO     A,B
        BASE    ATB
        J       ATB             . through B
        NOBASE
TABLE   J       FIVE
        J       FIVE
        J       TEN
        J       TEN
        J       QUART
        J       QUART
        J       TEA
        J       COFFEE
        J       REFUND
        LDA     TEAS            . case 9 stands in the last entry
        ADD     COFFS
        COMP    #4
        JGT     NEXT
        LDA     #20
        STA     TEAS
        STA     COFFS
        LDA     REFILL
        ADD     #1
        STA     REFILL
        J       NEXT
FIVE    LDA     #5
        ADDR    A,T
        TIX     EVENTS
        JLT     EVENT
        J       DONE
TEN     LDA     #10
        ADDR    A,T
        TIX     EVENTS
        JLT     EVENT
        J       DONE
QUART   LDA     #25
        ADDR    A,T
        TIX     EVENTS
        JLT     EVENT
        J       DONE
TEA     LDB     #45
        COMPR   T,B
        JLT     REFUSE
        LDA     TEAS
        COMP    #0
        JEQ     REFUSE
        SUB     #1
        STA     TEAS
SELL    SUBR    B,T
        LDA     SOLD
        ADD     #1
        STA     SOLD
        TIX     EVENTS
        JLT     EVENT
        J       DONE
COFFEE  LDB     #60
        COMPR   T,B
        JLT     REFUSE
        LDA     COFFS
        COMP    #0
        JEQ     REFUSE
        SUB     #1
        STA     COFFS
        J       SELL
REFUSE  LDA     NOSALE
        ADD     #1
        STA     NOSALE
        TIX     EVENTS
        JLT     EVENT
        J       DONE
REFUND  RMO     T,A
        DIV     #25
        RMO     A,B
        MUL     NEG25
        ADDR    T,A
        DIV     #5
        ADDR    B,A
        ADD     COINS
        STA     COINS
        CLEAR   T
NEXT    TIX     EVENTS
        JLT     EVENT
DONE    LDA     SOLD
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     NOSALE
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     COINS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     REFILL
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
MODULO  WORD    65521
NEG10   WORD    -10
NEG25   WORD    -25
EVENTS  WORD    400000
TEAS    WORD    20
COFFS   WORD    20
SOLD    WORD    0
NOSALE  WORD    0
COINS   WORD    0
REFILL  WORD    0
        RESB    2048            . puts ATB out of PC range
ATB     RESW    1
        END     FIRST
