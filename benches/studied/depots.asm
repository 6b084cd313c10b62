. depots.pas, tuned (model-written).
. X = offset of depot k, S = x, T = y, L = abs(x - east[k]), B = 2 (TIX adds the third byte).
DEPOTS  START   0
FIRST   CLEAR   X
        LDB     #2
        LDT     #1
SITE    LDS     #47
        MULR    T,S
        RMO     S,A
        DIV     #130
        MUL     #130
        SUBR    A,S
        LDA     #1
        ADDR    S,A
        STA     EAST,X
        LDS     #13
        MULR    T,S
        MULR    T,S
        RMO     S,A
        DIV     #127
        MUL     #127
        SUBR    A,S
        LDA     #1
        ADDR    A,T
        ADDR    S,A
        STA     NORTH,X
        CLEAR   A
        STA     SERVED,X
        ADDR    B,X
        TIX     #90
        JLT     SITE
        LDS     #1
STREET  LDT     #1
CROSS   LDA     #1000
        STA     BEST
        CLEAR   X
DEPOT   LDL     EAST,X
        COMPR   L,S
        JLT     WEST
        SUBR    S,L
        LDA     NORTH,X
        COMPR   A,T
        JLT     SOUTH
ABOVE   SUBR    T,A
        ADDR    L,A
        COMP    BEST
        JLT     NEARER
        ADDR    B,X
        TIX     #90
        JLT     DEPOT
        J       FOUND
WEST    RMO     S,A
        SUBR    L,A
        RMO     A,L
        LDA     NORTH,X
        COMPR   A,T
        JGT     ABOVE
SOUTH   SUBR    A,L
        RMO     T,A
        ADDR    L,A
        COMP    BEST
        JLT     NEARER
        ADDR    B,X
        TIX     #90
        JLT     DEPOT
        J       FOUND
NEARER  STA     BEST
        STX     NEAR
        ADDR    B,X
        TIX     #90
        JLT     DEPOT
FOUND   LDX     NEAR
        LDA     SERVED,X
        ADD     #1
        STA     SERVED,X
        LDA     TOTAL
        ADD     BEST
        STA     TOTAL
        RMO     T,X
        TIX     #131
        RMO     X,T
        JLT     CROSS
        RMO     S,X
        TIX     #131
        RMO     X,S
        JLT     STREET
. The busiest: S = its offset, A = its count.
        CLEAR   X
BUSIER  RMO     X,S
        LDA     SERVED,X
OTHER   ADDR    B,X
        TIX     #90
        JEQ     DONE
        COMP    SERVED,X
        JLT     BUSIER
        J       OTHER
DONE    STA     BEST
        RMO     S,A
        DIV     #3
        ADD     #1
        STA     NEAR
        LDA     TOTAL
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     NEAR
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     BEST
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
TOTAL   WORD    0
BEST    RESW    1
NEAR    RESW    1
EAST    RESW    30
NORTH   RESW    30
SERVED  RESW    30
        END     FIRST
