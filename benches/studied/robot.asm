. robot.pas, tuned (model-written). Must be loaded at 0.
. X = i - 1, S = 3 * x, T = 3 * y, L = 3, B = offset in ARMS or BEANS. A command is a
. byte that holds 4 times its code, and the high bytes of A are 0 between commands.
ROBOT   START   0
FIRST   LDL     #3
        LDA     #2
        LDS     #1200
        CLEAR   X
SOW     +STA    FIELD,X
        ADDR    L,X
        COMPR   X,S
        JLT     SOW
        LDS     #30
        LDT     #30
        BASE    FIRST
TRIP    CLEAR   X
        LDB     SEED
FILL    LDA     #109
        MULR    B,A
        ADD     #853
        +AND    #65535
        RMO     A,B
        +DIV    #10923
        SHIFTL  A,2
        STCH    ROUTE,X
        TIX     #1000
        JLT     FILL
        STB     SEED
        LDA     #20
LAP     STA     LAPS
        CLEAR   X
        CLEAR   A
STEP    LDCH    ROUTE,X
        RMO     A,B
        J       ARMS
NORTH   LDA     #60
        COMPR   T,A
        JEQ     BUMP
        ADDR    L,T
        TIX     #1000
        JLT     STEP
        J       DONE
SOUTH   COMPR   T,L
        JEQ     BUMP
        SUBR    L,T
        TIX     #1000
        JLT     STEP
        J       DONE
EAST    LDA     #60
        COMPR   S,A
        JEQ     BUMP
        ADDR    L,S
        TIX     #1000
        JLT     STEP
        J       DONE
WEST    COMPR   S,L
        JEQ     BUMP
        SUBR    L,S
        TIX     #1000
        JLT     STEP
        J       DONE
PICK    LDB     #20
        MULR    S,B
        ADDR    T,B
        LDA     BEANS
        COMP    #0
        JEQ     NEXT
        SUB     #1
        STA     BEANS
        LDA     BAG
        ADD     #1
        STA     BAG
        CLEAR   A
        TIX     #1000
        JLT     STEP
        J       DONE
DROP    LDA     BAG
        COMP    #0
        JEQ     NEXT
        SUB     #1
        STA     BAG
        LDB     #20
        MULR    S,B
        ADDR    T,B
        LDA     BEANS
        ADD     #1
        STA     BEANS
        CLEAR   A
        TIX     #1000
        JLT     STEP
        J       DONE
BUMP    LDA     BUMPS
        ADD     #1
        STA     BUMPS
        CLEAR   A
NEXT    TIX     #1000
        JLT     STEP
DONE    RMO     S,A
        MULR    T,A
        DIV     #9
        ADD     BAG
        RMO     A,B
        LDA     CHECK
        MUL     #19
        ADDR    A,B
        RMO     B,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,B
        STB     CHECK
        LDA     LAPS
        SUB     #1
        COMP    #0
        JGT     LAP
        LDA     TRIPS
        SUB     #1
        STA     TRIPS
        COMP    #0
        JGT     TRIP
        NOBASE
        LDA     BUMPS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     BAG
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
SEED    WORD    7
TRIPS   WORD    40
BAG     WORD    0
BUMPS   WORD    0
CHECK   WORD    0
LAPS    RESW    1
ROUTE   RESB    1000
        ORG     FIRST+2700      . out of PC range, so B is added to what follows
ARMS    +J      NORTH
        +J      SOUTH
        +J      EAST
        +J      WEST
        +J      PICK
        +J      DROP
FIELD   RESW    400
BEANS   EQU     FIELD-63        . beans[0, 0]
        END     FIRST
