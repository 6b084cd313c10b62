. partitions.pas, tuned (model-written). Must be loaded at 0.
. Both functions take total in A and smallest in X, and add 3 * their result to S.
. The caller settles a call with smallest >= total. B = stack pointer, T = 3.
PARTS   START   0
        BASE    FIRST
FIRST   LDT     #3
        CLEAR   B
NUMBER  LDA     N
        LDX     #1
        CLEAR   S
        COMPR   X,A
        JEQ     UNIT
        JSUB    DIST
        DIVR    T,S
        STS     WAYS
        LDA     N
        LDX     #1
        CLEAR   S
        JSUB    ODD
        DIVR    T,S
BOTH    LDA     WAYS
        COMPR   A,S
        JEQ     SUM
        LDA     WRONG
        ADD     #1
        STA     WRONG
SUM     LDA     CHECK
        MUL     #19
        ADD     WAYS
        ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        LDA     N
        ADD     #1
        STA     N
        COMP    #59
        JLT     NUMBER
        LDA     WRONG
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     WAYS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
UNIT    LDS     #1
        STS     WAYS
        J       BOTH
.
. In the loop A = total - part and X = part. DIST returns with total in X.
DIST    STL     RETURN
        ADDR    T,B
        SUBR    X,A
DLOOP   TIXR    A
        JLT     DCALL
        JEQ     DONE
DNEXT   SUB     #1
        COMP    #0
        JGT     DLOOP
        ADDR    T,S             . part = total
        SUBR    T,B
        J       @RETURN
DCALL   STX     PART
        JSUB    DIST
        RMO     X,A
        LDX     PART
        SUB     #1              . total - part was at least 3
        TIXR    A
        JLT     DCALL
        JGT     DNEXT
DONE    ADDR    T,S
        J       DNEXT
.
. In the loop A = total - part, X = part and L = 2. ODD returns with total in A.
ODD     STL     RETURN
        ADDR    T,B
        SUBR    X,A
        COMPR   X,A
        JLT     OCALL
        LDL     #2
        JGT     ONEXT
OONE    ADDR    T,S
ONEXT   ADDR    L,X
        SUBR    L,A
        COMP    #0
        JGT     OLOOP
        JLT     OEXIT
        ADDR    T,S             . part = total
OEXIT   ADDR    X,A
        SUBR    T,B
        J       @RETURN
OCALL   STX     PART
        JSUB    ODD
        LDX     PART
        LDL     #2
        ADDR    L,X
        SUBR    L,A
        COMP    #0
        JEQ     OLAST
OLOOP   COMPR   X,A
        JGT     ONEXT
        JLT     OCALL
        J       OONE
OLAST   ADDR    T,S
        J       OEXIT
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
N       WORD    1
WRONG   WORD    0
CHECK   WORD    0
WAYS    RESW    1
        ORG     FIRST+3000      . out of PC range, so B is added
RETURN  RESW    64
PART    RESW    64
        END     FIRST
