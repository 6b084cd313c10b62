. sparse.pas, tuned (model-written).
. In the dot product X = p, B = q, A = p^.index, S = sum and T = 0, which is nil.
. Nodes are taken from the heap in order.
SPARSE  START   0
FIRST   +LDX    #HEAP
        LDS     #29             . seed
        CLEAR   L               . offset of vector[i]
BUILD   CLEAR   B               . the list so far
        LDT     #400            . j
ENTRY   RMO     S,A
        MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        +COMP   #9999
        JGT     SKIP
        STT     0,X
        SHIFTR  A,8
        ADD     #1
        STA     3,X
        STB     6,X
        RMO     X,B
        LDA     #9
        ADDR    A,X
SKIP    LDA     #1
        SUBR    A,T
        COMPR   T,A
        JGT     ENTRY
        JEQ     ENTRY
        RMO     X,A
        RMO     L,X
        STB     VECTOR,X
        RMO     A,X
        LDA     #3
        ADDR    A,L
        LDA     #450
        COMPR   L,A
        JLT     BUILD
        BASE    NODE
        LDX     #3              . T = 0 here
ROW     STX     I
        LDA     VECTOR,X
        STA     LEFT
        CLEAR   L               . offset of vector[j]
PAIR    RMO     L,X
        LDB     VECTOR,X
        LDX     LEFT
        CLEAR   S
        J       BOTH
SAME    LDA     3,X
        MUL     QVALUE
        ADDR    A,S
        LDX     6,X
        LDB     QNEXT
BOTH    COMPR   B,T
        JEQ     DONE
        COMPR   X,T
        JEQ     DONE
        LDA     0,X
        COMP    QINDEX
        JEQ     SAME
        JGT     STEPQ
STEPP   LDX     6,X
        COMPR   X,T
        JEQ     DONE
        LDA     0,X
        COMP    QINDEX
        JLT     STEPP
        JEQ     SAME
STEPQ   LDB     QNEXT
        COMPR   B,T
        JEQ     DONE
        COMP    QINDEX
        JGT     STEPQ
        JLT     STEPP
        J       SAME
DONE    LDA     MOST
        COMPR   S,A
        JLT     SMALL
        STS     MOST
SMALL   LDA     CHECK
        MUL     #7
        ADDR    S,A
        RMO     A,S
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        LDA     #3
        ADDR    A,L
        LDX     I
        COMPR   L,X
        JLT     PAIR
        ADDR    A,X
        LDA     #450
        COMPR   X,A
        JLT     ROW
        NOBASE
        LDA     MOST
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
MODULO  WORD    99991
MOST    WORD    0
CHECK   WORD    0
I       RESW    1
LEFT    RESW    1
VECTOR  RESW    150
        RESB    2048            . out of PC range, so these fields are those of the node at B
NODE    EQU     *
QINDEX  EQU     NODE
QVALUE  EQU     NODE+3
QNEXT   EQU     NODE+6
HEAP    RESW    30000
        END     FIRST
