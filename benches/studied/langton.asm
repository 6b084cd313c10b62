. langton.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
        BASE    CELL
TRIAL   CLEAR   X
        LDS     SEED
FILL    RMO     S,A
        MUL     #101
        ADD     #1237
        AND     MASK
        RMO     A,S
        MUL     #10
        DIV     RANGE
        COMP    #0
        LDA     #1
        JEQ     PAINT
        CLEAR   A
PAINT   STCH    BOARD,X
        TIX     #1600
        JLT     FILL
        STS     SEED
. B = address of the square, S = col - 1, X = steps taken, T = 1, L = 40.
. The heading is the place in the code: each piece moves, then turns.
        LDB     #BOARD+779
        LDS     #19
        CLEAR   X
        LDT     #1
        LDL     #40
        CLEAR   A
        J       NLOOK
NWRAP   LDA     #1600
        ADDR    A,B
        J       NSTEP
SWRAP   LDA     #1600
        SUBR    A,B
        J       SSTEP
EWRAP   CLEAR   S
        SUBR    L,B
        J       ESTEP
WWRAP   RMO     L,S
        ADDR    L,B
        J       WMOVE
NLEFT   CLEAR   A
        STCH    CELL
        J       WEST
ELEFT   CLEAR   A
        STCH    CELL
        J       NORTH
SLEFT   CLEAR   A
        STCH    CELL
        J       EAST
WLEFT   CLEAR   A
        STCH    CELL
        J       SOUTH
NORTH   SUBR    L,B
        LDA     #BOARD
        COMPR   B,A
        JLT     NWRAP
NSTEP   TIX     STEPS
        JEQ     DONE
        CLEAR   A
NLOOK   LDCH    CELL
        COMP    #0
        JGT     NLEFT
        LDA     #1
        STCH    CELL
EAST    ADDR    T,B
        ADDR    T,S
        COMPR   S,L
        JEQ     EWRAP
ESTEP   TIX     STEPS
        JEQ     DONE
        LDCH    CELL
        COMP    #0
        JGT     ELEFT
        LDA     #1
        STCH    CELL
SOUTH   ADDR    L,B
        LDA     #BOARD+1599
        COMPR   B,A
        JGT     SWRAP
SSTEP   TIX     STEPS
        JEQ     DONE
        CLEAR   A
        LDCH    CELL
        COMP    #0
        JGT     SLEFT
        LDA     #1
        STCH    CELL
WEST    COMPR   S,T
        JLT     WWRAP
WMOVE   SUBR    T,B
        SUBR    T,S
        TIX     STEPS
        JEQ     DONE
        LDCH    CELL
        COMP    #0
        JGT     WLEFT
        LDA     #1
        STCH    CELL
        J       NORTH
DONE    CLEAR   A
        CLEAR   X
        LDS     COUNT
SUM     LDCH    BOARD,X
        ADDR    A,S
        TIX     #1600
        JLT     SUM
        STS     COUNT
        LDA     CHECK
        MUL     #23
        ADDR    B,A
        SUB     #BOARD-41
        RMO     A,S
        DIV     PRIME
        MUL     PRIME
        SUBR    A,S
        STS     CHECK
        LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     TRIAL
        LDA     COUNT
        LDB     #32
        JSUB    SHOW
        LDA     CHECK
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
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
PRIME   WORD    10007
COUNT   WORD    0
CHECK   WORD    0
LEFT    WORD    40
STEPS   WORD    15000
BOARD   RESB    1600
        RESB    500
. Out of PC range: stands for the byte at B.
CELL    RESB    1
        END     MAIN
