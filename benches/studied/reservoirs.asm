. reservoirs.pas, tuned (model-written).
. X = offset of lake[i], S = flow, B = rain, T = 14 (TIX adds the 15th byte), L = days left.
RESERV  START   0
FIRST   CLEAR   X
        LDT     #14
        LDS     #1
BUILD   RMO     S,A
        MUL     #15
        ADD     #300
        STA     CAPAC,X
        DIV     #2
        STA     LEVEL,X
        RMO     S,A
        DIV     #5
        MUL     NEG5
        ADDR    S,A
        ADD     #3
        STA     AREA,X
        RMO     S,A
        AND     #3
        MUL     #5
        ADD     #30
        STA     DEMAND,X
        CLEAR   A
        STA     DRY,X
        LDA     #1
        ADDR    A,S
        ADDR    T,X
        TIX     #600
        JLT     BUILD
        +LDL    #14600
DAY     LDA     SEED
        MUL     #101
        ADD     #37
        +AND    #32767
        STA     SEED
        DIV     #2048
        RMO     A,B
        CLEAR   X
. CALM is entered with flow = 0, whatever S holds; FED adds the flow in S.
CALM    LDA     AREA,X
        MULR    B,A
        ADD     LEVEL,X
        SUB     DEMAND,X
        COMP    CAPAC,X
        JGT     SPILL
HOLD    COMP    #0
        JLT     EMPTY
        STA     LEVEL,X
        ADDR    T,X
        TIX     #600
        JLT     CALM
        J       NIGHT
EMPTY   CLEAR   A
        STA     LEVEL,X
        LDA     DRY,X
        ADD     #1
        STA     DRY,X
        ADDR    T,X
        TIX     #600
        JLT     CALM
        J       NIGHT
FED     LDA     AREA,X
        MULR    B,A
        ADDR    S,A
        ADD     LEVEL,X
        SUB     DEMAND,X
        COMP    CAPAC,X
        JGT     SPILL
        J       HOLD
SPILL   RMO     A,S
        LDA     CAPAC,X
        STA     LEVEL,X
        SUBR    A,S
        ADDR    T,X
        TIX     #600
        JLT     FED
        LDA     FLOODS
        ADD     #1
        STA     FLOODS
NIGHT   LDA     #1
        SUBR    A,L
        COMPR   L,A
        JGT     DAY
        JEQ     DAY
. Totals: S = stored, B = worst.
        CLEAR   X
        CLEAR   S
        CLEAR   B
TOTAL   LDA     LEVEL,X
        ADDR    A,S
        LDA     DRY,X
        COMPR   A,B
        JLT     STEP
        RMO     A,B
STEP    ADDR    T,X
        TIX     #600
        JLT     TOTAL
        STS     STORED
        STB     WORST
        LDA     FLOODS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     STORED
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     WORST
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
NEG5    WORD    -5
SEED    WORD    77
FLOODS  WORD    0
STORED  RESW    1
WORST   RESW    1
LEVEL   RESW    200
CAPAC   EQU     LEVEL+3
AREA    EQU     LEVEL+6
DEMAND  EQU     LEVEL+9
DRY     EQU     LEVEL+12
        END     FIRST
