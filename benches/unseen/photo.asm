. photo.pas, tuned (model-written).
. A row is 180 bytes. X = the pixel's offset, B = that of the row's end, T = 3.
. Shooting: S = c - midcol, L = 150 - sqr(r - midrow). Outlining: S = abs(across).
PHOTO   START   0
        BASE    FRAME
FIRST   LDT     #3
SHOOT   LDA     SEED
        MUL     #93
        ADD     #1237
        +AND    #65535
        STA     SEED
        MUL     #20
        SHIFTR  A,16
        MUL     =-1
        SUB     #9
        STA     DR
        LDA     SEED
        MUL     #93
        ADD     #1237
        +AND    #65535
        STA     SEED
        MUL     #40
        SHIFTR  A,16
        MUL     =-1
        SUB     #9
        STA     DC
        CLEAR   X
        LDB     #180
SROW    LDA     DR
        MULR    A,A
        LDL     #150
        SUBR    A,L
        LDS     DC
PIXEL   RMO     S,A
        MULR    A,A
        COMPR   A,L
        JLT     BRIGHT
        LDA     SEED
        MUL     #93
        ADD     #1237
        +AND    #65535
        STA     SEED
        MUL     #40
        SHIFTR  A,16
        ADD     #30
        +STA    PIC,X
        LDA     #1
        ADDR    A,S
        ADDR    T,X
        COMPR   X,B
        JLT     PIXEL
        J       SNEXT
BRIGHT  LDA     SEED
        MUL     #93
        ADD     #1237
        +AND    #65535
        STA     SEED
        MUL     #40
        SHIFTR  A,16
        ADD     #160
        +STA    PIC,X
        LDA     #1
        ADDR    A,S
        ADDR    T,X
        COMPR   X,B
        JLT     PIXEL
SNEXT   LDA     DR
        ADD     #1
        STA     DR
        LDA     #180
        ADDR    A,B
        +LDA    #7200
        COMPR   X,A
        JLT     SROW
        LDX     #183
        LDB     #357
        LDL     #180
EDGE    +LDA    PIC+3,X
        +SUB    PIC-3,X
        ADDR    A,A
        +ADD    PIC-177,X
        +ADD    PIC+183,X
        +SUB    PIC-183,X
        +SUB    PIC+177,X
        COMP    #0
        JGT     ABS1
        MUL     =-1
ABS1    RMO     A,S
        +LDA    PIC+180,X
        +SUB    PIC-180,X
        ADDR    A,A
        +ADD    PIC+177,X
        +ADD    PIC+183,X
        +SUB    PIC-183,X
        +SUB    PIC-177,X
        COMP    #0
        JGT     ABS2
        MUL     =-1
ABS2    ADDR    S,A
        SHIFTR  A,1
        COMP    #256
        JLT     STORE
        LDA     #255
STORE   +STA    EDGES,X
        ADDR    T,X
        COMPR   X,B
        JLT     EDGE
        ADDR    L,B
        ADDR    T,X
        ADDR    T,X
        +LDA    #7020
        COMPR   X,A
        JLT     EDGE
. In the tally B points at the pixel, and S at the row's end.
        +LDB    #EDGES+183
        +LDS    #EDGES+357
TALLY   LDX     FRAME
        SHIFTR  X,5
        MULR    T,X
        LDA     HIST,X
        ADD     #1
        STA     HIST,X
        ADDR    T,B
        COMPR   B,S
        JLT     TALLY
        ADDR    L,S
        ADDR    T,B
        ADDR    T,B
        +LDA    #EDGES+7020
        COMPR   B,A
        JLT     TALLY
        LDA     COUNT
        ADD     #1
        STA     COUNT
        COMP    #60
        JLT     SHOOT
SHOW    LDA     BAND
        MUL     #32
        STA     LOW
        LDX     BAND
        LDA     #3
        MULR    A,X
        LDA     HIST,X
        STA     COUNT
        LDX     #TEXT0
        JSUB    PUTS
        LDA     LOW
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     COUNT
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDA     BAND
        ADD     #1
        STA     BAND
        COMP    #8
        JLT     SHOW
HALT    J       HALT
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
TEXT0   BYTE    C"from \0"
TEXT1   BYTE    C": \0"
TEXT2   BYTE    C"\n\0"
.
SEED    WORD    1839
DR      WORD    0
DC      WORD    0
COUNT   WORD    0
BAND    WORD    0
LOW     WORD    0
HIST    WORD    0,0,0,0,0,0,0,0
PIC     RESW    2400
EDGES   RESW    2400
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST
