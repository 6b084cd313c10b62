. carwash.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
. A car is three words: arrived, needs, next. Disposed cars go on a free list.
. X = minute, S = seed, T = busy, L = 1, B = a car.
        BASE    CAR
        LDS     SEED
        LDL     #1
DAY     CLEAR   T
        LDX     #1
TICK    RMO     S,A
        MUL     #101
        ADD     #1237
        AND     MASK
        RMO     A,S
        MUL     #100
        DIV     RANGE
        COMP    #24
        JLT     ARRIVE
WORK    SUBR    L,T
        COMPR   T,L
        JLT     IDLE
TOCK    TIX     #721
        JLT     TICK
        J       CLOSE
IDLE    CLEAR   T
        LDA     HEAD
        COMP    #0
        JEQ     TOCK
        RMO     A,B
        LDT     CAR+3
        LDA     CAR+6
        STA     HEAD
        LDA     FREE
        STA     CAR+6
        STB     FREE
        LDA     QUEUE
        SUB     #1
        STA     QUEUE
        LDA     WASHED
        ADD     #1
        STA     WASHED
        RMO     X,A
        SUB     CAR
        ADD     WAITED
        STA     WAITED
        TIX     #721
        JLT     TICK
CLOSE   LDA     HEAD
        COMP    #0
        JEQ     NIGHT
        RMO     A,B
        LDA     CAR+6
        STA     HEAD
        LDA     FREE
        STA     CAR+6
        STB     FREE
        LDA     QUEUE
        SUB     #1
        STA     QUEUE
        J       CLOSE
NIGHT   LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     DAY
        LDA     WASHED
        LDB     #32
        JSUB    SHOW
        LDA     WAITED
        LDB     #32
        JSUB    SHOW
        LDA     AWAY
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
ARRIVE  LDA     QUEUE
        COMP    #7
        JGT     REFUSE
        ADD     #1
        STA     QUEUE
        LDA     FREE
        COMP    #0
        JEQ     FRESH
        RMO     A,B
        LDA     CAR+6
        STA     FREE
FILL    STX     CAR
        RMO     S,A
        MUL     #101
        ADD     #1237
        AND     MASK
        RMO     A,S
        MUL     #5
        DIV     RANGE
        ADD     #2
        STA     CAR+3
        CLEAR   A
        STA     CAR+6
        COMP    HEAD
        JEQ     ALONE
        RMO     B,A
        LDB     TAIL
        STA     CAR+6
        STA     TAIL
        J       WORK
ALONE   STB     HEAD
        STB     TAIL
        J       WORK
FRESH   LDA     TOP
        RMO     A,B
        ADD     #9
        STA     TOP
        J       FILL
REFUSE  LDA     AWAY
        ADD     #1
        STA     AWAY
        J       WORK
. SHOW writes A (not negative) in decimal, then the character in B.
SHOW    LDS     #10
        LDT     #1
SCALE   RMO     A,X
        DIVR    T,X
        COMPR   X,S
        JLT     EMIT
        MULR    S,T
        J       SCALE
EMIT    RMO     A,X
        DIVR    T,A
        ADD     #48
BUSY    TD      SCREEN
        JEQ     BUSY
        WD      SCREEN
        SUB     #48
        MULR    T,A
        SUBR    A,X
        DIVR    S,T
        RMO     T,A
        COMP    #0
        RMO     X,A
        JGT     EMIT
        RMO     B,A
BUSY2   TD      SCREEN
        JEQ     BUSY2
        WD      SCREEN
        RSUB
SCREEN  BYTE    X'01'
SEED    WORD    1
MASK    WORD    65535
RANGE   WORD    65536
WASHED  WORD    0
WAITED  WORD    0
AWAY    WORD    0
LEFT    WORD    500
HEAD    WORD    0
TAIL    WORD    0
FREE    WORD    0
QUEUE   WORD    0
TOP     WORD    HEAP
HEAP    RESB    2400
. Out of PC range: stands for the record at B.
CAR     RESW    3
        END     MAIN
