. inventory.pas, tuned (model-written). The sale is written twice, with and without the
. test for a new order. X = offset of shelf[i], T = 24 (a record), B = the limit of X,
. L = orders.
INVENT  START   0
FIRST   LDT     #24
        LDB     #2400
        CLEAR   X
        LDS     #29
FILL    LDA     #109
        MULR    S,A
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  A,12
        ADD     #3
        STA     DEMAND,X
        RMO     S,A
        SHIFTR  A,6
        AND     #63
        ADD     #10
        STA     LEVEL,X
        RMO     S,A
        AND     #63
        ADD     #80
        STA     BATCH,X
        STA     STOCK,X
        RMO     S,A
        SHIFTR  A,8
        AND     #3
        ADD     #2
        STA     DELAY,X
        CLEAR   A
        STA     WAIT,X
        STA     SOLD,X
        STA     MISSED,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        CLEAR   L
DAY     CLEAR   X
ITEM    LDA     WAIT,X
        COMP    #1
        JLT     IDLE
        SUB     #1
        STA     WAIT,X
        JEQ     ARRIVE
        LDA     STOCK,X
        COMP    DEMAND,X
        JLT     SHORT
        SUB     DEMAND,X
        STA     STOCK,X
        LDA     SOLD,X
        ADD     DEMAND,X
        STA     SOLD,X
        ADDR    T,X
        COMPR   X,B
        JLT     ITEM
        J       NIGHT
SHORT   RMO     A,S
        ADD     SOLD,X
        STA     SOLD,X
        LDA     MISSED,X
        ADD     DEMAND,X
        SUBR    S,A
        STA     MISSED,X
        CLEAR   A
        STA     STOCK,X
        ADDR    T,X
        COMPR   X,B
        JLT     ITEM
        J       NIGHT
EMPTY   RMO     A,S
        ADD     SOLD,X
        STA     SOLD,X
        LDA     MISSED,X
        ADD     DEMAND,X
        SUBR    S,A
        STA     MISSED,X
        CLEAR   A
        STA     STOCK,X
        COMP    LEVEL,X
        JLT     ORDER
        J       NEXT
ORDER   LDA     DELAY,X
        STA     WAIT,X
        LDA     #1
        ADDR    A,L
        ADDR    T,X
        COMPR   X,B
        JLT     ITEM
        J       NIGHT
ARRIVE  LDA     STOCK,X
        ADD     BATCH,X
        J       SELL
IDLE    LDA     STOCK,X
SELL    COMP    DEMAND,X
        JLT     EMPTY
        SUB     DEMAND,X
        STA     STOCK,X
        COMP    LEVEL,X
        LDA     SOLD,X
        ADD     DEMAND,X
        STA     SOLD,X
        JLT     ORDER
NEXT    ADDR    T,X
        COMPR   X,B
        JLT     ITEM
NIGHT   LDA     DAYS
        SUB     #1
        STA     DAYS
        COMP    #0
        JGT     DAY
        STL     ORDERS
        CLEAR   X
        CLEAR   S
        LDL     #13
SUM     MULR    L,S
        LDA     MISSED,X
        MUL     #3
        ADD     SOLD,X
        ADD     STOCK,X
        ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        ADDR    T,X
        COMPR   X,B
        JLT     SUM
        STS     CHECK
        LDA     ORDERS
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
MODULO  WORD    100003
DAYS    WORD    5000
ORDERS  RESW    1
CHECK   RESW    1
STOCK   RESW    1
DEMAND  RESW    1
LEVEL   RESW    1
BATCH   RESW    1
DELAY   RESW    1
WAIT    RESW    1
SOLD    RESW    1
MISSED  RESW    1
        RESW    792             . the other 99 records
        END     FIRST
