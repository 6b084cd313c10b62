. trapezium.pas, tuned (model-written).
. The reals pass through F. S = strips, X = i. The height is worked out in line.
TRAPEZ  START   0
FIRST   CLEAR   X
        LDT     #6
        LDS     #24
COEFS   LDA     SEED
        MUL     #171
        STA     SEED
        +DIV    #30269
        MUL     =-30269
        ADD     SEED
        STA     SEED
        DIV     #40
        MUL     =-40
        ADD     SEED
        ADD     #1
        FLOAT
        DIVF    #8
        STF     COEF,X
        ADDR    T,X
        COMPR   X,S
        JLT     COEFS
        LDA     SEED
        MUL     #171
        STA     SEED
        +DIV    #30269
        MUL     =-30269
        ADD     SEED
        STA     SEED
        AND     #3
        ADD     #3
        FLOAT
        STF     RIGHT
        LDS     #1
        JSUB    AREA
REFINE  LDF     CURR
        STF     PREV
        ADDR    S,S
        JSUB    AREA
        SUBF    PREV
        COMPF   ZERO
        JGT     GAP
        MULF    NEGONE
GAP     COMPF   TOL
        JGT     REFINE
        JEQ     REFINE
        LDF     TOTAL
        ADDF    CURR
        STF     TOTAL
        RMO     S,A
        COMP    MOST
        JLT     FEWER
        STA     MOST
FEWER   ADD     ALL
        STA     ALL
        LDA     CURVE
        ADD     #1
        STA     CURVE
        COMP    #100
        JLT     FIRST
        LDF     TOTAL
        FIX
        STA     WHOLE
        LDX     #TEXT0
        JSUB    PUTS
        LDA     WHOLE
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDX     #TEXT2
        JSUB    PUTS
        LDA     ALL
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
        LDA     MOST
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
HALT    J       HALT
. AREA leaves the area from LEFT to RIGHT in F and in CURR.
AREA    RMO     S,A
        FLOAT
        STF     WIDTH
        LDF     RIGHT
        SUBF    LEFT
        DIVF    WIDTH
        STF     WIDTH
        LDF     COEF+18
        MULF    LEFT
        ADDF    COEF+12
        MULF    LEFT
        ADDF    COEF+6
        MULF    LEFT
        ADDF    COEF
        STF     SUM
        LDF     COEF+18
        MULF    RIGHT
        ADDF    COEF+12
        MULF    RIGHT
        ADDF    COEF+6
        MULF    RIGHT
        ADDF    COEF
        ADDF    SUM
        DIVF    #2
        STF     SUM
        CLEAR   X
        TIXR    S
        JEQ     SCALE
STRIP   RMO     X,A
        FLOAT
        MULF    WIDTH
        ADDF    LEFT
        STF     POINT
        MULF    COEF+18
        ADDF    COEF+12
        MULF    POINT
        ADDF    COEF+6
        MULF    POINT
        ADDF    COEF
        ADDF    SUM
        STF     SUM
        TIXR    S
        JLT     STRIP
SCALE   MULF    WIDTH
        STF     CURR
        RSUB
.
. PRINT writes A (not negative) in decimal; PUTS writes the text at X, up to a zero byte.
PRINT   LDX     #7
PNEXT   RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     =-10
        ADDR    S,A
        ADD     #48
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JEQ     PDONE
        LDA     #1
        SUBR    A,X
        RMO     T,A
        J       PNEXT
PDONE   LDA     #DIGITS
        ADDR    A,X
PUTS    CLEAR   A
PCHAR   LDCH    0,X
        COMP    #0
        JEQ     PBACK
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        WD      OUTDEV
        TIXR    X
        J       PCHAR
PBACK   RSUB
OUTDEV  BYTE    X'01'
DIGITS  BYTE    X'000000000000000000'
        LTORG
TEXT0   BYTE    C"total area \0"
TEXT1   BYTE    C"\n\0"
TEXT2   BYTE    C"strips \0"
TEXT3   BYTE    C", at most \0"
.
SEED    WORD    1743
MOST    WORD    0
ALL     WORD    0
CURVE   WORD    0
WHOLE   WORD    0
ZERO    FLOT    0.0
NEGONE  FLOT    -1.0
LEFT    FLOT    1.0
TOL     FLOT    0.0001
TOTAL   FLOT    0.0
RIGHT   RESF    1
WIDTH   RESF    1
SUM     RESF    1
POINT   RESF    1
CURR    RESF    1
PREV    RESF    1
COEF    RESF    4
        END     FIRST
