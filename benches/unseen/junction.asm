. junction.pas, tuned (model-written).
. X = second, S = timer, B = light, L = total, T = 1. The loops over the roads are written out.
JUNCTI  START   0
FIRST   LDT     #1
TRIAL   CLEAR   A
        STA     QUEUE
        STA     QUEUE+3
        STA     QUEUE+6
        STA     QUEUE+9
        CLEAR   B
        CLEAR   L
        LDS     GREEN
        LDX     #1
TICK    LDA     SEED
        MUL     #125
        ADD     #3571
        +AND    #65535
        STA     SEED
        MUL     #100
        SHIFTR  A,16
        COMP    BUSY
        JLT     CARN
EAST    LDA     SEED
        MUL     #125
        ADD     #3571
        +AND    #65535
        STA     SEED
        MUL     #100
        SHIFTR  A,16
        COMP    BUSY+3
        JLT     CARE
SOUTH   LDA     SEED
        MUL     #125
        ADD     #3571
        +AND    #65535
        STA     SEED
        MUL     #100
        SHIFTR  A,16
        COMP    BUSY+6
        JLT     CARS
WEST    LDA     SEED
        MUL     #125
        ADD     #3571
        +AND    #65535
        STA     SEED
        MUL     #100
        SHIFTR  A,16
        COMP    BUSY+9
        JLT     CARW
MOVE    RMO     X,A
        AND     #1
        COMP    #0
        JEQ     TIMER
        COMPR   B,T
        JLT     GONS
        LDA     #2
        COMPR   B,A
        JEQ     GOEW
TIMER   SUBR    T,S
        COMPR   S,T
        JLT     CHANGE
SUM     LDA     QUEUE
        ADD     QUEUE+3
        ADD     QUEUE+6
        ADD     QUEUE+9
        ADDR    A,L
        TIX     #3601
        JLT     TICK
        RMO     L,A
        COMP    LEAST
        JGT     WORSE
        JEQ     WORSE
        STA     LEAST
        LDA     GREEN
        STA     BEST
WORSE   LDA     GREEN
        ADD     #1
        STA     GREEN
        COMP    #46
        JLT     TRIAL
        LDX     #TEXT0
        JSUB    PUTS
        LDA     PASSED
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDX     #TEXT2
        JSUB    PUTS
        LDA     BEST
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
        LDA     LEAST
        JSUB    PRINT
        LDX     #TEXT4
        JSUB    PUTS
HALT    J       HALT
CARN    LDA     QUEUE
        ADD     #1
        STA     QUEUE
        J       EAST
CARE    LDA     QUEUE+3
        ADD     #1
        STA     QUEUE+3
        J       SOUTH
CARS    LDA     QUEUE+6
        ADD     #1
        STA     QUEUE+6
        J       WEST
CARW    LDA     QUEUE+9
        ADD     #1
        STA     QUEUE+9
        J       MOVE
GONS    LDA     QUEUE
        COMP    #0
        JEQ     GOS
        SUB     #1
        STA     QUEUE
        LDA     PASSED
        ADD     #1
        STA     PASSED
GOS     LDA     QUEUE+6
        COMP    #0
        JEQ     TIMER
        SUB     #1
        STA     QUEUE+6
        LDA     PASSED
        ADD     #1
        STA     PASSED
        J       TIMER
GOEW    LDA     QUEUE+3
        COMP    #0
        JEQ     GOW
        SUB     #1
        STA     QUEUE+3
        LDA     PASSED
        ADD     #1
        STA     PASSED
GOW     LDA     QUEUE+9
        COMP    #0
        JEQ     TIMER
        SUB     #1
        STA     QUEUE+9
        LDA     PASSED
        ADD     #1
        STA     PASSED
        J       TIMER
CHANGE  RMO     B,A
        ADD     #1
        AND     #3
        RMO     A,B
        LDS     GREEN
        AND     #1
        COMP    #0
        JEQ     SUM
        LDS     #3
        J       SUM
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
TEXT0   BYTE    C"cars passed \0"
TEXT1   BYTE    C"\n\0"
TEXT2   BYTE    C"best green \0"
TEXT3   BYTE    C" s, waiting \0"
TEXT4   BYTE    C" s\n\0"
.
SEED    WORD    1868
BUSY    WORD    18,12,16,9
GREEN   WORD    5
LEAST   WORD    8388607
PASSED  WORD    0
BEST    WORD    0
QUEUE   RESW    4
        END     FIRST
