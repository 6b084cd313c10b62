. cannon.pas, tuned (model-written).
. The reals live in memory and pass through F. X = ticks, T = 1, S = hits, B = shot.
CANNON  START   0
FIRST   CLEAR   X
        CLEAR   S
        CLEAR   B
        LDT     #1
SHOT    LDA     SEED
        MUL     #109
        ADD     #853
        +AND    #65535
        STA     SEED
        SHIFTR  A,6
        STA     TMP
        DIV     #300
        MUL     =-300
        ADD     TMP
        FLOAT
        DIVF    #10
        ADDF    #30
        STF     VX
        LDA     SEED
        MUL     #109
        ADD     #853
        +AND    #65535
        STA     SEED
        SHIFTR  A,6
        STA     TMP
        DIV     #400
        MUL     =-400
        ADD     TMP
        FLOAT
        DIVF    #10
        ADDF    #20
        STF     VY
        LDA     SEED
        MUL     #109
        ADD     #853
        +AND    #65535
        STA     SEED
        SHIFTR  A,6
        STA     TMP
        DIV     #21
        MUL     =-21
        ADD     TMP
        SUB     #10
        FLOAT
        STF     WIND
        LDF     ZERO
        STF     PX
        LDF     TWO
        STF     PY
TICK    LDF     WIND
        SUBF    VX
        MULF    DRAG
        MULF    DT
        ADDF    VX
        STF     VX
        MULF    DT
        ADDF    PX
        STF     PX
        LDF     VY
        MULF    DRAG
        ADDF    GRAV
        MULF    NEGDT
        ADDF    VY
        STF     VY
        MULF    DT
        ADDF    PY
        STF     PY
        COMPF   HIGH
        JGT     HIGHER
COUNT   ADDR    T,X
        COMPF   ZERO
        JGT     TICK
        LDF     PX
        SUBF    #250
        COMPF   ZERO
        JGT     NEAR
        MULF    NEGONE
NEAR    COMPF   #15
        JLT     HIT
RANGE   LDF     PX
        COMPF   FAR
        JLT     NEXT
        STF     FAR
NEXT    ADDR    T,B
        LDA     #900
        COMPR   B,A
        JLT     SHOT
        STS     HITS
        STX     TICKS
        LDF     FAR
        FIX
        STA     METRES
        LDF     HIGH
        FIX
        STA     TOP
        LDX     #TEXT0
        JSUB    PUTS
        LDA     HITS
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     #900
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDX     #TEXT3
        JSUB    PUTS
        LDA     METRES
        JSUB    PRINT
        LDX     #TEXT4
        JSUB    PUTS
        LDA     TOP
        JSUB    PRINT
        LDX     #TEXT5
        JSUB    PUTS
        LDX     #TEXT6
        JSUB    PUTS
        LDA     TICKS
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
HALT    J       HALT
HIGHER  STF     HIGH
        J       COUNT
HIT     ADDR    T,S
        J       RANGE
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
TEXT0   BYTE    C"hits \0"
TEXT1   BYTE    C" of \0"
TEXT2   BYTE    C"\n\0"
TEXT3   BYTE    C"farthest \0"
TEXT4   BYTE    C" m, highest \0"
TEXT5   BYTE    C" m\n\0"
TEXT6   BYTE    C"time steps \0"
.
TMP     WORD    0
SEED    WORD    1453
HITS    WORD    0
TICKS   WORD    0
METRES  WORD    0
TOP     WORD    0
ZERO    FLOT    0.0
TWO     FLOT    2.0
NEGONE  FLOT    -1.0
DT      FLOT    0.02
NEGDT   FLOT    -0.02
DRAG    FLOT    0.05
GRAV    FLOT    9.81
HIGH    FLOT    0.0
FAR     FLOT    0.0
VX      RESF    1
VY      RESF    1
PX      RESF    1
PY      RESF    1
WIND    RESF    1
        END     FIRST
