. extremes.pas, tuned (model-written). Every call of the Pascal program is a JSUB here.
. BOUNDS takes the offset of reading[first] in X and last - first in A. It returns least
. in S, most in A and the offset of reading[last + 1] in X. B = stack pointer, T = 3.
EXTREM  START   0
FIRST   LDT     #3
        CLEAR   X
        LDS     #3000
        LDA     #41
FILL    MUL     #109
        ADD     #853
        +AND    #65535
        STA     DATA,X
        ADDR    T,X
        COMPR   X,S
        JLT     FILL
        +LDB    #STACK
        BASE    STACK
WIDTH   LDA     SPAN
        ADD     #15
        STA     SPAN
        CLEAR   X
WINDOW  STX     LEFT
        LDA     SPAN
        JSUB    BOUNDS
        SUBR    S,A
        COMP    WIDEST
        JLT     NARROW
        STA     WIDEST
NARROW  MULR    T,S
        ADDR    A,S
        LDA     CHECK
        MUL     #11
        ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        TIX     #3001           . is there a reading[last + 1]?
        LDX     LEFT
        ADDR    T,X
        JLT     WINDOW
        LDA     SPAN
        COMP    #120
        JLT     WIDTH
        LDA     WIDEST
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
.
. The stack is parallel word arrays, so a push adds T.
BOUNDS  COMP    #1
        JGT     SPLIT
        LDS     DATA,X
        JLT     SINGLE
        LDA     DATA+3,X
        ADDR    T,X
        ADDR    T,X
        COMPR   S,A
        JGT     SWAP
        RSUB
SWAP    RMO     A,S
        LDA     DATA-6,X
        RSUB
SINGLE  RMO     S,A
        ADDR    T,X
        RSUB
SPLIT   ADDR    T,B
        STL     RETURN
        STA     LENGTH
        SHIFTR  A,1
        JSUB    BOUNDS
        STS     LEAST
        STA     MOST
        LDA     LENGTH
        SUB     #1
        SHIFTR  A,1
        JSUB    BOUNDS
        COMP    MOST
        JGT     LOWER
        LDA     MOST
LOWER   LDL     LEAST
        COMPR   S,L
        JLT     LEAVE
        RMO     L,S
LEAVE   SUBR    T,B
        J       @RETURN+3
        NOBASE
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
SPAN    WORD    0
WIDEST  WORD    0
CHECK   WORD    0
LEFT    RESW    1
DATA    RESW    1000
        RESB    1000            . out of PC and direct range, so frames are addressed by B
STACK   RESW    40
RETURN  EQU     STACK
LENGTH  EQU     STACK+30
LEAST   EQU     STACK+60
MOST    EQU     STACK+90
        END     FIRST
